#!/usr/bin/env python3
"""Random clicks and keys in the real window. It fails on a crash, a sanitizer's report or a minute without a frame.

    WAVEWARD_PROGRAM=build-sanitize/waveward tests/stress/monkey.py MINUTES SEED

Every five minutes it goes back to the title, and prints the memory in use there. A failure leaves monkey.png.
"""

import json
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/ui"))
from window import Game, Screen  # noqa: E402

KEYS = """1 2 3 4 5 6 7 8 space u shift+u Delete g l ctrl+a y w r t o End a s d z x shift+a p period comma q e F1 F2 F3
    F4 F5 F6 F7 F9 F12 ctrl+z ctrl+shift+z ctrl+s ctrl+b BackSpace i Left Right Up Down ctrl+Down Return Return Tab
    shift+Tab Prior Next Home Escape percent numbersign braceleft quotedbl minus 9 0""".split()
SIZES = [(933, 700), (800, 500), (1280, 720)]
WAYS_OUT = ("menu.leave", "editor.discard", "button.cancel", "button.close", "console.close", "back")


class Monkey:
    def __init__(self, game: Game, seed: int) -> None:
        self.game, self.dice = game, random.Random(seed)
        self.size = game.state["size"]
        self.moves: Counter[str] = Counter()

    def click(self, box: list[int], button: int = 1) -> None:
        self.game.xdotool("mousemove", *self.point_in(box), "click", button)

    def point_in(self, box: list[int]) -> tuple[int, int]:
        x, y, width, height = box
        size = self.game.state["size"]
        # Outside the window the game would not hear the mouse, which is how the driver asks for a frame.
        return (min(max(2, x + self.dice.randrange(max(1, width))), size[0] - 3),
                min(max(2, y + self.dice.randrange(max(1, height))), size[1] - 3))

    def move(self, state: Any) -> None:
        controls, roll = state["controls"], self.dice.random()
        # It must not quit, nor lead the file picker out of its own folder, where the editor could write.
        choices = [box for name, box in controls.items() if name not in ("title.quit", "picker.up", "picker.path")]
        anywhere = controls.get("board", [0, 0, *state["size"]])
        if state["screen"] in ("title", "picker") or (roll < 0.4 and choices):
            self.click(self.dice.choice(choices))
        elif roll < 0.55:
            self.click(anywhere, self.dice.choice([1, 1, 1, 1, 2, 3, 4, 5]))
        elif roll < 0.65:
            self.game.xdotool("mousemove", *self.point_in(anywhere), "mousedown", 1)
            self.game.settle()
            self.game.xdotool("mousemove", *self.point_in(anywhere), "mouseup", 1)
        elif roll < 0.655:
            self.game.xdotool("mousemove", 400, 300, "windowsize", self.game.window, *self.dice.choice(SIZES))
        else:
            self.game.xdotool("key", self.dice.choice(KEYS))
        self.moves[state["screen"]] += 1
        self.settle()

    def settle(self) -> None:
        """With no window manager, full screen changes only what SDL believes of the window. This does the rest."""
        self.game.xdotool("mousemove", *self.point_in([0, 0, 790, 490]))
        self.game.settle()
        if self.size != self.game.state["size"]:
            self.size = self.game.state["size"]
            self.game.xdotool("windowsize", self.game.window, *self.size, "windowmove", self.game.window, 0, 0)

    def go_to_title(self) -> None:
        for _ in range(200):
            state = self.game.state
            if state["screen"] == "title":
                return
            ways = [box for name, box in state["controls"].items() if name in WAYS_OUT]
            self.click(self.dice.choice(ways or list(state["controls"].values())))
            self.settle()
        raise AssertionError(f"there is no way out of {state['screen']}")

    def play(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.move(self.game.state)
            # Left alone it would stay in one battle, or one editor, for ever.
            if self.dice.random() < 0.008:
                self.go_to_title()
        self.go_to_title()


def main(minutes: int, seed: int) -> int:
    screen = Screen()
    with tempfile.TemporaryDirectory() as name, socket.create_server(("127.0.0.1", 0)) as livesplit:
        folder = Path(name)
        for source in ("scripts", "tests/replays", "tests/stress/samples/nettd", "maps/classic"):
            shutil.copytree(ROOT / source, folder, dirs_exist_ok=True)
        (folder / "home").mkdir()
        (folder / "home/settings.json").write_text(json.dumps({"version": 1,
                                                               "livesplit_port": livesplit.getsockname()[1]}))
        # This one opens no file manager.
        (folder / "home/xdg-open").symlink_to("/bin/true")
        game = Game(screen, folder / "home", HOME=name, PATH=f"{folder / 'home'}:/usr/bin",
                    ASAN_OPTIONS="quarantine_size_mb=32", UBSAN_OPTIONS="print_stacktrace=1",
                    LSAN_OPTIONS=f"suppressions={Path(__file__).resolve().with_suffix('.supp')}")
        try:
            monkey = Monkey(game, seed)
            for minute in range(0, minutes, 5):
                monkey.play(60 * min(5, minutes - minute))
                resident = Path(f"/proc/{game.process.pid}/status").read_text().split("VmRSS:")[1].split()[0]
                print(f"{min(minute + 5, minutes)} minutes, {int(resident) // 1024} MB", dict(monkey.moves), flush=True)
            return int(game.quit())
        except AssertionError:
            subprocess.run(["import", "-window", "root", "monkey.png"], env=game.env)
            raise
        finally:
            game.kill()
            screen.close()


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2])))
