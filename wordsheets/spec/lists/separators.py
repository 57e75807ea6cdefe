"""Chooses the one separator of a file's lines, from all of them together, and divides them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wordsheets.language.letters import main_script
from wordsheets.problems import Report
from wordsheets.readers.table import Row
from wordsheets.spec.lists.choices import ListContext
from wordsheets.spec.lists.looks import case_of, length_of
from wordsheets.spec.lists.vocabulary import is_known_heading, names_words


class Separator(NamedTuple):
    name: str
    pattern: str
    #: What two columns of short words in one language are. `pairs` has only ever a word and a clue.
    role: Literal["pairs", "clues", "words"]

    def split(self, text: str) -> tuple[str, ...]:
        text = text.strip("| ") if self.name == "|" else text
        cells = re.split(self.pattern, text, maxsplit=self.role == "pairs")
        return tuple(cell.strip() for cell in cells)


_DASH = r" +(?:[-–]|--) +| *— *"
_OUTSIDE_QUOTES = r'(?=(?:[^"]*"[^"]*"){0,50}[^"]*$)'
TAB = Separator("tab", r"\t+", "clues")
SPACES = Separator("spaces", r" {2,}|[\t\u3000]+", "words")
#: Where a file has two, the one that comes first in its lines is the separator.
_USUAL = (
    TAB,
    Separator(";", ";" + _OUTSIDE_QUOTES, "words"),
    Separator("|", r"\|", "clues"),
    Separator("=", r"(?<![<=>])=(?![=>])", "pairs"),
    Separator(":", r":(?<!::)(?:\s|(?![\d:/]))|：", "pairs"),
    Separator("a dash", _DASH, "pairs"),
    Separator("/", " / ", "words"),
)
_COMMA = Separator(",", r",(?![^()]{0,100}\))" + _OUTSIDE_QUOTES, "words")
_BEFORE_SENTENCE = Separator("a space", r"(?<=[a-z]) (?=[A-Z]\S* .*[.?!]$)", "pairs")
_ODD = re.compile(r"(?<=[\w )])(?:[/:~@#*|<=>-]{2,}|[→⇒~])(?= ?\w)")
#: For a file that agrees on none: any of the marks that come before a clue.
MIXED = Separator("", rf"\t+|:\s|：| = |{_DASH}", "pairs")
#: The same, for the cells of a table that has only one column.
CELL = MIXED._replace(name="cell")
_MOST = 0.7


def divided(rows: list[Row], reading: ListContext) -> tuple[list[Row], Separator]:
    lines = [row.text for row in rows if _is_open(row)]
    separator = _named(reading.choices.separator) or _chosen(lines[:500])

    def cells(text: str) -> tuple[str, ...]:
        found = separator.split(text)
        if separator is MIXED and text.count("\t") > 1:
            return (text.replace("\t", ", "),)
        found = found if len(found) > 1 or reading.choices.separator else MIXED.split(text)
        return found if len(found) > 1 else (text,)

    rows = [row._replace(cells=cells(row.text)) if _is_open(row) else row for row in rows]
    return _with_clues_below(rows, reading.report), separator


def _is_open(row: Row) -> bool:
    return not row.table and not row.level and len(row.cells) == 1


def _named(text: str) -> Separator | None:
    known = {one.name: one for one in (*_USUAL, SPACES, _COMMA)} | {"\t": TAB, "\\t": TAB}
    if not text or text.lower() in known:
        return known.get(text.lower())
    return Separator(text, re.escape(text) + " *", "clues" if text.strip() else "words")


def _chosen(lines: list[str]) -> Separator:
    marks = Counter(found[0] for line in lines if (found := _ODD.search(line)))
    odd = [Separator(mark, re.escape(mark), "clues") for mark, _ in marks.most_common(1)]
    if able := [one for one in (*odd, *_USUAL) if _divides(one, lines)]:
        return TAB if TAB in able else min(able, key=lambda one: _reach(one, lines))
    for separator in (SPACES, _BEFORE_SENTENCE, _COMMA, *_script_changes(lines)):
        if _divides(separator, lines):
            return separator
    return MIXED


def _divides(separator: Separator, lines: list[str]) -> bool:
    """Most of the lines, leaving aside those that may be titles and headings."""
    rows = [[cell for cell in separator.split(line) if cell] for line in lines]
    counts = Counter(len(row) for row in rows if len(row) > 1)
    others = [row for row in rows if len(row) == 1]
    headings = sum(case_of(row[0]) != "lower" for row in others)
    total = len(rows) - min(headings, max(counts.total() // 3, 1))
    if separator.name == ",":  # Ragged commas are a plain list.
        return max(counts.values(), default=0) >= max(total, 2) or any(
            map(_is_header, rows[:-1][:6])
        )
    # A bar in a few lines is more likely to be splitting two letters, as in Ban|gor.
    return counts.total() >= max(_MOST * total, 2 if separator.name == "|" else 1)


def _is_header(cells: list[str]) -> bool:
    return len(cells) < 6 and names_words(cells) and sum(map(is_known_heading, cells)) > 1


def _reach(separator: Separator, lines: list[str]) -> int:
    return sum(len(separator.split(line)[0]) for line in lines)


def _script_changes(lines: list[str]) -> Iterator[Separator]:
    """As in "яблоко apple": the space where one alphabet gives way to another."""
    latin = "A-Za-zÀ-ɏ"
    if lines and main_script(line[0] for line in lines) == "Latin":
        yield Separator("a change of alphabet", rf" +(?=[^\W\d_{latin}])", "pairs")
    else:
        yield Separator("a change of alphabet", rf" +(?=[{latin}])", "pairs")


def _with_clues_below(rows: list[Row], report: Report) -> list[Row]:
    """Every other line is a definition, as when flashcards are pasted."""
    lines = [row for row in rows if not row.level]
    lines = lines[len(lines) % 2 :]
    words, clues = lines[::2], lines[1::2]
    pairs = list(zip(words, clues, strict=True))
    if (
        len(pairs) < 2
        or not all(
            _is_open(word)
            and _is_open(clue)
            and "," not in word.text
            and not clue.marker
            and len(clue.text.split()) > len(word.text.split()) <= 3
            for word, clue in pairs
        )
        or length_of([clue.text for clue in clues]) < 3
    ):
        return rows
    report.note(clues[0].place, "clues-on-alternate-lines")
    joined = {id(word): word._replace(cells=(word.text, clue.text)) for word, clue in pairs}
    dropped = set(map(id, clues))
    return [joined.get(id(row), row) for row in rows if id(row) not in dropped]
