"""Look at a word, fold the page over it, write it three times, and check."""

from collections.abc import Iterator

from wordsheets.kinds.look_cover_write.layout import student_page
from wordsheets.problems import Report
from wordsheets.puzzle import Puzzle, Question
from wordsheets.sheet import Sheet

__all__ = ["faults", "generate", "key_page", "student_page"]

key_page = None


def generate(sheet: Sheet, report: Report) -> Puzzle:
    """There is nothing to hide: each word is its own prompt."""
    return Puzzle(sheet, questions=tuple(Question(entry, entry.text) for entry in sheet.entries))


def faults(puzzle: Puzzle) -> Iterator[str]:
    return puzzle.unasked_words()
