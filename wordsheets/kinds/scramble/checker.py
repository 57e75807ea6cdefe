"""Proves that each scramble is fair and clean, and that the key is its only answer."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, permutations

from wordsheets.language.blocked import is_offensive
from wordsheets.language.dictionary import english
from wordsheets.language.languages import Cells
from wordsheets.language.letters import fold
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Sheet
from wordsheets.model.showing import Showing, has_word_bank
from wordsheets.problems import quoted

_MOST_ORDERS = 5040  # All of them, for a word of up to seven letters.


def faults(puzzle: Puzzle[Showing]) -> Iterator[str]:
    yield from puzzle.unasked_words()
    for question in puzzle.questions:
        if fault := _fault(question, puzzle.sheet):
            yield f"{quoted(question.word)} {fault}"


def _fault(question: Question, sheet: Sheet[Showing]) -> str | None:
    word, start = question.entry.cells, sheet.cells(question.start)
    if sorted(question.tiles) != sorted(word):
        return "has the wrong tiles"
    if question.copy:
        orders = set(islice(permutations(word), _MOST_ORDERS))
        return None if all(_flaw(tiles, sheet) for tiles in orders) else "could be scrambled"
    if not question.entry.word.startswith(question.start):
        return "is given the wrong start"
    if any(other != word for other in _spellable(start, question.tiles, sheet)):
        return "has more than one answer"
    return _flaw(question.tiles, sheet)


def _spellable(start: Cells, tiles: Cells, sheet: Sheet[Showing]) -> Iterator[Cells]:
    """What a pupil could write after the start, found by trying the tiles as they would."""
    listed = {entry.cells for entry in sheet.entries}
    yield from (word for word in listed if word[: len(start)] == start and _uses_up(word, tiles))
    if sheet.language.code == "en" and not has_word_bank(sheet):
        yield from _english_words(start, Counter(tiles) - Counter(start))


def _uses_up(word: Cells, tiles: Cells) -> bool:
    return len(word) == len(tiles) and Counter(word) == Counter(tiles)


def _english_words(start: Cells, left: Counter[str]) -> Iterator[Cells]:
    """Lays one tile at a time, for as long as some word in the dictionary begins that way."""
    text, dictionary = "".join(start), english("en")
    if not left and dictionary.is_common(text) and not is_offensive(text):
        yield start
    for tile in left if dictionary.has_prefix(text) else ():
        yield from _english_words((*start, tile), left - Counter([tile]))


def _flaw(tiles: Cells, sheet: Sheet[Showing]) -> str | None:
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
