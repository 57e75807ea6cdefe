"""Proves that the key is in order, and that the words shown are not."""

from collections.abc import Iterator
from itertools import pairwise

from wordsheets.messages import quoted
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options


def faults(puzzle: Puzzle[Options]) -> Iterator[str]:
    yield from puzzle.unasked_words()
    language = puzzle.sheet.language
    for first, second in pairwise(puzzle.questions):
        if first.entry.sort_key(language) > second.entry.sort_key(language):
            yield f"the key has {quoted(first.word)} before {quoted(second.word)}"
    answers = [question.word for question in puzzle.questions]
    shown = [question.prompt for question in puzzle.questions]
    if sorted(shown) != sorted(answers):
        yield "the words shown are not the words in the key"
    elif shown == answers and len(answers) > 1:
        yield "the words are shown already in order"
