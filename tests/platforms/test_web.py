"""The web build, embedded in a page."""

import base64
import gzip
import time
import zipfile

from browser import ROAD, ROOT, SITE, BrowserTest
from selenium import webdriver
from selenium.webdriver.common.by import By


class WebTest(BrowserTest):
    def test_the_site_is_under_6_mb_compressed(self):
        size = sum(len(gzip.compress(file.read_bytes())) for file in SITE.rglob("*") if file.is_file())
        print(f"{size / 1e6:.2f} MB")
        self.assertLess(size, 6e6)

    def test_a_wave_is_played_and_still_there_after_a_reload(self):
        with zipfile.ZipFile(self.folder / "größe.zip", "w") as archive:
            archive.writestr("mine.map", ROAD)
        board = self.embed('data-map="gr&ouml;&szlig;e.zip"')["board"]
        for column in (3, 5, 7):
            self.click("shop.basic")
            self.click_at(board["x"] + (column + 0.5) * board["cell"], board["y"] + 4.5 * board["cell"])
        self.click("call_wave")
        webdriver.ActionChains(self.browser).send_keys(webdriver.Keys.F3).perform()
        played = self.wait(lambda state: state["match"]["splits"])["match"]
        self.assertEqual(self.browser.execute_script("return game.SDL2.audioContext.state"), "running")
        self.browser.save_screenshot(ROOT / "build-web/embed.png")
        time.sleep(1)

        self.embed('data-map="gr&ouml;&szlig;e.zip"')
        self.click("resume.continue")
        resumed = self.wait(lambda state: state["screen"] == "battle")["match"]
        self.assertEqual(len(resumed["towers"]), 3)
        self.assertEqual(resumed["splits"][0], played["splits"][0])

    def test_a_move_between_waves_outlives_the_page(self):
        self.embed('data-map="meadow"')
        self.click("lesson.skip", "shop.basic")
        board = self.wait(lambda state: True)["board"]
        self.click_at(board["x"] + 0.5 * board["cell"], board["y"] + 0.5 * board["cell"])
        time.sleep(2)
        self.embed('data-map="meadow"')
        self.click("resume.continue")
        self.assertEqual(len(self.wait(lambda state: state["screen"] == "battle")["match"]["towers"]), 1)

    def test_files_are_dropped_picked_and_downloaded(self):
        self.embed()
        self.browser.execute_script("""const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[0]], "dropped.map"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));""", ROAD)
        self.wait(lambda state: state.get("match", {}).get("map") == "dropped")

        replay = min((ROOT / "tests/replays").glob("*.wwr"))
        self.browser.find_element(By.CSS_SELECTOR, "input").send_keys(str(replay))
        self.click("replay.download")
        downloaded = self.folder / "downloads" / replay.name
        self.until(downloaded.exists)
        self.assertEqual(downloaded.read_bytes(), replay.read_bytes())

    def test_every_replay_verifies_and_scripts_and_reports_run(self):
        self.embed('data-map="meadow"')
        replays = {file.name: base64.b64encode(file.read_bytes()).decode()
                   for file in (ROOT / "tests/replays").glob("*.wwr")}
        lines = self.browser.execute_async_script("""const [replays, done] = arguments, lines = [];
            createWaveward({ print: (line) => lines.push(line) }).then((program) => {
              for (const name in replays)
                program.FS.writeFile(name, Uint8Array.from(atob(replays[name]), (letter) => letter.charCodeAt(0)));
              program.callMain(["verify", ...Object.keys(replays)]);
              program.FS.writeFile("s.lua", "print(pcall(error, 'caught'))");
              program.callMain(["sim", "meadow", "--script", "s.lua"]);
              done([...lines, program.callMain(["report", "meadow", "--games", "1"])]);
            });""", replays)
        self.assertEqual(sum(str(line).endswith(": verified") for line in lines), len(replays))
        self.assertIn("false caught", lines)
        self.assertEqual(lines[-1], 0)
