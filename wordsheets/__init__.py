"""Turn a teacher's word list into printable worksheets with answer keys.

    import wordsheets

    sheets = wordsheets.build(wordsheets.load("week3.yaml", skill="hard"))
    pdf_bytes = sheets.pdf()

The names in `__all__` are the public API. Everything else is private.
"""

from typing import TYPE_CHECKING

from wordsheets.version import __version__

if TYPE_CHECKING:
    from wordsheets.api import (
        Answer,
        Dictionary,
        InputError,
        Problem,
        Puzzle,
        Question,
        Spec,
        Worksheets,
        build,
        load,
        loads,
    )

__all__ = [
    "Answer",
    "Dictionary",
    "InputError",
    "Problem",
    "Puzzle",
    "Question",
    "Spec",
    "Worksheets",
    "__version__",
    "build",
    "load",
    "loads",
]


def __getattr__(name: str) -> object:
    """Loaded on first use, so that the command starts with only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from wordsheets import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
