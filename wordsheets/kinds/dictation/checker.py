"""Proves that each sentence is whole and has its word, and that the page has no trace of any."""

from collections.abc import Iterator

from wordsheets.messages import quoted
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.reading_out import early_own_words
from wordsheets.model.sheet import Options


def faults(puzzle: Puzzle[Options]) -> Iterator[str]:
    yield from puzzle.unasked_words()
    for question in puzzle.questions:
        if "___" in question.prompt or not _has_word(question):
            yield f"the sentence for {quoted(question.word)} does not have it"
        if question.start or question.tiles or question.choices or puzzle.example:
            yield f"{quoted(question.word)} is given away"
    yield from early_own_words(puzzle)


def _has_word(question: Question) -> bool:
    """A typed gap may run on into an ending, as in "___s"."""
    return question.entry.word in question.prompt or bool(
        question.entry.occurrences(question.prompt)
    )
