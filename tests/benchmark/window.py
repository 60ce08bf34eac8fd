"""Measures the window under Xvfb, beside LTris and Quadrapassel if they are installed. Linux only."""

import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tests/end_to_end"))
from harness import start_xvfb

FOCUS = " search --onlyvisible --name ^(LTris|Quadrapassel) windowfocus"


@dataclass
class Program:
    name: str
    command: list[str]
    start: str = ""
    """The xdotool commands that begin a game."""
    plays: bool = True
    last_row: int = 620
    """Pixels below it are not watched: LTris has a shadow there that pulses by itself."""


class Display:
    """Presses keys through XTest, and reads pixels straight from the server's memory-mapped screen."""

    def __init__(self, name: str, folder: Path) -> None:
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.x11.XOpenDisplay(name.encode()))
        self.screen = os.open(folder / "Xvfb_screen0", os.O_RDONLY)

    def key(self, name: str, down: bool) -> None:
        code = self.x11.XKeysymToKeycode(self.handle, self.x11.XStringToKeysym(name.encode())) & 0xFF
        self.xtest.XTestFakeKeyEvent(self.handle, code, down, 0)
        self.x11.XFlush(self.handle)

    def has_window(self) -> bool:
        """Whether one is mapped under the pointer."""
        root, child = ctypes.c_ulong(self.x11.XDefaultRootWindow(self.handle)), ctypes.c_ulong()
        unused = [ctypes.byref(ctypes.c_ulong()) for _ in range(6)]
        self.x11.XQueryPointer(self.handle, root, unused[0], ctypes.byref(child), *unused[1:])
        return child.value != 0

    def pixels(self, last_row: int) -> int:
        """A hash of some rows, as many for every program and too close for a block to slip between."""
        pitch = 1280 * 4
        return hash(b"".join(os.pread(self.screen, pitch, y * pitch) for y in range(1, last_row, last_row // 26)))

    def time_to_change(self, before: int, last_row: int, start: float, limit: float) -> float:
        while self.pixels(last_row) == before and time.perf_counter() - start < limit:
            time.sleep(0.0002)
        return 1000 * (time.perf_counter() - start)


@contextmanager
def running(program: Program, display: Display) -> Iterator[tuple[int, float, float]]:
    """Gives the process id, and the milliseconds until its window was up and until it first drew there."""
    subprocess.run(["xdotool", "mousemove", "400", "300"], check=True)
    before, start = display.pixels(program.last_row), time.perf_counter()
    with subprocess.Popen(program.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not display.has_window() and process.poll() is None:
                time.sleep(0.0005)
            yield process.pid, 1000 * (time.perf_counter() - start), display.time_to_change(before, program.last_row, start, 10)
        finally:
            process.kill()
    time.sleep(0.3)


def cpu_seconds(pid: int) -> float:
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def mebibytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure_launches(programs: list[Program], display: Display) -> None:
    """They take turns, because the machine's speed drifts by more than they differ."""
    launches: list[list[tuple[float, float]]] = [[] for _ in programs]
    for _ in range(21):
        for program, times in zip(programs, launches):
            with running(program, display) as (_, mapped, drawn):
                times.append((mapped, drawn))
    for program, times in zip(programs, launches):
        mapped, drawn = (statistics.median(column) for column in zip(*times))
        print(f"{program.name}: window {mapped:.0f} ms, drawn {drawn:.0f} ms")


def measure(program: Program, display: Display) -> None:
    with running(program, display) as (pid, _, _):
        time.sleep(2)
        subprocess.run(["xdotool", "sleep", "0", *program.start.split()], check=True)
        time.sleep(2)
        cpu, start, delays = cpu_seconds(pid), time.perf_counter(), []
        for press in range(40):
            time.sleep(0.27)
            if program.plays:
                key, before, pressed = ("Left", "Right")[press % 2], display.pixels(program.last_row), time.perf_counter()
                display.key(key, True)
                delays.append(display.time_to_change(before, program.last_row, pressed, 0.25))
                display.key(key, False)
        load = 100 * (cpu_seconds(pid) - cpu) / (time.perf_counter() - start)
        latency = f"key to pixel {statistics.median(delays):.1f} ms, " if delays else ""
        print(f"{program.name}: {latency}CPU {load:.1f}%, {mebibytes(pid):.0f} MiB")


def measure_long_game(tetris: str, display: Display) -> None:
    with running(Program("bot", [tetris, "--lang", "ja", "-m", "sample", "--game", "zen", "-d", "25"]), display) as (pid, _, _):
        sizes = []
        for _ in range(4):
            time.sleep(15)
            sizes.append(f"{mebibytes(pid):.1f}")
        print(f"tetris, in Japanese, the bot at 40 pieces a second, every 15 s: {', '.join(sizes)} MiB")


def main() -> None:
    tetris = str(ROOT / "build/tetris")
    programs = [
        Program("tetris", [tetris], "key Return Return"),
        Program("tetris, in Japanese", [tetris, "--lang", "ja"], "key Return Return"),
        Program("tetris, paused", [tetris], "key Return Return p", plays=False),
        Program("tetris, a replay full of spins and clears", [tetris, str(ROOT / "tests/fixtures/replay-bot-v3.replay")], plays=False),
        Program("tetris, title", [tetris], plays=False),
        Program("tetris, finished picture", [tetris, "-d1", "--art_config_filepath", "config/art/art_config_sample4.json"], plays=False),
        Program("LTris", ["/usr/games/ltris"], " ".join(f"mousemove 160 {y} sleep 0.3 click 1 sleep 0.3" for y in (268, 327, 225)) + FOCUS, last_row=315),
        Program("Quadrapassel", ["/usr/games/quadrapassel"], "mousemove 490 535 sleep 0.3 click 1 mousemove 200 300" + FOCUS),
    ]
    with tempfile.TemporaryDirectory() as folder:
        server, name = start_xvfb(Path(folder))
        os.environ.update(DISPLAY=name, HOME=folder, XDG_DATA_HOME=folder, SDL_AUDIODRIVER="dummy")
        try:
            display = Display(name, Path(folder))
            programs = [program for program in programs if shutil.which(program.command[0])]
            measure_launches([program for program in programs if program.plays], display)
            for program in programs:
                measure(program, display)
            measure_long_game(tetris, display)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
