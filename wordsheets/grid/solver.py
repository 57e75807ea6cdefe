"""Finds words in a grid, in time that grows with its cells."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from wordsheets.grid.cells import (
    DIRECTIONS,
    STEPS,
    Direction,
    Grid,
    Position,
    folded_grid,
    letters_of,
    run,
    size_of,
)


class WordIndex(dict[str, bool | None]):
    """For any text: True if it is a word, False if it only starts one, and None if neither."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words)

    def __missing__(self, text: str) -> bool | None:
        at = bisect_left(self._words, text)
        starts = at < len(self._words) and self._words[at].startswith(text)
        verdict = self[text] = self._words[at] == text if starts else None
        return verdict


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
    grid: Grid, index: WordIndex, directions: Iterable[Direction] = DIRECTIONS
) -> Iterator[Reading]:
    """Every reading that is a word, by row, column, direction, then length.

    A single cell reads the same in every direction, and is given once.
    """
    stride = size_of(grid).columns + 1
    cells = _fenced(grid, stride)
    ways = [(d, STEPS[d][0] * stride + STEPS[d][1]) for d in DIRECTIONS if d in set(directions)]
    for start, first in enumerate(cells):
        if first is None or index[first] is None:
            continue
        row, column = divmod(start, stride)
        if index[first]:
            yield Reading(first, row, column, ways[0][0], 1)
        for direction, step in ways:
            text, at = first, start + step
            while (cell := cells[at]) is not None:
                text += cell
                if (verdict := index[text]) is None:
                    break
                if verdict:
                    yield Reading(text, row, column, direction, (at - start) // step + 1)
                at += step


def letter_readings(
    grid: Grid, index: WordIndex, directions: Iterable[Direction] = DIRECTIONS
) -> Iterator[Reading]:
    """As a child reads cells of several letters: from any of them, and either way through each."""
    letters = letters_of(grid)
    for (row, column), direction, way in product(letters, directions, (1, -1)):
        ahead = map(letters.get, run(row, column, direction, max(size_of(grid))))
        spelt = [
            (c, n) for n, cell in enumerate(takewhile(bool, ahead), 1) for c in str(cell)[::way]
        ]
        for start in range(len(letters[row, column])):
            text = ""
            for letter, length in spelt[start:]:
                if (verdict := index[text := text + letter]) is None:
                    break
                if verdict:
                    yield Reading(text, row, column, direction, length)


def blocked_readings(
    grid: Grid,
    blocked: frozenset[str],
    directions: Iterable[Direction] = DIRECTIONS,
    by_letter: bool = False,
) -> Iterator[Reading]:
    """Every reading of a blocked word, whatever the accents."""
    read = letter_readings if by_letter else readings
    return read(folded_grid(grid), _shared_index(blocked), directions)


_shared_index = lru_cache(maxsize=8)(WordIndex)


def _fenced(grid: Grid, stride: int) -> Sequence[str | None]:
    """The cells in one list with `None` all round, so that no walk needs a bounds check."""
    cells: list[str | None] = [None] * stride
    for row in grid:
        cells += [None, *row]
    return cells + [None] * (stride + 1)
