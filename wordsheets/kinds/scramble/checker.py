"""Proves that each scramble is fair and clean, and that the key is its only answer."""

from collections.abc import Iterator
from itertools import islice, permutations

from wordsheets.kinds.scramble.rules import rivals
from wordsheets.language.languages import Cells
from wordsheets.language.letters import fold
from wordsheets.problems import quoted
from wordsheets.puzzle import Puzzle, Question
from wordsheets.sheet import Sheet

_MOST_ORDERS = 5040  # All of them, for a word of up to seven letters.


def faults(puzzle: Puzzle) -> Iterator[str]:
    yield from puzzle.unasked_words()
    for question in puzzle.questions:
        if fault := _fault(question, puzzle.sheet):
            yield f"{quoted(question.word)} {fault}"


def _fault(question: Question, sheet: Sheet) -> str | None:
    word, start = question.entry.cells, sheet.cells(question.start)
    if sorted(question.tiles) != sorted(word):
        return "has the wrong tiles"
    if question.copy:
        orders = set(islice(permutations(word), _MOST_ORDERS))
        return None if all(_flaw(tiles, sheet) for tiles in orders) else "could be scrambled"
    if not question.entry.word.startswith(question.start):
        return "is given the wrong start"
    if any(rival[: len(start)] == start for rival in rivals(word, sheet)):
        return "has more than one answer"
    return _flaw(question.tiles, sheet)


def _flaw(tiles: Cells, sheet: Sheet) -> str | None:
    if any(
        "".join(tiles) == "".join(entry.cells)
        for entry in sheet.entries
        if len(entry.cells) == len(tiles)
    ):
        return "is scrambled into a word on the list"
    letters, ends = list(map(fold, tiles)), range(len(tiles) + 1)
    if any("".join(letters[start:end]) in sheet.blocked for end in ends for start in range(end)):
        return "is scrambled into a blocked word"
    return None
