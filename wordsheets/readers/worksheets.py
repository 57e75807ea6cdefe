"""What Excel's and OpenDocument's worksheets share, once their cells are known."""

from collections.abc import Collection
from typing import NamedTuple

from wordsheets.files import File
from wordsheets.messages import quoted, some_of
from wordsheets.problems import Report
from wordsheets.readers.table import Row, Table, column_letter, table_rows


class Worksheet(NamedTuple):
    name: str
    visible: bool
    #: As the spreadsheet shows them, from A1.
    cells: list[list[str]]
    #: Counting from 0.
    hidden_rows: Collection[int]
    hidden_columns: Collection[int]


def visible_tables(worksheets: list[Worksheet], file: File, report: Report) -> list[Table]:
    filled = [sheet for sheet in worksheets if any(map(any, sheet.cells))]
    several, tables = sum(sheet.visible for sheet in worksheets) > 1, []
    for sheet in filled:
        if not sheet.visible:
            report.note(file.place(), "hidden-worksheet", name=sheet.name)
            continue
        place = file.place()._replace(file=f"{file.name} ({sheet.name})" if several else file.name)
        rows = table_rows((place.at(n), cells) for n, cells in enumerate(sheet.cells, 1))
        _warn_of_hidden(sheet, rows, report)
        tables.append(Table(rows, sheet.name))
    return tables


def _warn_of_hidden(sheet: Worksheet, rows: list[Row], report: Report) -> None:
    if hidden := [row for row in rows if row.place.line - 1 in sheet.hidden_rows]:
        names = some_of([f"{row.place.line} ({quoted(row.filled[0])})" for row in hidden])
        report.warn(hidden[0].place, "hidden-rows", rows=names)
    used = {n for row in rows for n, cell in enumerate(row.cells) if cell}
    if columns := [column_letter(n) for n in sorted(used) if n in sheet.hidden_columns]:
        report.warn(rows[0].place, "hidden-columns", columns=columns)
