import shutil
import signal
import subprocess
import time
import unittest

from harness import PLAIN, ROOT, WindowTest, obey_permissions, png_rows, stack_of, wait_for

BACKDROP = 0xEFEFEF
EDITOR_FIELD = 0xE9E9E9


class Playing(WindowTest):
    def play(self, *arguments):
        self.start(*PLAIN, *arguments)
        self.wait_for_go()

    def test_real_keys_place_pieces(self):
        self.play("-m", "keyboard", "-l0", "-d", "600000", "--BlockNumMax", "3", "--quit", "-f", "out.json", "-u", "プレイヤー")
        # I flat on the left; hold the L; J turned back on the right; L from the hold.
        self.keys("Up Left Left Left space z x Right Right Right Down space c space")
        self.finish()
        result = self.read_json(self.folder / "out.json")
        self.assertEqual(stack_of(result), ["0000020000", "0000020333", "1111022003"])
        self.assertEqual(result["judge_info"]["user_name"], "プレイヤー")

    def test_gamepad_mode_swaps_up_and_space(self):
        self.play("-m", "gamepad", "-l0", "-d", "600000", "--BlockNumMax", "1", "--quit", "-f", "out.json")
        self.keys("space Up")
        self.finish()
        self.assertEqual(stack_of(self.read_json(self.folder / "out.json")), ["0001111000"])

    def test_keys_keep_their_places_on_azerty(self):
        subprocess.run(["setxkbmap", "fr"], env=self.env, check=True)
        self.play("-m", "keyboard", "-l0", "-d", "600000", "--BlockNumMax", "1", "--quit", "-f", "out.json")
        # 52 is the key left of X, which says W there.
        self.keys("52 space")
        self.finish()
        self.assertEqual(stack_of(self.read_json(self.folder / "out.json"))[-1], "0000022000")

    def test_a_score_from_the_title_screen_is_there_after_a_restart(self):
        # A pointer that merely rests on another item must not choose it.
        self.xdotool("mousemove", 400, 420)
        self.start("-u", "First", *PLAIN)
        self.keys("Return Return")
        self.wait_for_go()
        self.keys("space " * 20)
        (entry,) = self.read_json(self.user_folder / "scores.json")["tables"]["modern/marathon"]
        self.assertEqual(entry["name"], "First")
        self.finish(terminate=True)
        replayed = self.result("replay", str(self.user_folder / "replays" / entry["replay"]))
        self.assertEqual(replayed["judge_info"]["score"], entry["score"])

        self.start("-u", "Second", *PLAIN)
        self.keys("Down Down Return")
        selected_row = 0x353945
        wait_for(lambda: (box := self.find(selected_row)) and box[2] - box[0] > 700)
        # A game that SIGTERM cuts short is kept and ranked, like one that is ended from the menu.
        self.keys("Escape Up Up Return Return")
        self.wait_for_go()
        self.keys("space")
        time.sleep(0.5)
        self.finish(terminate=True)
        table = self.read_json(self.user_folder / "scores.json")["tables"]["modern/marathon"]
        self.assertEqual([row["name"] for row in table], ["First", "Second"])
        self.assertEqual(len(list(self.user_folder.glob("replays/*.replay"))), 2)

    def test_closing_the_terminal_keeps_the_running_game(self):
        self.play("-m", "keyboard", "-l0", "-d", "600000", "-f", "out.json")
        self.keys("space p")
        wait_for(lambda: self.find(0x353945))
        time.sleep(0.5)
        self.game.send_signal(signal.SIGHUP)
        self.finish()
        self.assertEqual(self.read_json(self.folder / "out.json")["judge_info"]["block_index"], 1)
        self.assertEqual(len(list(self.user_folder.glob("replays/*.replay"))), 1)

    def test_the_window_comes_back_at_its_size(self):
        self.user_folder.mkdir(parents=True)
        shutil.copy(ROOT / "tests/fixtures/window-v1.json", self.user_folder / "window.json")
        self.start()
        self.assertIn("700x600", self.xdotool("getwindowgeometry", self.window))
        self.xdotool("windowsize", "--sync", self.window, 900, 560)
        time.sleep(0.5)
        self.finish(terminate=True)
        self.start()
        self.assertIn("900x560", self.xdotool("getwindowgeometry", self.window))

    def test_an_odd_field_plays_in_a_tiny_window(self):
        (self.folder / PLAIN[1]).write_text('{"field_width": 20, "field_height": 30, "scenery": false}')
        self.play("-m", "keyboard", "--BlockNumMax", "2", "--quit", "-f", "out.json")
        self.xdotool("windowsize", self.window, 20, 12)
        self.keys("space space")
        self.finish()
        field = self.read_json(self.folder / "out.json")["field_info"]
        self.assertEqual((field["width"], field["height"], sum(map(bool, field["backboard"]))), (20, 30, 8))


class Art(WindowTest):
    def test_the_finished_picture_stays_on_screen(self):
        sample = "config/art/art_config_sample4.json"
        self.tetris("render", sample, "-o", "heart.png", "--cell", "1")
        rows = png_rows(self.folder / "heart.png")
        self.start("-l1", "-m", "art", "--art_config_filepath", sample, "-d1", "-f", "out.json")
        margin = min(len(row) - len(row.lstrip("0")) for row in stack_of(self.read_json(self.folder / "out.json")))
        time.sleep(0.5)
        left, _, right, bottom = self.find(BACKDROP)
        cell = (right - left) // 10
        for y, row in enumerate(reversed(rows)):
            shown = [self.pixel(left + (margin + x) * cell + cell // 2, bottom - y * cell - cell // 2) for x in range(len(row))]
            self.assertEqual(shown, [BACKDROP if color is None else color for color in row])
        self.keys("Escape")
        self.finish()

    def drag(self, *cells):
        left, top, right, _ = self.field
        size = (right - left + 5) // 10
        moves = [["mousemove", left + x * size + size // 2, top + (17 - y) * size + size // 2] for x, y in cells]
        self.xdotool(*moves[0], "mousedown", 1, *sum(moves[1:], []), "mouseup", 1)

    def test_a_drawing_by_mouse_is_saved_as_a_script_that_plays_to_it(self):
        self.start("edit", "mine.json")
        self.field = wait_for(lambda: self.find(EDITOR_FIELD))
        self.drag((2, 0), (6, 0))
        self.keys("2")
        self.drag((3, 1), (3, 2))
        self.drag((9, 9))
        self.keys("ctrl+z")
        self.drag((5, 1))
        self.keys("s")
        self.read_json(self.folder / "mine.json")
        self.tetris("render", "mine.json", "-o", "mine.png", "--cell", "1")
        dark, red, _ = 0x2B2D42, 0xE0424D, None
        self.assertEqual(png_rows(self.folder / "mine.png"), [[_, red, _, _, _], [_, red, _, red, _], [dark] * 5])

    def test_unsaved_work_comes_back(self):
        self.start("edit", "mine.json")
        self.keys("space Right space Escape")
        self.finish()
        self.assertFalse((self.folder / "mine.json").exists())
        self.start("edit", "mine.json")
        self.keys("s")
        self.read_json(self.folder / "mine.json")
        self.assertIn("....##....", self.tetris("check", "mine.json").stdout)

    def test_unsaved_work_outlives_sigterm_in_a_read_only_home(self):
        (self.user_folder / "drafts").mkdir(parents=True)
        self.make_home_read_only()
        self.env["TMPDIR"] = str(self.folder)
        self.start("edit", "mine.json", preexec_fn=obey_permissions)
        self.keys("2 space Right space Up")
        wait_for(lambda: list(self.folder.glob("*.draft")))
        self.finish(terminate=True)
        self.start("edit", "mine.json", preexec_fn=obey_permissions)
        self.keys("s")
        self.assertIn("0xE0424D", self.read_json(self.folder / "mine.json")["color"].values())


if __name__ == "__main__":
    unittest.main()
