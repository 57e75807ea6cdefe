"""CSV and TSV text into rows of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordsheets.problems import Place, refusal

_DELIMITERS = "\t;,|"
_SAMPLE = 200  # Rows that are read to tell which delimiter a file uses.
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)


class Converted(str):
    """A cell that a spreadsheet turned into a date or time, losing what was typed."""


class Row(NamedTuple):
    place: Place
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Table(NamedTuple):
    """A text file's rows, or one worksheet's. Empty rows are left out."""

    name: str
    rows: list[Row]


def trimmed(cell: str) -> str:
    """Line ends are kept: one cell may list several words."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in cell.splitlines())))


def read_delimited(text: str, file: Place) -> Table:
    if named := _EXCEL_HINT.match(text):
        text, delimiter = text[named.end() - 1 :], named[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _evenness(text, delimiter))
    if delimiter in '"\n ':
        delimiter = ","
    rows, lines = [], io.StringIO(text).readlines()
    for line, cells in _records(text, delimiter, file):
        breaks = sum(cell.count("\n") for cell in cells)
        if breaks and _is_runaway(lines[line - 1 : line + breaks], delimiter):
            hint = "Close it, or remove it."
            raise refusal(file.at(line), "this quotation mark is never closed", hint)
        row = Row(file.at(line), tuple(map(trimmed, cells)))
        if row.filled and not re.match("#(?: |#|$)", row.cells[0] if len(row.filled) == 1 else ""):
            rows.append(row)
    return Table("", rows)


def _records(text: str, delimiter: str, file: Place) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        hint = "Look for a quotation mark that is never closed."
        raise refusal(file.at(line), "this row is too long to be read", hint) from error


def _is_runaway(lines: list[str], delimiter: str) -> bool:
    """An unclosed quotation mark swallows the rows after it into one cell."""
    try:
        list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _evenness(text: str, delimiter: str) -> int:
    """How many rows it splits into the same number of cells."""
    records = [
        cells for _, cells in islice(_records(text[:100_000], delimiter, Place()), _SAMPLE) if cells
    ]
    count = max(Counter(len(cells) for cells in records if len(cells) > 1).values(), default=0)
    # A bar in a few rows is more likely to be splitting two letters, as in Ban|gor.
    return 0 if delimiter == "|" and count < max(0.7 * len(records), 2) else count
