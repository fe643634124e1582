#!/usr/bin/env python3
"""Writes the files that hold what the bot does: the replays in tests/replays/ and each mode's ratings.json.

usage: tests/refresh.py [replays] [ratings]    (both if neither is named; needs a built game)

Old replays carry their own tables and must go on verifying, so only those that are missing are recorded.
The ratings need writing again after any change to the tables, the maps or the bot.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
REPLAYS = ROOT / "tests/replays"
MAPS = {
    "": sorted((ROOT / "maps/classic").glob("*.map")),
    "maze": sorted((ROOT / "maps/maze").glob("*.json")),
    "road": sorted((ROOT / "maps/road").glob("*.json")),
}

# Beside a plain game of the bot on every map.
SPECIAL_RUNS: dict[str, list[str]] = {
    "easy-greedy": ["knot", "--bot", "--bot-tempo", "greedy", "--difficulty", "easy", "--seed", "7"],
    "hard-cautious": ["oasis", "--bot", "--bot-tempo", "cautious", "--difficulty", "hard", "--seed", "8"],
    "hard-forks": ["caldera", "--bot", "--difficulty", "hard", "--seed", "9"],
    "undefended": ["hourglass"],
    "stopped": ["warren", "--bot", "--ticks", "7777"],
    "basic-only": ["firewalk", "--bot", "--bot-towers", "basic"],
    "every-command": ["meadow", "--commands", str(REPLAYS / "every-command.txt")],
    "sandbox": ["smugglers", "--sandbox", "--commands", str(REPLAYS / "sandbox.txt")],
    "endless": ["meadow", "--bot", "--commands", str(REPLAYS / "endless.txt")],
    "maze-rubble": ["commons", "--sandbox", "--commands", str(REPLAYS / "maze-rubble.txt")],
    "road-huntress": ["outskirts", "--bot", "--hero", "huntress", "--difficulty", "hard", "--seed", "3"],
    **{f"versus-{variant}": ["knot", "--bot", "--versus", variant, "--players", "4", "--skills", "hard,easy,normal"]
       for variant in ("next", "all", "random", "teams")},
}


def waveward(*arguments: object) -> Any:
    command = [str(ROOT / "build/waveward"), *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()[-1])


def record_replays() -> None:
    victory = waveward("sim", "meadow", "--bot")["ticks"]
    (REPLAYS / "endless.txt").write_text(f"# The tick of the bot's victory.\n{victory} endless\n")
    runs = {file.stem: [str(file), "--bot"] for files in MAPS.values() for file in files} | SPECIAL_RUNS
    for name, arguments in runs.items():
        if not (REPLAYS / f"{name}.wwr").exists():
            waveward("sim", *arguments, "--record", REPLAYS / f"{name}.wwr")


def rate_maps() -> None:
    for folder, files in MAPS.items():
        reports = [waveward("report", file, "--games", 1) for file in files]
        rows = ",\n".join("    " + json.dumps({"name": report["name"], **report["rating"]}) for report in reports)
        text = f'{{\n  "version": 1,\n  "maps": [\n{rows}\n  ]\n}}\n'
        (ROOT / "assets/data" / folder / "ratings.json").write_text(text)


if __name__ == "__main__":
    JOBS = {"replays": record_replays, "ratings": rate_maps}
    if not set(sys.argv[1:]) <= set(JOBS):
        sys.exit(__doc__)
    for job in sys.argv[1:] or JOBS:
        JOBS[job]()
