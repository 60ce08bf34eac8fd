"""What a controller of seigot/tetris imports from its game: the pieces' shapes, and a view of the field and the queue.

x runs to the right and y downwards. The names are that game's. Changing anything here does not change the real game.
"""

from __future__ import annotations

from typing import Optional, Tuple

Cell = Tuple[int, int]
Record = Tuple[Optional["Shape"], Optional[int], Optional[Tuple[int, ...]]]

# By the piece's number: its cells about its pivot, and how many of its directions differ.
_UPRIGHT = (
    ((0, 0), (0, 0), (0, 0), (0, 0)),
    ((0, -1), (0, 0), (0, 1), (0, 2)),
    ((0, -1), (0, 0), (0, 1), (1, 1)),
    ((0, -1), (0, 0), (0, 1), (-1, 1)),
    ((0, -1), (0, 0), (0, 1), (1, 0)),
    ((0, 0), (0, -1), (1, 0), (1, -1)),
    ((0, 0), (0, -1), (-1, 0), (1, -1)),
    ((0, 0), (0, -1), (1, 0), (-1, -1)),
)
_DIRECTIONS = (4, 2, 4, 4, 4, 1, 2, 2)


def _turned(cells: tuple[Cell, ...], turns: int) -> tuple[Cell, ...]:
    return _turned(tuple((-y, x) for x, y in cells), turns - 1) if turns else cells


_OFFSETS = [[_turned(cells, turns % count) for turns in range(4)] for cells, count in zip(_UPRIGHT, _DIRECTIONS)]


class Shape:
    shapeNone, shapeI, shapeL, shapeJ, shapeT, shapeO, shapeS, shapeZ = range(8)
    shapeCoord = _UPRIGHT

    def __init__(self, shape: int = 0) -> None:
        self.shape = shape

    def getRotatedOffsets(self, direction: int) -> tuple[Cell, ...]:
        return _OFFSETS[self.shape][int(direction) % 4]

    def getCoords(self, direction: int, x: int, y: int) -> list[Cell]:
        return [(x + right, y + down) for right, down in _OFFSETS[self.shape][int(direction) % 4]]

    def getBoundingOffsets(self, direction: int) -> tuple[int, int, int, int]:
        across, down = zip(*self.getRotatedOffsets(direction))
        return min(across), max(across), min(down), max(down)


class BoardData:
    """run_controller.py fills it in before each move."""

    width = 10
    height = 22

    def __init__(self) -> None:
        self.backBoard = [0] * self.width * self.height
        self.currentShape = self.nextShape = Shape()
        self.currentDirection = self.currentX = self.currentY = self.random_seed = 0
        self.holdShape: Shape | None = None
        self.ShapeList: list[Shape] = []

    def getData(self) -> list[int]:
        return list(self.backBoard)

    def getDataWithCurrentBlock(self) -> list[int]:
        cells = self.getData()
        for x, y in self.getCurrentShapeCoord():
            cells[y * self.width + x] = self.currentShape.shape
        return cells

    def getValue(self, x: int, y: int) -> int:
        return self.backBoard[y * self.width + x]

    def getCurrentShapeCoord(self) -> list[Cell]:
        return self.currentShape.getCoords(self.currentDirection, self.currentX, self.currentY)

    def tryMove(self, shape: Shape, direction: int, x: int, y: int) -> bool:
        cells = shape.getCoords(direction, x, y)
        return all(0 <= x < self.width and 0 <= y < self.height and not self.getValue(x, y) for x, y in cells)

    def tryMoveCurrent(self, direction: int, x: int, y: int) -> bool:
        return self.tryMove(self.currentShape, direction, x, y)

    def getShapeListLength(self) -> int:
        return len(self.ShapeList)

    def getShapeDataFromShapeClass(self, shape: Shape | None) -> Record:
        return (shape, shape.shape, tuple(range(_DIRECTIONS[shape.shape]))) if shape else (None, None, None)

    def getShapeData(self, place: int) -> Record:
        return self.getShapeDataFromShapeClass(self.ShapeList[place])

    def getholdShapeData(self) -> Record:
        return self.getShapeDataFromShapeClass(self.holdShape)


BOARD_DATA = BoardData()
