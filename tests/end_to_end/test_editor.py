"""The editor's tools and wells, with a real mouse and real keys."""

import unittest

from harness import WindowTest, png_bytes, png_rows, wait_for

PAPER = 0xE9E9E9
DARK, RED = 0x2B2D42, 0xE0424D
SHADES = {".": None, "d": DARK, "r": RED}


class Wells(WindowTest):
    def new_well(self, width, height):
        self.start("edit", "mine.json")
        field = wait_for(lambda: self.find(PAPER))
        self.keys("r")
        wait_for(lambda: not self.find(PAPER))
        self.xdotool("type", f"{width}x{height}")
        self.keys("Return")
        self.canvas = wait_for(lambda: (now := self.find(PAPER)) and now[2] - now[0] > 2 * (field[2] - field[0]) and now)
        self.cell = round((self.canvas[2] - self.canvas[0]) / width)

    def at(self, x, y):
        return self.canvas[0] + x * self.cell + self.cell // 2, self.canvas[3] - y * self.cell - self.cell // 2

    def drag(self, first, last=None, holding=None):
        moves = ["mousemove", *self.at(*first), "mousedown", 1, "mousemove", *self.at(*(last or first)), "mouseup", 1]
        self.xdotool(*(["keydown", holding, *moves, "keyup", holding] if holding else moves))

    def saved_rows(self, file="mine.json"):
        self.keys("s")
        self.read_json(self.folder / file)
        self.tetris("render", file, "-o", "out.png", "--cell", "1")
        return png_rows(self.folder / "out.png")

    def test_shapes_modifiers_and_a_moved_selection_are_saved_exactly(self):
        self.new_well(12, 5)
        self.keys("2 u")
        self.drag((0, 0), (2, 1), holding="shift")
        self.keys("1 b")
        self.drag((0, 4))
        self.drag((11, 4), holding="shift")
        self.drag((0, 0), holding="alt")
        self.drag((0, 3))
        self.keys("m")
        self.drag((0, 0), (2, 2))
        self.drag((1, 1), (5, 1))
        self.keys("Right Escape")
        expected = ["dddddddddddd", "r...........", ".....rrr....", ".....r.r....", ".....rrr...."]
        self.assertEqual(self.saved_rows(), [[SHADES[sign] for sign in row] for row in expected])

    def test_the_wheel_zooms_about_the_pointer(self):
        self.new_well(40, 20)
        self.drag((30, 5))
        self.xdotool("click", 4, "click", 4, "key", "2", "click", 1)
        x, y = self.at(30, 5)
        wait_for(lambda: sum(self.pixel(x + step, y) == RED for step in range(-60, 60)) > 1.5 * self.cell)
        self.assertEqual(self.saved_rows(), [[RED]])

    def test_text_grows_a_field_into_a_well(self):
        self.start("edit", "mine.json")
        wait_for(lambda: self.find(PAPER))
        self.keys("shift+t")
        wait_for(lambda: not self.find(PAPER))
        self.xdotool("type", "HELLO")
        self.keys("Return")
        rows = self.saved_rows()
        self.assertEqual([row[0] for row in rows], [DARK] * 12)
        self.assertGreater(len(rows[0]), 30)

    def test_a_sprite_opens_whole_and_one_cell_of_it_can_be_changed(self):
        sprite = [[0x204060 + 0x0B0705 * ((x * x + 3 * y) % 11) for x in range(16)] for y in range(16)]
        (self.folder / "sprite.png").write_bytes(png_bytes(sprite))
        self.start("edit", "sprite.png")
        self.keys("o Up Delete")
        sprite[14][7] = None
        self.assertEqual(self.saved_rows(str(self.user_folder / "art/sprite.json")), sprite)


if __name__ == "__main__":
    unittest.main()
