"""What a YAML file holds: text as it was typed, lists and mappings, each with its line."""

from typing import NamedTuple

from wordsheets.problems import Place


class Scalar(NamedTuple):
    place: Place
    text: str
    quoted: bool = False
    #: Each line of an unquoted text that spans several, which YAML may have run together.
    lines: tuple["Scalar", ...] = ()
    #: What followed a `#` and was taken for a comment, though it does not look like one.
    lost: str = ""


class Listing(NamedTuple):
    place: Place
    items: tuple["Node", ...]
    bracketed: bool = False


class Mapping(NamedTuple):
    place: Place
    pairs: tuple[tuple["Node", "Node"], ...]
    braced: bool = False


Node = Scalar | Listing | Mapping


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def in_quotes(text: str) -> str:
    """The text as YAML needs it to take it literally."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
