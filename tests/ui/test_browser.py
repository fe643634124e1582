"""The map browser with maps that the player has installed, and the frame cap."""

import json
import sys
import time
import zipfile
from pathlib import Path

from window import WindowTest

sys.path.append(str(Path(__file__).parents[1] / "bench"))
from inputs import write_map_zips  # noqa: E402


class BrowserTest(WindowTest):
    def test_a_search_chooses_its_first_match_which_plays_with_its_picture(self):
        write_map_zips(self.home / "maps", 40)
        game = self.start()
        game.click("title.maps")
        game.click("browser.search")
        game.type("map37\n")
        game.click("browser.play")
        self.assertEqual(game.on_screen("battle")["match"]["map"], "map37")
        game.key("space")
        game.quit()
        self.assertIn("map.png", zipfile.ZipFile(next(self.home.glob("saves/*"))).namelist())

    def test_no_more_frames_are_drawn_than_the_cap_allows(self):
        self.home.mkdir()
        (self.home / "settings.json").write_text(json.dumps({"version": 1, "frame_cap": 10, "vsync": False}))
        game = self.start("meadow", "--bot")
        start = time.monotonic()
        first = game.state["frame"]
        last = game.wait(lambda state: state["frame"] >= first + 12)["frame"]
        self.assertLessEqual(last - first, 10 * (time.monotonic() - start) + 2)
