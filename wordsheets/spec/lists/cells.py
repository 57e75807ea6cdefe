"""Reads the entries in one row."""

import re

from wordsheets.fields.values import read_line, scalar
from wordsheets.fields.words import TypedWord, split_line, without_marker
from wordsheets.problems import Report
from wordsheets.readers.nodes import Scalar
from wordsheets.readers.table import Converted, Row, column_letter
from wordsheets.spec.lists.columns import Columns

_QUOTED = re.compile(r'["“](.+)["”]')


def words_in(row: Row, column: int, columns: Columns, report: Report) -> list[TypedWord]:
    if not row.cell(column):
        return []
    clue, sentence = _clue(row, columns, report), _text(row, columns.sentences, report)
    words: list[TypedWord] = []
    for line in _shown(row, column, report).split("\n"):
        if line in ("TRUE", "FALSE") and (row.table or not row.marker):
            report.note(row.place, "truth-value-lowered", text=line, word=line.lower())
            line = line.lower()
        if "," in line and line.endswith(".") and not clue:  # A list written as a sentence.
            line = re.sub(r",? and (?=[^,]*$)", ", ", line[:-1])
        typed = Scalar(row.place, without_marker(line) if row.table or column else line)
        whole = (clue and not row.table) or (_QUOTED.fullmatch(line) and line.count('"') < 3)
        words += [TypedWord(row.place, scalar(typed).text)] if whole else split_line(typed)
    picture = _text(row, columns.pictures, report)
    return [
        unquoted(word)._replace(clue=clue or word.clue, sentence=sentence, picture=picture)
        for word in words
    ]


def unquoted(word: TypedWord) -> TypedWord:
    found = _QUOTED.fullmatch(word.text)
    return word._replace(text=found[1], literal=True) if found else word


def _shown(row: Row, column: int, report: Report) -> str:
    cell = row.cell(column)
    if isinstance(cell, Converted):
        name = f"{column_letter(column)}{row.place.line}"
        report.warn(row.place, "converted-cell", cell=name, text=cell)
    return cell


def _text(row: Row, column: int | None, report: Report) -> str:
    text = "" if column is None else _shown(row, column, report)
    if not row.table and text.count('"') % 2 == 0 and re.fullmatch(r'"(?:[^"]|"")+"', text):
        text = text[1:-1].replace('""', '"')
    return read_line(Scalar(row.place, text))


def _width(columns: Columns) -> int:
    """How many columns have a heading or a use."""
    headed = [n for n, cell in enumerate(columns.header.cells) if cell] if columns.header else []
    return 1 + max(
        [*headed, *columns.words, columns.clues or 0, columns.sentences or 0, columns.pictures or 0]
    )


def _clue(row: Row, columns: Columns, report: Report) -> str:
    """Cells past the last heading are what is left of a clue with an unquoted comma in it."""
    clue, width = _text(row, columns.clues, report), _width(columns)
    spilt = [cell for cell in row.cells[width:] if cell]
    if spilt and columns.header and columns.clues == width - 1:
        clue = read_line(Scalar(row.place, ", ".join(filter(None, [clue, *spilt]))))
        report.note(row.place, "clue-past-last-heading", text=clue)
    return clue


def warn_of_strays(row: Row, columns: Columns, report: Report) -> None:
    others = (cell for n, cell in enumerate(row.cells) if n not in columns.lessons)
    texts = [cell for cell in others if cell and not cell.rstrip(".").isdecimal()]
    if texts and not any(map(row.cell, columns.words)) and not columns.apart:
        report.warn(row.place, "row-without-word", text=texts[-1])
    elif columns.header and columns.clues != _width(columns) - 1:
        for cell in [cell for cell in row.cells[_width(columns) :] if cell in texts][:1]:
            report.warn(row.place, "cell-without-heading", text=cell)
