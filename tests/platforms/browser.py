"""Serves the site that platform/web/build.sh makes from a local server, and drives it in headless Chromium."""

import functools
import http.server
import json
import os
import shutil
import tempfile
import threading
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(os.environ.get("WAVEWARD_SITE", ROOT / "build-web/site"))
ROAD = "0,3\n15,3\n"
# Resolves to the test's own server. Unlike 127.0.0.1 it is not a secure context.
INSECURE_HOST = "waveward.test"
FLAGS = ("--headless", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-sync",
         "--disable-component-update", "--window-size=1100,950", "--enable-unsafe-swiftshader",
         "--no-proxy-server", f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1")


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class BrowserTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "game").symlink_to(SITE)
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}"

        options = webdriver.ChromeOptions()
        for flag in FLAGS + (("--no-sandbox",) if os.geteuid() == 0 else ()):
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(self.folder / "downloads")})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.browser.set_script_timeout(300)
        self.addCleanup(self.browser.quit)

    def embed(self, attributes=""):
        (self.folder / "index.html").write_text(
            f'<h1>My maps</h1><script src="game/embed.js" data-trace {attributes}></script>')
        self.browser.get(self.address)
        self.browser.switch_to.frame(0)
        return self.wait(lambda state: True)

    def until(self, answer):
        deadline = time.monotonic() + 45
        while not (found := answer()):
            if time.monotonic() > deadline:
                self.fail(self.browser.get_log("browser"))
            time.sleep(0.05)
        return found

    def wait(self, condition):
        def state():
            text = self.browser.execute_script(
                "try { return game.FS.readFile('/tmp/trace.json', {encoding: 'utf8'}) } catch { return null }")
            return text and condition(json.loads(text)) and json.loads(text)
        return self.until(state)

    def click_at(self, x, y):
        canvas = self.browser.find_element(By.ID, "canvas")
        place = (round(x - canvas.size["width"] / 2), round(y - canvas.size["height"] / 2))
        # The detour makes sure that the pointer moves, and so that frames are drawn.
        for act in (lambda chain: chain.move_to_element_with_offset(canvas, *place).move_by_offset(1, 0),
                    lambda chain: chain.click()):
            frame = self.wait(lambda state: True)["frame"]
            act(webdriver.ActionChains(self.browser)).perform()
            self.wait(lambda state: state["frame"] >= frame + 3)

    def click(self, *controls):
        for control in controls:
            x, y, width, height = self.wait(lambda state: control in state["controls"])["controls"][control]
            self.click_at(x + width / 2, y + height / 2)
