"""Reads one input into a spec."""

import re
from collections.abc import Mapping as Values
from dataclasses import dataclass
from pathlib import Path

from wordsheets.language.dictionary import Dictionary
from wordsheets.language.languages import language
from wordsheets.problems import Place, Problem, Report, refusal
from wordsheets.reading import tree
from wordsheets.reading.fields import Context, read_into
from wordsheets.reading.nodes import Listing, Mapping, Node, Scalar, is_blank
from wordsheets.reading.source import Source
from wordsheets.reading.values import tidy
from wordsheets.sheet import Sheet
from wordsheets.spec.settings import Settings
from wordsheets.spec.sheets import Lesson, lesson_for

_LANGUAGE_LINE = re.compile(rb"""^language: *["']?([a-z]{2,3})\b""", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Spec:
    """What one input asks for, and what was noticed in reading it."""

    name: str
    path: Path | None
    settings: Settings
    lessons: tuple[Lesson, ...]
    #: The other files that it uses.
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(sheet for lesson in self.lessons for handout in lesson for sheet in handout)


@dataclass(frozen=True)
class Overrides:
    """Fields given as flags or keyword arguments, which beat the spec's."""

    settings: Settings
    files: tuple[Path, ...] = ()
    #: Spelling is checked against this, instead of the bundled English.
    dictionary: Dictionary | None = None


def read_overrides(values: Values[str, object], report: Report) -> Overrides:
    """Read exactly as a spec's fields are, with the flag's name in place of a line."""
    places = {name: Place("--" + name.replace("_", "-")) for name in values}
    pairs = tuple((Scalar(at, name), _node(values[name], at)) for name, at in places.items())
    context = Context(report)
    settings = read_into(Settings(), Mapping(Place(), pairs), context)
    return Overrides(settings, tuple(context.files))


def _node(value: object, place: Place) -> Node:
    if isinstance(value, Values):
        return Mapping(place, tuple((_node(k, place), _node(v, place)) for k, v in value.items()))
    if isinstance(value, list | tuple):
        return Listing(place, tuple(_node(item, place) for item in value))
    return Scalar(place, "" if value is None else str(value))


def read_spec(source: Source, overrides: Overrides) -> Spec:
    """Never raises: what cannot be read is left out, and reported in the spec's problems."""
    context = Context(Report(), source.folder)
    settings = Settings(title=title_from(source.path))
    lessons: tuple[Lesson, ...] = ()
    with context.report.catching():
        settings = _read_yaml(source, settings, overrides, context).under(overrides.settings)
        lessons = (lesson_for(settings, source.place(1), overrides.dictionary, context.report),)
    files = (*context.files, *overrides.files)
    return Spec(source.name, source.path, settings, lessons, files, context.report.problems)


def _read_yaml(source: Source, base: Settings, overrides: Overrides, context: Context) -> Settings:
    named = _LANGUAGE_LINE.search(source.data)
    spoken = overrides.settings.language or language(named[1].decode().lower() if named else "en")
    root = tree.parse(source.text(context.report, spoken.code_page), source.name, context.report)
    if is_blank(root):
        return base
    if isinstance(root, Listing):
        root = Mapping(root.place, ((Scalar(root.place, "words"), root),))
    if isinstance(root, Scalar):
        hint = 'Start with a line that says "words: |" and indent the words under it,\n'
        hint += "or end the file's name in .txt to have it read as a plain list."
        raise refusal(root.place, 'this file has no fields such as "title:" or "words:"', hint)
    return read_into(base, root, context)


def title_from(path: Path | None) -> str:
    words = tidy(re.sub(r"[-_]+", " ", path.stem)) if path else ""
    return words[:1].upper() + words[1:] or "Words"
