"""Finds words in a grid, in time that grows with its cells."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from wordsheets.grid.cells import DIRECTIONS, STEPS, Direction, Grid, Position, run, size_of


class Lexicon(Protocol):
    def __contains__(self, word: str, /) -> bool: ...

    def has_prefix(self, prefix: str, /) -> bool: ...


class Reading(NamedTuple):
    """A straight run of cells, and what it spells."""

    text: str
    row: int
    column: int
    direction: Direction
    length: int

    @property
    def positions(self) -> list[Position]:
        return run(self.row, self.column, self.direction, self.length)


def readings(
    grid: Grid, lexicon: Lexicon, directions: Iterable[Direction] = DIRECTIONS
) -> Iterator[Reading]:
    """Every reading that is a word, by row, column, direction, then length.

    A single cell reads the same in every direction, and is given once.
    """
    stride = size_of(grid).columns + 1
    cells = _fenced(grid, stride)
    ways = [(d, STEPS[d][0] * stride + STEPS[d][1]) for d in DIRECTIONS if d in set(directions)]
    verdicts = _Verdicts(lexicon)
    for start, first in enumerate(cells):
        if first is None or verdicts[first] is None:
            continue
        row, column = divmod(start, stride)
        if verdicts[first]:
            yield Reading(first, row, column, ways[0][0], 1)
        for direction, step in ways:
            text, at = first, start + step
            while (cell := cells[at]) is not None:
                text += cell
                if (verdict := verdicts[text]) is None:
                    break
                if verdict:
                    yield Reading(text, row, column, direction, (at - start) // step + 1)
                at += step


def _fenced(grid: Grid, stride: int) -> Sequence[str | None]:
    """The cells in one list with `None` all round, so that no walk needs a bounds check."""
    cells: list[str | None] = [None] * stride
    for row in grid:
        cells += [None, *row]
    return cells + [None] * (stride + 1)


class _Verdicts(dict[str, bool | None]):
    """True for a word, False for the start of one, None for a dead end."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def __missing__(self, text: str) -> bool | None:
        verdict = self[text] = text in self.lexicon if self.lexicon.has_prefix(text) else None
        return verdict
