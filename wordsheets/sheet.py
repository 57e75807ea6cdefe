"""Everything that was asked for on one worksheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wordsheets.dice import Dice
from wordsheets.grid.cells import Direction, Grid, Size
from wordsheets.grid.shapes import Shape
from wordsheets.language.entries import Entry
from wordsheets.language.languages import Case, Cells, Language
from wordsheets.language.letters import is_right_to_left
from wordsheets.page.template import Template
from wordsheets.problems import Place, refusal

MOST_SHEETS = 20_000

Skill = Literal["easy", "medium", "hard", "expert"]
Show = Literal["words", "clues", "none"]
Hints = Literal["none", "first-letter"]
KeyStyle = Literal["highlight", "bare"]


@dataclass(frozen=True, slots=True)
class Sheet:
    kind: str
    title: str
    entries: tuple[Entry, ...]
    skill: Skill
    seed: str
    language: Language
    page_language: Language
    template: Template
    drop_accents: bool
    case: Case
    show: Show
    instructions: str
    key_style: KeyStyle
    blocked: frozenset[str]
    font: Path | None
    pupil: str | None
    #: Tells apart the versions of a sheet, and pupils with one name.
    variant: tuple[int, int]
    #: Where each field was given.
    places: Mapping[str, Place]

    # Word searches only. No size means `auto`, and no directions the skill's own.
    size: Size | None
    directions: tuple[Direction, ...]
    shape: Shape | None
    hints: Hints
    bonus: tuple[Entry, ...]
    message: str
    message_cells: Cells
    grid: Grid | None

    def place(self, *fields: str) -> Place:
        """Where the first of these fields that was given is; otherwise where the words are."""
        return next((self.places[f] for f in fields if f in self.places), self.places["words"])

    @property
    def right_to_left(self) -> bool:
        firsts = [entry.cells[0][0] for entry in self.entries]
        return 2 * sum(map(is_right_to_left, firsts)) > sum(map(str.isalpha, firsts))

    def cells(self, text: str) -> Cells:
        return self.language.cells(text, self.drop_accents)

    def shown(self, cell: str) -> str:
        return self.language.shown(cell, self.case)

    def dice(self, *purpose: object) -> Dice:
        """Seeded by what the puzzle is, and by nothing about how it is printed."""
        words = sorted(entry.cells for entry in self.entries)
        return Dice(self.kind, words, self.skill, self.seed, self.pupil, self.variant, purpose)


def refuse_too_many(sheets: int, place: Place) -> None:
    if sheets > MOST_SHEETS:
        message = f"{sheets:,} sheets is over the limit of {MOST_SHEETS:,} in one build"
        raise refusal(place, message, "Build fewer weeks, pupils or versions at a time.")
