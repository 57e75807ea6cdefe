"""Reads the words and clues of a table, lesson by lesson."""

import re
import unicodedata
from collections.abc import Iterator

from wordsheets.fields.names import plain_name, suggestion
from wordsheets.fields.values import read_line
from wordsheets.fields.words import TypedWord, split_line, within_limit, without_marker
from wordsheets.problems import Place, Report, quoted, refusal
from wordsheets.readers.delimited import Converted, Row, Table
from wordsheets.readers.nodes import Scalar
from wordsheets.spec.lists.columns import Choices, Layout, find_layout
from wordsheets.spec.lists.headers import NAME, heading_of, is_header, names_words
from wordsheets.spec.lists.lines import NUMBERED_HEADING, Section, WordList, read_list

CLASS_LIST = "this looks like a class list, not a list of words"

_UNNAMED_WORKSHEET = re.compile(r"(?:sheet|feuil|feuille|hoja|tabelle|foglio|blad|лист) ?\d*", re.I)


def read_tables(tables: list[Table], choices: Choices, file: Place, report: Report) -> WordList:
    """Each worksheet is a lesson, unless it is itself divided into lessons."""
    tables = (
        _chosen(tables, choices.worksheet, file) if choices.worksheet else _of_words(tables, report)
    )
    lists = [(table, _read_table(table.rows, choices, report)) for table in tables if table.rows]
    if len(lists) == 1:
        table, (title, sections) = lists[0]
        named = "" if _UNNAMED_WORKSHEET.fullmatch(table.name) else table.name
        return WordList(title or named * (len(sections) == 1), sections)
    if lists:
        report.note(file, "each worksheet makes its own sheet", "Choose one with --worksheet.")
    return WordList("", tuple(s for table, found in lists for s in _named_after(table, found)))


def _of_words(tables: list[Table], report: Report) -> list[Table]:
    """Beside worksheets headed Word, one with neither that nor a week's name holds notes."""
    headed = [any(names_words(row.cells) for row in table.rows[:20]) for table in tables]
    kept = []
    for table, has_heading in zip(tables, headed, strict=True):
        if has_heading or not any(headed) or NUMBERED_HEADING.match(table.name):
            kept.append(table)
        else:
            hint = 'If it is a word list, put "Word" above its words, as the other worksheets have.'
            report.warn(table.rows[0].place, "this worksheet is left out", hint)
    return kept


def _chosen(tables: list[Table], name: str, file: Place) -> list[Table]:
    chosen = [table for table in tables if plain_name(table.name) == plain_name(name)]
    chosen = chosen or [table for number, table in enumerate(tables, 1) if str(number) == name]
    if not chosen:
        names = [table.name for table in tables if table.name]
        hint = suggestion(name, names) if names else "Only a workbook has worksheets."
        raise refusal(file, f"there is no worksheet called {quoted(name)}", hint)
    return chosen


def _named_after(table: Table, found: WordList) -> Iterator[Section]:
    name = read_line(Scalar(Place(), table.name))
    name = (_UNNAMED_WORKSHEET.fullmatch(name) and found.title) or name
    for heading, items in found.sections:
        yield Section(f"{name}: {heading}" if heading else name, items)


def _read_table(rows: list[Row], choices: Choices, report: Report) -> WordList:
    if not any(choices.columns):
        if _is_class_list(rows):
            hint = 'Give it with --pupils-from. To hide the names in a puzzle, add "--column A".'
            raise refusal(rows[0].place, CLASS_LIST, hint)
        if across := _lessons_across(rows, report):
            return across
        if len(rows) == 1 and not is_header(rows[0].cells) and rows[0].filled != ["Word"]:
            [(place, cells)] = rows
            items = (item for cell in cells for item in _items(Row(place, (cell,)), 0, "", report))
            return WordList("", (Section("", within_limit(items)),))
    layout = find_layout(rows, choices, report)
    if not (layout.header or layout.above) and all(len(row.filled) == 1 for row in rows):
        return _read_as_list(rows, report)
    return WordList(_title(layout.above, report), _sections(layout, report))


def _is_class_list(rows: list[Row]) -> bool:
    header = rows[0].filled
    named = NAME.fullmatch(heading_of(header[0])) and not names_words(header)
    return bool(named) and len(rows) > 1 and all(row.filled[0][0].isupper() for row in rows)


def _read_as_list(rows: list[Row], report: Report) -> WordList:
    """One bare column can have a title and headings, as a text file can."""
    lines: list[Scalar] = []
    for row in rows:
        if lines and row.place.line > lines[-1].place.line + 1:
            lines.append(Scalar(row.place, ""))
        typed = _word(row.filled[0], row.place, report)
        lines += [Scalar(row.place, line) for line in typed.split("\n")]
    return read_list(lines, report)


def _lessons_across(rows: list[Row], report: Report) -> WordList | None:
    """A column for each week, under headings such as "Week 1"."""
    at = next((n for n, row in enumerate(rows) if len(row.filled) > 1), 0)
    header = rows[at]
    if sum(bool(NUMBERED_HEADING.match(cell)) for cell in header.filled) < 2:
        return None
    report.note(header.place, "each column makes its own sheet", "Choose one with --column.")
    lessons: dict[str, list[TypedWord]] = {}
    headings: dict[int, str] = {}
    for row in rows[at:]:
        for column, cell in enumerate(row.cells):
            if cell and (row is header or NUMBERED_HEADING.match(cell)):
                headings[column] = read_line(Scalar(row.place, cell))
                lessons.setdefault(headings[column], [])
            elif column in headings:
                lessons[headings[column]] += _items(row, column, "", report)
            elif cell and not cell.rstrip(".").isdecimal():
                _warn_of_stray(cell, row, report)
    return WordList(_title(rows[:at], report), _as_sections(lessons))


def _as_sections(lessons: dict[str, list[TypedWord]]) -> tuple[Section, ...]:
    return tuple(
        Section(name, within_limit(iter(items))) for name, items in lessons.items() if items
    )


def _warn_of_stray(cell: str, row: Row, report: Report) -> None:
    hint = "Give that column a heading, or move it to the column of words."
    report.warn(row.place, f"{quoted(cell)} is under no heading, so it is left out", hint)


def _title(above: list[Row], report: Report) -> str:
    for row in above[1:]:
        report.note(row.place, f"{quoted(row.filled[0])} is above the table, so it is not a word")
    if not above:
        return ""
    title = read_line(Scalar(above[0].place, above[0].filled[0]))
    report.note(above[0].place, f"{quoted(title)} is read as the title, not as a word")
    return title


def _sections(layout: Layout, report: Report) -> tuple[Section, ...]:
    """An empty cell in the lesson column continues the lesson above."""
    lessons: dict[str, list[TypedWord]] = {}
    names: dict[int, str] = {}
    for row in layout.body:
        if layout.header and row.filled == layout.header.filled:
            continue
        if len(row.filled) == 1 and NUMBERED_HEADING.match(row.filled[0]):
            names[(layout.lessons or [0])[-1]] = read_line(Scalar(row.place, row.filled[0]))
            continue
        names |= {c: _lesson_name(row, c, layout.header) for c in layout.lessons if row.cell(c)}
        others = (cell for c, cell in enumerate(row.cells) if c not in layout.lessons)
        if row.cell(layout.words):
            items = _items(row, layout.words, _clue(row, layout, report), report)
            lessons.setdefault(", ".join(names[c] for c in sorted(names)), []).extend(items)
        elif stray := [cell for cell in others if cell and not cell.isdecimal()]:
            hint = "Put its word in the same column as the others, or delete the row."
            report.warn(row.place, f"this row has {quoted(stray[-1])} but no word", hint)
    return _as_sections(lessons)


def _lesson_name(row: Row, column: int, header: Row | None) -> str:
    """A bare number takes its column's heading: "Week 3"."""
    value = unicodedata.normalize("NFKC", row.cell(column))
    if value[0].isdecimal():
        label = re.sub(r"(?i) (no\.?|number|#)$|:$", "", header.cell(column)) if header else "List"
        value = f"{label.capitalize()} {value.removesuffix('.0')}"
    return read_line(Scalar(row.place, value))


def _clue(row: Row, layout: Layout, report: Report) -> str:
    """Cells past the last heading are what is left of a clue with an unquoted comma in it."""
    clue = row.cell(layout.clues)
    width = max(n for n, cell in enumerate(layout.header.cells, 1) if cell) if layout.header else 0
    spilt = [cell for cell in row.cells[width:] if cell] if width > layout.words else []
    if spilt and layout.clues == width - 1:
        clue = ", ".join(filter(None, [clue, *spilt]))
        report.note(
            row.place, f"this row runs past the last heading, so its clue is {quoted(clue)}"
        )
    elif spilt:
        _warn_of_stray(spilt[0], row, report)
    return read_line(Scalar(row.place, clue))


def _items(row: Row, column: int, clue: str, report: Report) -> Iterator[TypedWord]:
    for line in _word(row.cell(column), row.place, report).split("\n"):
        for item in split_line(Scalar(row.place, without_marker(line))):
            yield item._replace(clue=clue or item.clue)


def _word(cell: str, place: Place, report: Report) -> str:
    if isinstance(cell, Converted) or re.fullmatch(r"#(?:NAME\?|N/A|[A-Z/0]+!)", cell):
        hint = "Format the column as text, and type it again."
        report.warn(place, f"the spreadsheet has changed what was typed into {quoted(cell)}", hint)
    if cell in ("TRUE", "FALSE"):
        report.note(place, f'{cell} is listed as "{cell.lower()}": spreadsheets capitalise it')
        return cell.lower()
    return cell
