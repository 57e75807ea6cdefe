"""Gets every word on to a board: spread out in the skill's manner, then packed if they need it.

When words are left over, a few are lifted and put back with them, and the change is kept by an
annealing rule. Effort is counted in steps, never seconds, so every machine makes the same grid.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from wordsheets.grid.bits import bits_in
from wordsheets.kinds.wordsearch.board import Board
from wordsheets.kinds.wordsearch.placement import Placer

#: Puts one word on a board, and says whether it could.
Manner = Callable[[Board, int], bool]

_GENTLE_ROUNDS = 40  # Rearrangements in the skill's manner before packing takes over.
_RETRIED = 4  # Missing words tried again in each rearrangement.
_A_FEW_LETTERS = 12
_SPARE_WORTH = 0.6  # An empty cell's worth, where a missing letter costs 1.
_HEAT = 2.5  # The most by which a rearrangement may be worse and still be kept.
_POLISH_ROUNDS = 80  # For uncrossing words; ten times as many while a message spells something.


class Effort(NamedTuple):
    steps: int
    #: Scales how many letters may still be missing for the search to be worth going on with.
    hope: float = 1


def quick_effort(words: int) -> Effort:
    """Enough for any list that is not crowded."""
    return Effort(3000 + 80 * words)


def full_effort(words: int) -> Effort:
    """Two seconds' work, for a size that we would like."""
    return Effort(max(120_000, quick_effort(words).steps))


def utmost_effort(words: int) -> Effort:
    """Five seconds' work, for the size that the teacher has asked for."""
    return Effort(max(350_000, quick_effort(words).steps), hope=1.4)


class Search:
    def __init__(self, placer: Placer, empty: Board, reserved: int) -> None:
        """`reserved` cells must be left spare, for a message."""
        self.placer, self.dice, self.empty, self.reserved = placer, placer.dice, empty, reserved

    def arrangements(self, effort: Effort) -> Iterator[Board]:
        """Finished boards, until effort runs out. More effort only carries the same search on."""
        placer, patience = self.placer, 5 * quick_effort(len(self.empty.words)).steps
        board = self._put_all(placer.spread)
        if self._is_done(board):
            yield board
        for round_ in count():
            if placer.steps >= effort.steps or (
                placer.steps > patience and _is_far_off(board, effort.hope)
            ):
                return
            if round_ == _GENTLE_ROUNDS and _missing_letters(board) > _A_FEW_LETTERS:
                board = self._put_all(placer.pack)
            trial = self._rearranged(
                board, placer.spread if round_ < _GENTLE_ROUNDS else placer.pack
            )
            if self._is_done(trial):
                board = trial
                if placer.is_sound(board):
                    yield board
            elif self._is_worth_keeping(trial, board):
                board = trial

    def polished(self, board: Board, flaws: Callable[[Board], int]) -> Board:
        """Moves words until the message has no flaws, and few cells are spare after it."""
        best = flaws(board)
        for round_ in range(10 * _POLISH_ROUNDS):
            if not best and (board.spare == self.reserved or round_ >= _POLISH_ROUNDS):
                break
            manner = self.dice.pick(
                [self.placer.avoid_crossing, *([self.placer.pack] if best else [])]
            )
            trial = self._rearranged(board, manner)
            if self._is_done(trial) and (best or trial.spare <= board.spare):
                self.placer.steps += self.reserved // 2
                if (score := flaws(trial)) <= best:
                    board, best = trial, score
        return board

    def _is_done(self, board: Board) -> bool:
        return len(board.spots) == len(board.words) and board.spare >= self.reserved

    def _is_worth_keeping(self, trial: Board, board: Board) -> bool:
        worse_by: float = _missing_letters(trial) - _missing_letters(board)
        worse_by -= _SPARE_WORTH * (trial.spare - board.spare)
        return worse_by <= _HEAT * self.dice.fraction() * self.dice.fraction()

    def _put_all(self, manner: Manner) -> Board:
        board = self.empty.copy()
        numbers = self.dice.shuffled(range(len(board.words)))
        for number in sorted(numbers, key=lambda number: -len(board.words[number])):
            manner(board, number)
        return board

    def _rearranged(self, board: Board, manner: Manner) -> Board:
        """A copy with a few words lifted, and put back after some of the missing ones."""
        trial, lifted = board.copy(), self._neighbours(board)
        for number in lifted:
            trial.lift(number)
        self.placer.steps += 1
        for number in self.dice.shuffled(_missing(board))[:_RETRIED] + self.dice.shuffled(lifted):
            manner(trial, number)
        return trial

    def _neighbours(self, board: Board) -> list[int]:
        """The words along a short line: lifting them together opens a gap."""
        track = board.track
        cell, step = self.dice.pick(track.cells), track.steps[self.dice.pick(list(track.lanes))]
        wanted, owners = 2 + self.dice.below(3), 0
        while 0 <= cell < track.span and owners.bit_count() < wanted:
            owners |= board.owners[cell]
            cell += step
        return bits_in(owners)


def _missing(board: Board) -> list[int]:
    return [number for number in range(len(board.words)) if number not in board.spots]


def _missing_letters(board: Board) -> int:
    return sum(len(board.words[number]) for number in _missing(board))


def _is_far_off(board: Board, hope: float) -> bool:
    return _missing_letters(board) > hope * (_A_FEW_LETTERS + len(board.track.cells) // 25)
