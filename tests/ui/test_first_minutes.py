"""The hints of each mode, and the encyclopedia."""

import json
from pathlib import Path

from window import WindowTest

TABLES = Path(__file__).parents[2] / "assets/data"


class FirstMinutesTest(WindowTest):
    def test_a_mode_has_hints_once_and_never_for_the_bot_or_the_sandbox(self):
        for arguments, lesson in ((["gyre", "--sandbox"], ""), (["gyre", "--bot"], ""), (["commons"], "maze_walls"),
                                  (["outskirts"], "road_spot"), (["narrows"], ""), (["meadow"], "classic_build")):
            game = self.start(*arguments)
            self.assertEqual(game.on_screen("battle")["lesson"], lesson, arguments)
            if lesson:
                game.click("lesson.skip")
                self.assertEqual(game.state["lesson"], "")
            game.quit()

    def test_the_guide_starts_over_with_its_match_and_asks_for_nothing_unaffordable(self):
        game = self.start()
        game.click("title.guide")
        for site in ((5, 4), (5, 7)):
            game.click("shop.slow")
            game.click_cell(*site)
        self.assertEqual((game.match["gold"], game.state["lesson"]), (0, "start"))
        game.key("F9")
        self.assertEqual(game.state["lesson"], "welcome")

    def test_the_encyclopedia_has_the_figures_of_the_tables_and_of_packs(self):
        game = self.start("--pack", "ember-tower")
        game.click("title.encyclopedia")
        self.assertIn("page.ember", game.state["controls"])
        basic = json.loads((TABLES / "towers.json").read_text())["towers"][0]["levels"]
        rows = game.state["page"]["rows"]
        self.assertEqual(rows["Price"], [str(level["price"]) for level in basic])
        self.assertEqual(rows["Damage"], [str(level["damage"]) for level in basic])
        game.click("mode.1")
        game.click("chapter.1")
        creep = json.loads((TABLES / "maze/creeps.json").read_text())["creeps"][1]
        game.click("page." + creep["id"])
        self.assertEqual(game.state["page"]["rows"]["Health"], [str(creep["health"])])
