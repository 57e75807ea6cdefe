"""Reads a user's own dictionaries."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordsheets.language.dictionary import Dictionary
from wordsheets.problems import Report, refusal
from wordsheets.reading.source import Source


def read_dictionaries(paths: Iterable[Path], report: Report) -> Dictionary:
    return Dictionary(word for path in paths for word in _words(Source.open(path), report))


def _words(source: Source, report: Report) -> Iterator[str]:
    """One a line, or between commas; or between spaces, if all are on one line."""
    lines = [line.strip() for line in source.text(report).split("\n")]
    lines = [line for line in lines if line and not line.startswith("#")]
    if not lines:
        raise refusal(source.place(), "this dictionary has no words", "Put one word on each line.")
    separators = r"[,;\s]" if len(lines) == 1 else r"[,;\t]"
    words = (word.strip().strip('"') for line in lines for word in re.split(separators, line))
    return (word for word in words if not word.isdigit())
