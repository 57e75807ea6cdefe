"""Reads a class from a table, or from a plain list of names."""

import re
from collections.abc import Sequence

from wordsheets.fields.declare import Context, Reader
from wordsheets.fields.names import plain_name
from wordsheets.fields.values import each, read_file
from wordsheets.fields.words import without_marker
from wordsheets.files import File
from wordsheets.model.sheet import refuse_too_many
from wordsheets.page.catalogue import built_in_paths
from wordsheets.problems import Report, refusal
from wordsheets.readers.delimited import read_delimited
from wordsheets.readers.formats import contents_in, is_zipped
from wordsheets.readers.nodes import Mapping, Node, Scalar
from wordsheets.readers.table import Content, Row, column_letter
from wordsheets.spec.choices import SKILL_NAMES
from wordsheets.spec.lists.vocabulary import CLUE, NAME, PUPIL_GROUP, WORD, heading_of
from wordsheets.spec.pupils import Pupil, read_pupil

#: Which column holds what.
Roles = dict[str, int]

_HEADINGS = {
    "name": NAME.pattern,
    "first": r"first|(?:first|given|preferred) ?name|forename|prénom|vorname",
    "last": r"last|(?:last|family) ?name|surname|apellidos?|nachname",
    "skill": r"skill|level|difficulty",
    "template": r"template",
    "group": PUPIL_GROUP.pattern,
    "words": r"(?:(?:own|extra|personal|tricky|target|spelling) )?words|spellings",
}
_CLASS_NAME = re.compile(r"(?i)(?:class|year|grade|room|form) ?\d.*|.*:")


def _read_class_file(node: Node, context: Context) -> tuple[Pupil, ...]:
    source = read_file(node, context)
    return each(pupils_in(source, context), read_pupil, context.inside(source))


def pupils_in(source: File, context: Context) -> list[Node]:
    """Each as the fields that a spec would give."""
    rows = _rows(source, context)
    at = next(
        (n for n, row in enumerate(rows[:10]) if _headed(row).keys() & {"name", "first"}), None
    )
    if at is None:
        roles, body = {}, rows[1:] if rows and _CLASS_NAME.fullmatch(rows[0].filled[0]) else rows
    else:
        roles, body = _headed(rows[at]), [r for r in rows[at + 1 :] if r.cells != rows[at].cells]
    if not body:
        raise refusal(source.place(), "no-pupils")
    if at is not None and "words" in roles and not any(rows[at].cells[roles["words"] + 1 :]):
        body = [_joined_from(roles["words"], row) for row in body]
    roles = _with_other_columns(roles, body, context.report)
    if at is None:
        context.report.note(
            body[0].place, "class-without-header", pupil=body[0].cell(roles["name"])
        )
    return [_as_fields(row, roles, context.report) for row in body]


def _joined_from(column: int, row: Row) -> Row:
    """The last column's words run on past it, if their commas are not in quotes."""
    rest = ", ".join(filter(None, row.cells[column:]))
    return row._replace(cells=(*row.cells[:column], rest)) if rest else row


def _rows(source: File, context: Context) -> list[Row]:
    from wordsheets.spec.lists.lines import cleaned

    text = "" if is_zipped(source) else context.text(source)
    refuse_too_many(sum(1 for line in text.split("\n") if line.strip(" \t,;")) - 1, source.place())
    first, *others = contents_in(source, context.report, context.code_page) or [Content([])]
    if others:
        context.report.note(source.place(), "class-from-first-worksheet", name=first.name)
    rows = [
        row
        for row in cleaned(first.rows, context.report)
        if not re.match("#(?: |$)", row.text) or _headed(row)
    ]
    if any(row.table for row in rows):
        rows = [row for row in rows if row.table]
    else:
        rows = _plain_rows([row for row in rows if not row.level], text, source)
    # A whole class on one line. With only two cells, it could be "Surname, Name".
    names = re.split(" *, *", ",".join(rows[0].filled)) if len(rows) == 1 else []
    if len(names) > 2 and not _headed(rows[0]):
        return [Row(rows[0].place, (name,)) for name in names if name]
    return rows


def _plain_rows(lines: list[Row], text: str, source: File) -> list[Row]:
    """Commas divide columns only under a header, as a name may have one."""
    starts = (Row(line.place, tuple(re.split("[\t,;]", line.text))) for line in lines[:10])
    if text and any(len(row.cells) > 1 and _headed(row) for row in starts):
        return read_delimited(text, source.place())
    names = [(line.place, without_marker(line.text)) for line in lines]
    return [Row(place, tuple(name.split("\t"))) for place, name in names if name[0] != "#"]


def is_class_list(rows: Sequence[Row]) -> bool:
    """Whether a table that nobody has vouched for holds names rather than words."""
    header = next((row for row in rows[:3] if _headed(row).keys() & {"name", "first"}), None)
    words = header and any(
        kind.fullmatch(heading_of(c))
        for kind in (WORD, CLUE)
        for c in header.filled[:1] + [c for c in header.filled if heading_of(c) != "words"]
    )
    return (
        bool(header)
        and not words
        and len(rows) > 1
        and not any(row.text[0].islower() for row in rows[1:])
    )


def _headed(row: Row) -> Roles:
    return {
        role: column
        for column, cell in reversed(list(enumerate(row.cells)))
        for role, pattern in _HEADINGS.items()
        if re.fullmatch(pattern, heading_of(cell))
    }


def _with_other_columns(headed: Roles, body: list[Row], report: Report) -> Roles:
    """A column with no heading that we know is told by what is in it."""
    roles, known = dict(headed), {"skill": SKILL_NAMES, "template": tuple(built_in_paths())}
    unused = []
    for column in range(max(len(row.cells) for row in body)):
        values = {plain_name(row.cell(column)) for row in body} - {""}
        if not values or column in (c for role, c in headed.items() if role != "group"):
            continue
        role = next(
            (r for r, names in known.items() if values <= set(map(plain_name, names))), None
        )
        if role and role not in roles:
            roles[role] = column
            report.note(
                body[0].place, "class-column-guessed", column=column_letter(column), role=role
            )
        elif column == headed.get("group"):
            continue
        elif headed or all(map(str.isdecimal, values)):
            unused.append(column_letter(column))
        elif roles.setdefault("name", column) != column:
            roles.clear()
            break
    if not roles.keys() & {"name", "first"}:
        raise refusal(body[0].place, "no-name-column")
    if unused:
        report.note(body[0].place, "class-columns-unused", columns=unused[:8])
    return roles


def _as_fields(row: Row, roles: Roles, report: Report) -> Node:
    name, first, last = (row.cell(roles.get(role)) for role in ("name", "first", "last"))
    # Beside a first name, "Name" is either the whole name or the surname.
    parts = (
        [first or name, last] if last or not first else [name] if first in name else [first, name]
    )
    cells = {
        "name": " ".join(parts),
        **{role: row.cell(roles.get(role)) for role in ("skill", "template", "group")},
        "words": _own_words(row, roles.get("words"), report),
    }
    pairs = ((Scalar(row.place, role), Scalar(row.place, cell)) for role, cell in cells.items())
    return Mapping(row.place, tuple(pairs))


def _own_words(row: Row, column: int | None, report: Report) -> str:
    text = row.cell(column)
    if " " in text and not re.search("[,;:=\n]", text):
        report.note(row.place, "own-words-split", text=text)
        return text.replace(" ", ", ")
    return text if any(map(str.isalnum, text)) else ""


CLASS_FILE = Reader(_read_class_file, {"type": "string"}, "FILE")
