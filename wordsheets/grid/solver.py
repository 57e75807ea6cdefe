"""Finds words in a grid, in time that grows with its cells."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, compress, count, product, takewhile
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

_FENCE = "\n"
_AT_ONCE = 2000  # Cells.


class Stem(dict[str, "Stem | None"]):
    """How some words begin. Under any cell is the longer stem, if there is one."""

    __slots__ = ("_text", "_words", "word")

    def __init__(self, words: list[str], text: str = "", is_word: bool = False) -> None:
        self._words, self._text, self.word = words, text, text * is_word

    def __missing__(self, cell: str) -> "Stem | None":
        words, text = self._words, self._text + cell
        found = words[at] if (at := bisect_left(words, text)) < len(words) else ""
        longer = self[cell] = Stem(words, text, found == text) if found.startswith(text) else None
        return longer


#: The words that three cells begin with, each with its length; and their stem, if they are one.
_Opening = tuple[list[tuple[str, int]], Stem | None]


class WordIndex(dict[tuple[str, ...], _Opening | None]):
    """What any three cells open. Most open nothing, which is then known at a glance."""

    def __init__(self, words: Iterable[str]) -> None:
        self.root = Stem(sorted(words))

    def __missing__(self, cells: tuple[str, ...]) -> _Opening | None:
        stem, words = self.root, []
        for length, cell in enumerate(cells, 1):
            if (longer := stem[cell]) is None:
                break
            if (stem := longer).word:
                words.append((stem.word, length))
        opening = self[cells] = (words, longer) if words or longer is not None else None
        return opening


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
    stride, wanted = size_of(grid).columns + 1, set(directions)
    ways = [direction for direction in DIRECTIONS if direction in wanted]
    steps = [STEPS[direction][0] * stride + STEPS[direction][1] for direction in ways]
    cells, many, new = _fenced(grid, stride), len(ways), tuple.__new__
    for number, (words, stem) in _openings(cells, 2 * stride + 2, steps, index):
        start, way = number // many, number % many
        for word, length in words:
            if length > 1 or not way:
                yield new(Reading, (word, start // stride - 2, start % stride, ways[way], length))
        step, length = steps[way], 3
        while stem is not None and (stem := stem[cells[start + length * step]]) is not None:
            length += 1
            if stem.word:
                yield Reading(stem.word, start // stride - 2, start % stride, ways[way], length)


def _openings(
    cells: list[str], margin: int, steps: list[int], index: WordIndex
) -> Iterator[tuple[int, _Opening]]:
    """Numbered by cell and then step. No line of Python runs for those that open nothing."""

    def batch(first: int) -> Iterator[tuple[int, _Opening]]:
        last = min(first + _AT_ONCE, len(cells) - margin)
        found: list[_Opening | None] = [None] * ((last - first) * len(steps))
        for way, step in enumerate(steps):
            threes = zip(
                *(cells[first + n * step : last + n * step] for n in range(3)), strict=True
            )
            found[way :: len(steps)] = map(index.__getitem__, threes)
        return zip(compress(count(first * len(steps)), found), filter(None, found), strict=True)

    return chain.from_iterable(map(batch, range(margin, len(cells) - margin, _AT_ONCE)))


def every_line(grid: Grid) -> str:
    """All the lines in all eight directions, as one text with breaks between them."""
    stride = size_of(grid).columns + 1
    cells = _fenced(grid, stride)
    lines = [cells[n::step] for step in (1, stride - 1, stride, stride + 1) for n in range(step)]
    return "".join(map("".join, lines + [line[::-1] for line in lines]))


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
            stem: Stem | None = index.root
            for letter, length in spelt[start:]:
                if stem is None or (stem := stem[letter]) is None:
                    break
                if stem.word:
                    yield Reading(stem.word, row, column, direction, length)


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


def _fenced(grid: Grid, stride: int) -> list[str]:
    """The cells in one list with a fence all round, so that no walk needs a bounds check."""
    cells = [cell or _FENCE for row in grid for cell in (None, *row)]
    return [_FENCE] * 3 * stride + cells + [_FENCE] * (2 * stride + 2)
