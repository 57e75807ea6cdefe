"""The kinds of worksheet. Each is a folder beside this file, and a line in the table."""

from typing import Any

from wordsheets.frozen import FrozenMap
from wordsheets.kinds import alphabetical, crossword, look_cover_write, scramble, wordsearch
from wordsheets.model.kind import Kind

_TABLE: list[Kind[Any, Any]] = [
    wordsearch.KIND,
    crossword.KIND,
    scramble.KIND,
    alphabetical.KIND,
    look_cover_write.KIND,
]
KINDS = FrozenMap((kind.name, kind) for kind in _TABLE)
