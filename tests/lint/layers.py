"""Checks that includes run one way between the layers, and that the rules use no SDL, clock or floating point."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DETERMINISTIC = ("game/sim", "game/map", "game/content")
FORBIDDEN = re.compile(r"#include <(SDL|imgui|chrono|random|unordered_|thread)|stopwatch\.hpp|\b(float|double|long)\b")


def allowed_folders() -> dict[str, set[str]]:
    """For each layer's folder, itself and all below it, as CMakeLists.txt declares them."""
    folders: dict[str, str] = {}
    allowed: dict[str, set[str]] = {}
    declaration = r"^waveward_layer\((\w+) ([\w/]+)(?: USES ([a-z ]+))?"
    for name, folder, uses in re.findall(declaration, (ROOT / "CMakeLists.txt").read_text(), re.M):
        folders[name] = folder
        allowed[folder] = {folder}.union(*(allowed[folders[used]] for used in uses.split()))
    return allowed


def faults_in(file: Path, folder: str, allowed: set[str]) -> list[str]:
    faults = []
    for number, line in enumerate(file.read_text().splitlines(), 1):
        code = line.split("//")[0]
        include = re.match(r'#include "(.+)"', code)
        if include and not any(include[1].startswith(below + "/") for below in allowed):
            faults.append(f"{file.relative_to(ROOT)}:{number}: {folder} may not include {include[1]}")
        if folder in DETERMINISTIC and FORBIDDEN.search(code):
            faults.append(f"{file.relative_to(ROOT)}:{number}: this could differ between machines: {code.strip()}")
    return faults


def main() -> int:
    faults = [
        fault
        for folder, allowed in allowed_folders().items()
        for file in sorted((ROOT / folder).rglob("*.[ch]pp"))
        for fault in faults_in(file, folder, allowed)
    ]
    print("\n".join(faults) or "layers: all includes run one way")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
