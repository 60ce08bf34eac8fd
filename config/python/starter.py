"""A first Tetris bot. It tries each place for the piece, and takes the one that leaves the best field.

Run it with `tetris --bot` and this folder. The game starts again each time that you save.
"""

from __future__ import annotations

from typing import Any

# The field is a list of 220 numbers, row after row from the top. 0 is an empty cell.
WIDTH = 10
HEIGHT = 22


def fits(field: list[int], cells: list[tuple[int, int]]) -> bool:
    return all(0 <= x < WIDTH and 0 <= y < HEIGHT and field[y * WIDTH + x] == 0 for x, y in cells)


def dropped(field: list[int], shape: Any, direction: int, x: int) -> list[int] | None:
    """The field after the piece has fallen down column x, or None if it has no room there."""
    y = 2
    if not fits(field, list(shape.getCoords(direction, x, y))):
        return None
    while fits(field, list(shape.getCoords(direction, x, y + 1))):
        y += 1
    after = list(field)
    for cell_x, cell_y in shape.getCoords(direction, x, y):
        after[cell_y * WIDTH + cell_x] = shape.shape
    return after


def judge(field: list[int]) -> float:
    """How good a field is: the higher, the better. This is the part to improve.

    Ideas: reward full rows. Look at nextShape too. Keep one column free, since four rows at once score 1300.
    """
    heights = []
    holes = 0
    for x in range(WIDTH):
        column = field[x::WIDTH]
        top = next((y for y in range(HEIGHT) if column[y] != 0), HEIGHT)
        heights.append(HEIGHT - top)
        holes += column[top:].count(0)
    bumps = sum(abs(heights[x] - heights[x + 1]) for x in range(WIDTH - 1))
    return -5 * holes - bumps - max(heights)


class Block_Controller:
    def GetNextMove(self, nextMove: dict[str, Any], GameStatus: dict[str, Any]) -> dict[str, Any]:
        """The game calls this for each piece. Try print(GameStatus) to see all that it tells you."""
        field = GameStatus["field_info"]["backboard"]
        piece = GameStatus["block_info"]["currentShape"]

        choices = []
        for direction in piece["direction_range"]:
            for x in range(WIDTH):
                after = dropped(field, piece["class"], direction, x)
                if after is not None:
                    choices.append((judge(after), direction, x))
        value, direction, x = max(choices, default=(0, 0, 5))
        print("best value:", value)

        nextMove["strategy"]["direction"] = direction  # Clockwise quarter turns, 0 to 3.
        nextMove["strategy"]["x"] = x  # The column of the piece's centre, 0 to 9.
        nextMove["strategy"]["y_operation"] = 1  # 1 drops it. With 0 it falls y_moveblocknum rows.
        nextMove["strategy"]["y_moveblocknum"] = 1
        return nextMove


BLOCK_CONTROLLER = Block_Controller()
