"""Works out what each column of a word table holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordsheets.fields.declare import setting
from wordsheets.fields.values import TEXT
from wordsheets.problems import InputError, Report, quoted, refusal
from wordsheets.readers.delimited import Row
from wordsheets.spec.lists.headers import (
    CLUE,
    GROUP,
    OTHER,
    WORD,
    find_header,
    first_full_row,
    heading_of,
)
from wordsheets.spec.lists.lines import NUMBERED_HEADING

_NUMBER = re.compile(r"\d+[.)]?")


_COLUMN = TEXT._replace(form="COLUMN")


@dataclass(frozen=True)
class Choices:
    """What the user said about how to read a file, as flags or under `words_from`."""

    column: str = setting("", _COLUMN, "The heading or letter of a table's column of words.")
    clue_column: str = setting("", _COLUMN, "Its column of clues, or none.")
    group_by: str = setting("", _COLUMN, "Its column of weeks or lessons, or none.")
    worksheet: str = setting("", TEXT._replace(form="NAME"), "One worksheet of a workbook.")

    @property
    def columns(self) -> tuple[str, ...]:
        return self.column, self.clue_column, self.group_by


class Layout(NamedTuple):
    above: list[Row]
    header: Row | None
    body: list[Row]
    words: int
    clues: int | None
    lessons: list[int]


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index > 25 else "") + chr(ord("A") + index % 26)


def find_layout(rows: list[Row], choices: Choices, report: Report) -> Layout:
    above, header, body = _split(rows, choices, report)
    first = header or body[0]
    used = sorted({n for row in [first, *body] for n, cell in enumerate(row.cells) if cell}) or [0]
    chosen = [_named(name, header, used, first) for name in choices.columns]
    free = [column for column in used if column not in chosen]
    words, clues, group_by = chosen
    if clues is None and choices.clue_column.lower() != "none":
        clues = next(iter(_headed(CLUE, header, free)), None)
    lessons = [] if group_by is None else [group_by]
    if not choices.group_by:
        lessons = _lesson_columns(header, body, free, choices)
    texts = [c for c in free if c not in (clues, *lessons) and _holds_text(c, header, body)]
    if words is None:
        words = _word_column(header, body, texts or used[-1:], first)
    others = [column for column in texts if column != words]
    if not header and not choices.clue_column and len(others) == 1 and _is_prose(others[0], body):
        clues = others.pop()
    layout = Layout(above, header, body, words, clues, [c for c in lessons if c != words])
    if len(used) > 1 or header:
        report.note(first.place, _described(layout, others))
    return layout


def _split(
    rows: list[Row], choices: Choices, report: Report
) -> tuple[list[Row], Row | None, list[Row]]:
    """Title rows, the header if there is one, and the rest."""
    at = find_header(rows, {heading_of(name) for name in choices.columns if len(name) > 2}, report)
    if at is None:
        top = first_full_row(rows)
        top = 0 if any(row.filled[0].islower() for row in rows[:top]) else top
        return rows[:top], None, rows[top:]
    return rows[:at], *_numbered_words_joined(rows[at], rows[at + 1 :], choices)


def _numbered_words_joined(header: Row, body: list[Row], choices: Choices) -> tuple[Row, list[Row]]:
    """Columns headed Word 1, Word 2 and so on are one column, with a lesson to a row."""
    columns = [
        c for c in _headed(WORD, header, range(len(header.cells))) if header.cell(c)[-1].isdigit()
    ]
    if len(columns) < 2 or choices.column:
        return header, body

    def joined(row: Row, words: str) -> Row:
        cells = (
            words if c == columns[0] else "" if c in columns else row.cell(c)
            for c in range(len(header.cells))
        )
        return Row(row.place, (*cells, *row.cells[len(header.cells) :]))

    return joined(header, "Words"), [
        joined(row, "\n".join(filter(None, map(row.cell, columns)))) for row in body
    ]


def _named(name: str, header: Row | None, used: list[int], first: Row) -> int | None:
    headings = [heading_of(cell) for cell in header.cells] if header else []
    if name and heading_of(name) in headings:
        return headings.index(heading_of(name))
    if name.lower() in ("", "none"):
        return None
    for column in used:
        if name.upper() in (column_letter(column), str(column + 1)):
            return column
    hint = f"Its columns are {', '.join(_label(column, header) for column in used[:12])}."
    raise refusal(first.place, f"this table has no column {quoted(name)}", hint)


def _headed(kind: re.Pattern[str], header: Row | None, columns: Sequence[int]) -> list[int]:
    return [c for c in columns if header and kind.fullmatch(heading_of(header.cell(c)))]


def _values(column: int, body: list[Row]) -> list[str]:
    return [row.cell(column) for row in body if row.cell(column)]


def _lesson_columns(
    header: Row | None, body: list[Row], free: list[int], choices: Choices
) -> list[int]:
    """Of Year, Term and Week, those that change: week 1 of two terms is two lessons."""
    if not header:
        return [c for c in free if len(free) > 1 and _counts_lessons(_values(c, body), len(body))][
            :1
        ]
    candidates = _headed(GROUP, header, free)
    if not choices.column and not _headed(WORD, header, free):
        # Without a Word column, "Term" is the word and not the school term.
        candidates = [c for c in candidates if heading_of(header.cell(c)) != "term"]
    return [c for c in candidates if len(set(_values(c, body))) > 1] or candidates[-1:]


def _counts_lessons(values: list[str], rows: int) -> bool:
    if all(NUMBERED_HEADING.match(value) for value in values):
        return True
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 4]
    return (
        len(numbers) == len(values)
        and numbers == sorted(numbers)
        and len(set(numbers)) < rows * 0.7
    )


def _holds_text(column: int, header: Row | None, body: list[Row]) -> bool:
    if _headed(WORD, header, [column]):
        return True
    if header and (_headed(OTHER, header, [column]) or not header.cell(column)):
        return False
    return not all(_NUMBER.fullmatch(value) for value in _values(column, body))


def _is_prose(column: int, body: list[Row]) -> bool:
    values = _values(column, body)
    return sum(len(value.split()) for value in values) >= 2 * len(values)


def _word_column(header: Row | None, body: list[Row], texts: list[int], first: Row) -> int:
    short = [column for column in texts if not _is_prose(column, body)]
    candidates = _headed(WORD, header, texts) or short or texts
    if len(candidates) > 1:
        raise _ambiguous(candidates, header, first)
    return candidates[0]


def _ambiguous(candidates: list[int], header: Row | None, first: Row) -> InputError:
    labels = " or ".join(_label(column, header) for column in candidates[:6])
    letter = column_letter(candidates[0])
    hint = f'Say which with --column {letter}, or with "column: {letter}" under words_from.'
    return refusal(first.place, f"the words could be in column {labels}", hint)


def _label(column: int, header: Row | None) -> str:
    heading = header.cell(column) if header else ""
    return f"{column_letter(column)} ({quoted(heading)})" if heading else column_letter(column)


def _described(layout: Layout, unused: list[int]) -> str:
    roles = [("words are read from", layout.words), ("clues from", layout.clues)]
    roles += [("lessons from", column) for column in layout.lessons]
    parts = [f"{role} column {_label(c, layout.header)}" for role, c in roles if c is not None]
    parts += [f"nothing from {_label(column, layout.header)}" for column in unused[:6]]
    return ", ".join(parts) + ("" if layout.header else "; there is no header row")
