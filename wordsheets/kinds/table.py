"""The contract that every kind of worksheet keeps, and the table of kinds."""

from collections.abc import Callable, Iterable
from typing import Protocol

from wordsheets.kinds import alphabetical, crossword, look_cover_write, scramble, wordsearch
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


KINDS: dict[str, Kind] = {
    "wordsearch": wordsearch,
    "crossword": crossword,
    "scramble": scramble,
    "alphabetical": alphabetical,
    "look-cover-write": look_cover_write,
}
