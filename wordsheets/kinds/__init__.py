"""The kinds of worksheet. Each is a folder beside this file that declares a `KIND`."""

import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from wordsheets.model.kind import Kind

# As menus and the manual list them. Any other comes after these.
_ORDER = """wordsearch crossword scramble alphabetical look_cover_write spelling_list spelling_test
    missing_letters gap_fill matching bingo flashcards word_sort handwriting own_sentences dictation
    quiz"""
_FOUND = [*_ORDER.split(), *(one.name for one in pkgutil.iter_modules(__path__))]
_FOLDERS = {folder.replace("_", "-"): folder for folder in _FOUND}


@cache
def _kind(name: str) -> Kind:
    kind: Kind = import_module(f"{__name__}.{_FOLDERS[name]}").KIND
    return kind


class _Kinds(Mapping[str, Kind]):
    """Each is imported on first use, so that more kinds do not mean a slower start."""

    def __getitem__(self, name: str) -> Kind:
        return _kind(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_FOLDERS)

    def __len__(self) -> int:
        return len(_FOLDERS)


KINDS = _Kinds()
