"""Checks that every catalogue key in the code has an English line, and that every line is used."""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FILE_ENDINGS = (".json", ".map", ".zip", ".hpp", ".txt", ".wwr")
# Calls whose first text is a widget's id, which looks like a key but is never shown.
WIDGET_ID = re.compile(r'(?:\.id = |\(ui,\s+|\.ui,\s+|place_next\()"[\w.]+"')


def is_used(key: str, texts: set[str]) -> bool:
    """Keys are written whole, or put together from a prefix and the name of a row or an enumerator."""
    prefix, _, name = key.removesuffix(".help").partition(".")
    has_prefix = prefix in texts or prefix + "." in texts
    has_name = name in texts or any(name == first + last for first in ("usual", "crowd") for last in texts)
    return key in texts or f"{prefix}.{name}" in texts or (has_prefix and has_name)


def main() -> int:
    lines = json.loads((ROOT / "assets/lang/en.json").read_text())
    files = [file for folder in ("engine", "game", "platform") for file in (ROOT / folder).rglob("*.[ch]pp")]
    code = WIDGET_ID.sub("", "\n".join(file.read_text() for file in files))
    data = [file for folder in ("assets/data", "maps") for file in (ROOT / folder).rglob("*.json")]
    tables = "\n".join(file.read_text() for file in data)
    texts = set(re.findall(r'"([\w.]+)"', code + tables))
    prefixes = {key.partition(".")[0] for key in lines}
    keys = {text for text in texts if re.fullmatch(r"[a-z]+(\.\w+)+", text) and not text.endswith(FILE_ENDINGS)}

    faults = [f"missing line: {key}" for key in sorted(keys - lines.keys()) if key.partition(".")[0] in prefixes]
    faults += [f"unused line: {key}" for key in lines if not is_used(key, texts)]
    print("\n".join(faults) or f"catalogue: {len(lines)} lines, none missing or unused")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
