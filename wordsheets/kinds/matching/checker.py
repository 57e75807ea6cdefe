"""Proves that each word has one clue to be joined to, in its own set and not opposite it."""

from collections.abc import Iterator

from wordsheets.kinds.matching import Matching, prompt_for, sets_of
from wordsheets.messages import quoted


def faults(puzzle: Matching) -> Iterator[str]:
    yield from puzzle.unasked_words()
    if len({choice.casefold() for choice in puzzle.choices}) < len(puzzle.choices):
        yield "two clues are alike"
    for rows in sets_of(len(puzzle.questions)):
        choices = puzzle.choices[rows.start : rows.stop]
        for row, question in enumerate(puzzle.questions[rows.start : rows.stop]):
            if (
                question.prompt != prompt_for(question.entry, puzzle.sheet)
                or question.prompt not in choices
            ):
                yield f"{quoted(question.word)} has no clue to be joined to"
            elif choices.index(question.prompt) == row:
                yield f"{quoted(question.word)} is opposite its clue"
