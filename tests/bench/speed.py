#!/usr/bin/env python3
"""Times the game from outside, through its window and its command line, at a usual size and at ten times that.

    cmake --build build --target waveward waveward_bare && tests/bench/speed.py [PART...]
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import inputs

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/ui"))
from window import PROGRAM, Game, Screen  # noqa: E402

Figures = dict[str, float]
MAPS: dict[str, Callable[[int], str]] = {
    "classic.map": lambda size: inputs.classic_map(7, 120 * size),
    "maze.json": lambda size: inputs.maze_map(7, *((32, 20) if size == 1 else (100, 64))),
    "road.json": lambda size: inputs.road_map(7, *((30, 18) if size == 1 else (90, 60))),
}
STREAM = """local cells = TdLibrary.cells
for index = 1, #cells, #cells // 40 + 1 do Td.build(cells[index].col, cells[index].row, TdLibrary.towers[2].id) end
Td.spawn(TdLibrary.creeps[1].id, 10000000, 20)"""


class Bench:
    def __init__(self, screen: Screen, folder: Path, size: int) -> None:
        self.screen, self.folder, self.size, self.home = screen, folder, size, folder / "home"
        self.env = {**os.environ, "WAVEWARD_HOME": str(self.home), "DISPLAY": screen.name, "SDL_AUDIODRIVER": "dummy"}
        for name, make in MAPS.items():
            (folder / name).write_text(make(size))

    def command(self, *arguments: object) -> float:
        start = time.perf_counter()
        subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, env=self.env, capture_output=True, check=True)
        return 1000 * (time.perf_counter() - start)

    @contextmanager
    def window(self, *arguments: object) -> Iterator[Game]:
        game = Game(self.screen, self.home, *arguments)
        try:
            yield game
        finally:
            game.kill()

    def first_frame(self, program: Path, *arguments: object) -> tuple[float, float]:
        """Milliseconds to it, and the most megabytes that the program has had two seconds later."""
        trace = self.folder / "trace.json"
        trace.unlink(missing_ok=True)
        start = time.perf_counter()
        with subprocess.Popen([program, "--trace", trace, *map(str, arguments)], cwd=self.folder, env=self.env) as run:
            while not trace.exists() and run.poll() is None:
                time.sleep(0.001)
            taken = 1000 * (time.perf_counter() - start)
            time.sleep(0 if arguments else 2)
            peak = peak_megabytes(run.pid)
            run.kill()
        return taken, peak


def peak_megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def core_percent(game: Game, seconds: float = 3) -> float:
    def used() -> float:
        fields = Path(f"/proc/{game.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return 100 * (used() - before) / seconds


def answer_ms(game: Game, control: str, answered: Callable[[Any], bool], across: float = 0.5) -> float:
    game.point_at(*game.place_of(control, across))
    game.xdotool("mousedown", 1, "mouseup", 1)
    start = time.perf_counter()
    game.wait(answered)
    return 1000 * (time.perf_counter() - start)


def shows(screen: str) -> Callable[[Any], bool]:
    return lambda state: bool(state["screen"] == screen)


def start_up(bench: Bench) -> Figures:
    pairs = [(bench.first_frame(PROGRAM), bench.first_frame(PROGRAM.with_name("waveward_bare"))) for _ in range(5)]
    return {"first frame, ms": statistics.median(ours[0] for ours, _ in pairs),
            "over the bare window's": statistics.median(ours[0] / bare[0] for ours, bare in pairs),
            "MB more than it": statistics.median(ours[1] - bare[1] for ours, bare in pairs)}


def idle(bench: Bench) -> Figures:
    figures = {}
    with bench.window() as game:
        for menu in ("campaign", "maps", "records", "replays", "encyclopedia", "settings"):
            game.click("title." + menu)
            time.sleep(1)
            figures[f"{menu}, % of a core"] = core_percent(game)
            game.click("back")
    with bench.window("millpond", "--bot", "--speed", 16) as game:
        game.wait(lambda state: state["match"]["wave"] >= 3)
        game.key("p")
        time.sleep(2)
        figures["pause, % of a core"] = core_percent(game)
    return figures


def many_maps(bench: Bench) -> Figures:
    files = inputs.write_map_zips(bench.home / "maps", 1000 * bench.size)
    figures = {"check, ms": bench.command("check", *files)}
    with bench.window() as game:
        figures["browser opens, ms"] = answer_ms(game, "title.maps", shows("browser"))
        start = time.perf_counter()
        game.wait(lambda state: state["maps"] > len(files))
        figures["then lists all, ms"] = 1000 * (time.perf_counter() - start)
        time.sleep(1)
        figures["at rest, % of a core"] = core_percent(game)
        figures["MB"] = peak_megabytes(game.process.pid)
    return figures


def opening(bench: Bench) -> Figures:
    figures = {}
    for name in MAPS:
        figures[f"{name} to play, ms from launch"] = bench.first_frame(PROGRAM, name)[0]
        figures[f"{name} to edit, ms from launch"] = bench.first_frame(PROGRAM, name, "--edit")[0]
    return figures


def playing(bench: Bench) -> Figures:
    """The bot's match at 1x. Flat out that is over in a few frames, so there it is a sandbox under a stream."""
    script = bench.folder / "stream.lua"
    script.write_text(STREAM)

    def rates(*arguments: object) -> tuple[float, float]:
        with bench.window(*arguments) as game:
            first, start = game.state, time.perf_counter()
            time.sleep(3)
            last, seconds = game.state, time.perf_counter() - start
        ticks = last["match"]["ticks"] - first["match"]["ticks"]
        return (last["frame"] - first["frame"]) / seconds, ticks / 20 / seconds

    figures = {}
    for name in MAPS:
        figures[f"{name} 1x, frames a second"] = rates(bench.folder / name, "--bot")[0]
        figures[f"{name} flat out, frames a second"], figures[f"{name} flat out, times real time"] = rates(
            bench.folder / name, "--sandbox", "--script", script, "--speed", "max")
    return figures


def long_run(bench: Bench) -> Figures:
    """Half an hour of game time, or five hours, on a board of 60 towers under a steady stream."""
    ticks = 36_000 * bench.size
    builds = "".join(f"0 build {x} {y} basic\n" for x in range(0, 32, 3) for y in range(0, 32, 5))
    (bench.folder / "run.txt").write_text(builds + "0 spawn beetle 10000000 20\n")
    (bench.folder / "stream.map").write_text(inputs.classic_map(7, 120))
    figures = {"sim, ms": bench.command("sim", "stream.map", "--sandbox", "--commands", "run.txt", "--ticks", ticks,
                                        "--record", "run.wwr"),
               "verify, ms": bench.command("verify", "run.wwr"),
               "replay opens, ms from launch": bench.first_frame(PROGRAM, "run.wwr")[0]}
    with bench.window(bench.folder / "run.wwr") as game:
        figures["seek, ms"] = answer_ms(game, "timeline", lambda state: bool(state["match"]["ticks"] > ticks / 2), 0.9)
        game.click("replay.take_over")
        figures["saving it, ms"] = answer_ms(game, "back", shows("menu"))
    return figures


def many_runs(bench: Bench) -> Figures:
    with bench.window("meadow") as game:
        game.key("space")
        game.quit()
    record, replay = next(bench.home.glob("records/*/*")), next(bench.home.glob("replays/*"))
    for number in range(1, 1000 * bench.size):
        run = f"{number:016x}"
        record.with_stem(run).write_text(json.dumps({**json.loads(record.read_text()), "id": run}))
        shutil.copy(replay, replay.with_stem(str(number)))
    figures = {}
    with bench.window() as game:
        for menu, screen in (("records", "records"), ("replays", "replays"), ("maps", "browser")):
            figures[f"{screen} opens, ms"] = answer_ms(game, "title." + menu, shows(screen))
            game.click("back")
    return figures


def bots(bench: Bench) -> Figures:
    figures = {f"report of 10 games on {name}, ms": bench.command("report", name, "--games", 10) for name in MAPS}
    figures["Versus of four, ms"] = bench.command("sim", "classic.map", "--bot", "--versus", "next", "--players", 4)
    figures["the example script, ms"] = bench.command("sim", "classic.map", "--script", ROOT / "scripts/bot.lua")
    return figures


def limits(bench: Bench) -> Figures:
    figures = {}
    for file in inputs.write_past_limits(bench.folder):
        start = time.perf_counter()
        subprocess.run(["prlimit", f"--as={512 * inputs.MEBIBYTE}", PROGRAM, "check", file], env=bench.env,
                       capture_output=True)
        figures[f"{file.name} is refused, ms"] = 1000 * (time.perf_counter() - start)
    return figures


def main() -> None:
    screen = Screen()
    try:
        for part in (start_up, idle, many_maps, opening, playing, long_run, many_runs, bots, limits):
            if sys.argv[1:] and part.__name__ not in sys.argv[1:]:
                continue
            columns = []
            for size in (1,) if part in (start_up, idle, limits) else (1, 10):
                with tempfile.TemporaryDirectory() as folder:
                    columns.append(part(Bench(screen, Path(folder), size)))
            for name in columns[0]:
                print(f"{part.__name__:10} {name:42}", *(f"{column[name]:9.2f}" for column in columns), flush=True)
    finally:
        screen.close()


if __name__ == "__main__":
    main()
