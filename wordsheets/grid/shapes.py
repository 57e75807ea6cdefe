"""The outlines that a grid can take, at any size."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordsheets.grid.cells import Position, Size

#: Whether a point is inside. Both x and y run from -1 at the top left to 1.
Covers = Callable[[float, float], bool]


class Shape(NamedTuple):
    covers: Covers
    #: Width divided by height, at its best.
    aspect: float = 1.0
    #: The size it was drawn at, for a shape given as rows of `#` and `.`.
    drawn_size: Size | None = None
    #: Whether it comes to points, which would fall between the centres of cells.
    pointed: bool = False


@lru_cache(maxsize=32)
def positions_in(shape: Shape | None, size: Size) -> tuple[Position, ...]:
    if shape is None:
        return tuple(size.positions())

    def centre(index: int, count: int) -> float:
        offset = 2 * index - 1 - count
        # Drawing every cell towards the middle widens a point into whole cells.
        return (max(abs(offset) - 1, 0) if shape.pointed else abs(offset)) / (
            count if offset >= 0 else -count
        )

    return tuple(
        (row, column)
        for row, column in size.positions()
        if shape.covers(centre(column, size.columns), (2 * row - 1 - size.rows) / size.rows)
    )


def from_bitmap(rows: Sequence[Sequence[bool]], drawn: bool = False) -> Shape:
    height, width = len(rows), len(rows[0])

    def covers(x: float, y: float) -> bool:
        return rows[int((y + 1) / 2 * height)][int((x + 1) / 2 * width)]

    return Shape(covers, width / height, Size(height, width) if drawn else None)


def _symmetrical(*right_side: tuple[float, float]) -> Covers:
    """A polygon, from the corners of its right half in order."""
    edges = list(zip(right_side, [*right_side[1:], right_side[0]], strict=True))

    def covers(x: float, y: float) -> bool:
        crossings = sum(
            (y1 > y) != (y2 > y) and abs(x) < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in edges
        )
        return crossings % 2 == 1

    return covers


def _heart(x: float, y: float) -> bool:
    across, down = abs(x) - 0.49, y + 0.46
    return across * across + down * down <= 0.3 or (y > -0.4 and abs(x) <= min(1.03 - y, 1))


def _egg(x: float, y: float) -> bool:
    width = 1 + 0.2 * y
    return x * x / (width * width) + y * y <= 1.02


# Only + - * / are used, as they give the same result on every machine.
SHAPES = {
    "circle": Shape(lambda x, y: x * x + y * y <= 1.02),
    "cross": Shape(lambda x, y: min(abs(x), abs(y)) <= 0.41),
    "diamond": Shape(lambda x, y: abs(x) + abs(y) <= 1.001, pointed=True),
    "egg": Shape(_egg, aspect=0.8),
    "heart": Shape(_heart),
    "hexagon": Shape(lambda x, y: abs(x) + abs(y) / 2 <= 1.001, aspect=1.15),
    "ring": Shape(lambda x, y: 0.17 <= x * x + y * y <= 1.02),
    "star": Shape(
        _symmetrical((0, -1), (0.3, -0.36), (1.08, -0.36), (0.5, 0.24), (0.72, 1.08), (0, 0.6)),
        pointed=True,
    ),
    "tree": Shape(
        _symmetrical(
            (0, -1),
            (0.56, -0.42),
            (0.28, -0.42),
            (0.82, 0.14),
            (0.48, 0.14),
            (1.04, 0.72),
            (0.18, 0.72),
            (0.18, 1),
            (0, 1),
        ),
        aspect=0.9,
        pointed=True,
    ),
    "triangle": Shape(lambda x, y: abs(x) <= (y + 1) / 2, aspect=1.15, pointed=True),
}
