"""The game by keyboard alone. The mouse only trembles, which is how the driver waits for a frame."""

import json
import subprocess

from window import WindowTest


class KeyboardTest(WindowTest):
    def go_to(self, game, control):
        """Tab reaches every control."""
        for _ in range(120):
            if game.state["focus"] == control:
                return
            game.key("Tab")
        self.fail(f"Tab never reached {control}")

    def press(self, game, *controls):
        for control in controls:
            self.go_to(game, control)
            game.key("Return")

    def move_cursor(self, game, x, y):
        at = game.state["cursor"]
        game.key(*["Right" if x > at[0] else "Left"] * abs(x - at[0]))
        game.key(*["Down" if y > at[1] else "Up"] * abs(y - at[1]))
        self.assertEqual(game.state["cursor"], [x, y])

    def test_the_guided_match_from_the_title_to_its_victory(self):
        game = self.start()
        game.key("Return")
        self.assertEqual(game.state["focus"], "title.learn")
        game.key("Return")
        self.assertEqual(game.on_screen("battle")["lesson"], "welcome")
        game.key("Tab", "Return")
        self.assertEqual((game.state["lesson"], game.state["focus"]), ("pick", "board"))
        for site, lesson in (((5, 4), "more"), ((5, 7), "more"), ((3, 9), "start")):
            game.key("1")
            self.move_cursor(game, *site)
            game.key("Return")
            self.assertEqual(game.state["lesson"], lesson)
        game.key("space", "F2")
        self.assertEqual(game.state["lesson"], "select")
        game.key("Return", "F4")
        game.wait(lambda state: state["match"]["gold"] >= 100)
        game.key("u")
        self.assertEqual(game.state["lesson"], "hold")
        game.key("Tab", "Return", "Tab", "Return", "F7")
        self.assertEqual(game.on_screen("result")["match"]["outcome"], "victory")
        self.press(game, "menu.leave")
        self.assertNotIn("title.learn", game.on_screen("title")["controls"])

    def test_enter_held_down_drags_a_wall_and_the_panels_are_reached(self):
        game = self.start("commons")
        game.key("Left", "1")
        self.move_cursor(game, 8, 3)
        game.xdotool("keydown", "Return")
        game.settle()
        game.key("Down", "Down")
        game.xdotool("keyup", "Return")
        game.settle()
        self.assertEqual([(tower["x"], tower["y"]) for tower in game.match["towers"]], [(8, 3), (8, 4), (8, 5)])
        game.key("ctrl+Right")
        self.assertEqual(game.state["cursor"], [13, 5])
        self.press(game, "shop.bow")
        self.assertEqual(game.state["focus"], "board")
        game.key("Return")
        self.assertEqual(game.match["last_command"], "build 13 5 bow")
        game.key("Tab", "Escape")
        self.assertEqual((game.state["screen"], game.state["focus"]), ("battle", "board"))

    def test_a_road_level(self):
        game = self.start("outskirts")
        game.key("Left")
        first = game.state["cursor"]
        game.key("Return")
        self.assertEqual(game.state["focus"], "ring.archer")
        game.key("Down", "Down", "Down", "Left", "Left")
        self.assertEqual(game.state["focus"], "ring.barracks")
        game.key("Up", "Return")
        self.assertEqual(game.match["last_command"], f"build {first[0]} {first[1]} archer")
        game.key("Right")
        second = game.state["cursor"]
        self.assertGreater(second[0], first[0])
        game.key("Return", "2")
        self.assertEqual(len(game.match["towers"]), 2)
        game.key("w", "Down", "Return")
        self.assertEqual(game.match["last_command"], f"hero {second[0]}.5 {second[1] + 1}.5")

    def test_the_editor_shows_no_focus_that_cannot_be_moved(self):
        game = self.start()
        self.press(game, "title.workshop", "editor.new")
        game.key("Return")
        self.assertEqual(game.on_screen("editor")["focus"], "")

    def test_settings_lists_and_fields(self):
        game = self.start()
        self.press(game, "title.settings", "settings.vsync", "settings.frame_cap.0")
        self.go_to(game, "settings.dimming")
        game.key("Right", "Right")
        self.assertEqual(game.state["focus"], "settings.dimming")
        self.press(game, "settings.colour_blind")
        self.go_to(game, "key.build_1")
        game.key(*["Down"] * 24)
        self.assertEqual(game.state["focus"], "key.send_3")
        self.assertIn("key.send_3", game.state["controls"])
        game.key("Return", "F8", "Escape")
        stored = json.loads((self.home / "settings.json").read_text())
        self.assertEqual([stored[name] for name in ("vsync", "frame_cap", "colour_blind", "dimming_percent")],
                         [False, 30, True, 35])
        self.assertEqual(stored["keys"]["send_3"], "F8")

        self.press(game, "title.maps", "browser.search")
        game.type("oasis\n")
        self.press(game, "browser.play")
        self.assertEqual(game.on_screen("battle")["match"]["map"], "Oasis")


class KeyboardLayoutTest(WindowTest):
    def start_with_tower(self, layout):
        subprocess.run(["setxkbmap", "-display", self.screen.name, layout], check=True)
        game = self.start("meadow")
        game.click("shop.basic")
        game.click_cell(4, 4)
        self.assertEqual(len(game.match["towers"]), 1)
        return game

    def check_undo(self, layout, key):
        game = self.start_with_tower(layout)
        game.key(key)
        self.assertEqual(game.match["towers"], [])

    def test_ctrl_z_undoes_on_a_german_keyboard(self):
        self.check_undo("de", "ctrl+z")

    def test_ctrl_z_undoes_on_a_french_keyboard(self):
        self.check_undo("fr", "ctrl+z")

    def test_a_ctrl_binding_of_release_1_stays_on_its_key(self):
        self.home.mkdir()
        (self.home / "settings.json").write_text('{"version": 1, "keys": {"undo": "Ctrl+Q"}}')
        # The French layout has A where the US layout has Q.
        self.check_undo("fr", "ctrl+a")
