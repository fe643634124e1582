"""The ZIP that platform/windows/build.sh makes, unpacked to a folder with accents, under Wine."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/ui"))
from window import Screen  # noqa: E402


class WindowsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp(suffix="-Größe-Ελλάδα"))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        with zipfile.ZipFile(max((ROOT / "build-windows").glob("waveward-*.zip"))) as archive:
            archive.extractall(cls.folder)
        cls.programs = next(cls.folder.glob("waveward-*"))
        screen = Screen(1280, 760)
        cls.addClassCleanup(screen.close)
        cls.env = {**os.environ, "DISPLAY": screen.name, "LC_ALL": "C.UTF-8", "WINEDEBUG": "-all",
                   "WINEDLLOVERRIDES": "mscoree,mshtml=", "SDL_AUDIODRIVER": "dummy",
                   "WAVEWARD_HOME": f"Z:{cls.folder}/käyttäjä"}
        cls.addClassCleanup(subprocess.run, ["wineserver", "-k"], env=cls.env)
        (cls.folder / "äö-я.map").write_text("0,3\n15,3\n")

    def call(self, *arguments):
        # Into a file, since Wine's own processes would hold a pipe open.
        with tempfile.TemporaryFile("w+") as output:
            subprocess.run(["wine", self.programs / "waveward-cli.exe", *arguments], cwd=self.folder, env=self.env,
                           stdout=output, check=True, timeout=600)
            output.seek(0)
            return output.read()

    def test_every_replay_verifies(self):
        replays = [f"Z:{file}" for file in (ROOT / "tests/replays").glob("*.wwr")]
        self.assertEqual(self.call("verify", *replays).count(": verified\n"), len(replays))

    def test_paths_with_accents_are_read_and_written(self):
        (self.folder / "é.lua").write_text('Td.build(0, 0, "ember")')
        for _ in ("written", "written over"):
            self.call("sim", "äö-я.map", "--pack", "ember-tower", "--script", "é.lua", "--record", "löyly.wwr")
        self.assertIn("löyly.wwr: verified", self.call("verify", "löyly.wwr"))
        self.assertEqual(json.loads(self.call("check", "äö-я.map", "--json"))["name"], "äö-я")

    def test_the_window_plays_and_stores_its_replay(self):
        game = subprocess.Popen(["wine", self.programs / "waveward.exe", "äö-я.map", "--bot", "--speed", "max"],
                                cwd=self.folder, env=self.env)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        deadline = time.monotonic() + 120
        while not list(self.folder.glob("käyttäjä/replays/*.wwr")):
            self.assertLess(time.monotonic(), deadline)
            self.assertIsNone(game.poll())
            time.sleep(0.2)
        if shutil.which("import"):
            time.sleep(3)
            subprocess.run(["import", "-window", "root", ROOT / "build-windows/window.png"], env=self.env, check=True)
