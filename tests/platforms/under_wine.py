"""Tries the unpacked Windows zip under Wine, beside the Linux program. scripts/check-windows prepares and runs it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from harness import PATIENCE, PLAIN, ROOT, WindowTest, png_bytes, stack_of, wait_for

PREFIX = Path(os.environ["WINEPREFIX"])
GAME = PREFIX / "drive_c/ゲーム/tetris"


class UnderWine(WindowTest):
    """There is no drive Z:, so none of this system's fonts or files can stand in for what the zip lacks."""

    screen_size = "2560x1600"

    def setUp(self):
        super().setUp()
        self.files = Path(tempfile.mkdtemp(prefix="写真 ", dir=PREFIX / "drive_c"))
        self.addCleanup(shutil.rmtree, self.files)
        self.addCleanup(subprocess.run, ["wineserver", "-k"], check=False)
        self.wine_env = {**self.env, "TETRIS_HOME": f"C:\\{self.files.name}\\home"}

    def wine(self, *arguments, status=0):
        done = subprocess.run(["wine", *map(str, arguments)], cwd=self.files, env=self.wine_env, capture_output=True, timeout=PATIENCE, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def open_window(self, *arguments):
        self.game = subprocess.Popen(["wine", GAME / "tetris.exe", *arguments], cwd=self.files, env=self.wine_env)
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        left, top, _, _ = wait_for(lambda: self.find(0x161A26))
        self.xdotool("mousemove", left + 20, top + 20, "click", 1)

    def test_a_paint_from_a_japanese_path_is_the_script_that_linux_makes(self):
        (self.files / "さくら.png").write_bytes(png_bytes([[0xE04060, 0xF0F0F0, 0x3050C0][y % 3 :] + [0x206030] * (3 + y % 3) for y in range(6)]))
        for flags in ([], ["--fair", "-r", "3"], ["--auto"]):
            said = self.wine(GAME / "tetris.com", "paint", "さくら.png", "-o", "桜.json", "--lang", "ja", *flags).stdout.decode()
            self.tetris("paint", str(self.files / "さくら.png"), "-o", "linux.json", *flags)
            self.assertIn("桜.json", said)
            self.assertEqual((self.files / "桜.json").read_bytes(), (self.folder / "linux.json").read_bytes(), flags)
        self.wine(GAME / "tetris.com", "render", "さくら.png", "-o", "桜.gif", "--seconds", "1")
        self.assertEqual((self.files / "桜.gif").read_bytes()[:6], b"GIF89a")
        self.assertIn("ない.json", self.wine(GAME / "tetris.com", "check", "ない.json", status=1).stderr.decode())

    def test_the_bot_records_the_replay_that_it_does_on_linux(self):
        game = ("--game", "versus", "--opponent", "4", "-m", "sample", "-r", "2", "--BlockNumMax", "40", "--headless", "-f", "-")
        self.assertEqual(self.wine(GAME / "tetris.com", *game).stdout.decode(), self.tetris(*game).stdout)
        (windows,), (linux,) = (folder.glob("replays/*") for folder in (self.files / "home", self.user_folder))
        self.assertEqual(windows.read_bytes(), linux.read_bytes())

    def test_real_keys_play_in_japanese_at_each_scale(self):
        shutil.copy(self.folder / PLAIN[1], self.files)
        for percent in (100, 150, 200):
            self.wine("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", 96 * percent // 100, "/f")
            subprocess.run(["wineserver", "-k", "-w"], check=False)
            self.open_window("--lang", "ja", "-m", "keyboard", "-l0", "-d", "600000", "--BlockNumMax", "3", "--quit", "-f", "out.json", *PLAIN)
            self.wait_for_go()
            left, top, right, bottom = self.find(0x161A26)
            self.assertEqual((right - left, bottom - top), (880 * percent // 100, 740 * percent // 100))
            self.keys("Up Left Left Left space z x Right Right Right Down space c space")
            self.finish()
            self.assertEqual(stack_of(self.read_json(self.files / "out.json")), ["0000020000", "0000020333", "1111022003"])

    def test_an_image_that_is_dropped_on_the_program_becomes_a_gif(self):
        (self.files / "猫.png").write_bytes(png_bytes([[0xE04060, 0x3050C0] * 2] * 2))
        # Wine's Pictures folder can be a link into the real home.
        (self.files / "home").mkdir()
        choices = {"format_version": 1, "folder": f"C:\\{self.files.name}\\作品"}
        (self.files / "home/export.json").write_text(json.dumps(choices), encoding="utf-8")
        self.open_window(f"C:\\{self.files.name}\\猫.png")
        # The keys do nothing until the picture has been painted.
        wait_for(lambda: self.keys("p g") or list(self.files.glob("作品/*.gif")))
        self.assertTrue((self.files / "作品/猫.gif").exists())

    def test_the_zip_has_its_licences_and_its_samples(self):
        self.assertIn("Heart", self.wine(GAME / "tetris.com", "check", "config/art/art_config_sample4.json").stdout.decode())
        self.assertEqual((GAME / "LICENSE").read_bytes(), (ROOT / "LICENSE").read_bytes())
        self.assertLessEqual({"libsdl2", "libvips", "fonts-play", "LGPL-3"}, {file.stem for file in (GAME / "licences").iterdir()})


if __name__ == "__main__":
    unittest.main()
