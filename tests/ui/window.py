"""Drives the real game window with mouse and keys, on an X server of its own."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = Path(os.environ.get("WAVEWARD_PROGRAM", Path(__file__).parents[2] / "build/waveward")).resolve()
PATIENCE_SECONDS = 60


class Screen:
    """An Xvfb server on a free display number."""

    def __init__(self, width=1280, height=720):
        read_end, write_end = os.pipe()
        self.size = (width, height)
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write_end), "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp",
             "-noreset"], pass_fds=[write_end], stderr=subprocess.DEVNULL)
        os.close(write_end)
        with os.fdopen(read_end) as answer:
            self.name = ":" + answer.readline().strip()

    def close(self):
        self.server.terminate()
        self.server.wait()


class Game:
    """One run of the game. It finds controls and reads the game's state in the file that --trace keeps."""

    def __init__(self, screen, home, *arguments, **environment):
        self.home = Path(home)
        self.trace = Path(tempfile.mkdtemp()) / "trace.json"
        self.env = {**os.environ, "DISPLAY": screen.name, "WAVEWARD_HOME": str(home), "SDL_VIDEODRIVER": "x11",
                    "SDL_AUDIODRIVER": "dummy", **environment}
        self.process = subprocess.Popen([PROGRAM, "--trace", self.trace, *map(str, arguments)], env=self.env)
        self.wait(lambda state: True)
        self.window = self.xdotool("search", "--sync", "--name", "^Waveward$").split()[0]
        self.xdotool("windowsize", self.window, *screen.size, "windowmove", self.window, 0, 0)
        self.xdotool("windowfocus", "--sync", self.window)
        self.settle()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, capture_output=True,
                              text=True, timeout=PATIENCE_SECONDS).stdout

    def wait(self, condition):
        """Returns the state once it meets the condition."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        state = None
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                state = json.loads(self.trace.read_text())
                if condition(state):
                    return state
            except (FileNotFoundError, KeyError):
                pass
            time.sleep(0.01)
        brief = {key: value for key, value in (state or {}).items() if key != "controls"}
        raise AssertionError(f"the game (exit status {self.process.poll()}) never got there: {brief}")

    @property
    def state(self):
        return self.wait(lambda state: True)

    @property
    def match(self):
        return self.state["match"]

    def on_screen(self, name):
        return self.wait(lambda state: state["screen"] == name)

    def settle(self):
        """Waits until the game has drawn the answer to all input so far."""
        for nudge in (1, -1):
            frame = self.state["frame"]
            self.xdotool("mousemove_relative", "--", nudge, 0)
            self.wait(lambda state: state["frame"] >= frame + 2)

    def point_at(self, x, y):
        self.xdotool("mousemove", round(x), round(y))
        self.settle()

    def place_of(self, control, across=0.5):
        x, y, width, height = self.wait(lambda state: control in state["controls"])["controls"][control]
        return x + width * across, y + height / 2

    def place_of_cell(self, x, y):
        board = self.state["board"]
        return board["x"] + (x + 0.5) * board["cell"], board["y"] + (y + 0.5) * board["cell"]

    def click_at(self, place, button=1):
        self.point_at(*place)
        self.xdotool("click", button)
        self.settle()

    def click(self, control, across=0.5):
        self.click_at(self.place_of(control, across))

    def click_cell(self, x, y):
        self.click_at(self.place_of_cell(x, y))

    def drag(self, *cells):
        self.point_at(*self.place_of_cell(*cells[0]))
        self.xdotool("mousedown", 1)
        self.settle()
        for cell in cells[1:]:
            self.point_at(*self.place_of_cell(*cell))
        self.xdotool("mouseup", 1)
        self.settle()

    def key(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def type(self, text):
        for letter in text:
            self.key({"\n": "Return", " ": "space"}.get(letter, f"U{ord(letter):04X}"))

    def screenshot(self, file):
        self.settle()
        subprocess.run(["import", "-window", "root", file], env=self.env, check=True)

    def quit(self):
        """Ends it as closing the window does, and returns its exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self.trace.parent, ignore_errors=True)


class WindowTest(unittest.TestCase):
    """Gives each test a screen and an empty user folder."""

    def setUp(self):
        self.screen = Screen()
        self.addCleanup(self.screen.close)
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.home = self.folder / "home"

    def start(self, *arguments, **environment):
        game = Game(self.screen, self.home, *arguments, **environment)
        self.addCleanup(game.kill)
        return game
