"""The contract that every kind of worksheet keeps, and the table of kinds."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Protocol, cast

from wordsheets.page.flow import Flow
from wordsheets.problems import Report
from wordsheets.puzzle import Puzzle
from wordsheets.sheet import Sheet


class Kind(Protocol):
    """What a kind's package exports."""

    def generate(self, sheet: Sheet, report: Report) -> Puzzle:
        """Makes the puzzle, or raises `InputError` saying what would work."""

    def faults(self, puzzle: Puzzle) -> Iterable[str]:
        """Every way in which a finished puzzle breaks the kind's rules."""

    def student_page(self, puzzle: Puzzle, flow: Flow) -> None:
        """Adds to a flow that already has its header and title."""

    @property
    def key_page(self) -> Callable[[Puzzle, Flow], None] | None:
        """The same for the key, if the kind has one."""


#: Each activity's name in a spec, and its package.
KINDS = {
    "wordsearch": "wordsheets.kinds.wordsearch",
    "crossword": "wordsheets.kinds.crossword",
    "scramble": "wordsheets.kinds.scramble",
    "alphabetical": "wordsheets.kinds.alphabetical",
    "look-cover-write": "wordsheets.kinds.look_cover_write",
}


def kind_of(sheet: Sheet) -> Kind:
    """Imported on first use, so that more kinds do not mean a slower start."""
    return cast(Kind, import_module(KINDS[sheet.kind]))
