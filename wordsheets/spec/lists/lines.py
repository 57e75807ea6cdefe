"""Takes out of a file's rows what is not part of any list, and says what that was."""

import html
import re
from collections.abc import Iterator
from itertools import compress, pairwise

from wordsheets.fields.words import MARKER
from wordsheets.problems import Report
from wordsheets.readers.table import Converted, Row, column_letter, trimmed
from wordsheets.spec.lists.looks import is_sentence
from wordsheets.spec.lists.vocabulary import NUMBERED_HEADING, is_known_heading

_BARE_NUMBER = re.compile(r"\d{1,4} +(?=\D)")
_NEXT_NUMBER = re.compile(r"\s+\d{1,4}[.)]\s+")
_FORM = re.compile(r"(?i)(?:(?:name|date|class|score)\b:? *(?:[_.…]{3,}[\s/_\d]*|(?<=:)\s*))+")
_RULE = re.compile(r"[-=_*~]{3,}|[-|: ]*---[-|: ]*")
_EMPTY_ITEM = re.compile(r"(?:\d{1,4}[.)]|[-*+–—•·▪◦])?[\s_,:]*")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}")
_COMMENT = re.compile(r"#|//")
_CAPITAL = "A-ZÀ-ÞĀ-ſΑ-ΩΆ-ΏЀ-Я"
_CELL_ERROR = re.compile(
    rf"#[¡¿]?[{_CAPITAL}][{_CAPITAL}/0_. ]*[!?]|#(?:[{_CAPITAL}]/[{_CAPITAL}]|NV|YOK|BRAK|HIÁNYZIK)"
    r"|(?:Err|Fehler): ?\d{3}"
)
_MEDIA = re.compile(
    r"!\[\[[^]]*\]\]|\[sound:[^]]*\]|\{\{c\d+::|(?:::[^{}]*)?\}\}|<rt>.*?</rt>|<!--.*?-->"
)
_TAG = re.compile(
    r"(?i)</?(?:(br|div|p|li)|[abiu]|em|strong|span|font|img|ruby|su[bp]|[ou]l|center)\b[^<>]*>"
)
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#\d+|#x[0-9a-f]+);", re.IGNORECASE)


def cleaned(rows: list[Row], report: Report) -> list[Row]:
    """Without a spreadsheet's errors, or a flashcard's media and HTML."""
    kept, marked = [], []
    for row in rows:
        cells = tuple(
            _without_markup(_without_error(row, n, report)) for n in range(len(row.cells))
        )
        marked += (
            [row.place]
            if any(new not in ("", old) for new, old in zip(cells, row.cells, strict=True))
            else []
        )
        if any(cells):
            kept.append(row._replace(cells=cells))
    if marked:
        report.note(marked[0], "markup-left-out")
    return kept


def _without_error(row: Row, column: int, report: Report) -> str:
    cell = row.cells[column]
    if not _CELL_ERROR.fullmatch(cell):
        return cell
    report.warn(
        row.place, "cell-error", column=column_letter(column), row=row.place.line, error=cell
    )
    return ""


def _without_markup(cell: str) -> str:
    if not re.search("[<&[{]", cell):
        return cell
    text = _TAG.sub(lambda found: " " if found[1] else "", _MEDIA.sub("", cell))
    text = _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\xa0", " "), text)
    return cell if text == cell else re.sub(" +", " ", text).strip(" ")


def as_lines(rows: list[Row]) -> list[Row]:
    """A table of one column is read as text is: it can have numbers, headings and clues."""
    wide = {row.table for row in rows if len(row.filled) > 1}
    lines = []
    for row in rows:
        if not row.table or row.table in wide:
            lines.append(row)
            continue
        first, *rest = row.text.split("\n") if "\n" in row.text else [row.text]
        lines.append(Row(row.place, (first,), after_gap=row.after_gap))
        lines += [Row(row.place, (text,)) for text in rest]
    return lines


def tidied(rows: list[Row], report: Report) -> list[Row]:
    """With numbers and bullets set apart, and without comments, rules and blanks to fill in."""
    texts = [row.text for row in rows if not row.table]
    numbered = len(texts) > 1 and 2 * sum(bool(_BARE_NUMBER.match(x)) for x in texts) > len(texts)
    kept: list[Row] = []
    left_out, gap = [], False
    for row in _without_counting(_with_number_column(rows), report):
        row = _with_hash_heading(row._replace(after_gap=row.after_gap or gap))
        is_rule = len(row.filled) == 1 and bool(_RULE.fullmatch(row.text))
        if is_rule and kept and kept[-1].after_gap and not row.after_gap and "|" not in row.text:
            kept[-1] = kept[-1]._replace(level=1 if row.text[0] == "=" else 2)
        gap = is_rule and "|" not in row.text
        if _is_aside(row):
            left_out.append(row)
            gap = row.after_gap or not _COMMENT.match(row.text)
        elif kept and not row.table and re.match(r": +\S", row.text):
            kept[-1] = kept[-1]._replace(cells=(kept[-1].text, row.text[1:].strip()))
        elif not is_rule:
            kept += [row] if row.table or row.level else _unmarked(row, numbered, left_out)
    if left_out:
        report.note(left_out[0].place, "asides-left-out", texts=[row.text for row in left_out])
    return kept


def _with_number_column(rows: list[Row]) -> list[Row]:
    """Numbers before a tab that repeat, or have a heading, are a column and do not count items."""
    tabbed = [not row.table and not row.level and "\t" in row.text for row in rows]
    firsts = [row.text.partition("\t")[0] for row in compress(rows, tabbed)]
    if not any(b.isdecimal() and (a == b or is_known_heading(a)) for a, b in pairwise(firsts)):
        return rows
    return [
        row._replace(cells=tuple(map(trimmed, row.text.split("\t"))), table=-1) if split else row
        for row, split in zip(rows, tabbed, strict=True)
    ]


def _is_aside(row: Row) -> bool:
    if row.level or (len(row.filled) > 1 and not _FORM.fullmatch(" ".join(row.filled))):
        return False
    blank = _FORM.fullmatch(text := " ".join(row.filled)) and re.search("[_.…]{3}|:.*:", text)
    is_date = row.after_gap and not isinstance(row.text, Converted) and _DATE.fullmatch(text)
    return bool(
        blank or is_date or (re.match("#(?: |#|$)", text) if row.table else _COMMENT.match(text))
    )


def _with_hash_heading(row: Row) -> Row:
    """One # starts a comment, unless it is before a lesson's name."""
    found = None if row.table or row.level else re.fullmatch(r"(#{1,6}) *([^#].*?)[ #]*", row.text)
    if found and (len(found[1]) > 1 or NUMBERED_HEADING.match(found[2])):
        return row._replace(cells=(found[2],), level=len(found[1]))
    return row


def _unmarked(row: Row, numbered: bool, left_out: list[Row]) -> Iterator[Row]:
    """A line can hold several numbered items."""
    first, *others = row.cells
    found = MARKER.match(first) or (numbered and _BARE_NUMBER.match(first))
    marker = found[0] if found else ""
    text, _, comment = first[len(marker) :].partition(" # ")
    left_out += [row._replace(cells=(f"# {comment}",))] if comment else []
    if not (marker or comment or _EMPTY_ITEM.fullmatch(text)):
        yield row
        return
    for n, part in enumerate(_NEXT_NUMBER.split(text) if marker else [text]):
        if not _EMPTY_ITEM.fullmatch(part):
            cells, gap = (part.strip(), *others), row.after_gap and not n
            yield row._replace(cells=cells, marker=marker or row.marker, after_gap=gap)


def _without_counting(rows: list[Row], report: Report) -> list[Row]:
    """Numbers on lines of their own that count the words, as a PDF's list does when pasted."""
    alone = [row for row in rows if not row.table and re.fullmatch(r"\d{1,4}", row.text)]
    numbers, words = [int(row.text) for row in alone], len(rows) - len(alone)
    counting = len(numbers) > 1 and all(b in (1, a + 1) for a, b in pairwise(numbers))
    total = numbers == [words] and rows[0] is alone[0]
    if not (total or (counting and words >= len(numbers))):
        return rows
    report.note(alone[0].place, "numbers-left-out")
    dropped = set(map(id, alone))
    return [row for row in rows if id(row) not in dropped]


def without_prose(rows: list[Row], marked_up: bool, report: Report) -> list[Row]:
    """Where the words are in lists or tables, a sentence outside them is an instruction."""
    listed = 2 * sum(bool(row.marker or row.table) for row in rows) > len(rows)
    kept = []
    for row in rows:
        loose = not (row.marker or row.table or row.level) and len(row.filled) == 1
        if loose and (listed or marked_up) and _is_prose(row.text):
            report.warn(row.place, "remark-left-out", text=row.text)
        else:
            kept.append(row)
    return kept


def _is_prose(text: str) -> bool:
    is_entry = re.search(r"^(?:\S+ ){0,2}\S+: | [-–—=] |\t", text) and not text.endswith(":")
    return (
        is_sentence(text)
        and not is_entry
        and not NUMBERED_HEADING.match(text)
        and (not text.endswith(":") or len(text.split()) > 6)
    )
