"""A finished puzzle of any kind."""

from dataclasses import dataclass
from typing import NamedTuple

from wordsheets.dice import digest
from wordsheets.grid.cells import Direction, Grid, Position, run
from wordsheets.language.entries import Entry
from wordsheets.language.languages import Cells
from wordsheets.sheet import Sheet

# No 0, 1, I, L or O, which look alike, and no other vowel, so that no code is a word.
_CODE_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 6


class Answer(NamedTuple):
    """Where a word is in the grid. Rows and columns count from 1 at the top left."""

    entry: Entry
    row: int
    column: int
    direction: Direction
    bonus: bool = False

    @property
    def word(self) -> str:
        return self.entry.text

    @property
    def cells(self) -> Cells:
        return self.entry.cells

    @property
    def positions(self) -> list[Position]:
        return run(self.row, self.column, self.direction, len(self.cells))


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Cells are capitals here, whichever case the sheet prints."""

    sheet: Sheet
    grid: Grid = ()
    answers: tuple[Answer, ...] = ()
    #: The cells of a hidden message, in reading order.
    message: tuple[Position, ...] = ()

    @property
    def kind(self) -> str:
        return self.sheet.kind

    @property
    def title(self) -> str:
        return self.sheet.title

    @property
    def skill(self) -> str:
        return self.sheet.skill

    @property
    def pupil(self) -> str | None:
        return self.sheet.pupil

    @property
    def code(self) -> str:
        """Printed on the student page and on its key, so that the two can be matched."""
        answers = sorted((a.cells, a.row, a.column, a.direction) for a in self.answers)
        number = digest(self.kind, self.grid, answers)
        base = len(_CODE_CHARACTERS)
        return "".join(_CODE_CHARACTERS[number // base**i % base] for i in range(_CODE_LENGTH))
