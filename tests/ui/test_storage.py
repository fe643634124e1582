"""Nothing that a player or a map maker does in the window is lost, even if the game is killed or runs twice."""

import json
import shutil
import subprocess
import time
import zipfile
from pathlib import Path

from window import PROGRAM, Game, Screen, WindowTest

ROAD = "".join(f"{x},8\n" for x in range(16))
ONE_WAVE = {"gold": 5000, "waves": [{"groups": [{"creep": "mite", "count": 1}]}]}
# Longer than the autosave's and the draft's delay while time stands still.
SAVE_DELAY_SECONDS = 1


class StorageTest(WindowTest):
    def start_second_copy(self, *arguments):
        screen = Screen()
        self.addCleanup(screen.close)
        game = Game(screen, self.home, *arguments)
        self.addCleanup(game.kill)
        return game

    def kill_and_continue(self, game):
        time.sleep(SAVE_DELAY_SECONDS)
        game.kill()
        game = self.start()
        game.click("title.continue")
        game.on_screen("battle")
        return game

    def build_tower(self, game, x, y):
        game.key("1")
        game.click_cell(x, y)

    def run_command(self, *arguments):
        return subprocess.run([PROGRAM, *arguments], env={"WAVEWARD_HOME": self.home}, cwd=self.folder, check=True,
                              capture_output=True, text=True).stdout

    def test_continue_shows_what_was_last_on_screen(self):
        game = self.start("meadow")
        for key in ("ctrl+z", "F9"):
            self.build_tower(game, 4, 4)
            game = self.kill_and_continue(game)
            self.assertEqual(len(game.match["towers"]), 1)
            game.key(key)
            game = self.kill_and_continue(game)
            self.assertEqual(game.match["towers"], [])

    def test_the_tutorial_continues_at_its_step(self):
        game = self.start()
        game.click("title.guide")
        self.build_tower(game, 5, 4)
        self.assertEqual(game.state["lesson"], "more")
        game.quit()
        game = self.start()
        game.click("title.continue")
        self.assertEqual(game.on_screen("battle")["lesson"], "more")

    def test_a_ranked_run_resumes_where_it_was_paused_and_is_casual_if_it_goes_back(self):
        game = self.start()
        for control in ("title.maps", "map.0", "category.1", "browser.play"):
            game.click(control)
        game.key("space")
        game.wait(lambda state: state["match"]["ticks"] > 10)
        game.key("p")
        paused = game.match
        game = self.kill_and_continue(game)
        self.assertEqual((game.match["hash"], game.match["category"]), (paused["hash"], "game_time"))
        game.key("p")
        game = self.kill_and_continue(game)
        self.assertEqual(game.match["category"], "casual")

    def test_the_replay_of_an_interrupted_run_opens_from_records(self):
        game = self.start("meadow")
        game.key("space")
        game.kill()
        game = self.start()
        game.click("title.records")
        game.click("watch.0")
        self.assertEqual(game.state["screen"], "battle")

    def test_a_match_is_saved_before_its_changed_map_is_loaded(self):
        file = self.folder / "road.map"
        file.write_text(ROAD)
        game = self.start(file)
        self.build_tower(game, 3, 7)
        game.key("space", "p")
        before = game.match
        file.write_text(ROAD + "15,9\n")
        self.assertIn("is saved", " ".join(game.wait(lambda state: state["match"]["segments"] == 17)["notices"]))
        self.assertEqual(self.kill_and_continue(game).match["hash"], before["hash"])

    def test_two_copies_lose_no_move_and_no_setting(self):
        game = self.start("meadow")
        self.build_tower(game, 4, 4)
        game.quit()
        copies = (self.start(), self.start_second_copy())
        for copy, setting in zip(copies, ("colour_blind", "reduced_motion")):
            copy.click("title.settings")
            copy.click(f"settings.{setting}")
            copy.key("Escape")
            copy.click("title.continue")
        self.build_tower(copies[0], 4, 5)
        for cell in ((0, 0), (1, 0)):
            self.build_tower(copies[1], *cell)
        for copy in copies:
            copy.quit()
        saves = [json.loads(zipfile.ZipFile(save).read("replay.json")) for save in self.home.glob("saves/*")]
        self.assertEqual(sorted(len(save["commands"]) for save in saves), [2, 3])
        settings = json.loads((self.home / "settings.json").read_text())
        self.assertTrue(settings["colour_blind"] and settings["reduced_motion"])

    def test_a_second_copy_is_not_offered_a_draft_in_use(self):
        game = self.start("--edit")
        game.drag((1, 1), (6, 1))
        game.wait(lambda state: any(self.home.glob("drafts/*.zip")))
        self.assertEqual(self.start_second_copy().state["screen"], "title")

    def test_one_invalid_setting_leaves_the_others_in_effect(self):
        self.home.mkdir()
        (self.home / "settings.json").write_text('{"version": 1, "keys": {"call_wave": "N"}, "scale_percent": 150}')
        game = self.start("meadow")
        self.assertIn("scale_percent", game.on_screen("problems")["problems"][0])
        game.key("Escape", "n")
        self.assertEqual(game.match["wave"], 1)

    def test_typing_keeps_emoji_and_stray_bytes_and_writes_through_a_link(self):
        for header in ("@author Ada \U0001F525\n".encode(), b"# Gr\xfc\xdfe\n"):
            target = self.folder / "target.map"
            target.write_bytes(header + ROAD.encode())
            link = self.folder / "link.map"
            link.unlink(missing_ok=True)
            link.symlink_to(target)
            game = self.start(link, "--edit")
            game.click("editor.text")
            game.key("ctrl+End")
            game.type("15,9")
            game.key("ctrl+s")
            self.assertEqual(target.read_bytes(), header + ROAD.encode() + b"15,9")
            game.kill()

    def test_the_name_field_keeps_emoji(self):
        options_file = self.folder / "road.waveward.json"
        options_file.write_text('{"name": "Fire \U0001F525"} // mine')
        (self.folder / "road.map").write_text(ROAD)
        game = self.start(self.folder / "road.map", "--edit")
        game.click("tab.1")
        game.click("editor.name")
        game.key("End", "x", "ctrl+s")
        self.assertEqual(options_file.read_text(), '{"name": "Fire \U0001F525x"} // mine')

    def test_a_file_of_another_kind_cannot_be_opened_in_the_workshop(self):
        file = self.folder / "level.tmx"
        file.write_text('<?xml version="1.0"?>\n<map>\n</map>\n')
        state = self.start(file, "--edit").state
        self.assertEqual((state["screen"], "problems.mend" in state["controls"]), ("problems", False))

    def test_racing_a_replay_with_modified_tables_gives_a_notice_and_no_award(self):
        (self.home / "maps").mkdir(parents=True)
        (self.home / "maps/short.map").write_text(ROAD)
        (self.home / "maps/short.waveward.json").write_text(json.dumps(ONE_WAVE))
        self.run_command("sim", "short", "--bot", "--pack", "ember-tower", "--record", "run.wwr")
        game = self.start(self.folder / "run.wwr", "--speed", "0.25")
        game.click("replay.race")
        self.assertIn("modified rules", " ".join(game.state["notices"]))
        game.key("5")
        game.click_cell(2, 7)
        game.key("F7", "space")
        state = game.on_screen("result")
        self.assertEqual((state["match"]["outcome"], state["result"]["stars"]), ("victory", 0))
        row = json.loads(self.run_command("records", "--json").splitlines()[-1])
        self.assertEqual((row["name"], row["attempt_count"], row["stars"]["normal"]), ("short", 1, 0))

    def test_a_double_click_on_start_starts_one_wave_and_a_defeat_shows_no_lives(self):
        game = self.start("meadow")
        game.key("p")
        game.point_at(*game.place_of("call_wave"))
        game.xdotool("click", "--repeat", 2, "--delay", 60, 1)
        game.key("space")
        self.assertEqual((game.match["wave"], game.state["notices"]), (1, ["The next wave can be called in 2 s"]))
        game.key("F7", "p")
        self.assertEqual(game.on_screen("result")["result"]["lives"], 0)

    def test_release_1_keeps_its_best_time_and_its_save(self):
        shutil.copytree(Path(__file__).parents[1] / "formats/user-directory-1", self.home)
        game = self.start()
        game.click("title.records")
        game.click("difficulty.0")
        game.click("category.1")
        self.assertEqual((game.state.get("best_ms"), game.state["earlier_best_ms"]), (None, 1055 * 50))
        game.key("Escape")
        game.click("title.continue")
        self.assertEqual(game.on_screen("battle")["match"]["map"], "Meadow")
