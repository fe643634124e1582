"""Checks on other people's maps, which lie beside the checkout and are no part of it."""

import unittest

from program import ROOT, ProgramTest

CORPUS = ROOT.parent / "shared/corpus"
MAPS = sorted((CORPUS / "creeptd").glob("*.map"))


@unittest.skipUnless(MAPS, "the corpus is not here")
class Corpus(ProgramTest):
    def wins(self, *options):
        return sum(self.result("sim", file, "--bot", *options)["won"] for file in MAPS)

    def test_the_bot_wins_three_in_four_on_normal_and_at_most_half_on_hard(self):
        self.assertGreaterEqual(self.wins(), 0.75 * len(MAPS))
        self.assertLessEqual(self.wins("--difficulty", "hard"), 0.5 * len(MAPS))

    def test_with_no_towers_every_map_is_lost_by_wave_5(self):
        for file in MAPS:
            result = self.result("sim", file)
            self.assertTrue(result["outcome"] == "defeat" and result["wave"] <= 5, file.name)

    def test_every_map_survives_convert(self):
        for file in MAPS + sorted((CORPUS / "packed").iterdir()):
            before = self.result("check", file)
            played = self.result("sim", file, "--bot", "--ticks", 4000)
            for out in ("out.map", "out.zip"):
                with self.subTest(file=file.name, out=out):
                    self.call("convert", file, out, "--force")
                    after = self.result("check", out)
                    self.assertEqual(after["warnings"], [])
                    for key in ("segments", "buildable", "hash"):
                        self.assertEqual(after[key], before[key])
                    self.assertEqual(self.result("sim", out, "--bot", "--ticks", 4000), played)
