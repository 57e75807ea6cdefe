"""What every reader of word lists gives: rows, with whatever structure the file really has."""

from collections.abc import Iterable
from typing import NamedTuple

from wordsheets.problems import Place
from wordsheets.readers.nodes import Scalar


class Converted(str):
    """A cell that a spreadsheet holds as a date or a number, and may not show as this text."""


class Row(NamedTuple):
    place: Place
    cells: tuple[str, ...]
    #: Which of the file's tables it is in, counting from 1. A line of text is in none.
    table: int = 0
    #: The depth of a heading, from 1. In a table, any level marks the header.
    level: int = 0
    #: Its number or bullet.
    marker: str = ""
    after_gap: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return next(filter(None, self.cells), "")

    @property
    def is_heading(self) -> bool:
        return bool(self.level) and not self.table


class Content(NamedTuple):
    """A whole file, or one worksheet."""

    rows: list[Row]
    name: str = ""
    #: Whether it is a document, whose headings and lists are marked as such.
    marked_up: bool = False


def trimmed(cell: str) -> str:
    """Line ends are kept: one cell may list several words."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in cell.splitlines())))


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index > 25 else "") + chr(ord("A") + index % 26)


def table_rows(rows: Iterable[tuple[Place, Iterable[str]]]) -> list[Row]:
    """Those that have something in them."""
    kept, gap = [], True
    for place, cells in rows:
        if (row := Row(place, tuple(cells), table=1, after_gap=gap)).filled:
            kept.append(row)
        gap = not row.filled
    return kept


def line_rows(lines: Iterable[Scalar]) -> list[Row]:
    rows = table_rows((line.place, [line.text.strip()]) for line in lines)
    return [row._replace(table=0) for row in rows]
