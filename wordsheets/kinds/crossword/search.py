"""Weaves words tightly: again and again a few are taken out, and put back better.

Whenever all the words are in, the box that they must fit is made smaller. A change is kept by an
annealing rule. Effort is counted in words tried, never in seconds, so every machine makes the same
grid.
"""

from collections import deque
from collections.abc import Collection, Iterable
from math import isqrt

from wordsheets.dice import Dice
from wordsheets.grid.cells import Size
from wordsheets.kinds.crossword.weave import Slot, Weave
from wordsheets.language.languages import Cells

_EFFORT = 6500
_CROSSING_WORTH = 14  # In cells of area.
_WIDER = 1.15  # The room above the clues is a little wider than it is tall.
_FIRST_ROOM = 2.2  # Cells for each letter.
#: What a crossing is worth, and the most by which a change may be worse, in missing letters.
_PULL, _HEAT = 6, 18
_RETRIED = 6  # Missing words tried in one change.
_LIFTED = 4  # The most words taken out for one change.
_SHRINKING = 0.4  # Of the effort.


def clusters_of(
    words: list[Cells], blocked: frozenset[str], dice: Dice, varied: bool
) -> list[list[Slot]]:
    """The largest first. A single letter stands alone, as it would be lost inside any word.

    A short list has few best weaves, so for one of many `varied` grids the search stops early.
    """
    waiting, clusters = [word for word in words if len(word) > 1], list[list[Slot]]()
    while waiting:
        effort = min(_EFFORT, len(waiting) ** 4 // 20 if varied else 20 * len(waiting) ** 2)
        search = _Search(waiting, blocked, dice)
        best = search.fresh() if clusters else search.tightened(search.fullest(), effort)
        waiting = [word for word in waiting if word not in best.threads]
        clusters.append(best.slots())
    alone = [[Slot(word, 0, 0, False)] for word in words if len(word) == 1]
    return sorted(clusters, key=len, reverse=True) + alone


class _Search:
    def __init__(self, words: list[Cells], blocked: frozenset[str], dice: Dice) -> None:
        self.words, self.dice, self.empty, self.spent = words, dice, Weave(words, blocked), 0
        self.unlimited = Size(self.empty.side, self.empty.side)

    def fresh(self) -> Weave:
        """A new weave, in a box that grows only when no remaining word can join."""
        weave, (first, *waiting) = self.empty.copy(), self._longest_first(self.words)
        weave.begin(first, self.dice.fraction() < 0.4)
        side = max(isqrt(int(_FIRST_ROOM * sum(map(len, self.words)))), len(first))
        for more in (0, 1, 2, 4, 8, weave.side):
            waiting = self._joined(weave, waiting, Size(side + more, side + more))
        return weave

    def fullest(self) -> Weave:
        """The weave with as many of the words as can be made to join."""
        best = current = self.fresh()
        while len(best.threads) < len(self.words) and self.spent < min(
            _EFFORT, 100 * len(self.words) ** 2
        ):
            anew = self.dice.fraction() < 0.02
            current = self.fresh() if anew else self._changed(current, self.unlimited)
            best = max(best, current, key=lambda weave: len(weave.threads))
        return best

    def tightened(self, best: Weave, effort: int) -> Weave:
        """Shrinks the weave's box, and then looks for more crossings inside it."""
        self.words, self.spent = [word for word in self.words if word in best.threads], 0
        current, limit = self._squeezed(best)
        while self.spent < effort * _SHRINKING:
            current = self._changed(current, limit)
            if len(current.threads) == len(self.words):
                best = min(best, current, key=_cost)
                current, limit = self._squeezed(current)
        current, limit = best, best.size
        while self.spent < effort:
            current = self._changed(current, limit)
            if len(current.threads) == len(self.words):
                best = min(best, current, key=_cost)
        return best

    def _squeezed(self, weave: Weave) -> tuple[Weave, Size]:
        """The weave without the words in one outer row or column, and the smaller size."""
        rows, columns = weave.size
        edge = 2 * self.dice.below(2) + (1 if columns > rows * _WIDER else 0)  # Of a `Box`.
        outer = [w for w, thread in weave.threads.items() if thread.box[edge] == weave.box[edge]]
        return self._without(weave, outer), Size(rows - 1 + edge % 2, columns - edge % 2)

    def _changed(self, weave: Weave, limit: Size) -> Weave:
        placed, dice = list(weave.threads), self.dice
        missing = [word for word in self.words if word not in weave.threads]
        trial = self._without(weave, {dice.pick(placed) for _ in range(1 + dice.below(_LIFTED))})
        lifted = [word for word in placed if word not in trial.threads]
        waiting = self._longest_first(missing)[:_RETRIED] + self._longest_first(lifted)
        self._joined(trial, waiting, limit)
        worse_by = _worth(weave) - _worth(trial)
        return trial if worse_by <= _HEAT * dice.fraction() * dice.fraction() else weave

    def _without(self, weave: Weave, words: Collection[Cells]) -> Weave:
        """A copy without these words, or any that were joined to the rest only through them."""
        self.spent += 2 + len(self.words) // 10
        trial = weave.copy()
        while words:
            if len(words) == len(trial.threads):
                return weave.copy()
            trial.lift(words)
            words = trial.adrift()
        return trial

    def _longest_first(self, words: Iterable[Cells]) -> list[Cells]:
        """The words roughly by length, so that long ones go in while there is room."""
        return sorted(words, key=lambda word: -len(word) - 6 * self.dice.fraction())

    def _joined(self, weave: Weave, waiting: list[Cells], limit: Size) -> list[Cells]:
        """Gives those that would not join."""
        queue, failures = deque(waiting), 0
        while failures < len(queue):
            self.spent += 1
            if weave.join(word := queue.popleft(), limit, self.dice):
                failures = 0
            else:
                queue.append(word)
                failures += 1
        return list(queue)


def _worth(weave: Weave) -> float:
    return sum(map(len, weave.threads)) + _PULL * weave.crossings


def _cost(weave: Weave) -> float:
    rows, columns = weave.size
    return rows * columns - _CROSSING_WORTH * weave.crossings
