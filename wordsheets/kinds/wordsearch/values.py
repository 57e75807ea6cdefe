"""Reads a word search's size, directions and given grid."""

import re

from wordsheets.fields.declare import Context, Reader
from wordsheets.fields.names import plain_name
from wordsheets.fields.values import read_choice, scalar
from wordsheets.grid.cells import DIRECTIONS, LARGEST_SIDE, Direction, Size
from wordsheets.problems import quoted, refusal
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
        hint = "Give one number (15), rows x columns (12x20), or auto."
        raise refusal(node.place, f"{quoted(typed)} is not a size", hint)
    size = Size(int(found[1]), int(found[2] or found[1]))
    if max(size) > LARGEST_SIDE:
        message = f"size {quoted(typed)} is over the limit of {LARGEST_SIDE} x {LARGEST_SIDE}"
        raise refusal(node.place, message, "Give a smaller size, or auto.")
    if min(size) < 1:
        hint = f"Give from 1 to {LARGEST_SIDE} rows and columns, or auto."
        raise refusal(node.place, f"size {quoted(typed)} has no cells", hint)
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
        hint = 'Write "grid: |", then the rows of letters, indented.'
        raise refusal(node.place, "this is not a grid", hint)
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
