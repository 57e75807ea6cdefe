"""Turn a teacher's word list into printable worksheets with answer keys.

    import wordsheets

    sheets = wordsheets.build(wordsheets.load("week3.yaml", skill="hard"))
    pdf_bytes = sheets.pdf()

The names in `__all__` are the public API. Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordsheets.version import __version__ as __version__

if TYPE_CHECKING:
    from wordsheets.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    """The API is loaded on first use, so that the command starts with only what it needs."""
    api = import_module("wordsheets.api")
    if name != "__all__" and name not in api.__all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(api, name)


def __dir__() -> list[str]:
    return list(import_module("wordsheets.api").__all__)
