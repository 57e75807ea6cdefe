"""Excel and OpenDocument workbooks into tables."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from wordsheets.files import MEGABYTE, File
from wordsheets.problems import InputError, Place, Report, refusal
from wordsheets.readers.delimited import Converted, Row, Table, trimmed

LARGEST_UNPACKED = 50 * MEGABYTE
#: A worksheet is read as a full rectangle, so one far-off cell can cost gigabytes.
MOST_CELLS = 5_000_000

_XLSX_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*(?<!/)>""")
_XLSX_NO_VALUE = re.compile(
    rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]*(?:t="e"|><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)
_ODS_PART = re.compile(rb"<(?:\w+:)?(table|table-row|(?:covered-)?table-cell)([\s/][^<>]*)?>")
_ODS_REPEAT = re.compile(rb"""-repeated\s*=\s*["'](\d{1,12})""")
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)


def is_workbook(source: File) -> bool:
    markers = (b"xl/workbook.", b"opendocument.spreadsheet")
    named = source.ending in (".xlsx", ".xlsm", ".ods")
    zipped = source.data.startswith(b"PK") and b"word/document.xml" not in source.data
    return zipped and (named or any(marker in source.data for marker in markers))


def read_workbook(source: File, report: Report) -> list[Table]:
    """Its visible worksheets that have something in them."""
    import python_calamine as calamine

    try:
        _inspect(source, report)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        shown = calamine.SheetVisibleEnum.Visible
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == shown]
        tables = []
        for name in names:
            file = f"{source.name} ({name})" if len(names) > 1 else source.name
            values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = (
                Row(Place(file, n, source.field), tuple(map(_typed, cells)))
                for n, cells in enumerate(values, 1)
            )
            tables.append(Table(name, [row for row in rows if row.filled]))
    except (calamine.CalamineError, *_DAMAGED) as error:
        raise _damaged(source) from error
    except BaseException as error:
        # A panic in the library's Rust code has no importable class.
        if type(error).__name__ != "PanicException":
            raise
        raise _damaged(source) from error
    return [table for table in tables if table.rows]


def _damaged(source: File) -> InputError:
    hint = "Open it in your spreadsheet program, and save it again as .xlsx or CSV."
    return refusal(source.place(), "this workbook is damaged and cannot be read", hint)


def _typed(value: object) -> str:
    """What was most likely typed, before the spreadsheet made it a number or a boolean."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Converted(value)
    return trimmed(str(value))


def _inspect(source: File, report: Report) -> None:
    """Looks for what the library would choke on, or pass over in silence."""
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > LARGEST_UNPACKED:
            message = (
                f"this workbook is over the limit of {LARGEST_UNPACKED // MEGABYTE} MB unpacked"
            )
            raise refusal(source.place(), message, "Copy the words into a new workbook.")
        # Reading a member stops at its stated size, and fails if that was false.
        cells = 0
        for member in members:
            xml = archive.read(member)
            cells += _cells_spanned(member.filename, xml)
            if found := _XLSX_NO_VALUE.search(xml):
                message = (
                    f"cell {(found[1] + found[2]).decode()} holds an error or an unworked formula"
                )
                hint = "It is read as empty. If it should be a word, type the word in."
                report.warn(source.place(int(found[2])), message, hint)
    if cells > MOST_CELLS:
        message = f"this workbook spans more than the limit of {MOST_CELLS:,} cells"
        hint = "Delete any stray cell far from the words, or copy them into a new workbook."
        raise refusal(source.place(), message, hint)


def _cells_spanned(name: str, xml: bytes) -> int:
    if name == "content.xml":
        return sum(_ods_spans(xml))
    rows, widest = 0, b""
    for found in _XLSX_CELL.finditer(xml) if b"sheetData" in xml else ():
        rows, letters = max(rows, int(found[2])), found[1].upper()
        if (len(letters), letters) > (len(widest), widest):
            widest = letters
    return rows * sum((letter - 64) * 26**power for power, letter in enumerate(widest[::-1]))


def _ods_spans(xml: bytes) -> Iterator[int]:
    """OpenDocument can repeat a row or a cell any number of times."""
    row = column = rows = columns = 0
    for found in _ODS_PART.finditer(xml):
        attributes = found[2] or b""
        repeat = int(times[1]) if (times := _ODS_REPEAT.search(attributes)) else 1
        if found[1] == b"table":
            yield rows * columns
            row = rows = columns = 0
        elif found[1] == b"table-row":
            row, column = row + repeat, 0
        else:
            column += repeat
            if b"value" in attributes or not attributes.endswith(b"/"):
                rows, columns = row, max(columns, column)
    yield rows * columns
