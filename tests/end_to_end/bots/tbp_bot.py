"""A small, weak speaker of the Tetris Bot Protocol, with the habits of real ones. HABITS in the environment names them.

It logs the type of each message to the file named by LOG, and fails if it is told of a game that cannot be.
"""

import json
import os
import sys
import time

HABITS = os.environ.get("HABITS", "").split()
NORTH = {
    "I": [(-1, 0), (1, 0), (2, 0)],
    "O": [(1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (1, 0), (0, 1)],
    "L": [(-1, 0), (1, 0), (1, 1)],
    "J": [(-1, 0), (1, 0), (-1, 1)],
    "S": [(-1, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (1, 0)],
}
ORIENTATIONS = ["north", "east", "south", "west"]


def cells_of(place):
    cells = [(0, 0), *NORTH[place["type"]]]
    for _ in range(ORIENTATIONS.index(place["orientation"])):
        cells = [(y, -x) for x, y in cells]
    return [(place["x"] + x, place["y"] + y) for x, y in cells]


def say(**message):
    print(json.dumps(message), flush=True)


class Game:
    def __init__(self, start):
        assert len(start["board"]) == 40 and start["randomizer"]["bag_state"]
        self.board, self.queue, self.hold = start["board"], start["queue"], start["hold"]
        self.began = time.monotonic()
        self.suggested = None

    def fits(self, place):
        return all(0 <= x < 10 and y >= 0 and not self.board[y][x] for x, y in cells_of(place))

    def cost(self, place):
        cells = cells_of(place)
        return sum(y + 6 * (y > 0 and (x, y - 1) not in cells and not self.board[y - 1][x]) for x, y in cells)

    def best(self):
        places = []
        # The last of equals wins, so an I, O, S or Z is named by its second name.
        for piece in (self.queue[0], self.hold or self.queue[1]):
            for orientation in ORIENTATIONS:
                for x in range(10):
                    place = {"type": piece, "orientation": orientation, "x": x, "y": 22}
                    if self.fits(place):
                        while self.fits({**place, "y": place["y"] - 1}):
                            place["y"] -= 1
                        places.append(place)
        return {"location": min(reversed(places), key=self.cost), "spin": "full" if "spins" in HABITS else "none", "own": 1}

    def play(self, move):
        place = move["location"]
        assert move == self.suggested and self.fits(place)
        if place["type"] != self.queue[0]:
            if self.hold is None:
                self.hold = self.queue.pop(0)
            else:
                self.hold, self.queue[0] = self.queue[0], self.hold
        assert self.queue.pop(0) == place["type"]
        for x, y in cells_of(place):
            self.board[y][x] = place["type"]
        self.board = [row for row in self.board if not all(row)]
        self.board += [[None] * 10 for _ in range(40 - len(self.board))]
        self.suggested = None


def main():
    while "endless" in HABITS:
        sys.stdout.write("x" * 4096)
    while "rubbish" in HABITS:
        sys.stdout.buffer.write(b"\xff\xfe{[ rubbish\n")
    while "silent" in HABITS:
        time.sleep(1)
    print("warming up")
    say(type="info", name="test", version="1", author="", features=None)
    game = None
    for line in sys.stdin:
        message = json.loads(line)
        kind = message["type"]
        with open(os.environ["LOG"], "a") as log:
            print(kind, file=log)
        if kind == "rules":
            say(type="weather")
            say(type="error", reason="unsupported_rules") if "refuses" in HABITS else say(type="ready")
        elif kind == "start":
            assert game is None
            game = Game(message)
        elif kind == "stop":
            game = None
        elif kind == "new_piece":
            game.queue.append(message["piece"])
        elif kind == "play":
            game.play(message["move"])
        elif kind == "suggest":
            assert game.suggested is None and len(game.queue) == 6
            game.suggested = game.best()
            if "floats" in HABITS:
                game.suggested["location"]["y"] += 3
            say(type="suggestion", moves=[] if "slow" in HABITS and time.monotonic() < game.began + 0.15 else [game.suggested])
        elif kind == "quit" and "stays" not in HABITS:
            return
    raise RuntimeError("the end of input")


main()
