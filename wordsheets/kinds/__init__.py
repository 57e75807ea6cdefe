"""The kinds of worksheet. Each is a folder beside this file, and a line in the table."""

from typing import Any

from wordsheets.frozen import FrozenMap
from wordsheets.kinds import (
    alphabetical,
    bingo,
    crossword,
    flashcards,
    gap_fill,
    look_cover_write,
    matching,
    missing_letters,
    scramble,
    spelling_list,
    spelling_test,
    wordsearch,
)
from wordsheets.model.kind import Kind

_TABLE: list[Kind[Any, Any]] = [
    wordsearch.KIND,
    crossword.KIND,
    scramble.KIND,
    alphabetical.KIND,
    look_cover_write.KIND,
    spelling_list.KIND,
    spelling_test.KIND,
    missing_letters.KIND,
    gap_fill.KIND,
    matching.KIND,
    bingo.KIND,
    flashcards.KIND,
]
KINDS = FrozenMap((kind.name, kind) for kind in _TABLE)
