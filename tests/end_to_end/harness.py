"""Runs the real program, in a folder of its own and, for window tests, under Xvfb with real key presses."""

import ctypes
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Optional, TypeVar

TETRIS = os.environ.get("TETRIS", "build/tetris")
ROOT = Path(__file__).resolve().parents[2]
# Only a bound for a test that would otherwise hang; sanitizer builds are slow.
PATIENCE = 120
# Scenery tints the whole window, and some tests tell what is on it by its colours.
PLAIN = ("--config", "plain.json")

T = TypeVar("T")
Rows = Sequence[Sequence[Optional[int]]]


def wait_for(condition: Callable[[], Optional[T]]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("what the test waited for never happened")
        time.sleep(0.02)
    return value


def obey_permissions() -> None:
    """For a child process: root then loses its right to write where the mode bits say no. Others have none to lose."""
    drop_capability, dac_override = 24, 1
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(drop_capability, dac_override, 0, 0, 0)


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_bytes(rows: Rows, extra: bytes = b"", size: Optional[tuple[int, int]] = None) -> bytes:
    """Each pixel is 0xRRGGBB, or None for transparent. `size` makes the header lie."""
    pixels = b"".join(b"\0" + b"".join(struct.pack(">I", 0 if p is None else p << 8 | 255) for p in row) for row in rows)
    header = struct.pack(">IIBBBBB", *(size or (len(rows[0]), len(rows))), 8, 6, 0, 0, 0)
    chunks = png_chunk(b"IHDR", header) + extra + png_chunk(b"IDAT", zlib.compress(pixels)) + png_chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def png_rows(file: Path) -> Rows:
    """Reads an 8-bit RGBA PNG."""
    data = file.read_bytes()
    width, height = struct.unpack(">II", data[16:24])
    packed, at = b"", 8
    while at < len(data):
        (size,) = struct.unpack_from(">I", data, at)
        packed += data[at + 8 : at + 8 + size] if data[at + 4 : at + 8] == b"IDAT" else b""
        at += size + 12
    raw, stride = zlib.decompress(packed), 4 * width + 1
    rows, above = [], [0] * (stride + 3)
    for y in range(height):
        line = [0] * 4
        for i, byte in enumerate(raw[y * stride + 1 : (y + 1) * stride]):
            a, b, c = line[i], above[i + 4], above[i]
            paeth = min((abs(b - c), 0, a), (abs(a - c), 1, b), (abs(a + b - 2 * c), 2, c))[2]
            line.append((byte + (0, a, b, (a + b) // 2, paeth)[raw[y * stride]]) % 256)
        rows.append([int.from_bytes(line[i : i + 3], "big") if line[i + 3] else None for i in range(4, len(line), 4)])
        above = line
    return rows


def stack_of(result: dict[str, Any]) -> list[str]:
    """The filled rows of a result file, as digits."""
    field = result["field_info"]
    digits = "".join(map(str, field["backboard"]))
    rows = [digits[at : at + field["width"]] for at in range(0, len(digits), field["width"])]
    return [row for row in rows if row.strip("0")]


def start_xvfb(folder: Path, size: str = "1280x900") -> tuple["subprocess.Popen[bytes]", str]:
    """Returns the server and its DISPLAY. Its screen is the file Xvfb_screen0 in the folder."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", "-fbdir", str(folder)]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert server.stdout
    with server.stdout:
        return server, ":" + server.stdout.readline().decode().strip()


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.user_folder = self.folder / "data/tetris"
        self.env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "TETRIS_HOME", "LANGUAGE")}
        self.env.update(HOME=str(self.folder), XDG_DATA_HOME=str(self.folder / "data"), SDL_AUDIODRIVER="dummy", LC_ALL="C.UTF-8")
        self.env["LSAN_OPTIONS"] = f"suppressions='{ROOT}/tests/end_to_end/leaks.supp':print_suppressions=0"

    def tetris(self, *arguments: str, status: int = 0, **options: Any) -> "subprocess.CompletedProcess[str]":
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": self.folder, "env": self.env, **options}
        done = subprocess.run([TETRIS, *arguments], text=True, timeout=PATIENCE * 5, check=False, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn("Sanitizer", done.stderr)
        return done

    def result(self, *arguments: str) -> Any:
        return json.loads(self.tetris(*arguments, "--headless", "-f", "-").stdout)

    def make_home_read_only(self) -> None:
        """It holds for programs that are started with `obey_permissions`."""
        self.user_folder.mkdir(parents=True, exist_ok=True)
        for folder in (self.user_folder, *filter(Path.is_dir, self.user_folder.iterdir())):
            folder.chmod(0o555)
            self.addCleanup(folder.chmod, 0o755)
        if subprocess.run(["test", "-w", self.user_folder], preexec_fn=obey_permissions, check=False).returncode == 0:
            self.skipTest("this user can write anywhere")

    def read_json(self, file: Path) -> Any:
        wait_for(file.exists)
        return json.loads(file.read_text(encoding="utf-8"))


class WindowTest(ProgramTest):
    screen_size = "1280x900"

    def setUp(self) -> None:
        super().setUp()
        server, self.env["DISPLAY"] = start_xvfb(self.folder, self.screen_size)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        (self.folder / "plain.json").write_text('{"scenery": false}')

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False).stdout.strip()

    def start(self, *arguments: str, **options: Any) -> None:
        self.game = subprocess.Popen([TETRIS, *arguments], cwd=self.folder, env=self.env, **options)
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        # The background shows once the first frame is up, and with it the window that is going to stay.
        wait_for(lambda: self.find(0x161A26))
        self.window = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", "^Tetris$"))
        self.xdotool("windowfocus", "--sync", self.window)

    def keys(self, names: str) -> None:
        self.xdotool("key", "--delay", 30, *names.split())

    def wait_for_go(self) -> None:
        """Until a game is on screen and its countdown's band has gone. It must have been started with PLAIN."""
        well, band = 0x0D1017, 0x1D222D
        wait_for(lambda: self.find(well))
        wait_for(lambda: not self.find(band))

    def finish(self, terminate: bool = False) -> None:
        if terminate:
            self.game.terminate()
        self.assertEqual(self.game.wait(PATIENCE), 0)
        wait_for(lambda: not self.find(0x161A26))

    def screen(self) -> tuple[bytes, int]:
        """The pixels, four bytes each, and the bytes in a row."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        return dump[header[0] + 12 * header[19] :], header[12]

    def pixel(self, x: int, y: int) -> int:
        pixels, pitch = self.screen()
        return int.from_bytes(pixels[y * pitch + 4 * x :][:3], "little")

    def find(self, color: int) -> Optional[tuple[int, int, int, int]]:
        """The left, top, right and bottom of the area that has this colour."""
        pixels, pitch = self.screen()
        pixels = bytearray(pixels)
        pixels[3::4] = bytes(len(pixels) // 4)
        run = struct.pack("<I", color) * 8
        rows = [(y, pixels[y * pitch : (y + 1) * pitch]) for y in range(len(pixels) // pitch)]
        hits = [(y, row.find(run) // 4, row.rfind(run) // 4 + 8) for y, row in rows if run in row]
        if not hits:
            return None
        return min(hit[1] for hit in hits), hits[0][0], max(hit[2] for hit in hits), hits[-1][0] + 1
