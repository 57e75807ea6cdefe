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


def read_delimited(text: str, file: str) -> Table:
    if named := _EXCEL_HINT.match(text):
        text, delimiter = text[named.end() - 1 :], named[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _evenness(text, delimiter))
    if delimiter in '"\n ':
        delimiter = ","
    rows = []
    for line, cells in _records(text, delimiter, file):
        if any("\n" in cell for cell in cells) and _is_runaway(text, cells):
            hint = "Close it, or remove it."
            raise refusal(Place(file, line), "this quotation mark is never closed", hint)
        row = Row(Place(file, line), tuple(map(trimmed, cells)))
        if row.filled and not re.match("#(?: |#|$)", row.cells[0] if len(row.filled) == 1 else ""):
            rows.append(row)
    return Table("", rows)


def _records(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        hint = "Look for a quotation mark that is never closed."
        raise refusal(Place(file, line), "this row is too long to be read", hint) from error


def _is_runaway(text: str, cells: list[str]) -> bool:
    """An unclosed quotation mark swallows the rest of the file into one cell."""
    return text.endswith(cells[-1].replace('"', '""')) and "\n" in cells[-1]


def _evenness(text: str, delimiter: str) -> int:
    """How many rows it splits into the same number of cells."""
    records = islice(_records(text[:100_000], delimiter, ""), _SAMPLE)
    widths = Counter(len(cells) for _, cells in records if len(cells) > 1)
    return max(widths.values(), default=0)
