"""Reads a user's own dictionaries."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordsheets.files import File, Files
from wordsheets.language.dictionary import Dictionary
from wordsheets.problems import Report, refusal
from wordsheets.readers.text import text_of


def read_dictionaries(paths: Iterable[Path], files: Files, report: Report) -> Dictionary:
    return Dictionary(w for path in paths for w in _words(files.open(path, "dictionary"), report))


def _words(file: File, report: Report) -> Iterator[str]:
    """One a line, or between commas; or between spaces, if all are on one line."""
    lines = [line.strip() for line in text_of(file, report).split("\n")]
    lines = [line for line in lines if line and not line.startswith("#")]
    if not lines:
        raise refusal(file.place(), "empty-dictionary")
    separators = r"[,;\s]" if len(lines) == 1 else r"[,;\t]"
    words = (word.strip().strip('"') for line in lines for word in re.split(separators, line))
    return (word for word in words if not word.isdigit())
