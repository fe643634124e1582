"""Maze, Road and Versus in the real window."""

import json
from pathlib import Path

from window import WindowTest

ROOT = Path(__file__).resolve().parents[2]


class ModesTest(WindowTest):
    def towers(self, game):
        return {(tower["x"], tower["y"]): tower["id"] for tower in game.match["towers"]}

    def test_a_maze_is_dragged_out_and_cannot_be_sealed(self):
        game = self.start("commons")
        game.key("1")
        game.drag((8, 0), (8, 14))
        self.assertEqual(sorted(self.towers(game)), [(8, y) for y in range(14)])
        game.key("2")
        game.click_cell(8, 7)
        self.assertEqual(self.towers(game)[8, 7], "bow_1")
        game.key("o")
        self.assertNotEqual(game.match["advice"], "")

    def test_the_first_road_level_is_played_and_won_and_its_stars_are_kept(self):
        level = json.loads((ROOT / "maps/road/outskirts.json").read_text())
        spots = [(x, y) for y, row in enumerate(level["grid"]) for x, cell in enumerate(row) if cell == "O"]
        middle = level["roads"][0][len(level["roads"][0]) // 2]
        spots.sort(key=lambda spot: (spot[0] - middle[0]) ** 2 + (spot[1] - middle[1]) ** 2)
        on_the_road = (middle[0] - 0.5, middle[1] - 0.5)

        game = self.start()
        game.click("title.campaign")
        self.assertEqual([entry["open"] for entry in game.state["levels"]], [True] + [False] * 7)
        game.click("browser.play")
        for spot, family in zip(spots, ("archer", "barracks", "archer")):
            game.click_cell(*spot)
            game.click(f"ring.{family}")
        game.click_cell(*spots[1])
        game.click("ring.rally")
        game.click_cell(*on_the_road)
        self.assertTrue(game.match["last_command"].startswith("rally"))
        game.key("w")
        game.click_cell(*on_the_road)
        self.assertTrue(game.match["last_command"].startswith("hero"))
        game.click("marker.0")
        game.click("spell.reinforce")
        game.click_cell(*on_the_road)
        self.assertTrue(game.match["last_command"].startswith("cast reinforce"))

        # A few ticks at a time with the ring open, so that a slow machine buys at the same moments as a quick one.
        game.key("p", "F4")
        game.click_cell(*spots[0])
        for choice, tower in ((1, "archer_2"), (1, "archer_3"), (2, "marksman")):
            while self.towers(game)[spots[0]] != tower:
                self.assertEqual(game.match["outcome"], "stopped")
                game.xdotool("key", "p", "sleep", "0.3", "key", "p")
                game.click(f"ring.upgrade.{choice}")
        game.key("F7", "p")
        game.on_screen("result")
        self.assertEqual(game.match["outcome"], "victory")
        game.quit()

        game = self.start()
        game.click("title.campaign")
        first, second = game.state["levels"][:2]
        self.assertTrue(first["stars"] >= 1 and second["open"])

    def test_versus_is_set_up_played_and_resumed(self):
        game = self.start()
        game.click("title.maps")
        game.click("browser.versus")
        game.click("variant.3")
        game.click("title.play")
        game.on_screen("battle")
        game.key("space", "p")
        game.click("send.mite")
        self.assertEqual(game.match["income"], 205)
        game.key("shift+a", *["period"] * 10)
        self.assertEqual((game.match["income"], game.match["gold"]), (220, 0))
        small = game.state["board"]["cell"]
        game.click("own_board")
        self.assertGreater(game.state["board"]["cell"], 1.8 * small)
        left_at = game.match["hash"]
        game.quit()

        game = self.start()
        game.click("title.continue")
        self.assertEqual(game.on_screen("battle")["match"]["hash"], left_at)

    def new_map(self, mode):
        game = self.start()
        game.click("title.workshop")
        game.click("editor.new")
        game.click(f"mode.{mode}")
        game.on_screen("editor")
        return game

    def test_a_maze_is_made_in_the_workshop(self):
        game = self.new_map("maze")
        for tool, cells in (("rock", [(5, 0), (5, 6)]), ("spawn", [(0, 3)]), ("goal", [(22, 9)]),
                            ("hurts", [(9, 9), (12, 9)]),
                            ("wormhole", [(7, 2), (18, 2)]), ("maelstrom", [(14, 6), (16, 6)])):
            game.click(f"tool.{tool}")
            game.drag(*cells)
        made = json.loads(game.state["editor"]["text"])
        self.assertEqual(made["grid"][9], ".........!!!!.........G.")
        self.assertEqual((made["wormholes"][0]["exit"], made["maelstroms"][0]["radius"]), ([18, 2], 2))
        game.key("F5")
        game.on_screen("battle")

    def test_a_road_level_is_made_in_the_workshop(self):
        game = self.new_map("road")
        for cell in ((0, 4), (10, 4), (10, 11), (24, 11), (24, 11)):
            game.click_cell(*cell)
        for tool, cell in (("spot", (7, 6)), ("post", (20, 11))):
            game.click(f"tool.{tool}")
            game.click_cell(*cell)
        made = json.loads(game.state["editor"]["text"])
        self.assertEqual(made["roads"], [[[0.5, 4.5], [10.5, 4.5], [10.5, 11.5], [24.5, 11.5]]])
        self.assertEqual((made["hero"], game.state["editor"]["errors"]), ([20.5, 11.5], 0))
        game.key("F5")
        game.on_screen("battle")

    def test_a_player_who_is_out_is_told_at_once_and_can_go_back(self):
        game = self.start()
        for control in ("title.maps", "browser.versus", "versus.players.2", "title.play"):
            game.click(control)
        game.key("space", "F6")
        match = game.on_screen("result")["match"]
        self.assertEqual((match["lives"], match["outcome"]), (0, "stopped"))
        self.assertNotIn("title.replay", game.state["controls"])
        game.click("result.retry")
        self.assertGreater(game.on_screen("battle")["match"]["lives"], 0)

    def test_a_problem_in_a_maze_leads_to_its_line(self):
        file = self.folder / "gap.json"
        file.write_text('{"version": 1, "mode": "maze",\n"grid": [\n"S...G",\n"..?..",\n"....."]}')
        game = self.start(file, "--edit")
        game.click("problem.0")
        self.assertEqual(game.state["editor"]["marked_line"], 4)

    def test_several_road_towers_are_built_selected_and_upgraded_together(self):
        game = self.start("outskirts", "--sandbox")
        game.click_cell(5, 6)
        game.xdotool("keydown", "shift")
        game.click("ring.archer")
        game.click_cell(10, 6)
        game.xdotool("keyup", "shift")
        game.click_cell(10, 10)
        game.click_cell(15, 9)
        game.click("ring.mage")
        game.drag((3, 4), (12, 8))
        game.key("u")
        self.assertEqual(self.towers(game),
                         {(5, 6): "archer_2", (10, 6): "archer_2", (10, 10): "archer_1", (15, 9): "mage_1"})
        game.click_cell(10, 10)
        game.key("ctrl+a", "Delete")
        self.assertEqual(self.towers(game), {(15, 9): "mage_1"})
