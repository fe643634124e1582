import zipfile

from window import WindowTest

ROAD = "# my road\n" + "".join(f"{x},8\n" for x in range(16))


class Workshop(WindowTest):
    def write_road(self, text=ROAD):
        file = self.folder / "road.map"
        file.write_text(text)
        return file

    def test_draw_a_forked_map_with_a_tunnel_test_it_export_it_and_play_the_zip(self):
        game = self.start()
        game.click("title.workshop")
        game.click("editor.new")
        game.click("mode.classic")
        game.on_screen("editor")
        game.drag((1, 3), (5, 3), (5, 8), (12, 8))
        game.drag((5, 5), (10, 5), (10, 8))
        game.click("tool.tunnel")
        game.drag((7, 5), (9, 5))
        drawn = game.state["editor"]
        self.assertEqual((drawn["errors"], drawn["warnings"]), (0, 0))
        self.assertIn("5,5 goto A,B\n", drawn["text"])
        self.assertIn("\n  7,5\n  8,5\n  9,5\n", drawn["text"])

        game.key("F5")
        game.on_screen("battle")
        game.click("spawn.racer")
        game.key("F7")
        game.wait(lambda state: state["match"]["leaks"] == 1)
        game.key("F5")
        self.assertEqual(game.on_screen("editor")["editor"], drawn)
        self.assertFalse((self.home / "saves").exists())

        game.click("editor.export")
        game.click("editor.export_zip")
        exported = self.home / "exports/newmap.zip"
        self.assertEqual(zipfile.ZipFile(exported).namelist(), ["newmap.map", "newmap.jpg"])
        game.key("Escape")
        game.click("editor.discard")
        game.quit()

        game = self.start(exported, "--bot", "--speed", "max")
        self.assertEqual(game.on_screen("result")["match"]["segments"], 17 + 7)

    def test_typing_updates_the_board_and_a_problem_leads_to_its_line(self):
        game = self.start(self.write_road(), "--edit")
        game.click("editor.text")
        game.key("ctrl+End")
        game.type("3,99")
        self.assertEqual(game.state["editor"]["errors"], 1)
        game.key("Escape")
        game.click("tool.inspect")
        game.click_cell(0, 8)
        self.assertEqual(game.state["editor"]["marked_line"], 2)
        game.click("problem.0")
        self.assertEqual(game.state["editor"]["marked_line"], 18)
        game.key("ctrl+z")
        self.assertEqual(game.state["editor"]["text"], ROAD)

    def test_unsaved_work_survives_a_crash(self):
        game = self.start("--edit")
        game.drag((1, 1), (6, 1))
        text = game.state["editor"]["text"]
        game.wait(lambda state: any((self.home / "drafts").glob("*.zip")))
        game.kill()
        game = self.start()
        game.click("editor.restore")
        self.assertEqual(game.on_screen("editor")["editor"]["text"], text)

    def test_an_outside_change_is_taken_in_but_never_written_over_unasked(self):
        file = self.write_road()
        game = self.start(file, "--edit")
        file.write_text(ROAD + "15,9\n")
        game.wait(lambda state: state["editor"]["text"] == ROAD + "15,9\n")
        game.drag((15, 9), (15, 12))
        file.write_text(ROAD + "# theirs\n")
        game.wait(lambda state: state["editor"]["conflict"])
        game.key("ctrl+s")
        game.click("editor.keep_both")
        self.assertEqual(file.read_text(), ROAD + "# theirs\n")
        self.assertIn("15,12 end", (self.home / "maps/road/road.map").read_text())

    def test_a_file_that_is_unreadable_for_a_while_is_taken_in_once_it_is_back(self):
        file = self.write_road()
        game = self.start(file, "--edit")
        file.unlink()
        self.assertEqual(game.wait(lambda state: state["editor"]["conflict"])["editor"]["text"], ROAD)
        file.write_text(ROAD + "15,9\n")
        game.wait(lambda state: state["editor"]["text"] == ROAD + "15,9\n" and not state["editor"]["conflict"])

    def test_live_reload_in_a_match_keeps_the_last_good_map_and_the_towers_that_fit(self):
        file = self.write_road()
        game = self.start(file)
        game.key("1")
        game.drag((3, 7), (4, 7))
        file.write_text(ROAD + "15,9 goto")
        broken = game.wait(lambda state: state["match"]["map_problem"])["match"]
        self.assertEqual((broken["segments"], len(broken["towers"])), (16, 2))
        file.write_text(ROAD + "15,9\n4;7\n")
        mended = game.wait(lambda state: state["match"]["segments"] == 17)["match"]
        self.assertEqual((mended["map_problem"], [tower["x"] for tower in mended["towers"]]), ("", [3]))

    def test_a_report_can_be_cancelled_and_run_while_the_window_answers(self):
        game = self.start("caldera", "--edit")
        game.click("editor.report")
        game.click("button.cancel")
        self.assertNotIn("report", game.state)
        game.quit()
        game = self.start(self.write_road(), "--edit")
        game.click("editor.report")
        self.assertEqual(game.wait(lambda state: state["report"])["report"]["games"], 100)
