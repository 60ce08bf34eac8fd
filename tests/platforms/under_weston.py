"""Plays under Wayland, in a Weston that itself runs in Xvfb and so takes real keys."""

import subprocess
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from harness import PLAIN, TETRIS, WindowTest, stack_of, wait_for

DESKTOP = 0x00AA00
TITLE_BAR = 0x080706


class UnderWeston(WindowTest):
    screen_size = "2200x1800"

    def play_at(self, scale):
        (self.folder / "weston.ini").write_text(f"[shell]\nbackground-color=0xff{DESKTOP:06x}\npanel-position=none\nstartup-animation=none\n")
        self.env["XDG_RUNTIME_DIR"] = str(self.folder)
        command = f"weston --backend=x11-backend.so --use-pixman --socket=ours --width=1100 --height=900 --scale={scale}"
        weston = subprocess.Popen([*command.split(), f"--config={self.folder}/weston.ini"], env=self.env, stderr=subprocess.DEVNULL)
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_for(lambda: self.find(DESKTOP))

        game = "-m keyboard -l0 -d 600000 --BlockNumMax 2 --quit -f out.json"
        self.game = subprocess.Popen([TETRIS, *game.split(), *PLAIN], cwd=self.folder, env={**self.env, "WAYLAND_DISPLAY": "ours", "SDL_VIDEODRIVER": "wayland"})
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        self.wait_for_go()
        left, top, right, _ = self.find(0x161A26)
        self.assertGreater(right - left, 800 * scale)
        # Weston puts a window anywhere, perhaps with its title bar off the screen, so it is first pulled down.
        self.xdotool("mousemove", left + 20, top + 20, "keydown", "super", "mousedown", 1, "sleep", 0.2)
        self.xdotool("mousemove", left + 20, top + 120, "sleep", 0.2, "mouseup", 1, "keyup", "super")
        bar = wait_for(lambda: self.find(TITLE_BAR))
        # libdecor 0.1 sometimes leaves its title bar as it drew it before it heard of the scale.
        self.assertIn(bar[2] - bar[0], (right - left, (right - left) // scale))
        self.keys("Up Left Left Left space space")
        self.finish()
        self.assertEqual(stack_of(self.read_json(self.folder / "out.json"))[-1], "1111022000")

    def test_at_scale_1(self):
        self.play_at(1)

    def test_at_scale_2(self):
        self.play_at(2)


if __name__ == "__main__":
    unittest.main()
