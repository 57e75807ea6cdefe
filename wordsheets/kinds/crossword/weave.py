"""Words that are all joined to one another, on a canvas. Here every word runs right or down.

A set of cells is an integer with a bit for each, row after row. So all the places for a word cost
a few shifts for each of its letters, however many words there are to cross.
"""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from itertools import combinations
from math import isqrt
from typing import NamedTuple

from wordsheets.dice import Dice
from wordsheets.grid.bits import bits_in
from wordsheets.grid.cells import LARGEST_SIDE, Position, Size
from wordsheets.language.languages import Cells
from wordsheets.language.letters import fold

_TRIES = 4  # Places with one number of crossings, in case some spell a blocked word.


class Slot(NamedTuple):
    word: Cells
    row: int
    column: int
    down: bool

    @property
    def positions(self) -> list[Position]:
        down, across = (1, 0) if self.down else (0, 1)
        return [(self.row + n * down, self.column + n * across) for n in range(len(self.word))]


class Box(NamedTuple):
    """The first and last rows and columns."""

    top: int
    left: int
    bottom: int
    right: int


class Thread(NamedTuple):
    """A word in its place."""

    cells: int
    box: Box
    down: bool


class Weave:
    def __init__(self, words: list[Cells], blocked: frozenset[str]) -> None:
        lengths = [len(word) for word in words]
        self.side = min(isqrt(6 * sum(lengths)) + max(lengths), LARGEST_SIDE)
        #: An unused column keeps the rows apart.
        self.stride = self.side + 1
        self.threads: dict[Cells, Thread] = {}
        self.box = Box(0, 0, 0, 0)
        #: The cells of the words across, and of those down.
        self._ways = [0, 0]
        self._holding = {letter: 0 for word in words for letter in word}
        #: By cell. One that has been lifted is left as it was.
        self._letters = [""] * self.stride**2
        self._blocked = blocked
        widest = max(len(fold(letter)) for letter in self._holding)
        #: It takes more than two cells to spell a blocked word.
        self._pairs_are_clean = _shortest(blocked) > 2 * widest

    def copy(self) -> "Weave":
        twin = copy(self)
        twin.threads, twin._holding = self.threads.copy(), self._holding.copy()
        twin._ways, twin._letters = self._ways[:], self._letters[:]
        return twin

    @property
    def size(self) -> Size:
        top, left, bottom, right = self.box
        return Size(bottom - top + 1, right - left + 1)

    @property
    def crossings(self) -> int:
        return (self._ways[0] & self._ways[1]).bit_count()

    def slots(self) -> list[Slot]:
        """Counting from 0 at the top left of the box."""
        return [
            Slot(word, box.top - self.box.top, box.left - self.box.left, down)
            for word, (_, box, down) in self.threads.items()
        ]

    def begin(self, word: Cells, down: bool) -> None:
        middle, start = self.side // 2, (self.side - len(word)) // 2
        row, column = (start, middle) if down else (middle, start)
        self._add(word, row * self.stride + column, down)

    def join(self, word: Cells, limit: Size, dice: Dice) -> bool:
        """Where it crosses most words, and keeps the box within the limit."""
        top, left, bottom, right = self.box
        rows, columns, last = limit.rows - 1, limit.columns - 1, self.side - 1
        room = _cells_in(
            max(bottom - rows, 0),
            max(right - columns, 0),
            min(top + rows, last),
            min(left + columns, last),
            self.stride,
        )
        across = self._starts(word, False, room) if len(word) <= limit.columns else (0, 0, 0)
        down = self._starts(word, True, room) if len(word) <= limit.rows else (0, 0, 0)
        if across == down == (0, 0, 0):
            return False
        for starts in zip(across, down, strict=True):
            if starts[0] or starts[1]:
                places = [(start, way) for way in (False, True) for start in bits_in(starts[way])]
                for _ in range(min(len(places), _TRIES)):
                    if self._is_clean(self._add(word, *places.pop(dice.below(len(places))))):
                        return True
                    self.lift([word])
        return False

    def lift(self, words: Iterable[Cells]) -> None:
        for word in words:
            cells, _, down = self.threads.pop(word)
            self._ways[down] ^= cells
            kept = ~cells | self._ways[not down]
            for letter in word:
                self._holding[letter] &= kept
        tops, lefts, bottoms, rights = zip(*(t.box for t in self.threads.values()), strict=True)
        self.box = Box(min(tops), min(lefts), max(bottoms), max(rights))

    def adrift(self) -> list[Cells]:
        """The words that lifting others has parted from the main body, or left side by side."""
        across, down = self._ways
        touching = 0
        for step, only in ((1, down & ~across), (self.stride, across & ~down)):
            touching |= only & only >> step
        if touching:
            return [word for word, thread in self.threads.items() if thread.cells & touching]
        largest, rest = 0, [thread.cells for thread in self.threads.values()]
        while rest:
            body, before = rest.pop(), 0
            while body != before:
                before = body
                for cells in rest:
                    if cells & body:
                        body |= cells
                rest = [cells for cells in rest if not cells & before]
            largest = max(largest, body, key=int.bit_count)
        return [word for word, thread in self.threads.items() if not thread.cells & largest]

    def _starts(self, word: Cells, down: bool, room: int) -> tuple[int, int, int]:
        """Where the word could start so as to cross three others or more, two, and one."""
        step, aside = (self.stride, 1) if down else (1, self.stride)
        used = self._ways[0] | self._ways[1]
        clear = room & ~(used | used << aside | used >> aside)
        crossable, fits = ~self._ways[down], ~(used << step | used >> step * len(word))
        once = twice = thrice = offset = 0
        holding = self._holding
        for letter in word:
            hook = holding[letter] & crossable
            fits &= (hook | clear) >> offset
            if not fits:
                return 0, 0, 0
            if hook := hook >> offset & fits:
                once, twice, thrice = once | hook, twice | once & hook, thrice | twice & hook
            offset += step
        return thrice & fits, (twice ^ thrice) & fits, (once ^ twice) & fits

    def _add(self, word: Cells, start: int, down: bool) -> int:
        """Gives its cells."""
        step, bit, cells = self.stride if down else 1, 1 << start, 0
        for letter in word:
            self._holding[letter] |= bit
            cells, bit = cells | bit, bit << step
        self._letters[start : start + step * len(word) : step] = word
        row, column = divmod(start, self.stride)
        own = Box(row, column, *divmod(start + step * (len(word) - 1), self.stride))
        top, left, bottom, right = self.box = self.box if self.threads else own
        if row < top or column < left or own.bottom > bottom or own.right > right:
            self.box = Box(
                min(top, row), min(left, column), max(bottom, own[2]), max(right, own[3])
            )
        self.threads[word] = Thread(cells, own, down)
        self._ways[down] |= cells
        return cells

    def _is_clean(self, cells: int) -> bool:
        """Rows and columns spell only answers, so only a diagonal could spell a blocked word."""
        used = self._ways[0] | self._ways[1]
        for step in (self.stride - 1, self.stride + 1):
            lines, before = cells, 0
            while lines != before:
                before, lines = lines, lines | used & (lines << step | lines >> step)
            firsts = lines & ~(lines << step) & lines >> step
            for first in bits_in(firsts & lines >> 2 * step if self._pairs_are_clean else firsts):
                if _spells(self._line(first, step, lines), self._blocked):
                    return False
        return True

    def _line(self, first: int, step: int, lines: int) -> Cells:
        end = first + step
        while lines >> end & 1:
            end += step
        return tuple(self._letters[first:end:step])


@lru_cache(maxsize=20_000)
def _spells(line: Cells, blocked: frozenset[str]) -> bool:
    """Whether two or more cells of the line spell a blocked word, even from inside a cell."""
    cells = list(map(fold, line))
    for order in (cells, cells[::-1]):
        text = "".join(order)
        runs = {text[a:b] for a, b in combinations(range(len(text) + 1), 2)}
        if len(text) > len(cells):
            runs |= {run[::-1] for run in runs}
        if any(not any(run in cell for cell in cells) for run in runs & blocked):
            return True
    return False


@lru_cache(maxsize=8)
def _shortest(blocked: frozenset[str]) -> int:
    return min(map(len, blocked), default=LARGEST_SIDE)


@lru_cache(maxsize=5000)
def _cells_in(top: int, left: int, bottom: int, right: int, stride: int) -> int:
    row = (1 << right - left + 1) - 1 << left
    return sum(row << number * stride for number in range(top, bottom + 1))
