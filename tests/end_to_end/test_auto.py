"""From an image, as people have them, to a picture: `paint --auto` and the flags that go with it."""

import subprocess
import unittest

from harness import ProgramTest, WindowTest, png_bytes, png_rows, wait_for

WHITE = 0xFFFFFF


def sprite():
    """A disc of 14 by 14 with a colour for nearly every cell, and white eyes."""
    def cell(x, y):
        if (x - 6.5) ** 2 + (y - 6.5) ** 2 > 49:
            return None
        return WHITE if y == 5 and x in (4, 9) else (x * 16) << 16 | (y * 12) << 8 | (x * y % 5) * 40

    return [[cell(x, y) for x in range(14)] for y in range(14)]


def on_white(rows, factor):
    width = len(rows[0]) * factor + 20
    body = [[WHITE] * 7 + [WHITE if c is None else c for c in row for _ in range(factor)] + [WHITE] * 13 for row in rows]
    return [[WHITE] * width] * 11 + [row for row in body for _ in range(factor)] + [[WHITE] * width] * 4


class AutoTest(ProgramTest):
    def painted(self, *arguments):
        done = self.tetris("paint", *arguments, "-o", "out.json")
        self.tetris("render", "out.json", "-o", "out.png", "--cell", "1")
        return png_rows(self.folder / "out.png"), done

    def test_a_sprite_comes_back_exactly_and_the_choices_are_told(self):
        (self.folder / "in.png").write_bytes(png_bytes(on_white(sprite(), 6)))
        rows, done = self.painted("in.png", "--auto")
        self.assertEqual(rows, sprite())
        self.assertIn("enlarged 6 times", done.stdout)
        self.assertIn("Removed the flat background #FFFFFF", done.stdout)
        self.assertEqual(done.stderr, "")
        rows, _ = self.painted("in.png", "--auto", "--keep-background")
        self.assertEqual(rows[0][0], WHITE)

    def test_without_auto_it_is_one_field_and_says_what_would_be_better(self):
        (self.folder / "in.png").write_bytes(png_bytes(sprite()))
        rows, done = self.painted("in.png")
        self.assertLessEqual(len(rows[0]), 10)
        self.assertIn("tetris paint in.png --auto -o out.json", done.stderr)
        (self.folder / "in.png").write_bytes(png_bytes([[1, 2], [2, 1]]))
        self.assertEqual(self.painted("in.png")[1].stderr, "")

    def test_crop_counts_from_the_upper_left(self):
        (self.folder / "in.png").write_bytes(png_bytes(sprite()))
        rows, _ = self.painted("in.png", "--auto", "--crop", "5x3+4+2")
        self.assertEqual(rows, [row[4:9] for row in sprite()[2:5]])
        for wrong in ("5", "5x3+4", "5x3+-4+2", "0x3", "5x3+4+2+1", ""):
            self.assertIn("--crop", self.tetris("paint", "in.png", "--crop", wrong, status=2).stderr)

    def test_the_field_contrasts_unless_it_is_chosen(self):
        (self.folder / "in.png").write_bytes(png_bytes([[WHITE, None, WHITE], [WHITE, WHITE, None]]))
        for flags, background in (((), "0x232838"), (("--auto",), "0x232838"), (("--background", "#102030"), "0x102030")):
            self.painted("in.png", *flags)
            self.assertEqual(self.read_json(self.folder / "out.json")["background"], background)

    def test_text_is_painted_in_one_colour_and_names_the_script(self):
        rows, _ = self.painted("--text", "Hi さ", "--text-color", "112233")
        self.assertEqual({cell for row in rows for cell in row}, {None, 0x112233})
        self.assertEqual(self.read_json(self.folder / "out.json")["title"], "Hi さ")
        self.tetris("paint", "in.png", "--text", "Hi", status=2)

    def test_an_image_is_rendered_by_way_of_auto(self):
        (self.folder / "in.png").write_bytes(png_bytes(on_white(sprite(), 3)))
        self.tetris("render", "in.png", "-o", "out.png", "--cell", "1")
        self.assertEqual(png_rows(self.folder / "out.png"), sprite())

    def test_a_file_of_another_program_is_named_for_what_it_is(self):
        binary = bytes(range(256)) * 2
        cases = {"a.aseprite": "Aseprite", "a.PSD": "Photoshop", "a.kra": "Krita", "a.piskel": "Piskel", "a.dat": "image", "a": "image"}
        for name, word in cases.items():
            (self.folder / name).write_bytes(b'{"modelVersion":2}' if "piskel" in name else b"1" + binary)
            for command in (("paint", name, "-o", "o.json"), ("render", name, "-o", "o.png"), ("check", name)):
                done = self.tetris(*command, status=1)
                said = done.stdout + done.stderr
                self.assertIn(word, said)
                self.assertNotIn("JSON", said)
                self.assertTrue(said.isascii(), said)
        (self.folder / "a.replay").write_bytes(binary)
        self.assertIn("not text", self.tetris("render", "a.replay", "-o", "o.gif", status=1).stderr)


class FromImageToClip(WindowTest):
    def test_a_cell_changed_in_the_editor_is_in_the_last_frame_of_the_video(self):
        green, blue, red = 0x20A040, 0x2040C0, 0xE02020
        (self.folder / "in.png").write_bytes(png_bytes(on_white([[green, blue] * 6, [blue, green] * 6], 9)))
        self.start("in.png")
        wait_for(lambda: self.find(0xFFFFFF) and self.find(0xEFEFEF))
        self.keys("e")
        wait_for(lambda: not self.find(0xEFEFEF))
        self.keys("n c")
        wait_for(lambda: not self.find(green))
        self.xdotool("type", f"{red:06X}")
        self.keys("Return")
        wait_for(lambda: self.find(green))
        self.keys("Left " * 12 + "Down Right Right Right space v Return")
        video = wait_for(lambda: next(self.folder.glob("Videos/[!.]*.mp4"), None))

        width = 320
        decode = ["ffmpeg", "-v", "error", "-sseof", "-0.2", "-i", video, "-update", "1", "-pix_fmt", "rgba"]
        subprocess.run([*decode, "-vf", f"scale={width}:-1", self.folder / "last.png"], check=True)
        frame = png_rows(self.folder / "last.png")

        def box_of(*colors):
            def near(pixel, color):
                return all(abs(a - b) < 24 for a, b in zip(pixel.to_bytes(3, "big"), color.to_bytes(3, "big")))

            found = [(x, y) for y, row in enumerate(frame) for x, pixel in enumerate(row) if any(near(pixel, c) for c in colors)]
            xs, ys = zip(*found)
            return min(xs), min(ys), max(xs) + 1, max(ys) + 1

        left, top, right, _ = box_of(green, blue)
        cell = (right - left) / 12
        in_cells = [round((edge - origin) / cell) for edge, origin in zip(box_of(red), (left, top, left, top))]
        self.assertEqual(in_cells, [3, 1, 4, 2])


if __name__ == "__main__":
    unittest.main()
