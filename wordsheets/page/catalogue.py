"""Finds a template by name or path, and lays it over the one that it extends."""

import dataclasses
from functools import cache
from pathlib import Path

from wordsheets.page.template import Template
from wordsheets.problems import Report, quoted, refusal
from wordsheets.reading import tree
from wordsheets.reading.fields import Context, Reader, plain_name, read_into, suggestion
from wordsheets.reading.nodes import Mapping, Node, Scalar, is_blank
from wordsheets.reading.source import Source
from wordsheets.reading.values import read_file, scalar

BASE = "classic"

_PACKAGE = Path(__file__).parent.parent
_LONGEST_CHAIN = 10


@cache
def built_in_paths() -> dict[str, Path]:
    """A wheel carries them inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "_templates"
    folder = packaged if packaged.is_dir() else _PACKAGE.parent / "templates"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


@cache
def built_in(name: str) -> Template:
    report = Report()
    template = _load(built_in_paths()[name], Context(report), depth=0)
    report.stop_on_error()
    return template


def read_template(node: Node, context: Context, depth: int = 0) -> Template:
    typed = scalar(node).text.strip()
    for name in built_in_paths():
        if plain_name(name) == plain_name(typed):
            return built_in(name)
    if not set(typed) & set("./\\"):
        hint = f"{suggestion(typed, built_in_paths())} Your own is a path, such as school.yaml."
        raise refusal(node.place, f"there is no template called {quoted(typed)}", hint)
    if depth > _LONGEST_CHAIN:
        hint = f'Make one of them say "extends: {BASE}".'
        raise refusal(node.place, "these templates extend each other in a circle", hint)
    path = read_file(node, context)
    if path not in context.loaded:
        context.loaded[path] = _load(path, context, depth)
    template: Template = context.loaded[path]
    return template


TEMPLATE = Reader(read_template, {"type": "string", "examples": list(built_in_paths())})


def _load(path: Path, context: Context, depth: int) -> Template:
    source = Source.open(path)
    context = context.inside(source.folder)
    root = tree.parse(source.text(context.report), source.name, context.report)
    base = Template() if path == built_in_paths()[BASE] else built_in(BASE)
    for key, value in root.pairs if isinstance(root, Mapping) else ():
        if isinstance(key, Scalar) and plain_name(key.text) == "extends" and not is_blank(value):
            with context.report.catching():
                base = read_template(value, context, depth + 1)
    template = read_into(base, root, context)
    return dataclasses.replace(template, labels={**base.labels, **template.labels})
