"""What each skill gives the pupil."""

from collections import defaultdict
from functools import cache

from wordsheets.language.dictionary import english
from wordsheets.language.languages import Cells
from wordsheets.sheet import Sheet


def has_word_bank(sheet: Sheet) -> bool:
    return sheet.skill in ("easy", "medium")


def rivals(cells: Cells, sheet: Sheet) -> set[Cells]:
    """Other answers that the same letters spell: entries, and without a bank any common word."""
    letters = sorted(cells)
    found = {
        e.cells for e in sheet.entries if len(e.cells) == len(cells) and sorted(e.cells) == letters
    }
    if not has_word_bank(sheet):
        found |= common_anagrams(cells, sheet)
    return found - {cells}


def common_anagrams(cells: Cells, sheet: Sheet) -> set[Cells]:
    if sheet.language.code != "en":
        return set()
    return _common_words(len(cells)).get("".join(sorted(cells)), set())


@cache
def _common_words(length: int) -> dict[str, set[Cells]]:
    by_letters = defaultdict(set)
    for word in map(str.upper, english("en").common_words(length)):
        by_letters["".join(sorted(word))].add(tuple(word))
    return by_letters
