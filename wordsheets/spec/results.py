"""Reads and writes a table of marks: who missed which words of which list."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

from wordsheets.fields.declare import Context, Reader
from wordsheets.fields.values import each
from wordsheets.files import File
from wordsheets.language.letters import tidy
from wordsheets.problems import Place, Report, refusal
from wordsheets.readers.delimited import read_delimited
from wordsheets.readers.formats import tables_in
from wordsheets.readers.nodes import Listing, Node
from wordsheets.readers.table import Row, Table
from wordsheets.spec.lists.choices import CHOSEN_FILE, Choices, read_chosen_file
from wordsheets.spec.lists.files import chosen_tables

_COLUMNS = ("pupil", "list", "missed", "absent")
#: A spreadsheet takes a cell that starts so for a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")
_YES = ("yes", "y", "true", "1", "x", "✓", "a", "abs", "absent", "away")
_NO = ("", "no", "n", "false", "0", "-", "p", "present", "here")


class Marked(NamedTuple):
    """One row, as it was typed."""

    place: Place
    pupil: str
    list: str
    missed: str
    absent: bool = False
    #: The cell after the missed words, which they may have run into.
    beside: str = ""


def _read_files(node: Node, context: Context) -> tuple[Marked, ...]:
    files: list[Node] = list(node.items) if isinstance(node, Listing) else [node]
    return tuple(chain.from_iterable(each(files, _read_file, context)))


def _read_file(node: Node, context: Context) -> list[Marked]:
    file, given = read_chosen_file(node, context)
    tables = [one for one in _tables(file, context.report, context.code_page) if one.rows]
    tables = chosen_tables(tables, given.over(Choices()).worksheet, file)
    headed = [table for table in tables if has_marks(table)]
    return [row for table in headed or tables[:1] for row in _marked(table, len(headed) > 1)]


def _tables(file: File, report: Report, code_page: str) -> list[Table]:
    """Lines of text are rows that were pasted, each perhaps from another place."""

    def divided(row: Row) -> Iterator[Row]:
        cells = (one.cells for one in read_delimited(row.text, row.place, _delimiter(row.text)))
        return (row._replace(cells=own) for own in cells)

    return [
        table._replace(
            rows=[one for row in table.rows for one in ([row] if row.block else divided(row))]
        )
        for table in tables_in(file, report, code_page)
    ]


def _delimiter(line: str) -> str:
    found = re.search("\t", line) or re.search("[,;]", re.sub('^"[^"]*"', "", line))
    return found[0] if found else ","


def _headings(row: Row) -> list[str]:
    """The role of each column, if this is a header."""
    from wordsheets.spec.lists.vocabulary import kind_of

    cells = row.cells if len(row.cells) > 1 else re.split("[\t,;]", row.text)
    named = "\t".join(map(tidy, cells)).rstrip("\t").split("\t")
    roles = [kind_of(heading, "marks") for heading in named]
    return roles if "missed" in roles and {"pupil", "first"} & set(roles) else []


def has_marks(table: Table) -> bool:
    return any(map(_headings, table.rows[:10]))


def _marked(table: Table, one_of_many: bool) -> Iterator[Marked]:
    """With no header, the columns are in their usual order. A worksheet's name is its list."""
    roles, awaits_header = list(_COLUMNS[:3]), has_marks(table)
    if not awaits_header and all(len(row.cells) < len(roles) for row in table.rows):
        raise refusal(table.rows[0].place, "marks-without-columns")
    for row in table.rows:
        is_title = awaits_header and (len(row.filled) < 2 or row.cells[0].endswith(":"))
        if headings := _headings(row):
            roles, awaits_header = headings, False
        elif not is_title:
            yield _row(row, roles, table.name if one_of_many else "")


def _row(row: Row, roles: list[str], usual_list: str) -> Marked:
    """Missed words may have a column each, or run on if their commas are not in quotes."""
    texts = [re.sub(f"^'(?={_FORMULA.pattern})", "", cell) for cell in row.cells]
    paired = list(zip_longest(roles[: len(texts)], texts, fillvalue=roles[-1]))
    paired = [
        ("missed" if role == "absent" and text.lower() not in _YES + _NO else role, text)
        for role, text in paired
    ]
    cells = defaultdict(str, {role: tidy(text) for role, text in reversed(paired)})
    name = " ".join(filter(None, [cells["pupil"] or cells["first"], cells["last"]]))
    missed = ", ".join(text for role, text in paired if role == "missed" and text)
    beside = next((b[1] for a, b in pairwise(paired) if (a[0], b[0]) == ("missed", "")), "")
    is_absent = cells["absent"].lower() in _YES
    listed = cells["list"] or usual_list
    return Marked(row.place, name, listed, missed.replace("\n", ", "), is_absent, beside)


def as_csv(rows: Iterable[Marked], header: bool = True) -> str:
    text = io.StringIO()
    lines = ([*row[1:4], "yes" if row.absent else ""] for row in rows)
    csv.writer(text).writerows(
        [f"'{cell}" if _FORMULA.match(cell) else cell for cell in line]
        for line in chain([[name.title() for name in _COLUMNS]] if header else [], lines)
    )
    return text.getvalue()


RESULTS = Reader(
    _read_files,
    {"anyOf": [CHOSEN_FILE.schema, {"type": "array", "items": CHOSEN_FILE.schema}]},
    "FILE",
)
