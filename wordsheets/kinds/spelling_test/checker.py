"""Proves that every word is dictated once, with nothing of it given, and own words last."""

from collections.abc import Iterator

from wordsheets.messages import quoted
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.reading_out import early_own_words
from wordsheets.model.sheet import Options


def faults(puzzle: Puzzle[Options]) -> Iterator[str]:
    yield from puzzle.unasked_words()
    if len(puzzle.questions) > len(puzzle.sheet.entries):
        yield "a word is dictated twice"
    for question in puzzle.questions:
        if question.prompt or question.start:
            yield f"{quoted(question.word)} is given away"
    yield from early_own_words(puzzle)
