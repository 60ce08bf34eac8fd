"""Clips from the command line and the window, read back with ffmpeg. They are tiny, to be quick under sanitizers."""

import json
import resource
import shutil
import signal
import struct
import subprocess
import sys
import unittest
import urllib.parse
from pathlib import Path

from harness import PATIENCE, ROOT, TETRIS, ProgramTest, WindowTest, png_rows, wait_for

RED, GREEN, BLUE = 0xE02010, 0x10C040, 0x2030E0
# Three squares in a row, and then padding, which must not show.
SQUARES = {
    "block_order": [[5, 0, 0, 1, "#E02010"], [5, 0, 2, 1, "#10C040"], [5, 0, 4, 1, "#2030E0"]] + [[1, 0, 9, 0]] * 10,
}
SAMPLE = "config/art/art_config_sample16.json"
FFMPEG = shutil.which("ffmpeg")
TINY = ("--size", "64x64", "--seconds", "1")


def use_as_ffmpeg(test, script, encoders="libx264 aac libvpx-vp9 libopus"):
    listing = "".join(f" V..... {name}   A stand-in\n" for name in encoders.split())
    program = test.folder / "bin/ffmpeg"
    program.parent.mkdir(exist_ok=True)
    program.write_text(f'#!/bin/bash\n[[ $* == *-encoders* ]] && exec echo "Encoders:\n{listing}"\n{script}\n')
    program.chmod(0o755)
    test.env["PATH"] = f"{program.parent}:{test.env['PATH']}"


def is_near(pixel, color, tolerance):
    return all(abs(a - b) <= tolerance for a, b in zip(pixel, color.to_bytes(3, "big")))


class Clips(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "a.json").write_text(json.dumps({**SQUARES, "title": "-i さくら %d: 'x'"}))

    def probe(self, name):
        command = ["ffprobe", "-v", "error", "-show_streams", "-show_format", "-of", "json", self.folder / name]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    def decode(self, name, *options):
        command = ["ffmpeg", "-v", "error", "-i", self.folder / name, *options, "-"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    def files(self):
        return sorted(file.name for file in self.folder.iterdir())

    def test_each_format_has_its_codecs_and_length_and_ends_on_the_true_colours(self):
        formats = {"a.mp4": (["h264", "aac"], 5), "a.webm": (["vp9", "opus"], 5), "a.gif": (["gif"], 0)}
        for name, (codecs, tolerance) in formats.items():
            with self.subTest(name):
                self.tetris("render", "a.json", "-o", name, "--size", "96x64", "--seconds", "2")
                facts = self.probe(name)
                self.assertEqual([stream["codec_name"] for stream in facts["streams"]], codecs)
                self.assertAlmostEqual(float(facts["format"]["duration"]), 2, delta=0.03)
                last = self.decode(name, "-sws_flags", "accurate_rnd+full_chroma_int", "-pix_fmt", "rgb24", "-f", "rawvideo")[-96 * 64 * 3 :]
                for x, color in ((11, RED), (41, GREEN), (85, BLUE)):
                    pixel = last[3 * (25 * 96 + x) :][:3]
                    self.assertTrue(is_near(pixel, color, tolerance), f"{pixel.hex()} for {color:06x}")

    def test_an_mp4_streams_and_is_heard_and_takes_names_as_data(self):
        name = "-concat:%03d|a b.mp4"
        self.tetris("render", "a.json", f"--output={name}", "--size", "160x160", "--seconds", "2")
        self.assertEqual(self.files(), [name, "a.json"])
        facts = self.probe(name)
        self.assertEqual(facts["format"]["tags"]["title"], "-i さくら %d: 'x'")
        self.assertEqual([facts["streams"][0][key] for key in ("pix_fmt", "color_space")], ["yuv420p", "bt709"])
        data = (self.folder / name).read_bytes()
        self.assertLess(data.index(b"moov"), data.index(b"mdat"))
        peak = max(abs(sample) for (sample,) in struct.iter_unpack("<h", self.decode(name, "-f", "s16le")))
        self.assertTrue(4000 < peak < 30000, peak)

    def test_a_replay_becomes_a_clip(self):
        replay = str(ROOT / "tests/fixtures/replay-modern-v2.replay")
        for size in ("108x192", "192x108"):
            self.tetris("render", replay, "-o", "game.mp4", "--size", size, "--seconds", "1")
            video = self.probe("game.mp4")["streams"][0]
            self.assertEqual((f"{video['width']}x{video['height']}", video["nb_frames"]), (size, "30"))
        self.assertIn("only a clip", self.tetris("render", replay, "-o", "game.png", status=2).stderr)

    def test_the_cover_is_the_last_frame_and_follows_the_flags(self):
        def cover(*flags):
            self.tetris("render", "a.json", "-o", "a.png", "--cover", "--size", "180x320", *flags)
            return png_rows(self.folder / "a.png")

        usual = cover()
        self.assertEqual((len(usual[0]), len(usual)), (180, 320))
        self.assertLessEqual({RED, GREEN, BLUE}, {pixel for row in usual for pixel in row})
        self.assertEqual(cover("--caption", "-i さくら %d: 'x'"), usual)
        self.assertNotEqual(cover("--caption", ""), usual)
        self.assertNotEqual(cover("--no-counters"), usual)
        self.assertEqual(cover("--backdrop", "123456")[0][0], 0x123456)

    def test_a_part_of_a_game_without_music_has_only_its_sounds(self):
        self.tetris("-m", "sample", "-l1", "--BlockNumMax", "9", "--headless")
        (replay,) = self.user_folder.glob("replays/*")
        sounds = []
        for flags in ((), ("--no-music",)):
            self.tetris("render", str(replay), "-o", "a.webm", "--size", "64x64", "--to", "1", *flags)
            self.assertAlmostEqual(float(self.probe("a.webm")["format"]["duration"]), 4, delta=0.03)
            sounds.append([abs(sample) for (sample,) in struct.iter_unpack("<h", self.decode("a.webm", "-f", "s16le"))])
        with_tune, without = map(sum, sounds)
        self.assertTrue(0 < without < with_tune / 1.5, (without, with_tune))

    def test_a_plain_gif_is_the_bare_field(self):
        self.tetris("render", "a.json", "-o", "a.gif")
        self.assertEqual(struct.unpack_from("<HH", (self.folder / "a.gif").read_bytes(), 6), (240, 528))

    def test_the_gif_of_a_fair_game_is_a_whole_clip_with_room_for_its_deal(self):
        self.tetris("render", str(ROOT / "tests/fixtures/art-fair-v1.json"), "-o", "fair.gif")
        self.assertEqual(struct.unpack_from("<HH", (self.folder / "fair.gif").read_bytes(), 6), (540, 960))

    def test_what_cannot_be_made_is_refused(self):
        for flags, words in (
            ("-o a.mp4 --size 101x100", "102x100"),
            ("-o a.mp4 --size 9999x100", "4096"),
            ("-o a.mp4 --size 100", "1080x1920"),
            ("-o a.gif --seconds 0", "600"),
            ("-o a.png --seconds 5", "for a clip"),
            ("-o a.webm --cell 5", "--size"),
            ("-o a.mp4 --cover", ".png"),
            ("-o a.png --caption Hi", "--cover"),
            ("-o a.gif --cell 5 --no-counters", "no --cell"),
            ("-o a.gif --backdrop teal", "six hex digits"),
            ("-o a.gif --from 3", "for a replay"),
            ("-o a.gif --to 1.5", "1:23"),
        ):
            self.assertIn(words, self.tetris("render", "a.json", *flags.split(), status=2).stderr)

    def test_without_ffmpeg_it_tells_how_this_system_installs_it_and_offers_the_gif(self):
        for manager, command in (("apt-get", "apt install ffmpeg"), ("dnf", "dnf install ffmpeg-free"), ("pacman", "pacman -S ffmpeg"), ("brew", "brew install ffmpeg")):
            (self.folder / manager).mkdir()
            (self.folder / manager / manager).touch(0o755)
            self.env["PATH"] = str(self.folder / manager)
            self.assertRegex(self.tetris("render", "a.json", "-o", "a.mp4", status=1).stderr, f"{command}`.*-o a.gif")

    def test_it_takes_encoders_that_this_ffmpeg_has(self):
        use_as_ffmpeg(self, f'[[ $* == *libx264* ]] && exit 1; exec {FFMPEG} "${{@/libopenh264/libx264}}"', "libx264rgb libopenh264 aac libvpx libvorbis")
        for name, codecs in (("a.mp4", ["h264", "aac"]), ("a.webm", ["vp8", "vorbis"])):
            self.tetris("render", "a.json", "-o", name, *TINY)
            self.assertEqual([stream["codec_name"] for stream in self.probe(name)["streams"]], codecs)

    def test_with_no_encoder_that_works_it_advises_a_format_that_has_one(self):
        for encoders, name, advised in (
            ("aac libvpx-vp9 libopus", "a.mp4", "a.webm"),
            ("libopenh264 aac libvpx-vp9 libopus", "a.mp4", "a.webm"),
            ("libx264 aac libvpx-vp9", "a.webm", "a.mp4"),
            ("aac", "a.mp4", "a.gif"),
        ):
            use_as_ffmpeg(self, "exit 1", encoders)
            self.assertIn(f"-o {advised}", self.tetris("render", "a.json", "-o", name, status=1).stderr)

    def test_a_failure_of_ffmpeg_is_told_and_harms_nothing(self):
        (self.folder / "a.mp4").write_text("old")
        for script, words in (
            ("echo 'Unknown encoder' >&2; exit 1", "Unknown encoder"),
            (f'{FFMPEG} "$@"; exit 1', "without a word"),
            (f'{FFMPEG} "$@"; kill -KILL $$', "without a word"),
            ("cat >/dev/null", "without a word"),
            ('out=${*: -1}; cat >"${out#file:}"', "without a word"),
        ):
            use_as_ffmpeg(self, script)
            for handling in (signal.SIG_DFL, signal.SIG_IGN):
                done = self.tetris("render", "a.json", "-o", "a.mp4", *TINY, status=1, preexec_fn=lambda: signal.signal(signal.SIGCHLD, handling))
                self.assertIn(words, done.stderr)
                self.assertEqual((self.files(), (self.folder / "a.mp4").read_text()), (["a.json", "a.mp4", "bin"], "old"))

    def test_a_video_is_made_with_sigchld_ignored_and_by_an_ffmpeg_in_a_sandbox(self):
        use_as_ffmpeg(self, f'[[ $* == */proc/* ]] && exit 1; exec {FFMPEG} "$@"')
        self.env["PATH"] = f"{(self.folder / 'bin').rename(self.folder / 'snap')}:{self.env['PATH']}"
        self.tetris("render", "a.json", "-o", "a.mp4", *TINY, preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))
        self.assertEqual((self.files(), self.probe("a.mp4")["streams"][0]["nb_frames"]), (["a.json", "a.mp4", "snap"], "30"))

    def test_a_full_disk_leaves_nothing(self):
        # The last has room for its sound, so that it is ffmpeg that runs out.
        for name, room in (("a.gif", 2000), ("a.webm", 2000), ("a.mp4", 45_000)):
            flags = ("-o", name, "--size", "480x480", "--seconds", "1")
            limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
            done = self.tetris("render", "config/art/mural-night-train.json", *flags, status=1, preexec_fn=limit)
            self.assertIn("too large", done.stderr)
            self.assertEqual(self.files(), ["a.json"])

    def test_an_interrupt_or_a_kill_leaves_nothing_even_if_ffmpeg_hangs(self):
        started = self.folder / "bin/started"
        use_as_ffmpeg(self, f"touch '{started}'; while kill -0 $PPID; do sleep 0.1; done")
        for interrupt in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            started.unlink(missing_ok=True)
            command = [TETRIS, "render", "a.json", "-o", "a.mp4", "--size", "320x320"]
            obey = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
            with subprocess.Popen(command, cwd=self.folder, env=self.env, preexec_fn=obey) as render:
                wait_for(started.exists)
                render.send_signal(interrupt)
                self.assertEqual(render.wait(PATIENCE), -interrupt)
            self.assertEqual(self.files(), ["a.json", "bin"])


class ClipsInTheWindow(WindowTest):
    def test_escape_and_closing_the_window_each_cancel_a_video(self):
        started = self.folder / "bin/started"
        use_as_ffmpeg(self, f"echo $$ >'{started}'; exec sleep 1000")

        def start_video():
            started.write_text("")
            self.keys("v Return")
            return Path("/proc", wait_for(lambda: started.read_text().strip()))

        self.start("--art_config_filepath", SAMPLE)
        ffmpeg = start_video()
        self.keys("Escape")
        wait_for(lambda: not ffmpeg.exists())
        ffmpeg = start_video()
        self.finish(terminate=True)
        self.assertEqual((ffmpeg.exists(), list(self.folder.glob("Videos/*"))), (False, []))

    @unittest.skipUnless(sys.platform == "linux", "other systems name their folders in other ways")
    def test_a_picture_goes_to_the_folder_that_the_desktop_names_which_can_then_be_shown(self):
        (self.folder / ".config").mkdir()
        (self.folder / ".config/user-dirs.dirs").write_text('# XDG_PICTURES_DIR="/no"\nXDG_PICTURES_DIR="$HOME/My 画"\n', encoding="utf-8")
        shown, manager = self.folder / "shown", self.folder / "xdg-open"
        shown.touch()
        manager.write_text(f"#!/bin/sh\necho \"$1\" >'{shown}'\n")
        manager.chmod(0o755)
        self.env["PATH"] = f"{self.folder}:{self.env['PATH']}"
        self.start("--art_config_filepath", SAMPLE)
        self.keys("i")
        wait_for((self.folder / "My 画/art_config_sample16.png").exists)
        address = wait_for(lambda: self.keys("ctrl+f") or shown.read_text())
        self.assertEqual(urllib.parse.unquote(address), f"file://{self.folder}/My 画\n")

    def test_the_video_is_a_webm_where_no_mp4_can_be_made(self):
        use_as_ffmpeg(self, f"echo \"$*\" >'{self.folder}/asked'; exec sleep 1000", "libvpx-vp9 libopus")
        (self.folder / "asked").touch()
        self.start("--art_config_filepath", SAMPLE)
        self.keys("v Return")
        self.assertIn("-f webm", wait_for((self.folder / "asked").read_text))
        self.finish(terminate=True)


if __name__ == "__main__":
    unittest.main()
