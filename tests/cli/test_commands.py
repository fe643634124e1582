import json
import struct
import zipfile

from program import ProgramTest

ROAD = "".join(f"{x},0\n" for x in range(16))


class Commands(ProgramTest):
    def test_wrong_usage_is_status_2(self):
        for arguments in (["sim"], ["sim", "meadow", "--ticks", "-1"], ["sim", "meadow", "--difficulty", "mild"],
                          ["shot", "meadow", "-o", "a.png", "--size", "9x9"], ["--speed", "0"], ["--what"]):
            self.call(*arguments, status=2)

    def test_the_window_says_when_there_is_no_display(self):
        self.assertIn("display", self.call(status=1).stderr)

    def test_maps_lists_built_in_and_installed_maps_by_names_that_work(self):
        self.write("home/maps/mine.map", "@size 32x16\n" + ROAD)
        maps = self.json("maps")
        self.assertEqual(len(maps), 12 + 8 + 8 + 1)
        self.assertEqual([maps[-1][key] for key in ("name", "mode", "width", "height")], ["mine", "classic", 32, 16])
        self.assertTrue(all(line["valid"] for line in self.json("check", *(line["name"] for line in maps))))

    def test_check_names_file_and_line(self):
        self.write("bad.map", b"# J\xf6rg\n0,0\n0,99\n")
        self.assertTrue(self.call("check", "bad.map", status=1).stdout.startswith("bad.map:3: error: "))
        self.write("good.map", b"@author J\xf6rg\n0,0\n0,1\n")
        good, missing = self.json("check", "good.map", "missing.map", status=1)
        self.assertEqual((good["author"], good["segments"], missing["valid"]), ("J\ufffdrg", 2, False))

    def test_sim_starts_the_first_wave_when_nobody_else_does(self):
        self.write("road.map", ROAD)

        def first_wave(*options):
            events = self.json("sim", "road.map", "--events", *options)
            return next(event["tick"] for event in events if event.get("event") == "wave_start")

        self.assertEqual(first_wave(), 0)
        self.assertEqual(first_wave("--commands", self.write("a.txt", "0 build 1 1 basic\n")), 1200)
        self.assertEqual(first_wave("--commands", self.write("b.txt", "2000 wave\n")), 2000)

    def test_sim_stops_after_exactly_the_ticks_asked_for(self):
        result = self.result("sim", "meadow", "--sandbox", "--ticks", "010")
        self.assertEqual((result["outcome"], result["ticks"]), ("stopped", 10))

    def test_a_refused_command_is_an_event_and_a_bad_line_an_error(self):
        self.write("road.map", ROAD)
        refused = self.json("sim", "road.map", "--events", "--commands", self.write("a.txt", "5 build 1 0 basic"))[0]
        self.assertEqual((refused["event"], refused["tick"], refused["code"]), ("refused", 5, "road"))
        done = self.call("sim", "road.map", "--commands", self.write("b.txt", "0 wave\n0 bild\n"), status=1)
        self.assertIn("b.txt:2: error", done.stderr)

    def test_verify_agrees_with_sim_on_every_built_in_map(self):
        for name in (line["name"] for line in self.json("maps")):
            played = self.result("sim", name, "--bot", "--record", "run.wwr")
            verified = self.result("verify", "run.wwr")
            self.assertEqual({key: verified[key] for key in played}, played)
            self.assertTrue(verified["stock_tables"])
            self.assertEqual(verified["map_hash"], self.result("check", name)["hash"])
            self.assertTrue("splits" in verified["proved"] and "real_time" in verified["claimed"])

    def test_verify_refuses_a_cut_or_changed_replay(self):
        self.call("sim", "meadow", "--bot", "--record", "run.wwr")
        self.write("cut.wwr", (self.folder / "run.wwr").read_bytes()[:-50])
        self.assertIn("cut short", self.result("verify", "cut.wwr", status=1)["reason"])
        with zipfile.ZipFile(self.folder / "run.wwr") as old, zipfile.ZipFile(self.folder / "changed.wwr", "w") as new:
            for name in old.namelist():
                content = old.read(name)
                if name == "replay.json":
                    replay = json.loads(content)
                    content = json.dumps({**replay, "commands": replay["commands"][1:]})
                new.writestr(name, content)
        self.assertIn("between ticks 0 and 200", self.result("verify", "changed.wwr", status=1)["reason"])

    def test_a_replay_goes_to_commands_and_back(self):
        played = self.result("sim", "oasis", "--bot", "--seed", 4, "--difficulty", "easy", "--record", "run.wwr")
        self.call("convert", "run.wwr", "run.txt")
        self.assertEqual(self.result("sim", "run.wwr", "--commands", "run.txt"), played)

    def test_nothing_is_replaced_unasked(self):
        self.write("mine.map", "precious")
        self.call("convert", "meadow", "mine.map", status=1)
        self.call("sim", "meadow", "--record", "mine.map", status=1)
        self.assertEqual((self.folder / "mine.map").read_text(), "precious")
        self.call("convert", "meadow", "mine.map", "--force")
        self.assertEqual(self.result("check", "mine.map")["hash"], self.result("check", "meadow")["hash"])

    def test_convert_keeps_a_maps_own_rules(self):
        self.write("in/a.map", ROAD)
        self.write("in/waveward.json", '{"gold": 999}')
        for out in ("My Map.zip", "b.map"):
            self.call("convert", "in/a.map", out)
            self.assertEqual(self.result("sim", out, "--ticks", 0)["gold"], 999)
        self.assertEqual(zipfile.ZipFile(self.folder / "My Map.zip").namelist()[:2], ["mymap.map", "mymap.jpg"])

    def test_shot_draws_maps_and_replays_with_no_display_and_stores_nothing(self):
        self.call("sim", "meadow", "--bot", "--record", "run.wwr")
        pictures = set()
        for arguments in (["meadow"], ["meadow", "--bot", "--tick", 3000], ["run.wwr", "--tick", 3000]):
            self.call("shot", *arguments, "-o", "out.png", "--size", "933x700")
            picture = (self.folder / "out.png").read_bytes()
            self.assertEqual(struct.unpack(">II", picture[16:24]), (933, 700))
            pictures.add(picture)
        self.assertEqual(len(pictures), 3)
        self.assertFalse((self.folder / "home").exists())

    def test_report(self):
        self.write("road.map", ROAD)
        report = self.result("report", "road.map", "--games", 6)
        self.assertEqual((report["games"], report["shortest_route"], report["longest_route"]), (6, 16, 16))
        self.assertEqual((len(report["leaks_by_wave"]), len(report["built_in"])), (30, 12))
        self.assertEqual(sum(map(sum, report["deaths"][1:])), 0)
