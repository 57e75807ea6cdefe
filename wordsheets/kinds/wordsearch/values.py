"""Reads a word search's size, directions and given grid."""

import re

from wordsheets.fields.declare import Context, Reader
from wordsheets.fields.names import plain_name
from wordsheets.fields.values import read_choice, scalar
from wordsheets.grid.cells import DIRECTIONS, LARGEST_SIDE, Direction, Size
from wordsheets.problems import refusal
from wordsheets.readers.nodes import Listing, Node, Scalar

_SIZE = re.compile(r"(\d+)(?:\s*(?:[x×х*,]|by)\s*(\d+))?", re.IGNORECASE)
_COMPASS: dict[str, Direction] = {"across": "E", "down": "S", "up": "N", "backwards": "W"}


def _read_size(node: Node, _: Context) -> Size | None:
    parts = node.items if isinstance(node, Listing) else [node]
    typed = " x ".join(scalar(part).text.strip() for part in parts)
    if plain_name(typed) == "auto":
        return None
    found = _SIZE.fullmatch(typed)
    if not found:
        raise refusal(node.place, "not-a-size", text=typed)
    size = Size(int(found[1]), int(found[2] or found[1]))
    if max(size) > LARGEST_SIDE:
        raise refusal(node.place, "size-too-large", text=typed, most=LARGEST_SIDE)
    if min(size) < 1:
        raise refusal(node.place, "size-without-cells", text=typed, most=LARGEST_SIDE)
    return size


def _read_direction(node: Node, _: Context) -> Direction:
    name = plain_name(scalar(node).text)
    return _COMPASS.get(name) or read_choice(node, DIRECTIONS, "a direction")


def _read_rows(node: Node, _: Context) -> tuple[Scalar, ...]:
    """A spec's `grid:`. Its letters are read later, once the language is known."""
    if isinstance(node, Listing):
        rows = [_joined(row) if isinstance(row, Listing) else scalar(row) for row in node.items]
    elif isinstance(node, Scalar):
        rows = list(node.lines) or [Scalar(node.place, row) for row in node.text.split("\n")]
    else:
        rows = []
    if not (kept := tuple(row for row in rows if row.text.strip())):
        raise refusal(node.place, "not-a-grid")
    return kept


def _joined(row: Listing) -> Scalar:
    """A row copied from JSON, where null is a gap."""
    cells = (scalar(cell).text for cell in row.items)
    return Scalar(row.place, " ".join("." if cell in ("", "null") else cell for cell in cells))


SIZE = Reader(
    _read_size, {"type": ["integer", "string", "array"], "examples": ["auto", "12x20"]}, "SIZE"
)
DIRECTION = Reader(_read_direction, {"enum": list(DIRECTIONS)}, "|".join(DIRECTIONS))
GRID = Reader(_read_rows, {"type": ["string", "array"]})
