"""Fields given as flags or keyword arguments, which beat a spec's own."""

from collections.abc import Iterable
from collections.abc import Mapping as Values
from dataclasses import dataclass
from pathlib import Path

from wordsheets.language.dictionary import Dictionary
from wordsheets.problems import Place, Report
from wordsheets.reading.fields import Context, read_into
from wordsheets.reading.nodes import Listing, Mapping, Node, Scalar
from wordsheets.spec.dictionaries import read_dictionaries
from wordsheets.spec.settings import Settings
from wordsheets.spec.table_layout import Choices


@dataclass(frozen=True)
class Overrides:
    settings: Settings
    #: For any table that is read.
    choices: Choices
    #: Spelling is checked against this, instead of the bundled English.
    dictionary: Dictionary | None
    files: tuple[Path, ...]


def read_overrides(values: Values[str, object], report: Report) -> Overrides:
    """Read exactly as a spec's fields are, with the flag's name in place of a line."""
    fields = {name: value for name, value in values.items() if value is not None}
    choices = Choices(*(str(fields.pop(name, "")).strip() for name in Choices._fields))
    named = fields.pop("dictionary", ())
    paths = [Path(str(path)) for path in (named if isinstance(named, list | tuple) else [named])]
    places = {name: Place("--" + name.replace("_", "-")) for name in fields}
    pairs = tuple((Scalar(at, name), _node(fields[name], at)) for name, at in places.items())
    context = Context(report)
    settings = read_into(Settings(), Mapping(Place(), pairs), context)
    dictionary = read_dictionaries(paths, report) if paths else None
    return Overrides(settings, choices, dictionary, (*context.files, *paths))


def _node(value: object, place: Place) -> Node:
    if isinstance(value, Values):
        return Mapping(place, tuple((_node(k, place), _node(v, place)) for k, v in value.items()))
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
        return Listing(place, tuple(_node(item, place) for item in items))
    return Scalar(place, "" if value is None else str(value))
