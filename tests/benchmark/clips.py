"""Times clips from launch to exit, and finds the peak memory of the larger of tetris and ffmpeg. Needs GNU time."""

import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TETRIS = os.environ.get("TETRIS", str(ROOT / "build/tetris"))
CASES = (
    ("art_config_sample16.json", "mp4", "1080x1920", 15),
    ("mural-mountain-lake.json", "mp4", "1080x1920", 15),
    ("mural-mountain-lake.json", "webm", "1080x1920", 15),
    ("mural-mountain-lake.json", "gif", "540x960", 15),
    ("mural-mountain-lake.json", "gif", "540x960", 150),
)


def measure(script: Path, clip: Path, size: str, seconds: int) -> str:
    render = [TETRIS, "render", str(script), "-o", str(clip), "--size", size, "--seconds", str(seconds)]
    done = subprocess.run(["time", "-f", "%e %U %S %M", *render], capture_output=True, check=True)
    wall, user, system, kibibytes = map(float, done.stderr.split()[-4:])
    return f"{wall:.1f} s, {user + system:.1f} s of CPU, {kibibytes / 1024:.0f} MiB, a file of {clip.stat().st_size / 1e6:.1f} MB"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, kind, size, seconds in CASES:
            figures = measure(ROOT / "config/art" / name, Path(folder, f"clip.{kind}"), size, seconds)
            print(f"{name}, {seconds} s of {kind} at {size}: {figures}", flush=True)


if __name__ == "__main__":
    main()
