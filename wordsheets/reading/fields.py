"""Reads a YAML mapping into a dataclass whose fields say how they are read.

Specs, their sheets, flags and templates all work this way: start from one value, and replace
the fields that the mapping names.
"""

import dataclasses
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from wordsheets.problems import Place, Report, quoted, refusal
from wordsheets.reading.nodes import Mapping, Node, Scalar, is_blank
from wordsheets.reading.source import WESTERN

T = TypeVar("T")
Value = TypeVar("Value", covariant=True)
Schema = dict[str, Any]

_SYNONYMS = {
    "difficulty": "skill",
    "level": "skill",
    "name": "title",
    "heading": "title",
    "list": "words",
}


@dataclass(frozen=True)
class Context:
    """What reading a value needs besides its node."""

    report: Report
    folder: Path = Path()
    #: Assumed for a file that is not Unicode.
    code_page: str = WESTERN
    #: Every file that was named, so that none is overwritten or built twice.
    files: list[Path] = field(default_factory=list)
    #: What was read from a file, for when many pupils name the same one.
    loaded: dict[Path, Any] = field(default_factory=dict)

    def inside(self, folder: Path) -> "Context":
        """For a file that was named by another: its own paths start from its own folder."""
        return dataclasses.replace(self, folder=folder)


@dataclass(frozen=True)
class Reader(Generic[Value]):
    read: Callable[[Node, Context], Value]
    schema: Schema


def setting(default: T, reader: Reader[T], about: str = "") -> T:
    return field(default_factory=lambda: default, metadata={"reader": reader, "about": about})


def section(default: T) -> T:
    """A group of settings that a file may override one at a time."""
    return field(default=default, metadata={"reader": None})


def settings_of(record: Any) -> dict[str, Any]:
    return {f.name: f.metadata for f in dataclasses.fields(record) if "reader" in f.metadata}


def plain_name(name: str) -> str:
    """Names ignore letter case, and treat `-`, `_` and a space alike."""
    return re.sub(r"[-_\s]+", "_", unicodedata.normalize("NFKC", name).strip().lower())


def nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    names = {plain_name(option): option for option in known}
    if (meant := _SYNONYMS.get(plain_name(name))) in names:
        return names[meant]
    matches = get_close_matches(plain_name(name)[:40], names, n=1, cutoff=0.6)
    return names[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    known = list(known)
    match = nearest(name, known)
    options = f"The choices are {', '.join(known)}."
    if match is None:
        return options
    return f'Did you mean "{match}"?' + (f" {options}" if len(known) <= 12 else "")


def names_in(node: Node) -> set[str]:
    """The field names that a mapping uses; none for any other node."""
    pairs = node.pairs if isinstance(node, Mapping) else ()
    return {plain_name(key.text) for key, _ in pairs if isinstance(key, Scalar)}


def named_values(
    node: Node, known: Iterable[str], report: Report
) -> Iterator[tuple[str, Place, Node]]:
    """Each known field of a mapping, once. The others are reported."""
    known = list(known)
    if not isinstance(node, Mapping):
        hint = f'Write each on its own line as "name: value". The fields are {", ".join(known)}.'
        raise refusal(node.place, "fields were expected here", hint)
    seen: dict[str, Place] = {}
    for key, value in node.pairs:
        typed = key.text if isinstance(key, Scalar) else "[...]"
        name = plain_name(typed)
        if name not in known:
            hint = suggestion(typed, known)
            if node.braced and is_blank(value):
                hint = "If it belongs to the text before the comma, put that whole text in quotes."
            report.error(key.place, f"there is no field called {quoted(typed)}", hint)
        elif name in seen:
            message = f'"{name}" is given twice (first on line {seen[name].line})'
            report.error(key.place, message, "Keep one of them.")
        else:
            seen[name] = key.place
            yield name, key.place, value


def read_into(base: T, node: Node, context: Context) -> T:
    """`base` with the fields that `node` gives. A bad or empty field keeps its old value."""
    record: Any = base
    settings = settings_of(record)
    values: dict[str, Any] = {}
    places: dict[str, Place] = {}
    for name, place, value in named_values(node, settings, context.report):
        if is_blank(value) and isinstance(value, Scalar) and not (value.lost or value.quoted):
            continue
        with context.report.catching():
            if reader := settings[name]["reader"]:
                values[name] = reader.read(value, context)
            else:
                values[name] = read_into(getattr(record, name), value, context)
            places[name] = place
    if hasattr(record, "places"):
        values["places"] = {**record.places, **places}
    changed: T = dataclasses.replace(record, **values)
    return changed
