"""`paint --well`, and every command that takes what it writes."""

import json
import random
import unittest

from harness import ProgramTest, png_bytes, png_rows


def islands():
    """Floating cells, an empty row, and more colours than a field has."""
    chance = random.Random(1)
    rows = [[chance.randrange(1 << 24) if chance.random() < 0.5 else None for _ in range(21)] for _ in range(12)]
    rows[5] = [None] * 21
    rows[0][0] = rows[-1][-1] = 0x102030
    return rows


class WellTest(ProgramTest):
    def paint(self, rows, *flags, status=0):
        (self.folder / "in.png").write_bytes(png_bytes(rows))
        return self.tetris("paint", "in.png", "--well", *flags, "-o", "out.json", status=status)

    def test_each_pixel_is_a_cell_for_every_command(self):
        self.assertIn("in one well", self.paint(islands(), "--exact").stdout)
        script = self.read_json(self.folder / "out.json")
        self.assertEqual(script["format_version"], 3)
        self.assertNotIn("title", script)
        self.tetris("render", "out.json", "-o", "out.png", "--cell", "1")
        self.assertEqual(png_rows(self.folder / "out.png"), islands())
        self.assertEqual(self.tetris("check", "out.json").stderr, "")
        result = self.result("--art_config_filepath", "out.json")
        self.assertEqual(result["judge_info"]["block_index"], len(script["block_order"]))
        self.assertLessEqual(result["judge_info"]["elapsed_time"], 20)
        self.assertEqual((result["field_info"]["width"], result["field_info"]["height"]), (script["well"]["width"], 12))
        for flags in (("--size", "90x160", "--seconds", "2"), ("--cell", "2")):
            self.tetris("render", "out.json", "-o", "out.gif", *flags)
            self.assertEqual((self.folder / "out.gif").read_bytes()[:6], b"GIF89a")
        self.assertIn("not a well", self.tetris("render", "out.json", "-o", "out.fumen", status=1).stderr)

    def test_a_larger_image_is_scaled_or_with_exact_refused(self):
        rows = [[(x * 37 + y * 11) % 5 * 0x303030 + 0x100000 for x in range(150)] for y in range(6)]
        self.assertIn("150 by 6 pixels", self.paint(rows, "--exact", status=1).stderr)
        self.assertFalse((self.folder / "out.json").exists())
        self.paint(rows)
        self.assertLessEqual(self.read_json(self.folder / "out.json")["well"]["picture_width"], 128)

    def test_words_make_a_block_and_not_a_line(self):
        self.tetris("paint", "--text", "お誕生日おめでとう さくらちゃん🎂", "--well", "-o", "out.json")
        well = self.read_json(self.folder / "out.json")["well"]
        self.assertLess(well["picture_width"], 2 * well["picture_height"])

    def test_flags_for_fields_are_refused(self):
        for flags in (("--fair",), ("--pad", "10"), ("--split", "panels"), ("--width", "129"), ("--exact", "--width", "9")):
            self.assertIn("--well", self.paint(islands(), *flags, status=2).stderr)

    def test_a_broken_well_is_refused_with_its_place(self):
        script = {"format_version": 3, "well": {"width": 20}, "block_order": [[5, 0, 0, 1], [5, 0, 19, 1]]}
        (self.folder / "bad.json").write_text(json.dumps(script))
        self.assertIn("bad.json: entry 2", self.tetris("check", "bad.json", status=1).stderr)

    def test_only_a_given_title_is_a_caption(self):
        def cover(file, *flags):
            self.tetris("render", file, "-o", "cover.png", "--cover", "--size", "270x480", *flags)
            return (self.folder / "cover.png").read_bytes()

        self.paint(islands(), "--title", "Out")
        self.assertNotEqual(cover("out.json"), cover("out.json", "--caption", ""))
        self.assertEqual(cover("in.png"), cover("in.png", "--caption", ""))
        self.tetris("paint", "in.png", "--auto")
        self.assertEqual(cover("in.json"), cover("in.json", "--caption", ""))


if __name__ == "__main__":
    unittest.main()
