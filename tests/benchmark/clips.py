"""Times clips from launch to exit, and finds the peak memory of the larger of tetris and ffmpeg. Needs GNU time."""

import math
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TETRIS = os.environ.get("TETRIS", str(ROOT / "build/tetris"))
ART = ROOT / "config/art"
CASES = (
    ("photo-well.json", "mp4", "1080x1920", 15),
    ("photo-mural.json", "mp4", "1080x1920", 15),
    ("photo-well.json", "gif", "540x960", 15),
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


def paint_photo(folder: Path) -> None:
    """A generated 60 by 60 photo, in one well and as a mural."""
    waves = (math.sin(x / (5 + c) + c) * math.cos(y / (9 - c) + x / 17) for y in range(60) for x in range(60) for c in range(3))
    image = folder / "photo.ppm"
    image.write_bytes(b"P6 60 60 255\n" + bytes(int(128 + 120 * wave) for wave in waves))
    for flag, name in (("--well", "photo-well.json"), ("--auto", "photo-mural.json")):
        command = [TETRIS, "paint", str(image), flag, "--colors", "48", "-o", str(folder / name)]
        subprocess.run(command, capture_output=True, check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paint_photo(Path(folder))
        for name, kind, size, seconds in CASES:
            script = Path(folder, name) if name.startswith("photo") else ART / name
            figures = measure(script, Path(folder, f"clip.{kind}"), size, seconds)
            print(f"{name}, {seconds} s of {kind} at {size}: {figures}", flush=True)


if __name__ == "__main__":
    main()
