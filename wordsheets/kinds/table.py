"""The contract that every kind of worksheet keeps, and the table of kinds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from wordsheets.kinds.wordsearch import checker as wordsearch_checker
from wordsheets.kinds.wordsearch import generator as wordsearch_generator
from wordsheets.kinds.wordsearch import layout as wordsearch_layout
from wordsheets.page.flow import Flow
from wordsheets.problems import Report
from wordsheets.puzzle import Puzzle
from wordsheets.sheet import Sheet


class Kind(NamedTuple):
    #: Makes the puzzle, or raises `InputError` saying what would work.
    generate: Callable[[Sheet, Report], Puzzle]
    #: Every way in which a finished puzzle breaks the kind's rules.
    faults: Callable[[Puzzle], Iterable[str]]
    #: These add to a flow that already has its header and title.
    student_page: Callable[[Puzzle, Flow], None]
    key_page: Callable[[Puzzle, Flow], None] | None


KINDS = {
    "wordsearch": Kind(
        wordsearch_generator.generate,
        wordsearch_checker.faults,
        wordsearch_layout.student_page,
        wordsearch_layout.key_page,
    ),
}
