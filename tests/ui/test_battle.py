import array
import json
import xml.etree.ElementTree as ElementTree

from window import WindowTest

ROAD = "".join(f"{x},8\n" for x in range(16))
TWO_WAVES = {"gold": 5000, "waves": [{"groups": [{"creep": "grub", "count": 2}]}] * 2}


class Battle(WindowTest):
    def install_short_map(self):
        maps = self.home / "maps"
        maps.mkdir(parents=True)
        (maps / "short.map").write_text(ROAD)
        (maps / "short.waveward.json").write_text(json.dumps({**TWO_WAVES, "name": "100%s ##short"}))

    def pick_short_map(self, game):
        game.click("title.maps")
        game.click("browser.search")
        game.type("short")
        game.click("map.28")
        game.wait(lambda state: state["chosen_map"] == "100%s ##short")

    def towers(self, game):
        return [(tower["x"], tower["y"], tower["kind"], tower["level"]) for tower in game.match["towers"]]

    def test_pick_a_map_build_upgrade_sell_change_speed_and_finish(self):
        game = self.start()
        game.click("title.maps")
        game.click("map.0")
        game.click("browser.play")
        game.on_screen("battle")
        self.assertEqual(game.match["map"], "Meadow")

        game.click("shop.basic")
        game.click_cell(4, 4)
        game.key("1")
        game.click_cell(4, 5)
        game.click_cell(4, 4)
        game.click("upgrade")
        self.assertEqual(self.towers(game), [(4, 4, "basic", 2), (4, 5, "basic", 1)])
        game.click_cell(4, 5)
        game.key("Delete")
        self.assertEqual((self.towers(game), game.match["gold"]), ([(4, 4, "basic", 2)], 37))

        game.key("q", "q")
        self.assertEqual(game.match["speed"], 25)
        game.key("space", "p")
        paused_at = game.match["ticks"]
        game.key("period")
        self.assertEqual(game.match["ticks"], paused_at + 1)
        game.click("speed_max")
        game.click("pause")
        self.assertEqual(game.on_screen("result")["match"]["outcome"], "defeat")
        game.click("menu.leave")
        game.on_screen("browser")

    def test_building_by_drag_selecting_by_box_undo_and_restart(self):
        self.install_short_map()
        game = self.start("short")
        game.key("1")
        game.drag((2, 7), (5, 7))
        game.drag((1, 6), (3, 8))
        game.key("shift+u")
        self.assertEqual([tower[3] for tower in self.towers(game)], [4, 4, 1, 1])
        game.key("ctrl+z")
        self.assertEqual([tower[3] for tower in self.towers(game)], [1, 1, 1, 1])
        game.key("F9")
        self.assertEqual(self.towers(game), [])
        game.key("ctrl+z")
        self.assertEqual(len(self.towers(game)), 4)

        game.key("Prior", "Prior", "2")
        game.click_cell(9, 9)
        self.assertEqual(self.towers(game)[-1], (9, 9, "slow", 1))

    def test_a_ranked_run_gets_a_record_a_ghost_splits_and_a_replay(self):
        self.install_short_map()
        game = self.start()
        self.pick_short_map(game)
        game.click("category.1")
        game.click("browser.play")
        game.on_screen("battle")
        game.key("5")
        game.click_cell(2, 7)
        game.key("F7", "space")
        won = game.on_screen("result")["match"]
        self.assertEqual((won["outcome"], won["category"], won["ghost"]), ("victory", "game_time", False))
        game.click("result.again")
        self.assertTrue(game.on_screen("battle")["match"]["ghost"])
        self.assertEqual(game.quit(), 0)

        game = self.start()
        game.click("title.records")
        self.assertEqual((game.state["attempts"], game.state["best_ms"]), (1, won["game_time"] * 50))
        game.click("records.export")
        (splits,) = (self.home / "exports").iterdir()
        self.assertEqual(len(ElementTree.parse(splits).findall("Segments/Segment")), 2)

        game.click("watch.0")
        game.on_screen("battle")
        game.key("p")
        game.click("timeline", across=0.5)
        self.assertAlmostEqual(game.match["ticks"], won["ticks"] / 2, delta=5)
        game.click("replay.take_over")
        self.assertEqual((game.match["watching"], game.match["category"]), (False, "casual"))

    def test_closing_the_window_keeps_the_match(self):
        game = self.start("meadow")
        game.key("1")
        game.click_cell(4, 4)
        game.key("space", "p")
        left = game.match
        self.assertEqual(game.quit(), 0)
        game = self.start()
        game.click("title.continue")
        self.assertEqual(game.on_screen("battle")["match"]["hash"], left["hash"])

    def test_a_bad_map_shows_its_errors_and_the_game_goes_on(self):
        (self.folder / "bad.map").write_text("0,0\n0,99\n")
        game = self.start(self.folder / "bad.map")
        self.assertIn("line 2", game.on_screen("problems")["problems"][0])
        game.key("Escape")
        game.on_screen("title")

    def test_a_user_folder_that_cannot_be_written_gives_a_message_and_play_goes_on(self):
        self.home.write_text("a file where the folder should be")
        game = self.start("meadow")
        game.key("space")
        game.wait(lambda state: "cannot be written" in " ".join(state["notices"]) and state["match"]["ticks"] > 20)

    def test_a_rebound_key_works_after_a_restart(self):
        game = self.start()
        game.click("title.settings")
        game.click("key.call_wave")
        game.key("n")
        game.quit()
        game = self.start("meadow")
        game.key("space")
        self.assertEqual(game.match["wave"], 0)
        game.key("n")
        self.assertEqual(game.match["wave"], 1)

    def test_the_mix_at_64x_is_heard_and_does_not_clip(self):
        self.home.mkdir()
        (self.home / "settings.json").write_text('{"version": 1, "music_percent": 100, "effects_percent": 100}')
        mix = self.folder / "mix.raw"
        game = self.start("meadow", "--bot", "--speed", 64, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix))
        game.wait(lambda state: state["match"]["wave"] >= 12)
        game.quit()
        peak = max(map(abs, array.array("h", mix.read_bytes())))
        self.assertTrue(3000 < peak < 32767, peak)
