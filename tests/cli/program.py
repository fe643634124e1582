"""Runs the built game's commands, with no display and an empty user folder."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("WAVEWARD_PROGRAM", ROOT / "build/waveward")).resolve()


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env["WAVEWARD_HOME"] = str(self.folder / "home")

    def call(self, *arguments, status=0):
        done = subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, env=self.env, capture_output=True,
                              text=True, timeout=300)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *arguments, status=0):
        return [json.loads(line) for line in self.call(*arguments, "--json", status=status).stdout.splitlines()]

    def result(self, *arguments, status=0):
        return self.json(*arguments, status=status)[-1]

    def write(self, name, content):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name
