"""Reads `pupils:`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from wordsheets.fields.declare import Context, Reader
from wordsheets.fields.given import named_values, numbered
from wordsheets.fields.names import names_in
from wordsheets.fields.values import ANY_TEXT, TEXT, each, items_of, read_text
from wordsheets.fields.words import WORDS, TypedWord
from wordsheets.language.letters import tidy
from wordsheets.model.sheet import Skill
from wordsheets.page.catalogue import TEMPLATE
from wordsheets.page.template import Template
from wordsheets.problems import Place, refusal
from wordsheets.readers.nodes import Mapping, Node, Scalar, is_blank
from wordsheets.spec.choices import SKILL


class Pupil(NamedTuple):
    place: Place
    name: str
    skill: Skill | None = None
    template: Template | None = None
    group: str = ""
    #: Their own, which join each of their lists.
    words: tuple[TypedWord, ...] = ()


_PARTS: dict[str, Reader[Any]] = {
    "name": TEXT,
    "skill": SKILL,
    "template": TEMPLATE,
    "group": TEXT,
    "words": WORDS,
}


def name_key(name: str) -> str:
    """Names match whatever their case and spaces."""
    return "".join(tidy(name).casefold().split())


def _read_pupils(node: Node, context: Context) -> tuple[Pupil, ...]:
    return each(numbered(pupils_under(node)), read_pupil, context)


def pupils_under(node: Node) -> list[Node]:
    return [one for item in items_of(node) for one in _singly(item)]


def _singly(node: Node) -> Iterator[Node]:
    """`Ada: easy` is short for `{name: Ada, skill: easy}`."""
    if not isinstance(node, Mapping) or names_in(node) & _PARTS.keys():
        yield node
        return
    for name, rest in node.pairs:
        more = rest.pairs if isinstance(rest, Mapping) else ((Scalar(rest.place, "skill"), rest),)
        yield Mapping(name.place, ((Scalar(name.place, "name"), name), *more))


def read_pupil(node: Node, context: Context) -> Pupil:
    if not isinstance(node, Mapping):
        return Pupil(node.place, read_text(node, context))
    named = named_values(node, _PARTS, context)
    fields = {name: value for name, _, value in named if not is_blank(value)}
    if "name" not in fields:
        raise refusal(node.place, "pupil-without-name")
    return Pupil(node.place, **{n: _PARTS[n].read(value, context) for n, value in fields.items()})


_PUPIL = {"type": "object", "properties": {name: part.schema for name, part in _PARTS.items()}}
PUPILS = Reader(
    _read_pupils,
    {
        "anyOf": [
            {"type": "array", "items": {"anyOf": [ANY_TEXT, _PUPIL]}},
            {"type": "object"},
            ANY_TEXT,
        ]
    },
    "NAME,...",
)
