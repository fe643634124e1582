"""Every screen and dialog in the languages with the longest words, and at the smallest size: no text may be cut off.

If WAVEWARD_SHOTS names a folder, a screenshot of each stop is saved there. WAVEWARD_SIZE, like 3840x2160, gives the
English tour another size.
"""

import json
import os
from pathlib import Path

from window import Screen, WindowTest

SHOTS = os.environ.get("WAVEWARD_SHOTS")


class TourTest(WindowTest):
    maxDiff = None

    def test_english_fits(self):
        self.screen = Screen(*map(int, os.environ.get("WAVEWARD_SIZE", "933x700").split("x")))
        self.addCleanup(self.screen.close)
        self.tour("en")

    def test_german_fits(self):
        self.tour("de")

    def test_finnish_fits(self):
        self.tour("fi")

    def tour(self, language):
        self.language, self.game, self.clipped = language, None, {}
        self.home.mkdir()
        (self.home / "settings.json").write_text(json.dumps({"version": 1, "language": language}))
        # The battles come before the menus, so that those have a save, a record and a replay to show.
        self.tour_first_minutes()
        self.tour_result_and_replay()
        self.tour_battles()
        self.tour_menus()
        self.tour_workshop()
        self.assertEqual(self.clipped, {})

    def launch(self, *arguments):
        if self.game:
            self.game.quit()
        self.game = self.start(*arguments, HOME=str(self.folder))
        return self.game

    def look(self, stop, screen, *controls):
        """Clicks the controls, and notes what does not fit on the screen that they lead to."""
        for control in controls:
            self.game.click(control)
        for text in self.game.on_screen(screen)["clipped"]:
            if self.folder.name not in text:
                self.clipped.setdefault(text, stop)
        if SHOTS:
            Path(SHOTS).mkdir(parents=True, exist_ok=True)
            self.game.screenshot(Path(SHOTS) / f"{self.language}-{stop}.png")

    def build_and_select(self, cell):
        self.game.key("1")
        self.game.click_cell(*cell)
        self.game.click_at(self.game.place_of_cell(*cell), button=3)
        self.game.click_cell(*cell)

    def read_lesson(self, stop):
        while self.game.state["lesson"]:
            self.look(f"{stop}-{self.game.state['lesson']}", "battle")
            self.game.click("lesson.next")

    def tour_first_minutes(self):
        self.launch().wait(lambda state: state["title_ready"])
        self.look("first-title", "title")
        self.look("towers", "encyclopedia", "title.encyclopedia")
        self.look("creeps", "encyclopedia", "chapter.1", "page.hydra")
        self.look("maze-creeps", "encyclopedia", "mode.1")
        self.look("terrain", "encyclopedia", "chapter.2")
        self.look("heroes", "encyclopedia", "mode.2")
        self.look("road-creeps", "encyclopedia", "chapter.1", "page.lich")
        self.look("road-towers", "encyclopedia", "chapter.0", "page.barracks")
        self.look("guide", "battle", "back", "title.learn")
        self.read_lesson("guide")

    def tour_result_and_replay(self):
        self.launch("outskirts", "--bot", "--speed", "max")
        self.look("result", "result")
        self.look("replay", "battle", "title.replay")

    def tour_battles(self):
        self.launch("meadow", "--sandbox")
        self.look("sandbox", "battle")
        self.look("console", "console", "console")

        self.launch("commons")

        self.read_lesson("hint")
        self.build_and_select((8, 7))
        self.look("maze", "battle")

        self.launch("outskirts")
        self.read_lesson("hint")
        self.game.click_cell(10, 6)
        self.game.click("ring.barracks")
        self.game.click_cell(10, 6)
        self.look("road", "battle")

        self.launch("meadow")
        self.read_lesson("hint")
        self.build_and_select((0, 0))
        self.look("classic", "battle")
        self.game.key("space")
        self.look("menu", "menu", "back")
        self.look("bug-report", "question", "settings.report_bug")

    def tour_menus(self):
        game = self.launch()
        self.look("title", "title")
        self.look("campaign", "campaign", "title.campaign")
        self.look("workshop", "question", "back", "title.workshop")
        self.look("new-map", "question", "editor.new")
        game.key("Escape")
        self.look("records", "records", "title.records")
        self.look("replays", "replays", "back", "title.replays")
        self.look("picker", "picker", "replay.open")
        self.look("settings", "settings", "button.cancel", "back", "title.settings")
        game.point_at(*game.place_of("key.call_wave"))
        for page in (2, 3, 4):
            game.xdotool("click", "--repeat", 6, "--delay", 10, 5)
            game.settle()
            self.look(f"keys-{page}", "settings")
        self.look("packs", "packs", "settings.packs")
        self.look("language", "language", "back", "settings.language")
        self.look("browser-maze", "browser", "back", "back", "title.maps", "mode.1")
        self.look("browser-road", "browser", "mode.2")
        self.look("browser-classic", "browser", "mode.0")
        self.look("versus-setup", "versus", "browser.versus", "variant.3")
        self.look("versus", "battle", "title.play")
        self.read_lesson("hint")
        game.click("own_board")
        self.build_and_select((0, 0))
        self.look("versus-own-board", "battle")
        self.look("versus-charts", "result", "back", "menu.charts")

    def tour_workshop(self):
        broken = self.folder / "broken.map"
        broken.write_text("0,0\n3,99\n")
        self.launch(broken)
        self.look("problems", "problems")
        for mode, name in (("classic", "meadow"), ("maze", "commons"), ("road", "splitpeak")):
            self.launch(name, "--edit")
            for index, tab in enumerate(("text", "map", "waves", "report")):
                self.look(f"editor-{mode}-{tab}", "editor", f"tab.{index}")
        self.look("export", "question", "editor.export")
