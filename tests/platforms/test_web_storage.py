"""The web build's storage: closing the page, several tabs, a full quota, imports, and a release-1 database."""

import base64
import json
import random
import time

from browser import INSECURE_HOST, ROAD, ROOT, BrowserTest
from selenium import webdriver

# Opens the database with the schema of Emscripten's IDBFS, as release 1 wrote it.
OPEN_STORE = """const done = arguments[arguments.length - 1], request = indexedDB.open("/user", 21);
    request.onupgradeneeded = () => request.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
    const withStore = (use) => request.onsuccess = () => {
      const transaction = request.result.transaction("FILE_DATA", "readwrite");
      const getResult = use(transaction.objectStore("FILE_DATA"));
      transaction.oncomplete = () => { request.result.close(); done(getResult?.()); };
    };"""
COUNT_WRITES = """window.writeCount = 0;
    for (const name of ["put", "add", "delete", "clear"]) {
      const original = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...parameters) {
        ++writeCount;
        return original.apply(this, parameters);
      };
    }
    if (navigator.storage) navigator.storage.persist = () => { window.hasRequestedPersistence = true; };"""
TICKS_PER_SECOND = 20


class WebStorageTest(BrowserTest):
    def setUp(self):
        super().setUp()
        (self.folder / "blank.html").write_text("")
        self.browser.get(f"{self.address}/blank.html")
        self.control_tab = self.browser.current_window_handle

    def store_files(self, files):
        """Writes `files`, a dict of bytes by path, to the database directly."""
        self.browser.switch_to.window(self.control_tab)
        self.browser.execute_async_script(OPEN_STORE + """withStore((store) => {
            for (const [path, text] of Object.entries(arguments[0])) {
              for (let end = path.indexOf("/", 6); end > 0; end = path.indexOf("/", end + 1))
                store.put({ timestamp: new Date(0), mode: 0o40777 }, path.slice(0, end));
              const contents = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
              store.put({ timestamp: new Date(1000), mode: 0o100666, contents }, path);
            }});""", {f"/user/{path}": base64.b64encode(content).decode() for path, content in files.items()})

    def read_stored_files(self):
        previous_tab = self.browser.current_window_handle
        self.browser.switch_to.window(self.control_tab)
        files = self.browser.execute_async_script(OPEN_STORE + """withStore((store) => {
            const paths = store.getAllKeys(), entries = store.getAll();
            return () => paths.result.flatMap((path, index) => entries.result[index].contents ?
              [[path, btoa(Array.from(entries.result[index].contents, (byte) => String.fromCharCode(byte)).join(""))]]
              : []);
            });""")
        self.browser.switch_to.window(previous_tab)
        return {path.removeprefix("/user/"): base64.b64decode(text) for path, text in files}

    def open_tab(self, query=""):
        self.browser.switch_to.new_window("window")
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": COUNT_WRITES})
        self.browser.get(f"{self.address}/game/index.html?trace&{query}")
        return self.browser.current_window_handle

    def close_tab(self):
        self.browser.close()
        self.browser.switch_to.window(self.control_tab)

    def crash_tab(self):
        """Ends the page without a chance to save, as a crash or a killed phone app does."""
        self.browser.execute_script("game.ccall = () => {}")
        self.close_tab()

    def read_state(self):
        return self.wait(lambda state: True)

    def wait_for_screen(self, name):
        return self.wait(lambda state: state["screen"] == name)

    def wait_for_notice(self, text):
        return self.wait(lambda state: text in " ".join(state["notices"]))

    def press(self, *keys):
        for key in keys:
            frame = self.read_state()["frame"]
            webdriver.ActionChains(self.browser).send_keys(key).perform()
            self.wait(lambda state: state["frame"] >= frame + 3)

    def click_cell(self, x, y):
        board = self.read_state()["board"]
        self.click_at(board["x"] + (x + 0.5) * board["cell"], board["y"] + (y + 0.5) * board["cell"])

    def drop_files(self, files):
        self.read_state()
        self.browser.execute_script("""const dataTransfer = new DataTransfer();
            for (const [name, text] of arguments[0]) dataTransfer.items.add(new File([text], name));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));""", list(files.items()))

    def continue_match(self):
        self.open_tab()
        self.click("title.continue")
        return self.wait_for_screen("battle")["match"]

    def start_ranked_run(self):
        self.open_tab()
        self.click("title.maps", "map.0", "category.1", "browser.play", "call_wave")
        self.wait(lambda state: state["match"]["ticks"] > 50)

    def test_30_closings_during_start_up_and_play_lose_none_of_200_maps(self):
        maps = {f"maps/m{index}/m{index}.map": f"# {index}\n{ROAD}".encode() for index in range(200)}
        self.store_files(maps)
        start_time = time.monotonic()
        self.open_tab("map=meadow")
        self.wait_for_screen("battle")
        start_up_seconds = time.monotonic() - start_time
        self.assertEqual(self.browser.execute_script("return writeCount"), 0)
        self.click("call_wave")
        self.close_tab()

        generator = random.Random(15)
        for closing_index in range(30):
            if closing_index % 3 == 0:
                ticks = self.continue_match()["ticks"]
                self.press("p")
                time.sleep(generator.uniform(0, 1.5))
            else:
                self.open_tab()
                time.sleep(generator.uniform(0, start_up_seconds / 2))
            self.close_tab()
            stored = self.read_stored_files()
            self.assertLessEqual(maps.items(), stored.items(), closing_index)
            self.assertEqual(sum(path.startswith("saves/") for path in stored), 1, closing_index)
        self.assertGreater(self.continue_match()["ticks"], ticks)

    def test_a_paused_or_hidden_run_resumes_at_its_tick_and_stays_ranked(self):
        self.start_ranked_run()
        self.press("p")
        paused = self.read_state()["match"]
        self.crash_tab()
        resumed = self.continue_match()
        self.assertEqual((resumed["hash"], resumed["category"]), (paused["hash"], "game_time"))

        self.press("p")
        self.wait(lambda state: state["match"]["ticks"] > paused["ticks"] + 30)
        self.browser.minimize_window()
        self.until(lambda: self.browser.execute_script("return document.hidden"))
        hidden = self.read_state()["match"]
        self.crash_tab()
        resumed = self.continue_match()
        self.assertEqual((resumed["hash"], resumed["category"]), (hidden["hash"], "game_time"))

    def test_a_run_that_crashes_goes_back_under_two_seconds_is_casual_and_has_a_replay(self):
        self.start_ranked_run()
        ticks = self.wait(lambda state: state["match"]["ticks"] > 130)["match"]["ticks"]
        self.crash_tab()
        self.open_tab()
        self.click("title.records", "watch.0")
        self.assertEqual(self.read_state()["screen"], "battle")
        self.close_tab()
        resumed = self.continue_match()
        self.assertGreater(resumed["ticks"], ticks - 2 * TICKS_PER_SECOND)
        self.assertEqual(resumed["category"], "casual")

    def test_two_tabs_over_plain_http_both_keep_their_work(self):
        self.address = self.address.replace("127.0.0.1", INSECURE_HOST)
        self.browser.get(f"{self.address}/blank.html")
        tabs = [self.open_tab(f"map={name}") for name in ("meadow", "commons")]
        self.assertFalse(self.browser.execute_script("return isSecureContext"))
        for tab in tabs:
            self.browser.switch_to.window(tab)
            self.click("lesson.skip", "call_wave")
        for tab in tabs:
            self.browser.switch_to.window(tab)
            self.close_tab()
        stored = self.read_stored_files()
        self.assertEqual(sum(path.startswith("saves/") for path in stored), 2)
        self.assertEqual(sorted(json.loads(stored["settings.json"])["lessons_done"]), ["classic", "maze"])

    def test_two_embeds_that_save_a_new_map_under_one_name_keep_both(self):
        (self.folder / "two.html").write_text("<p>" + 2 * '<script src="game/embed.js" data-trace></script>')
        self.browser.switch_to.new_window("window")
        self.browser.set_window_size(2000, 950)
        self.browser.get(f"{self.address}/two.html")
        for frame_index in (0, 1):
            self.browser.switch_to.default_content()
            self.browser.switch_to.frame(frame_index)
            self.click("title.workshop", "editor.new", "mode.classic", "save_map")
            self.wait_for_notice("Saved as")
        self.assertLessEqual({"maps/newmap/newmap.map", "maps/newmap-2/newmap-2.map"}, self.read_stored_files().keys())

    def test_saved_and_installed_appear_only_once_stored(self):
        self.open_tab()
        self.browser.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": self.address, "quotaSize": 1})
        self.click("title.maps", "browser.import")
        self.drop_files({"mine.map": ROAD})
        self.assertNotIn("Installed", " ".join(self.wait_for_notice("could not store")["notices"]))
        self.assertTrue(self.browser.execute_script("return hasRequestedPersistence"))
        self.click("back", "title.workshop", "editor.new", "mode.classic", "save_map", "save_map")
        state = self.wait_for_notice("could not store")
        self.assertNotIn("Saved", " ".join(state["notices"]))
        self.assertTrue(state["editor"]["unsaved"])

        self.browser.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": self.address})
        self.click("save_map")
        self.wait_for_notice("Saved as")
        self.assertLessEqual({"maps/mine.zip", "maps/newmap/newmap.map"}, self.read_stored_files().keys())

    def test_each_import_stands_alone(self):
        self.open_tab()
        for files, expected in (({"waveward.json": '{"name": "Rich", "gold": 999}', "a.map": ROAD}, ("Rich", 999)),
                                ({"b.map": ROAD}, ("b", 200)),
                                ({"a.map": ROAD, "waveward.json": '{"gold": 7}'}, ("a", 7))):
            self.drop_files(files)
            match = self.wait(lambda state: state.get("match", {}).get("map") == expected[0])["match"]
            self.assertEqual(match["gold"], expected[1])

    def test_an_opened_file_is_saved_into_the_map_browser(self):
        self.open_tab()
        self.click("title.workshop", "editor.open")
        self.drop_files({"mine.map": ROAD})
        self.wait_for_screen("editor")
        self.click("tool.block")
        self.click_cell(5, 9)
        self.click("save_map")
        self.wait_for_notice("Saved as")
        self.crash_tab()
        self.assertIn(b"5;9", self.read_stored_files()["maps/mine/mine.map"])
        self.open_tab()
        self.click("title.maps")
        self.wait(lambda state: state["maps"] == 29)

    def test_a_database_of_release_1_opens_whole(self):
        directory = ROOT / "tests/formats/user-directory-1"
        files = {str(file.relative_to(directory)): file.read_bytes() for file in directory.rglob("*") if file.is_file()}
        self.store_files(files)
        self.open_tab()
        self.click("title.campaign")
        self.assertEqual(self.wait_for_screen("campaign")["levels"][0]["stars"], 3)
        self.assertEqual(self.read_stored_files(), files)
        self.close_tab()
        self.assertEqual(self.continue_match()["map"], "Meadow")
