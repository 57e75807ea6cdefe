"""Reads a class: from `pupils:`, a table, or a plain list of names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordsheets.page.template import Template
from wordsheets.page.templates import TEMPLATE
from wordsheets.problems import Place, Report, quoted, refusal
from wordsheets.reading.fields import Context, Reader, named_values, plain_name
from wordsheets.reading.nodes import Mapping, Node, Scalar, is_blank
from wordsheets.reading.source import Source
from wordsheets.reading.tables import Row, read_delimited
from wordsheets.reading.values import ANY_TEXT, TEXT, each, items_of, read_file, read_text
from wordsheets.reading.workbooks import is_workbook
from wordsheets.sheet import Skill, refuse_too_many
from wordsheets.spec.choices import SKILL, SKILL_NAMES
from wordsheets.spec.columns import heading_of
from wordsheets.spec.lists import lines_of, without_marker
from wordsheets.spec.word_files import tables_in

_HEADINGS = {
    "name": r"(?:full |pupil |student |child )?names?|pupils?|students?|child|nom|nombre|élève",
    "first": r"(?:first|given|preferred) ?name|forename|prénom|vorname",
    "last": r"(?:last|family) ?name|surname|apellidos?|nachname",
    "skill": r"skill|level|difficulty",
    "template": r"template",
}


class Pupil(NamedTuple):
    place: Place
    name: str
    skill: Skill | None = None
    template: Template | None = None


def _read_pupils(node: Node, context: Context) -> tuple[Pupil, ...]:
    items = [one for item in items_of(node) for one in _singly(item)]
    return each(items, _read_pupil, context)


def _singly(node: Node) -> Iterator[Node]:
    """`Ada: easy` is short for `{name: Ada, skill: easy}`."""
    keys = [key for key, _ in node.pairs] if isinstance(node, Mapping) else []
    names = {plain_name(key.text) for key in keys if isinstance(key, Scalar)}
    if not isinstance(node, Mapping) or names & {"name", "skill", "template"}:
        yield node
        return
    for name, rest in node.pairs:
        more = rest.pairs if isinstance(rest, Mapping) else ((Scalar(rest.place, "skill"), rest),)
        yield Mapping(name.place, ((Scalar(name.place, "name"), name), *more))


def _read_pupil(node: Node, context: Context) -> Pupil:
    if not isinstance(node, Mapping):
        return Pupil(node.place, read_text(node, context))
    named = named_values(node, ("name", "skill", "template"), context.report)
    fields = {name: value for name, _, value in named if not is_blank(value)}
    if "name" not in fields:
        raise refusal(node.place, "this pupil has no name", "Add one, or remove the line.")
    skill = SKILL.read(fields["skill"], context) if "skill" in fields else None
    template = TEMPLATE.read(fields["template"], context) if "template" in fields else None
    return Pupil(node.place, read_text(fields["name"], context), skill, template)


def _read_class_file(node: Node, context: Context) -> tuple[Pupil, ...]:
    source = Source.open(read_file(node, context))
    context = context.inside(source.folder)
    if not is_workbook(source):
        lines = source.text(Report(), context.code_page).split("\n")
        refuse_too_many(sum(1 for line in lines if line.strip(" \t,;")) - 1, source.place())
    rows = _rows(source, context)
    if not rows:
        raise refusal(source.place(), "there are no pupils here", "Put one name on each line.")
    at = next(
        (n for n, row in enumerate(rows[:10]) if _roles(row).keys() & {"name", "first"}), None
    )
    if at is None:
        roles, body = _guessed_roles(rows), rows
        context.report.note(
            rows[0].place, f"the first pupil is {quoted(rows[0].cell(roles['name']))}"
        )
    else:
        roles, body = (
            _roles(rows[at]),
            [row for row in rows[at + 1 :] if row.cells != rows[at].cells],
        )
    if not body:
        raise refusal(rows[-1].place, "there are no pupils here", "Put their names under this row.")
    return each([_as_fields(row, roles) for row in body], _read_pupil, context)


def _rows(source: Source, context: Context) -> list[Row]:
    if tables := tables_in(source, False, context):
        if len(tables) > 1:
            context.report.note(source.place(), f"pupils are read from {quoted(tables[0].name)}")
        return tables[0].rows
    lines = [
        line for line in lines_of(source, context.report, context.code_page) if line.text.strip()
    ]
    if lines and any(
        _roles(Row(line.place, tuple(re.split("[\t,;]", line.text)))).keys() - {"name"}
        for line in lines[:10]
    ):
        return read_delimited(source.text(context.report, context.code_page), source.name).rows
    names = [(line.place, without_marker(line.text.strip())) for line in lines]
    return [Row(place, tuple(name.split("\t"))) for place, name in names if name[:1] not in "#"]


def _roles(row: Row) -> dict[str, int]:
    return {
        role: column
        for column, cell in reversed(list(enumerate(row.cells)))
        for role, pattern in _HEADINGS.items()
        if re.fullmatch(pattern, heading_of(cell))
    }


def _guessed_roles(rows: list[Row]) -> dict[str, int]:
    """With no header: one column of names, and perhaps one of skills."""
    roles: dict[str, int] = {}
    for column in range(max(len(row.cells) for row in rows)):
        values = {row.cell(column).lower() for row in rows} - {""}
        if all(value.isdecimal() for value in values):
            continue
        role = "skill" if values <= set(SKILL_NAMES) else "name"
        if roles.setdefault(role, column) != column:
            break
    else:
        if "name" in roles:
            return roles
    hint = "Add a header row with Name, and Skill or Template if you use them."
    raise refusal(rows[0].place, "it is not clear which column has the names", hint)


def _as_fields(row: Row, roles: dict[str, int]) -> Node:
    first = row.cell(roles.get("first", roles.get("name")))
    last = row.cell(roles.get("last", roles.get("name") if "first" in roles else None))
    name = last if first in last.split() else f"{first} {last}"
    cells = {"name": name, **{role: row.cell(roles.get(role)) for role in ("skill", "template")}}
    pairs = ((Scalar(row.place, role), Scalar(row.place, cell)) for role, cell in cells.items())
    return Mapping(row.place, tuple(pairs))


_PUPIL = {
    "type": "object",
    "properties": {"name": TEXT.schema, "skill": SKILL.schema, "template": TEMPLATE.schema},
}
PUPILS = Reader(
    _read_pupils,
    {
        "anyOf": [
            {"type": "array", "items": {"anyOf": [ANY_TEXT, _PUPIL]}},
            {"type": "object"},
            ANY_TEXT,
        ]
    },
)
CLASS_FILE = Reader(_read_class_file, {"type": "string"})
