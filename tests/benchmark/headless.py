"""Times long scripts and a trivial controller from launch to exit, and finds their peak memory. Needs GNU time."""

import json
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

TETRIS = Path(__file__).resolve().parents[2] / "build/tetris"
TRIVIAL_BOT = """
class Bot:
    def GetNextMove(self, move, status):
        move["strategy"].update(direction=0, x=status["judge_info"]["block_index"] % 9, y_operation=1)
        return move
BLOCK_CONTROLLER = Bot()
"""


def measure(*flags: str) -> tuple[float, float]:
    """Milliseconds and MiB."""
    command = ["time", "-f", "%M", str(TETRIS), *flags, "--headless", "-f", "-"]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=True)
    return 1000 * (time.perf_counter() - start), int(done.stderr.split()[-1]) / 1024


def main() -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "script.json")
        for count, y in ((1, 1), (20_000, 1), (200_000, 1), (200_000, 0)):
            entries = [[dice.randint(1, 7), dice.randrange(4), dice.randrange(10), y] for _ in range(count)]
            script.write_text(json.dumps({"block_order": entries}))
            times, sizes = zip(*(measure("--art_config_filepath", str(script)) for _ in range(9)))
            print(f"{count} {'hard' if y else 'slow'} drops: {statistics.median(times):.0f} ms, {max(sizes):.0f} MiB")
        bot = Path(folder, "bot.py")
        bot.write_text(TRIVIAL_BOT)
        print(f"180 pieces of a controller: {statistics.median(measure('--bot', str(bot))[0] for _ in range(9)):.0f} ms")


if __name__ == "__main__":
    main()
