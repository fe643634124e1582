"""Packs, scripts, languages and bug reports, in the real window."""

import io
import json
import zipfile
from pathlib import Path

from window import WindowTest

LANGUAGES = Path(__file__).parents[2] / "assets/lang"


def lines_of(code):
    return json.loads((LANGUAGES / f"{code}.json").read_text())


class ExtendingTest(WindowTest):
    def write(self, name, content):
        file = self.home / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else json.dumps(content))
        return file

    def test_a_pack_is_chosen_in_the_settings_and_kept(self):
        game = self.start()
        for control in ("title.settings", "settings.packs", "pack.0"):
            game.click(control)
        game.quit()
        game = self.start("meadow")
        game.key("7")
        game.click_cell(0, 0)
        self.assertEqual([tower["kind"] for tower in game.match["towers"]], ["ember"])

    def test_a_broken_pack_is_left_out_until_its_file_is_mended(self):
        self.write("packs/rich/pack.json", {"version": 1})
        self.write("packs/rich/data/rules.json", {"rules": {"gold": "much"}})
        game = self.start("meadow", "--pack", "rich")
        self.assertRegex(str(game.on_screen("problems")["problems"]), "rules.gold")
        game.key("Escape")
        self.assertEqual(game.match["gold"], 200)
        self.write("packs/rich/data/rules.json", {"rules": {"gold": 999}})
        game.wait(lambda state: "tables have changed" in str(state["notices"]))
        game.key("F9")
        self.assertEqual(game.match["gold"], 999)

    def test_the_console_plays_and_outlives_an_endless_loop(self):
        game = self.start("meadow", "--sandbox")
        game.click("console")
        self.assertLess(game.place_of_cell(0, 15.5)[1], game.place_of("console.line")[1] - 150)
        game.type('while 1 do end\nTd.build(0,0,"basic")\n')
        self.assertRegex(game.match["console"][1], "console:1: error: .*endless loop")
        self.assertEqual(game.match["console"][-1], "true")
        self.assertEqual(len(game.match["towers"]), 1)

    def test_a_script_plays_in_the_window_and_may_start_another_level(self):
        script = self.write("s.lua", 'function on_tick(tick) if tick == 5 and not done then done = true\n'
                                     'Td.road_start("outskirts") Td.auto(true) Td.speed(math.huge) end end')
        game = self.start("meadow", "--script", script)
        match = game.on_screen("result")["match"]
        self.assertEqual((match["map"], match["outcome"]), ("Outskirts", "victory"))

    def test_the_language_follows_the_system_then_the_choice_then_the_translator(self):
        game = self.start("meadow", LANG="fi_FI.UTF-8", LANGUAGE="")

        def restart_notice():
            game.key("1")
            game.click_cell(0, 0)
            game.key("F9")
            return game.state["notices"][-1]

        self.assertIn(lines_of("fi")["notice.restarted"].split("{0}")[0], restart_notice())
        for control in ("back", "title.settings", "settings.language", "language_de", "back", "back", "menu.resume"):
            game.click(control)
        self.assertIn(lines_of("de")["notice.restarted"].split("{0}")[0], restart_notice())
        self.write("lang/de.json", {"notice.restarted": "Заново {0}"})
        game.wait(lambda state: restart_notice().startswith("Заново"))

    def test_a_bug_report_holds_the_match_and_not_the_user(self):
        own_map = self.write("maps/by Kirsikka.map", "@author Kirsikka\n0,0\n15,0\n")
        self.write("settings.json", {"version": 1, "packs": [str(self.folder / "gone")]})
        game = self.start(own_map, HOME=str(self.folder), USER="kirsikka")
        game.key("Escape", "1")
        game.click_cell(3, 3)
        game.click("back")
        if game.state["screen"] == "battle":
            game.click("back")
        game.click("settings.report_bug")
        game.on_screen("question")
        with zipfile.ZipFile(self.home / "reports/waveward-report.zip") as report:
            files = {name: report.read(name) for name in report.namelist()}
        self.assertEqual(sorted(files), ["log.txt", "replay.wwr", "settings.json", "version.txt"])
        with zipfile.ZipFile(io.BytesIO(files.pop("replay.wwr"))) as replay:
            files.update({name: replay.read(name) for name in replay.namelist()})
        everything = b"\n".join(files.values()).decode().lower()
        self.assertIn("~/gone", everything)
        self.assertIn("build 3 3 basic", everything)
        self.assertNotIn("kirsikka", everything)
        self.assertNotIn(self.folder.name.lower(), everything)

    def test_a_pack_may_change_a_row_of_the_pack_below_it(self):
        self.write("packs/hotter/pack.json", {"version": 1})
        self.write("packs/hotter/data/towers.json", {"towers": [{"id": "ember", "aim": "last"}]})
        self.write("settings.json", {"version": 1, "packs": ["ember-tower", "hotter"]})
        game = self.start()
        game.click("title.settings")
        game.click("settings.packs")
        self.assertNotIn("pack.0.problems", game.state["controls"])
        game.click("pack.1.up")
        game.wait(lambda state: "pack.1.problems" in state["controls"])

    def test_the_console_runs_a_file(self):
        self.write("one.lua", 'Td.build(0, 0, "basic")')
        game = self.start("meadow", "--sandbox", HOME=str(self.home))
        for control in ("console", "console.run_file", "entry.0"):
            game.click(control)
        self.assertEqual(game.match["last_command"], "build 0 0 basic")
