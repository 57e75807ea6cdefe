"""Tries a rearrangement roughly, which is several times quicker than making it on the board.

It ignores the guard. Most rearrangements are no better, or end as they began, and so need no more.
"""

from typing import NamedTuple

from wordsheets.dice import Dice
from wordsheets.grid.bits import nth_bit
from wordsheets.kinds.wordsearch.board import Board, Spot
from wordsheets.language.languages import Cells


class Sketch(NamedTuple):
    #: Of the waiting words that would fit.
    spots: dict[int, Spot]
    spare: int


def sketched(board: Board, lifted: list[int], waiting: list[int], dice: Dice) -> Sketch:
    free, holding, spare = board.free, board.holding.copy(), board.spare
    words, owners, bits_of = board.words, board.owners, board.track.bits
    others, spots = ~sum([1 << number for number in lifted]), {}
    for cell in {cell for number in lifted for cell in board.spots[number].cells}:
        if not owners[cell] & others:
            free ^= (bits := bits_of(cell))
            holding[board.letters[cell]] ^= bits
            spare += 1
    for number in waiting:
        if starts := _best_starts(word := words[number], free, holding):
            bit = nth_bit(starts, dice.below(starts.bit_count()))
            spots[number] = spot = board.track.spot(bit, len(word))
            for bits, letter in zip(map(bits_of, spot.cells), word, strict=True):
                if free & bits:
                    free ^= bits
                    holding[letter] ^= bits
                    spare -= 1
    return Sketch(spots, spare)


def _best_starts(word: Cells, free: int, holding: dict[str, int]) -> int:
    """Where it shares most letters, counting up to four."""
    fits, one, two, three, four = -1, 0, 0, 0, 0
    for offset, letter in enumerate(word):
        shared = holding[letter] >> offset
        if not (fits := fits & (shared | free >> offset)):
            return 0
        if shared := shared & fits:
            four |= three & shared
            three |= two & shared
            two |= one & shared
            one |= shared
    return four & fits or three & fits or two & fits or one & fits or fits
