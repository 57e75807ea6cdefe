"""Gathers a file's rows into lists, each under its headings."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from wordsheets.fields.values import read_line
from wordsheets.fields.words import TypedWord, within_limit
from wordsheets.language.letters import tidy
from wordsheets.problems import Fix, Place, Report
from wordsheets.readers.nodes import Scalar
from wordsheets.readers.table import Content, Row, line_rows
from wordsheets.spec.lists.cells import warn_of_strays, words_in
from wordsheets.spec.lists.choices import ListContext, Section, WordList
from wordsheets.spec.lists.columns import Columns, find_columns
from wordsheets.spec.lists.lines import as_lines, cleaned, tidied, without_prose
from wordsheets.spec.lists.looks import differ_in_language, length_of
from wordsheets.spec.lists.separators import CELL, MIXED, SPACES, divided
from wordsheets.spec.lists.titles import (
    LESSON,
    SUBHEADING,
    with_guessed_headings,
    with_plain_headings,
)
from wordsheets.spec.lists.vocabulary import NUMBERED_HEADING

# Average lengths of a list's entries, in words.
_SINGLE_WORDS, _PHRASES, _SENTENCES = 1.2, 2.2, 3


def read_list(content: Content, reading: ListContext) -> WordList:
    report, rows = reading.report, cleaned(content.rows, reading.report)
    one_column = any(row.table for row in rows) and not content.marked_up
    rows = tidied(rows if reading.choices.column else as_lines(rows), report)
    rows = with_plain_headings(without_prose(rows, content.marked_up, report), reading)
    rows, separator = divided(rows, reading)
    rows = _with_lone_lines_split(with_guessed_headings(rows, reading), report)
    tables = defaultdict(list)
    for row in (row for row in rows if not row.is_heading):
        tables[row.table].append(row)
    typed = CELL if one_column and separator is MIXED else separator
    columns = {n: find_columns(own, None if n else typed, reading) for n, own in tables.items()}
    if separator is MIXED and 0 in tables:
        _warn_of_undivided(tables[0], reading)
    found = _Gatherer(columns, separator is SPACES, report).gather(rows)
    return _without_remarks(found, report) if content.marked_up else found


def _without_remarks(found: WordList, report: Report) -> WordList:
    """In a document of lists of single words, one of phrases may be advice to the reader."""
    lengths = [length_of([word.text for word in section.words]) for section in found.sections]
    kept = []
    for section, length in zip(found.sections, lengths, strict=True):
        place = section.words[0].place
        if length >= _SENTENCES and min(lengths) < _SINGLE_WORDS:
            report.warn(place, "remarks-left-out", text=section.heading)
            continue
        if length >= _PHRASES and min(lengths) < _SINGLE_WORDS:
            report.warn(place, "doubtful-list", text=section.heading)
        kept.append(section)
    return found._replace(sections=tuple(kept))


def read_words(lines: Iterable[Scalar], report: Report) -> list[TypedWord]:
    """For a list that has no title, lessons or columns, and no limit on its length."""
    rows = [row for row in tidied(line_rows(lines), report) if not row.text.endswith(":")]
    rows = [
        row._replace(cells=(row.text.replace("\t", ", "),))
        if row.text.count("\t") > 1
        else row._replace(cells=MIXED.split(row.text))
        for row in rows
    ]
    columns = Columns([], None, [0], 1)
    return [
        w for row in _with_lone_lines_split(rows, report) for w in words_in(row, 0, columns, report)
    ]


def _with_lone_lines_split(rows: list[Row], report: Report) -> list[Row]:
    """The only line of a list, or a line of single letters, has its words between spaces."""
    edges = [True, *(row.is_heading for row in rows), True]
    split = []
    for n, row in enumerate(rows):
        parts = row.text.split()
        plain = not (row.table or row.level or row.marker or re.search('[,;:"]', row.text))
        lone = (edges[n] and edges[n + 2]) or max(map(len, parts), default=0) == 1
        if plain and lone and len(row.cells) == 1 and len(parts) > 1:
            report.note(row.place, "line-split-at-spaces")
            row = row._replace(cells=(", ".join(parts),))
        split.append(row)
    return split


def _warn_of_undivided(rows: list[Row], reading: ListContext) -> None:
    lines = [row.text.split() for row in rows if len(row.cells) == 1 and "," not in row.text]
    if len(lines) < max(len(rows), 2) or min(map(len, lines)) < 2:
        return
    firsts, lasts = [words[0] for words in lines], [words[-1] for words in lines]
    varied = len(set(firsts)) > 0.7 * len(lines)
    if varied and (min(map(len, lines)) > 2 or differ_in_language(firsts, lasts)):
        reading.report.warn(rows[0].place, "undivided-lines", Fix("separator", " "))


class _Gatherer:
    def __init__(self, columns: dict[int, Columns], downwards: bool, report: Report) -> None:
        self.columns, self.downwards, self.report = columns, downwards, report
        #: The headings above the present row, outermost first.
        self.headings: list[Row] = []
        #: Those inside a lesson, whose words stay in it.
        self.subheadings: dict[Row, None] = {}
        #: What the present table's lesson columns, or its columns of lists, last said.
        self.names: dict[int, str] = {}
        self.group = ""
        #: How each lesson's name was first written: `Red` and `red` are one.
        self.spellings: dict[str, str] = {}
        self.lists: dict[tuple[tuple[Row, ...], str], list[tuple[int, TypedWord]]] = {}

    def gather(self, rows: list[Row]) -> WordList:
        for before, row in zip([None, *rows], rows, strict=False):
            if row.is_heading:
                self._enter(row, before)
            else:
                self._read(row, self.columns[row.table])
        used = {heading.place for path, _ in self.lists for heading in path}
        for row in rows:
            if row.is_heading and row.place not in used and row not in self.subheadings:
                self.report.warn(row.place, "heading-without-words", text=row.text)
        if subheadings := list(self.subheadings):
            self.report.note(
                subheadings[0].place,
                "subheadings",
                texts=dict.fromkeys(row.text for row in subheadings),
            )
        return self._titled()

    def _enter(self, heading: Row, before: Row | None) -> None:
        lesson = self.headings[-1] if self.headings else None
        if heading.level == SUBHEADING and lesson and lesson.level == LESSON:
            self.subheadings[heading] = None
            if before == lesson:
                self.headings[-1] = lesson._replace(
                    cells=(f"{lesson.text.rstrip(':')}: {heading.text}",)
                )
            return
        self.headings = [*(one for one in self.headings if one.level < heading.level), heading]
        self.names.clear()
        self.group = ""

    def _read(self, row: Row, columns: Columns) -> None:
        if row in columns.above:
            self.report.note(row.place, "above-table", text=row.text)
        elif columns.apart:
            self._read_apart(row, columns)
        elif not columns.header or row.filled != columns.header.filled:
            self.names |= {c: _lesson_name(row, c, columns) for c in columns.lessons if row.cell(c)}
            name = ", ".join(self.names[column] for column in sorted(self.names))
            name = self.spellings.setdefault("".join(name.casefold().split()), name)
            self.group = tidy(row.cell(columns.group)) or self.group
            for column in columns.words:
                self._add(name, row, column, columns)
            warn_of_strays(row, columns, self.report)

    def _read_apart(self, row: Row, columns: Columns) -> None:
        """A further heading in a column starts another list."""
        for column in columns.words:
            if row is columns.header or NUMBERED_HEADING.match(row.cell(column)):
                self.names[column] = row.cell(column)
                self.lists.setdefault((tuple(self.headings), row.cell(column)), [])
            else:
                self._add(self.names.get(column, ""), row, column, columns)
        warn_of_strays(row, columns, self.report)

    def _add(self, name: str, row: Row, column: int, columns: Columns) -> None:
        if found := words_in(row, column, columns, self.report):
            words = self.lists.setdefault((tuple(self.headings), name), [])
            words += (
                (column if self.downwards else 0, word._replace(group=self.group)) for word in found
            )

    def _titled(self) -> WordList:
        """A heading that is over every list is the title."""
        lists = {key: words for key, words in self.lists.items() if words}
        tops = {path[:1] for path, _ in lists}
        title = next(iter(tops)) if len(tops) == 1 else ()
        sections = []
        for (path, name), words in lists.items():
            parts = [*map(_text_of, path[len(title) :]), read_line(Scalar(Place(), name))]
            ordered = (word for _, word in sorted(words, key=lambda pair: pair[0]))
            sections.append(Section(": ".join(filter(None, parts)), within_limit(ordered)))
        for row in title:
            self.report.note(row.place, "read-as-title", text=row.text)
        if starts := list(dict.fromkeys(path[-1] for path, _ in lists if path[len(title) :])):
            self.report.note(
                starts[0].place, "headings-start-sheets", texts=[row.text for row in starts]
            )
        return WordList("".join(map(_text_of, title)), tuple(sections))


def _text_of(heading: Row) -> str:
    return read_line(Scalar(heading.place, heading.text.rstrip(":")))


def _lesson_name(row: Row, column: int, columns: Columns) -> str:
    """A bare number takes its column's heading: "Week 3"."""
    value, header = unicodedata.normalize("NFKC", row.cell(column)), columns.header
    if value[0].isdecimal():
        label = re.sub(r"(?i) (no\.?|number|#)$|:$", "", header.cell(column)) if header else "List"
        return f"{label.capitalize()} {value.removesuffix('.0')}"
    return value
