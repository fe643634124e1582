"""Progress from release 1, the `records` command, and the wave-call rules as a runner meets them."""

import shutil

from program import ROOT, ProgramTest

ROAD = "".join(f"{x},8\n" for x in range(16))


class RecordsTest(ProgramTest):
    def read_rows(self):
        return {row["name"]: row for row in self.json("records")}

    def test_a_new_player_has_only_the_first_level_unlocked(self):
        rows = self.read_rows()
        self.assertEqual(list(rows), [row["name"] for row in self.json("maps")])
        self.assertEqual(rows["outskirts"], {
            "name": "outskirts", "title": "Outskirts", "stars": {"easy": 0, "normal": 0, "hard": 0}, "unlocked": True,
            "has_save": False, "attempt_count": 0, "bests": []})
        self.assertEqual(sum(not row["unlocked"] for row in rows.values()), 7)
        self.assertFalse((self.folder / "home").exists())

    def test_a_user_directory_of_release_1_opens_whole(self):
        home = shutil.copytree(ROOT / "tests/formats/user-directory-1", self.folder / "home")
        self.call("verify", *home.glob("*/*.wwr"))
        rows = self.read_rows()
        self.assertEqual((rows["outskirts"]["stars"]["normal"], rows["millbrook"]["unlocked"]), (3, True))
        meadow = rows["meadow"]
        self.assertEqual((meadow["stars"]["easy"], meadow["has_save"], meadow["attempt_count"]), (2, True, 11))
        best = next(best for best in meadow["bests"] if best["difficulty"] == "easy")
        self.assertEqual((best["category"], best["game_time"], best["current_rules"]), ("game_time", 1055, False))
        self.assertLessEqual({"bog", "twinford", "ypass"}, rows.keys())
        self.assertRegex(self.call("records").stdout, r"game_time +easy +0:52.75  older rules")

    def test_played_and_installed_maps_never_share_a_row_name(self):
        record = (ROOT / "tests/formats/record-1.json").read_text()
        self.write("home/records/00000000000000ab/1.json", record)
        self.write("home/records/00000000000000ab/2.json", "damaged")
        self.write("home/maps/meadow.map", ROAD)
        rows = self.read_rows()
        self.assertEqual((rows["meadow"]["title"], rows["meadow-2"]["title"]), ("Meadow", "meadow"))
        self.assertEqual(self.result("check", "meadow-2")["segments"], 16)
        self.assertEqual(rows["00000000000000ab"]["attempt_count"], 1)
        self.assertIn("2.json", self.call("records").stderr)


class WaveCallTest(ProgramTest):
    def test_calling_all_waves_at_tick_0_starts_one_and_pays_nothing(self):
        commands = self.write("all.txt", "0 wave\n" * 30)
        result = self.result("sim", "knot", "--commands", commands, "--ticks", 1)
        self.assertEqual((result["wave"], result["gold"]), (1, 200))
        events = self.json("sim", "knot", "--commands", commands, "--events")
        self.assertEqual({event["gold"] for event in events if event.get("event") == "wave_end"}, {0})

    def test_a_script_that_lives_on_call_gold_loses(self):
        script = """function on_tick()
            Td.wave()
            for _, cell in ipairs(TdState.gold >= 1000 and TdLibrary.cells or {}) do
              Td.build(cell.col, cell.row, "rocket")
            end
          end"""
        result = self.result("sim", "knot", "--script", self.write("loan.lua", script))
        self.assertEqual((result["outcome"], result["gold"]), ("defeat", 200))

    def test_a_call_as_a_wave_starts_by_itself_does_not_start_another(self):
        def list_start_ticks(commands):
            events = self.json("sim", "meadow", "--commands", self.write("calls.txt", commands), "--events")
            return [event["tick"] for event in events if event.get("event") == "wave_start"]
        start_ticks = list_start_ticks("0 wave\n")
        self.assertEqual(list_start_ticks(f"0 wave\n0 wave\n{start_ticks[1]} wave\n"), start_ticks)
