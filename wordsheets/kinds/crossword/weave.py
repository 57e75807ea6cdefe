"""Interlocks words into compact clusters. Here every word runs right or down."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordsheets.dice import Dice
from wordsheets.grid.cells import LARGEST_SIDE, Position
from wordsheets.language.languages import Cells
from wordsheets.language.letters import fold

_CROSSING_WORTH = 14  # In cells of area.
_TOO_BIG = 10**9
_MOST_HOOKS = 25  # Cells with one letter that a word tries to cross.
_WIDER = 1.15  # The room above the clues is a little wider than it is tall.


class Slot(NamedTuple):
    word: Cells
    row: int
    column: int
    down: bool

    @property
    def positions(self) -> list[Position]:
        down, across = self.down, not self.down
        return [(self.row + n * down, self.column + n * across) for n in range(len(self.word))]


class Cluster:
    """Words that are all joined to one another."""

    def __init__(self, slots: list[Slot], blocked: frozenset[str]) -> None:
        self.slots: list[Slot] = []
        self.letters: dict[Position, str] = {}
        self.top, self.left = self.bottom, self.right = slots[0].row, slots[0].column
        self._blocked = blocked
        #: By letter, the cells that one word has, with whether a second would run down.
        self._hooks: dict[str, dict[Position, bool]] = defaultdict(dict)
        for slot in slots:
            self._add(slot)

    @property
    def cost(self) -> float:
        crossings = sum(len(slot.word) for slot in self.slots) - len(self.letters)
        return _bulk(self.bottom - self.top, self.right - self.left) - _CROSSING_WORTH * crossings

    def join(self, word: Cells, dice: Dice) -> bool:
        ranked = sorted(
            (self._bulk_with(slot) - _CROSSING_WORTH * (crossings + dice.fraction()), slot)
            for slot in dict.fromkeys(self._through_hooks(word, dice))
            if (crossings := self._crossings(slot))
        )
        best = next((s for cost, s in ranked if cost < _TOO_BIG / 2 and self._is_clean(s)), None)
        if best:
            self._add(best)
        return best is not None

    def _through_hooks(self, word: Cells, dice: Dice) -> Iterator[Slot]:
        for offset, letter in enumerate(word):
            hooks = list(self._hooks[letter].items())
            if len(hooks) > _MOST_HOOKS:
                hooks = [dice.pick(hooks) for _ in range(_MOST_HOOKS)]
            for (row, column), down in hooks:
                yield Slot(word, row - offset * down, column - offset * (not down), down)

    def _crossings(self, slot: Slot) -> int:
        """Zero if the word would touch another anywhere but at a crossing."""
        word, row, column, down = slot
        letters, across, count = self.letters, not down, 0
        if (row - down, column - across) in letters:
            return 0
        for letter in word:
            if (row, column) in letters:
                if self._hooks[letter].get((row, column)) != down:
                    return 0
                count += 1
            elif (row - across, column - down) in letters or (
                row + across,
                column + down,
            ) in letters:
                return 0
            row, column = row + down, column + across
        return 0 if (row, column) in letters else count

    def _bulk_with(self, slot: Slot) -> float:
        word, row, column, down = slot
        last_row, last_column = row + (len(word) - 1) * down, column + (len(word) - 1) * (not down)
        height = max(self.bottom, last_row) - min(self.top, row)
        return _bulk(height, max(self.right, last_column) - min(self.left, column))

    def _is_clean(self, slot: Slot) -> bool:
        """Rows and columns spell only answers, so only a diagonal could spell a blocked word."""
        for (row, column), letter in zip(slot.positions, slot.word, strict=True):
            for lean in (1, -1):
                before, after = self._ray(row, column, -1, -lean), self._ray(row, column, 1, lean)
                line = [*reversed(before), fold(letter), *after]
                runs = (line[a:b] for b in range(2, len(line) + 1) for a in range(b - 1))
                if any({"".join(run), "".join(run[::-1])} & self._blocked for run in runs):
                    return False
        return True

    def _ray(self, row: int, column: int, down: int, across: int) -> list[str]:
        letters = []
        while (row := row + down, column := column + across) in self.letters:
            letters.append(fold(self.letters[row, column]))
        return letters

    def _add(self, slot: Slot) -> None:
        self.slots.append(slot)
        for position, letter in zip(slot.positions, slot.word, strict=True):
            if position in self.letters:
                del self._hooks[letter][position]
            else:
                self.letters[position], self._hooks[letter][position] = letter, not slot.down
        row, column = slot.positions[-1]
        self.top, self.left = min(self.top, slot.row), min(self.left, slot.column)
        self.bottom, self.right = max(self.bottom, row), max(self.right, column)


def _bulk(height: int, width: int) -> float:
    """Area, with a long thin grid counted as the larger square that it makes the page hold."""
    if max(height, width) >= LARGEST_SIDE:
        return _TOO_BIG
    side = max((height + 1) * _WIDER, width + 1)
    return ((height + 1) * (width + 1) + side * side) / 2


def weave(
    words: list[Cells], blocked: frozenset[str], dice: Dice, kept: list[Slot]
) -> list[Cluster]:
    """One try, carrying on from the `kept` slots of another. The largest cluster comes first."""
    placed = {slot.word for slot in kept}
    # Long words go in early, while there is room.
    waiting = sorted(
        (w for w in words if w not in placed), key=lambda w: -len(w) - 5 * dice.fraction()
    )
    clusters: list[Cluster] = []
    while waiting or not clusters:
        if clusters or not kept:
            first = waiting.pop(0)
            kept = [Slot(first, 0, 0, len(first) > 1 and dice.fraction() < 0.4)]
        cluster, before = Cluster(kept, blocked), -1
        # A single letter would be lost inside any word that it joined.
        while len(waiting) != before and len(cluster.letters) > 1:
            before = len(waiting)
            waiting = [word for word in waiting if len(word) == 1 or not cluster.join(word, dice)]
        clusters.append(cluster)
    return sorted(clusters, key=lambda cluster: (-len(cluster.slots), -len(cluster.letters)))
