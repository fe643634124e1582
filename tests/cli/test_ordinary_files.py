"""Files as people really save them are read correctly, or get one message that names the cause."""

import gzip
import io
import json
import os
import re
import unicodedata
import zipfile

from program import ProgramTest

ROAD = "".join(f"{x},0\n" for x in range(16))


def make_zip(entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def make_maze(name):
    return json.dumps({"version": 1, "mode": "maze", "name": name, "grid": ["S......G"] + ["........"] * 7},
                      ensure_ascii=False)


class Text(ProgramTest):
    def test_invalid_bytes_in_a_name_give_one_warning_and_in_a_comment_none(self):
        self.write("a.map", b"# caf\xe9\n@author J\xf6rg M\xfcller\n" + ROAD.encode())
        result = self.result("check", "a.map")
        self.assertEqual([warning["line"] for warning in result["warnings"]], [2])
        self.assertIn("UTF-8", result["warnings"][0]["message"])

    def test_windows_1252_json_gets_one_warning_with_the_line(self):
        self.write("a.json", ("\n" + make_maze("Höhle")).encode("cp1252"))
        result = self.result("check", "a.json")
        self.assertEqual((result["name"], [warning["line"] for warning in result["warnings"]]), ("H\ufffdhle", [2]))

    def test_an_author_may_hold_a_number_sign(self):
        self.write("a.map", "@author Ada#1234 # a comment\n" + ROAD)
        self.assertEqual(self.result("check", "a.map")["author"], "Ada#1234")

    def test_control_and_direction_characters_never_reach_the_terminal(self):
        name = "a\u009b31m\u202eb"
        self.write("home/maps/a.json", make_maze(name))
        self.write("home/maps/" + name + ".map", ROAD)
        for arguments in (["check", "a"], ["check", "a", "--json"], ["maps"], ["maps", "--json"], ["report", "a"]):
            self.assertNotRegex(self.call(*arguments).stdout, "[\u009b\u202e]", arguments)
        self.assertEqual(self.result("check", "a")["name"], name)

    def test_a_wrong_field_is_named_with_the_value_found(self):
        self.write("a.json", make_maze("A").replace('"name"', '"lives": "many", "name"'))
        error, = self.result("check", "a.json", status=1)["errors"]
        self.assertIn("lives", error["path"])
        self.assertIn('"many"', error["message"])


class Images(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("m.map", ROAD)

    def get_warning(self):
        warning, = self.result("check", "m.map")["warnings"]
        return warning["file"] + warning["message"]

    def test_a_missing_image_is_named(self):
        self.write("m.map", "absent.jpg\n" + ROAD)
        self.assertIn("absent.jpg", self.get_warning())

    def test_a_truncated_or_corrupt_image_is_named(self):
        self.call("convert", "m.map", "m.png")
        png = (self.folder / "m.png").read_bytes()
        for damaged in (png[:len(png) // 2], png[:41] + b"\xff" * 40 + png[81:]):
            self.write("m.png", damaged)
            self.assertIn("m.png", self.get_warning())

    def test_a_jfif_is_a_jpeg(self):
        self.call("convert", "m.map", "m.jpg")
        os.rename(self.folder / "m.jpg", self.folder / "m.jfif")
        result = self.result("check", "m.map")
        self.assertTrue(result["picture"])
        self.assertEqual(result["warnings"], [])


class Names(ProgramTest):
    def test_each_suggested_name_picks_its_own_map_of_a_collection(self):
        authors = {"a #1.map": "one", "b%s.map": "two", "x/a.map": "three", "y/a.map": "four"}
        self.write("c.zip", make_zip({name: f"@author {author}\n{ROAD}" for name, author in authors.items()}))
        message = self.call("sim", "c.zip", status=1).stderr
        self.call("sim", re.search('"(.*)"', message)[1], "--ticks", 1)
        names = re.search(r"It has: (.*)\.$", message)[1].split(", ")
        self.assertCountEqual([self.result("check", "c.zip#" + name)["author"] for name in names], authors.values())
        self.assertIn("x/a.map", self.call("sim", "c.zip#a", status=1).stderr)

    def test_accents_match_however_they_are_encoded(self):
        self.write("c.zip", make_zip({unicodedata.normalize("NFD", "Flüsse.map"): ROAD, "other.map": ROAD}))
        self.assertEqual(self.result("check", "c.zip#Flüsse")["name"], "Flüsse")

    def test_an_installed_map_named_as_a_built_in_one_gets_a_name_of_its_own(self):
        self.write("home/maps/meadow.map", "@author Mine\n" + ROAD)
        name, = [line["name"] for line in self.json("maps") if not line["built_in"]]
        self.assertEqual(self.result("check", name)["author"], "Mine")
        self.assertNotEqual(self.result("check", "meadow")["author"], "Mine")

    def test_a_creepmap_is_listed_with_its_name(self):
        self.write("home/maps/lane.creepmap", "#!creepsmash-map 1\n#!name Short Lane\n" + ROAD)
        self.assertEqual([line["title"] for line in self.json("maps") if not line["built_in"]], ["Short Lane"])


class ForeignFiles(ProgramTest):
    def test_a_foreign_file_gets_one_error_that_names_the_cause(self):
        deflate64 = bytearray(make_zip({"a.map": ROAD}))
        deflate64[8] = deflate64[deflate64.index(b"PK\1\2") + 10] = 9
        files = {
            "splits.lss": ('<?xml version="1.0"?>\n<Run>\n' + "  <Segment/>\n" * 300 + "</Run>\n", "Waveward reads"),
            "notes.txt": ("Buy milk.\nCall Ada.\n" * 200, "Waveward reads"),
            "maps.tar.gz": (gzip.compress(bytes(2048)), "unpack"),
            "outer.zip": (make_zip({"inner.zip": make_zip({"a.map": ROAD})}), "inner.zip"),
            "deflate64.zip": (bytes(deflate64), "Deflate64"),
            "kit.txt": ("###StartofFile###\n###Buildings###\nStore,1,0,271.5\n###EndofFile###\n", "early"),
        }
        for name, (content, cause) in files.items():
            with self.subTest(name):
                result = self.result("check", self.write(name, content), status=1)
                self.assertEqual((len(result["errors"]), result["warnings"]), (1, []))
                self.assertIn(cause, result["errors"][0]["message"])

    def test_an_options_file_is_checked_as_options(self):
        self.write("a.waveward.json", '{"version": 1, "name": "A"}')
        self.assertIn("valid options", self.call("check", "a.waveward.json").stdout)
