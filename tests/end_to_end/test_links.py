"""`tetris link`, and the commands and the window that take what it prints."""

import random
import subprocess
import unittest

from harness import ROOT, WindowTest, png_bytes, png_rows, wait_for

SITE = "http://localhost/game/"
FIXTURES = ROOT / "tests/fixtures"


class LinkTest(WindowTest):
    def link_to(self, file):
        return self.tetris("link", str(file), "--site", SITE).stdout.strip()

    def test_a_script_and_a_replay_play_as_their_files_do(self):
        for file, flags in ((FIXTURES / "art-script-v1.json", ["--art_config_filepath"]), (FIXTURES / "replay-modern-v2.replay", ["replay"])):
            link = self.link_to(file)
            self.assertTrue(link.startswith(SITE + "#v1."))
            self.assertEqual(self.result(*flags, link), self.result(*flags, str(file)))

    def test_a_well_travels_as_its_picture_and_is_painted_on_arrival(self):
        chance = random.Random(1)
        rows = [[chance.randrange(16) * 0x0F0B07 for _ in range(60)] for _ in range(60)]
        (self.folder / "in.png").write_bytes(png_bytes(rows))
        self.tetris("paint", "in.png", "--well", "--exact", "-o", "well.json")
        link = self.link_to("well.json")
        self.assertLessEqual(len(link), 4000)
        self.tetris("render", link, "-o", "out.png", "--cell", "1")
        self.assertEqual(png_rows(self.folder / "out.png"), rows)

    def test_a_link_needs_a_site_and_all_of_itself(self):
        script = FIXTURES / "art-script-v1.json"
        self.assertIn("--site", self.tetris("link", str(script), status=2).stderr)
        self.assertIn("cut short", self.tetris("check", self.link_to(script)[:-9], status=1).stderr)

    def test_a_pasted_link_plays_and_stores_nothing(self):
        backdrop = 0x345678
        (self.folder / "art.json").write_text('{"background": "#345678", "block_order": [[5, 0, 4, 1]]}')
        link = self.link_to("art.json")
        self.start()
        subprocess.run(["xclip", "-selection", "clipboard"], input=link.encode(), env=self.env, check=True, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        self.keys("ctrl+v")
        wait_for(lambda: self.find(backdrop))
        self.finish(terminate=True)
        self.assertLessEqual({file.name for file in self.user_folder.rglob("*") if file.is_file()}, {"window.json"})


if __name__ == "__main__":
    unittest.main()
