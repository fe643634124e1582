"""Maze, Road, Versus and the imports on the command line."""

import gzip
import json
import zlib

from program import ProgramTest

ARENA = json.dumps({
    "header": {"name": "Pit", "size": [1024, 512], "spawn": [[1000, 250], [10, 10], [10, 500]]},
    "terrains": [{"type": 1, "rect": [256, 0, 64, 256]}],
    "objects": [[1, {"pos": [600, 300], "radius": 128, "direction": 1, "pull force": 2000, "push force": 0}]],
}).encode()


class ModesTest(ProgramTest):
    def test_an_import_plays_the_same_packed_and_in_our_format(self):
        files = [self.write("pit.map", ARENA), self.write("z.cmap", zlib.compress(ARENA, 3)),
                 self.write("g.bin", gzip.compress(ARENA)), "ours.json", "ours.zip"]
        self.call("convert", "pit.map", "ours.json")
        self.call("convert", "pit.map", "ours.zip")
        self.assertEqual([line["format"] for line in self.json("check", *files)], ["nettd"] * 3 + ["waveward"] * 2)
        self.assertEqual(len({self.result("sim", file, "--bot")["hash"] for file in files}), 1)
        self.assertIn(".json or .zip", self.call("convert", "pit.map", "out.map", status=1).stderr)

    def test_a_packed_map_is_refused_at_the_limit_for_text(self):
        bomb = self.write("bomb.cmap", zlib.compress(b"{" + b" " * (9 << 20)))
        self.assertIn("8 MiB", self.result("check", bomb, status=1)["errors"][0]["message"])

    def test_a_replay_of_an_import_needs_no_other_file(self):
        played = self.result("sim", self.write("pit.map", ARENA), "--bot", "--record", "run.wwr")
        (self.folder / "pit.map").unlink()
        self.assertEqual(self.result("verify", "run.wwr")["hash"], played["hash"])

    def test_road_and_versus_replays_survive_as_command_files(self):
        for match in (["outskirts", "--hero", "huntress"], ["meadow", "--versus", "random", "--players", "3"]):
            played = self.result("sim", *match, "--bot", "--record", "run.wwr")
            self.call("convert", "run.wwr", "run.txt", "--force")
            self.assertEqual(self.result("sim", "run.wwr", "--commands", "run.txt"), played)

    def test_four_bots_finish_versus_on_every_classic_map(self):
        for row in self.json("maps"):
            arguments = ("sim", row["name"], "--versus", "next", "--players", "4", "--bot")
            if row["mode"] != "classic":
                self.assertIn("Classic", self.call(*arguments, status=1).stderr)
                continue
            *players, result = self.json(*arguments)
            self.assertNotEqual(result["outcome"], "stopped")
            self.assertEqual(sum(player["lives"] > 0 for player in players), 1)

    def test_a_report_works_in_every_mode(self):
        for name in ("commons", "outskirts"):
            report = self.result("report", name, "--games", 4)
            self.assertEqual((report["games"], len(report["built_in"])), (4, 8))
            self.assertGreater(report["wins"], 0)
