"""What the commands write: nothing is replaced unasked, failures are errors, and every output can be read again."""

import json
import random
import struct
import subprocess
import zipfile
import zlib

from program import PROGRAM, ProgramTest

ROAD = "".join(f"{x},8\n" for x in range(16))


def encode_png(width, rows):
    def encode_chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(encode_chunk, (
        b"IHDR" + struct.pack(">IIBBBBB", width, len(rows), 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)), b"IEND")))


class OutputTest(ProgramTest):
    def assert_needs_force(self, name, *arguments):
        content = (self.folder / name).read_bytes()
        self.assertIn("--force", self.call(*arguments, name, status=1).stderr)
        self.assertEqual((self.folder / name).read_bytes(), content)
        self.call(*arguments, name, "--force")
        self.assertNotEqual((self.folder / name).read_bytes(), content)

    def test_shot_replaces_only_an_earlier_screenshot(self):
        shot = ("shot", self.write("m.map", ROAD), "--size", "320x240", "-o")
        self.call(*shot, "out.png")
        self.call(*shot, "out.png")
        self.call("sim", "m.map", "--ticks", 1, "--record", "run.wwr")
        image = encode_png(321, [b"\x40" * 963] * 321)
        # The second m.png is a screenshot, but has become the map's image.
        for name in ("run.wwr", self.write("notes.txt", "mine"), self.write("photo.png", image),
                     self.write("m.png", image), "m.png", "m.map"):
            self.assert_needs_force(name, *shot)

    def test_record_replaces_only_a_replay_of_no_newer_version(self):
        record = ("sim", "meadow", "--ticks", 1, "--record")
        self.call(*record, "run.wwr")
        self.call(*record, "run.wwr")
        with zipfile.ZipFile(self.folder / "newer.wwr", "w") as archive:
            archive.writestr("replay.json", '{"version": 2}')
        for name in ("newer.wwr", self.write("notes.wwr", "mine")):
            self.assert_needs_force(name, *record)

    def test_a_write_through_a_symbolic_link_changes_its_target(self):
        for name, arguments in (("a.map", ("convert", "meadow", "a.map", "--force")),
                                ("a.wwr", ("sim", "meadow", "--ticks", 1, "--record", "a.wwr"))):
            target = self.folder / self.write(f"real/{name}", "")
            target.chmod(0o640)
            (self.folder / name).symlink_to(target)
            self.call(*arguments)
            self.assertTrue((self.folder / name).is_symlink())
            self.assertEqual((target.stat().st_size > 0, target.stat().st_mode & 0o777), (True, 0o640))

    def test_a_full_standard_output_is_an_error(self):
        self.call("sim", "meadow", "--ticks", 1, "--record", "run.wwr")
        script = self.write("print.lua", "for _ = 1, 500 do pcall(print, ('x'):rep(99)) end")
        for arguments in (["maps"], ["records"], ["check", "meadow"], ["sim", "meadow"], ["verify", "run.wwr"],
                          ["report", "meadow", "--games", "1"], ["sim", "meadow", "--script", script], ["--version"]):
            with self.subTest(arguments), open("/dev/full", "w") as full_device:
                process = subprocess.run([PROGRAM, *arguments], cwd=self.folder, env=self.env, stdout=full_device,
                                         stderr=subprocess.PIPE, text=True)
                self.assertEqual(process.returncode, 1)
                self.assertIn("No space left", process.stderr)

    def test_a_replay_of_over_a_million_commands_verifies(self):
        script = 'function on_tick() for _ = 1, 20 do Td.build(0, 0, "basic") Td.sell(0, 0) end end'
        played = self.result("sim", "meadow", "--sandbox", "--script", self.write("many.lua", script), "--ticks", 36000,
                             "--record", "many.wwr")
        self.assertEqual(self.result("verify", "many.wwr")["hash"], played["hash"])
        self.assertIn("limit", self.call("convert", "many.wwr", "many.txt", status=1).stderr)

    def test_a_replay_keeps_a_large_image_scaled_down(self):
        generator = random.Random(1)
        image = encode_png(641, [generator.randbytes(3 * 641) for _ in range(641)])
        self.write("m.png", image)
        self.call("sim", self.write("m.map", ROAD), "--ticks", 1, "--record", "run.wwr")
        with zipfile.ZipFile(self.folder / "run.wwr") as archive:
            self.assertLessEqual(archive.getinfo("map.jpg").file_size, 256 * 1024)
        self.call("convert", "run.wwr", "again.zip")
        self.assertTrue(self.result("check", "again.zip")["picture"])

    def read_names_and_gold(self, *maps):
        return [(self.result("check", name)["name"], self.result("sim", name, "--ticks", 0)["gold"]) for name in maps]

    def test_a_converted_map_does_not_take_its_neighbours_options(self):
        self.write("other.map", ROAD)
        self.write("waveward.json", '{"gold": 5000, "name": "First"}')
        self.call("convert", "meadow", "second.map")
        self.assertEqual(self.read_names_and_gold("other.map", "second.map"), [("First", 5000), ("Meadow", 200)])
        self.call("convert", "other.map", "export.zip")
        self.assertIn("export.waveward.json", zipfile.ZipFile(self.folder / "export.zip").namelist())

    def test_shared_options_with_a_name_belong_to_the_map_of_that_name(self):
        for options, expected in (({"name": "Twin Gorge", "gold": 9}, [("frozen", 200), ("Twin Gorge", 9)]),
                                  ({"gold": 9}, [("frozen", 9), ("twin_gorge", 9)]),
                                  ({"name": "Neither", "gold": 9}, [("frozen", 9), ("twin_gorge", 9)])):
            with zipfile.ZipFile(self.folder / "two.zip", "w") as archive:
                archive.writestr("frozen.map", ROAD)
                archive.writestr("twin_gorge.map", ROAD)
                archive.writestr("twin_gorge.png", encode_png(321, [b"\x40" * 963] * 321))
                archive.writestr("waveward.json", json.dumps(options))
            self.assertEqual(self.read_names_and_gold("two.zip#frozen", "two.zip#twin_gorge"), expected)
            rows = self.json("check", "two.zip")
            self.assertEqual([row["picture"] for row in rows], [False, True])
            self.assertEqual(bool(rows[0]["warnings"]), options.get("name") == "Neither")

    def test_translate_adds_lines_and_keeps_comments(self):
        self.write("home/lang/sv.json", '{\n  // checked\n  "hud.wave": "V\u00e5g"\n}\n')
        self.call("translate", "sv", "--write")
        self.assertIn('  // checked\n  "hud.wave": "V\u00e5g",\n', (self.folder / "home/lang/sv.json").read_text())
