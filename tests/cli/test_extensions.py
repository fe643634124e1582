"""Packs, scripts and translating, from the command line."""

import json

from program import ROOT, ProgramTest


class ExtensionsTest(ProgramTest):
    def test_check_validates_a_pack(self):
        self.assertEqual([line["format"] for line in self.json("check", *(ROOT / "packs").iterdir())], ["pack"] * 2)
        self.write("mine/pack.json", '{"version": 1}')
        self.write("mine/data/maze/rules.json", '{"rules": {"lives": 0}}')
        error = self.result("check", "mine", status=1)["errors"][0]
        self.assertEqual((error["file"], error["path"]), ("mine/data/maze/rules.json", "rules.lives"))
        self.assertIn("rules.lives", self.call("sim", "meadow", "--pack", "mine", status=1).stderr)

    def test_a_run_with_a_pack_and_a_script_verifies_without_either(self):
        script = self.write("s.lua", 'Td.build(0, 0, "ember") print("100%", TdState.gold)')
        lines = self.json("sim", "meadow", "--pack", "ember-tower", "--script", script, "--record", "run.wwr")
        self.assertEqual(lines[0], {"print": "100% 50"})
        self.assertIn("verified", self.call("verify", "run.wwr").stdout)

    def test_a_script_fault_fails_the_command_after_the_match(self):
        done = self.call("sim", "meadow", "--script", self.write("s.lua", "\nio.open('x')"), status=1)
        self.assertIn("s.lua:2: error: io is not available", done.stderr)
        self.assertIn("defeat", done.stdout)

    def test_a_language_is_started_and_its_faults_are_listed(self):
        started = self.result("translate", "pt-BR", "--write")
        self.assertEqual(len(started["missing"]), started["lines"])
        file = self.folder / "home/lang/pt_br.json"
        file.write_text(json.dumps({**json.loads(file.read_text()), "title.quit": "Sair", "wave.number": "Onda"}))
        state = self.result("translate", "pt_br")
        self.assertEqual(len(state["missing"]), state["lines"] - 1)
        self.assertEqual([note["path"] for note in state["warnings"]], ["wave.number"])

    def test_the_example_bot_gets_by_on_a_long_route(self):
        rows = ("".join(f"{x if y % 2 else 31 - x},{y}\n" for x in range(32)) for y in range(8))
        route = self.write("long.map", "@size 32x32\n" + "".join(rows) * 5)
        lines = self.json("sim", route, "--script", ROOT / "scripts/bot.lua", "--ticks", 100, "--events")
        self.assertIn("build", [line.get("event") for line in lines])
