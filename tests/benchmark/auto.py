"""Times `paint --auto` from launch to exit, and finds its peak memory. Needs GNU time and ffmpeg, which draws the images."""

import os
import statistics
import subprocess
import tempfile
from pathlib import Path

TETRIS = os.environ.get("TETRIS", str(Path(__file__).resolve().parents[2] / "build/tetris"))
# A fractal has detail at every scale, so it gets the largest mural that a photo can.
IMAGES = {
    "sprite-32x32.png": "mandelbrot=s=32x32",
    "screenshot-32x32.jpg": "mandelbrot=s=32x32,scale=300:300:flags=neighbor,pad=411:397:37:52:white",
    "photo-12-megapixels.jpg": "mandelbrot=s=4000x3000:maxiter=200,noise=alls=12",
}


def measure(image: Path) -> tuple[float, float, str]:
    """Seconds, MiB, and what was painted."""
    command = ["time", "-f", "%e %M", TETRIS, "paint", str(image), "--auto", "-o", str(image.with_suffix(".json"))]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds, kibibytes = map(float, done.stderr.split()[-2:])
    return seconds, kibibytes / 1024, done.stdout.splitlines()[-2].split(". ")[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, source in IMAGES.items():
            image = Path(folder, name)
            subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, "-frames:v", "1", "-q:v", "3", image], check=True)
            times, sizes, painted = zip(*(measure(image) for _ in range(5)))
            print(f"{name}: {statistics.median(times):.2f} s, {max(sizes):.0f} MiB; {painted[0]}")


if __name__ == "__main__":
    main()
