import json
import os
import random
import resource
import shutil
import struct
import subprocess
import unittest
from pathlib import Path

import harness
from harness import ROOT, ProgramTest, obey_permissions, png_bytes, png_chunk, png_rows, stack_of

RED, BLUE, _ = 0xE02030, 0x2040C0, None


class Painting(ProgramTest):
    def round_trip(self, rows, *options, extra=b""):
        (self.folder / "絵 1.png").write_bytes(png_bytes(rows, extra))
        self.tetris("paint", "絵 1.png", "-o", "out.json", "--exact", "--effort", "fast", *options)
        self.tetris("render", "out.json", "-o", "out.png", "--cell", "1")
        return png_rows(self.folder / "out.png")

    def test_a_mural_gives_back_its_pixels_and_splits_into_plain_scripts(self):
        dice = random.Random(1)
        rows = [[dice.choice([RED, BLUE, 0, 0xFFFFFF]) for x in range(27)] for y in range(16)]
        self.assertEqual(self.round_trip(rows, "--width", "27", "--split", "parts"), rows)
        parts = [json.loads(file.read_text()) for file in (self.folder / "parts").iterdir()]
        self.assertEqual([len(part["color"]) for part in parts], [7, 7, 7])
        self.assertIn("432 cells", self.tetris("check", "out.json").stdout)

    def test_free_colours_give_back_twenty(self):
        rows = [[(x * 7 + y * 3) % 20 * 0x0B0C0D for x in range(9)] for y in range(16)]
        self.assertEqual(self.round_trip(rows, "--free-colors"), rows)

    def test_an_image_is_turned_upright_by_its_exif_tag(self):
        stored = [[RED, BLUE, BLUE], [RED, _, _]]
        upright = {3: [[_, _, RED], [BLUE, BLUE, RED]], 6: [[RED, RED], [_, BLUE], [_, BLUE]], 8: [[BLUE, _], [BLUE, _], [RED, RED]]}
        for orientation, rows in upright.items():
            exif = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
            self.assertEqual(self.round_trip(stored, extra=png_chunk(b"eXIf", exif)), rows)

    def test_digits_name_the_pieces(self):
        self.tetris("paint", str(ROOT / "tests/fixtures/digits.csv"), "-o", "out.json", "--exact", "--effort", "fast")
        self.assertEqual(stack_of(self.result("--art_config_filepath", "out.json")), ["0011000000", "0255300070", "0044440600"])

    def test_padding_follows_the_picture_and_is_no_part_of_it(self):
        rows = [[RED, BLUE], [RED, BLUE]]
        self.assertEqual(self.round_trip(rows, "--pad", "12"), rows)
        flat = [[1, 1, 0, 0], [1, 1, 9, 0]]
        self.assertEqual(self.read_json(self.folder / "out.json")["block_order"][-12:], flat * 4 + [[1, 0, 4, 0], [1, 0, 5, 0]] + flat)
        self.assertIn("start.py -l0 -m art", self.tetris("paint", "絵 1.png", "--pad", "10").stdout)
        self.tetris("paint", "絵 1.png", "--pad", "9", status=2)

    def test_the_result_file_has_each_pieces_own_colour(self):
        (self.folder / "a.json").write_text('{"block_order": [[5, 0, 0, 1, "#123456"], [5, 0, 2, 1]]}')
        colors = self.result("--art_config_filepath", "a.json")["field_info"]["cell_colors"]
        self.assertEqual(colors[-10:], ["0x123456"] * 2 + ["0xCC66CC"] * 2 + [None] * 6)

    def test_a_refusal_leaves_no_file(self):
        (self.folder / "full.png").write_bytes(png_bytes([[RED] * 10]))
        (self.folder / "huge.png").write_bytes(png_bytes([[RED]], size=(20_000, 20_000)))
        (self.folder / "junk.png").write_bytes(b"not an image")
        for name, words in (("full.png", "row 1 is full"), ("huge.png", "megapixels"), ("junk.png", "junk.png"), ("none.png", "No such")):
            self.assertIn(words, self.tetris("paint", name, "-o", "out.json", "--exact", status=1).stderr)
        self.assertFalse((self.folder / "out.json").exists())

    def test_a_gif_of_a_sample_is_small_and_ends_on_a_pause(self):
        self.tetris("render", "config/art/art_config_sample16.json", "-o", "out.gif")
        gif = (self.folder / "out.gif").read_bytes()
        self.assertLess(len(gif), 1_000_000)
        self.assertEqual(struct.unpack_from("<H", gif, gif.rindex(b"\x21\xf9\x04") + 4), (300,))


class Trouble(ProgramTest):
    ART = ("--art_config_filepath", "config/art/art_config_sample.json")

    def test_without_a_display_it_suggests_headless(self):
        self.assertIn("--headless", self.tetris(*self.ART, status=1).stderr)

    def test_wrong_usage_exits_with_2_and_a_broken_file_with_1(self):
        self.tetris("-l9", status=2)
        (self.folder / "bad.json").write_text("{")
        done = self.tetris("check", "bad.json", self.ART[1], status=1)
        self.assertIn("bad.json: line 1", done.stderr)
        self.assertIn("7 pieces", done.stdout)

    def test_a_mural_is_printed_as_one_picture_that_fits(self):
        mural = "config/art/mural-night-train.json"
        self.env["COLUMNS"] = "30"
        picture = self.tetris("check", mural).stdout.splitlines()[1:-1]
        self.assertTrue(15 <= max(map(len, picture)) <= 30, picture)
        self.assertEqual(self.tetris(mural, "--headless").stdout.splitlines()[:-1], picture)

    def colors_of_emoji_with(self, *names):
        fonts = {font.name: font for name in names for font in Path("/usr/share/fonts").rglob(name)}
        if len(fonts) < len(names):
            self.skipTest(f"needs {names}")
        (self.folder / "fonts").mkdir()
        for name, font in fonts.items():
            (self.folder / "fonts" / name).symlink_to(font)
        (self.folder / "fonts.conf").write_text(f"<fontconfig><dir>{self.folder}/fonts</dir><cachedir>{self.folder}</cachedir></fontconfig>")
        self.env["FONTCONFIG_FILE"] = str(self.folder / "fonts.conf")
        self.tetris("paint", "--text", "🙂", "--effort", "fast", "-o", self.folder / "face.json")
        self.tetris("render", self.folder / "face.json", "--cell", "1", "-o", self.folder / "face.png")
        return {color for row in png_rows(self.folder / "face.png") for color in row} - {None}

    def test_emoji_have_the_colours_of_a_colour_font(self):
        self.assertIn(len(self.colors_of_emoji_with("NotoColorEmoji.ttf", "Play-Bold.ttf")), range(3, 13))
        self.assertIn("U+3042", self.tetris("paint", "--text", "あ", status=1).stderr)

    def test_emoji_are_in_the_ink_where_there_is_no_colour_font(self):
        self.assertEqual(self.colors_of_emoji_with("unifont_upper.otf", "Play-Bold.ttf"), {0xE0457B})

    def test_tetris_home_moves_the_users_folder(self):
        self.env["TETRIS_HOME"] = str(self.folder / "持ち歩き/tetris")
        self.tetris("-m", "sample", "--headless", "--BlockNumMax", "2")
        self.assertEqual([file.parent for file in self.folder.rglob("*.replay")], [self.folder / "持ち歩き/tetris/replays"])

    def test_with_no_home_the_game_still_plays(self):
        del self.env["HOME"], self.env["XDG_DATA_HOME"]
        done = self.tetris("-m", "sample", "--headless", "--BlockNumMax", "2")
        self.assertIn("2 pieces", done.stdout)
        self.assertIn("replay was not saved", done.stderr)

    def test_with_a_read_only_home_the_game_still_plays(self):
        self.make_home_read_only()
        done = self.tetris("-m", "sample", "--headless", "--BlockNumMax", "2", preexec_fn=obey_permissions)
        self.assertIn("2 pieces", done.stdout)
        self.assertRegex(done.stderr, "replay was not saved.*Permission denied")

    def test_a_closed_pipe_is_a_failure_with_a_message(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.assertIn("standard output", self.tetris(*self.ART, "--headless", status=1, stdout=writer).stderr)
        os.close(writer)

    def test_a_full_disk_leaves_the_old_file(self):
        (self.folder / "out.json").write_text("old")
        no_room = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        self.assertIn("out.json", self.tetris(*self.ART, "--headless", "-f", "out.json", status=1, preexec_fn=no_room).stderr)
        self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()}, {"out.json": "old"})

    def test_no_output_replaces_an_input(self):
        shutil.copy(ROOT / self.ART[1], self.folder / "a.json")
        shutil.copy(ROOT / "tests/fixtures/replay-modern-v1.replay", self.folder / "a.replay")
        shutil.copy(ROOT / "tests/fixtures/digits.csv", self.folder / "a.csv")
        (self.folder / "mine.json").write_text("{}")
        (self.folder / "link.gif").symlink_to("a.json")
        os.link(self.folder / "a.json", self.folder / "twin.json")
        contents = lambda: {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}
        before = contents()
        for words in (
            "--art_config_filepath a.json --headless -f ./a.json",
            "--art_config_filepath a.json --headless -f twin.json",
            "replay a.replay --headless -f a.replay",
            "-m sample --headless --config mine.json -f mine.json",
            "-m sample --headless -f data/tetris/scores.json",
            "render a.json -o link.gif",
            "paint a.csv -o a.csv",
            "paint a.csv -o both --split both/",
        ):
            self.assertIn("would destroy", self.tetris(*words.split(), status=2).stderr, words)
        self.assertEqual(contents(), before)

    def test_outputs_are_checked_before_the_image_is_read(self):
        (self.folder / "file").write_text("")
        for flags in (["--split", "file"], ["--split", "file/inner"], ["-o", "file/a.json"]):
            self.assertIn("Not a directory", self.tetris("paint", "none.png", *flags, status=1).stderr)

    def test_a_replay_with_a_false_score_is_found_out(self):
        replay = json.loads((ROOT / "tests/fixtures/replay-modern-v1.replay").read_text())
        (self.folder / "a.replay").write_text(json.dumps({**replay, "score": 999_999}))
        self.assertIn(str(replay["score"]), self.tetris("replay", "a.replay", "--headless", status=1).stderr)


class Training(ProgramTest):
    def test_solve_counts_the_queues_and_refuses_too_many(self):
        (self.folder / "a.fumen").write_text("v115@9gE8EeF8DeG8CeF8NeAgH\n")
        self.assertIn("711/840", self.tetris("solve", "a.fumen", "--queue", "I,*p4", "--lines", "4").stdout)
        self.assertIn("1,000,000", self.tetris("solve", "a.fumen", "--queue", "*p7,*p7", "--lines", "4", status=2).stderr)

    def test_solve_takes_the_piece_of_the_page_as_placed(self):
        (self.folder / "a.fumen").write_text("v115@9gE8EeF8DeG8CeF8NexHJ")
        self.assertIn("54/210", self.tetris("solve", "a.fumen", "--queue", "*p3", "--lines", "4").stdout)

    def test_check_tells_a_teacher_whether_a_lesson_can_be_done(self):
        file = ROOT / "tests/fixtures/lesson-v1.lesson"
        self.assertIn("It can be done with 1 piece; the par is 1", self.tetris("check", str(file)).stdout)
        (self.folder / "a.lesson").write_text(file.read_text().replace('"OI"', '"OTI"').replace("double", "triple"))
        self.assertIn("do not lead to the goal", self.tetris("check", "a.lesson", status=1).stderr)

    def test_versus_has_the_length_and_the_pace_that_were_asked_for(self):
        match = ["-m", "sample", "--game", "versus", "--opponent", "1", "-r", "1", "--wins", "1"]
        slow, fast = (self.result(*match, "--pace", pace) for pace in ("25", "200"))
        self.assertEqual(slow["versus"]["wins"] + slow["versus"]["losses"], 1)
        self.assertNotEqual(slow["judge_info"]["elapsed_time"], fast["judge_info"]["elapsed_time"])


class Translating(ProgramTest):
    def test_a_catalogue_beside_the_program_changes_words_and_nothing_else(self):
        (self.folder / "bin").mkdir()
        program = shutil.copy(harness.TETRIS, self.folder / "bin")
        catalogue = self.folder / "share/locale/ja/LC_MESSAGES/tetris.mo"
        catalogue.parent.mkdir(parents=True)
        translation = """
            msgid ""
            msgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=1; plural=0;\\n"
            msgid "{0} piece"
            msgid_plural "{0} pieces"
            msgstr[0] "{0}個"
            msgid "{0}, {1}, {2}, score {3}"
            msgstr "得点{3}、{0}"
            msgid "{0} (see tetris --help)"
            msgstr "{7} is a slip"
        """
        subprocess.run(["msgfmt", "-o", catalogue, "-"], input=translation.encode(), check=True)
        self.env["LC_ALL"] = "ja_JP.UTF-8"
        art = ("--art_config_filepath", str(ROOT / "config/art/art_config_sample.json"), "--headless")
        score = json.loads(self.tetris(*art, "-f", "-", executable=program).stdout)["judge_info"]["score"]
        self.assertIn(f"得点{score}、7個", self.tetris(*art, executable=program).stdout)
        self.assertIn("see tetris --help", self.tetris("-l9", status=2, executable=program).stderr)


class Installing(ProgramTest):
    def test_an_installed_copy_can_be_moved(self):
        install = [os.environ["CMAKE"], "--install", str(Path(harness.TETRIS).parent), "--prefix", str(self.folder / "first")]
        subprocess.run(install, check=True, capture_output=True)
        prefix = Path(shutil.move(self.folder / "first", self.folder / "moved"))
        for name in ("applications/tetris.desktop", "icons/hicolor/scalable/apps/tetris.svg", "man/man6/tetris.6"):
            self.assertTrue((prefix / "share" / name).exists(), name)
        done = self.tetris("check", "config/art/art_config_sample4.json", executable=prefix / "bin/tetris")
        self.assertIn("Heart", done.stdout)
        self.assertNotIn("Options", self.tetris("--help", "--lang", "ja", executable=prefix / "bin/tetris").stdout)

    def test_a_separate_project_paints_with_the_installed_libraries(self):
        cmake, prefix, build = os.environ["CMAKE"], self.folder / "prefix", self.folder / "build"
        for arguments in (
            ["--install", Path(harness.TETRIS).parent, "--prefix", prefix, "--component", "libraries"],
            ["-S", harness.ROOT / "tests/architecture/separate_project", "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON"],
            ["--build", build],
        ):
            done = subprocess.run([cmake, *arguments], capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        (self.folder / "bar.json").write_bytes(subprocess.run([build / "separate"], capture_output=True, check=True).stdout)
        self.assertIn("####", self.tetris("check", "bar.json").stdout)


if __name__ == "__main__":
    unittest.main()
