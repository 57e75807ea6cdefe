"""Puts the words on a board: spread out in the skill's manner, then packed if they need it."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice

from wordsheets.dice import Dice
from wordsheets.grid.cells import Direction
from wordsheets.kinds.wordsearch.board import Board, Spot, nth_bit, numbers_in
from wordsheets.kinds.wordsearch.guard import Guard

#: Puts one word on a board, and says whether it could.
Manner = Callable[[Board, int], bool]

_CANDIDATES = 4  # Places compared, to find the one furthest from other words.
_NEIGHBOURS = 40  # How many of the latest words that distance is measured to.
_TRIES = 8  # Places tried in one set before the guard's objections rule the set out.
_GENTLE_ROUNDS = 40  # Rearrangements in the skill's manner before packing takes over.
_RETRIED = 4  # Missing words tried again in each rearrangement.
_A_FEW_LETTERS = 12
_LOOSENING_ROUNDS = 80
_SPARE_WORTH = 0.6  # An empty cell's worth, where a missing letter costs 1.
_HEAT = 2.5  # The most by which a rearrangement may be worse and still be kept.


def quick_effort(words: int) -> int:
    """Enough for any list that is not crowded."""
    return 3000 + 80 * words


def full_effort(words: int) -> int:
    """Two or three seconds' work."""
    return max(100_000, quick_effort(words))


class Placer:
    """Effort is counted in steps, never in seconds, so that every machine makes the same grid."""

    def __init__(
        self, guard: Guard, dice: Dice, weights: dict[Direction, float], crossing: float
    ) -> None:
        self.guard, self.dice, self.weights, self.crossing = guard, dice, weights, crossing
        self.steps = 0

    def arrangements(self, board: Board, reserved: int, effort: int) -> Iterator[Board]:
        """Boards that hold every word and have `reserved` cells spare, until effort runs out.

        More effort only carries the same search further.
        """
        patience = 5 * quick_effort(len(board.words))
        board = self._put_all(board, self._spread)
        if _is_done(board, reserved):
            yield board
        for round_ in count():
            if self.steps >= effort or (self.steps > patience and _is_far_off(board)):
                return
            if round_ == _GENTLE_ROUNDS and _missing_letters(board) > _A_FEW_LETTERS:
                board = self._put_all(Board(board.track, board.words), self._pack)
            trial = self._rearranged(board, self._spread if round_ < _GENTLE_ROUNDS else self._pack)
            if _is_done(trial, reserved):
                board = trial
                if self.is_sound(board):
                    yield board
            elif _cost(trial) - _cost(board) <= _HEAT * self.dice.fraction() * self.dice.fraction():
                board = trial

    def loosened(self, board: Board, reserved: int) -> Board:
        """Uncross words until only `reserved` cells are spare, or as near as comes quickly."""
        for _ in range(_LOOSENING_ROUNDS):
            if board.spare == reserved:
                break
            trial = self._rearranged(board, self._avoid_crossing)
            if _is_done(trial, reserved) and trial.spare <= board.spare:
                board = trial
        return board

    def is_sound(self, board: Board) -> bool:
        """Lifting a word can expose a reading that was harmless inside it."""
        self.steps += len(board.track.cells) // 4
        return not self.guard.objects(board, filter(board.letters.__getitem__, board.track.cells))

    def _put_all(self, board: Board, manner: Manner) -> Board:
        numbers = self.dice.shuffled(range(len(board.words)))
        for number in sorted(numbers, key=lambda number: -len(board.words[number])):
            manner(board, number)
        return board

    def _rearranged(self, board: Board, manner: Manner) -> Board:
        """A copy with a few words lifted, and put back after some of the missing ones."""
        missing = [number for number in range(len(board.words)) if number not in board.spots]
        trial = board.copy()
        lifted = self._neighbours(board)
        for number in lifted:
            trial.lift(number)
        self.steps += 1
        for number in self.dice.shuffled(missing)[:_RETRIED] + self.dice.shuffled(lifted):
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
        return numbers_in(owners)

    def _spread(self, board: Board, number: int) -> bool:
        return self._spread_with(board, number, self.crossing)

    def _avoid_crossing(self, board: Board, number: int) -> bool:
        return self._spread_with(board, number, 0)

    def _spread_with(self, board: Board, number: int, wish_to_cross: float) -> bool:
        """Direction first, then place: otherwise diagonals starve as the grid fills."""
        sharing = board.starts(board.words[number])
        self.steps += 2 + len(board.track) // 4000
        if not sharing:
            return False
        crossing = sharing[1] if len(sharing) > 1 else 0
        apart = sharing[0] ^ crossing
        lanes = [board.track.lanes[direction] for direction in self._least_used(board)]
        if not wish_to_cross:
            choices = [starts & lane for starts in (apart, crossing) for lane in lanes]
        else:
            order = (crossing, apart) if self.dice.fraction() < wish_to_cross else (apart, crossing)
            choices = [starts & lane for lane in lanes for starts in order]
        return any(self._put_apart(board, number, starts) for starts in choices if starts)

    def _least_used(self, board: Board) -> list[Direction]:
        used = Counter(spot.direction for spot in board.spots.values())
        return sorted(
            self.weights, key=lambda d: (used[d] + self.dice.fraction()) / self.weights[d]
        )

    def _put_apart(self, board: Board, number: int, starts: int) -> bool:
        others = [
            _middle(board, spot) for spot in islice(reversed(board.spots.values()), _NEIGHBOURS)
        ]

        def distance(spot: Spot) -> int:
            row, column = _middle(board, spot)
            return min([(row - r) ** 2 + (column - c) ** 2 for r, c in others], default=0)

        spots = self._spots(board, number, starts)
        furthest = sorted(islice(spots, _CANDIDATES), key=distance, reverse=True)
        return any(self._put(board, number, spot) for each in (furthest, spots) for spot in each)

    def _pack(self, board: Board, number: int) -> bool:
        """Share as many letters as the guard allows."""
        self.steps += 1 + len(board.track) // 4000
        tried = 0
        for starts in reversed(board.starts(board.words[number])):
            for spot in self._spots(board, number, starts ^ tried):
                if self._put(board, number, spot):
                    return True
            tried = starts
        return False

    def _spots(self, board: Board, number: int, starts: int) -> Iterator[Spot]:
        """A few of the starts, at random."""
        total = starts.bit_count()
        for left in range(total, max(total - _TRIES, 0), -1):
            bit = nth_bit(starts, self.dice.below(left))
            starts ^= 1 << bit
            yield board.track.spot(bit, len(board.words[number]))

    def _put(self, board: Board, number: int, spot: Spot) -> bool:
        self.steps += 1
        if board.would_nest(spot):
            return False
        self.steps += 2 + len(spot.cells) // 8
        if self.guard.objects(board, board.place(number, spot)):
            board.lift(number)
            return False
        return True


def _middle(board: Board, spot: Spot) -> tuple[int, int]:
    return board.track.position(spot.cells[len(spot.cells) // 2])


def _is_done(board: Board, reserved: int) -> bool:
    return len(board.spots) == len(board.words) and board.spare >= reserved


def _missing_letters(board: Board) -> int:
    return sum(len(word) for number, word in enumerate(board.words) if number not in board.spots)


def _is_far_off(board: Board) -> bool:
    return _missing_letters(board) > _A_FEW_LETTERS + len(board.track.cells) // 25


def _cost(board: Board) -> float:
    return _missing_letters(board) - _SPARE_WORTH * board.spare
