"""Opens a font file."""

from pathlib import Path
from typing import Any

from wordsheets.problems import refusal
from wordsheets.reading.fields import Context, Reader
from wordsheets.reading.nodes import Node
from wordsheets.reading.values import read_file


def open_face(path: Path, index: int = 0) -> Any:
    """A HarfBuzz face. One that is no font has no tables."""
    import uharfbuzz

    try:
        blob = uharfbuzz.Blob.from_file_path(path)
    except uharfbuzz.HarfBuzzError:  # It cannot open every path that Python can.
        blob = uharfbuzz.Blob(path.read_bytes())
    return uharfbuzz.Face(blob, index)


def is_printable_font(path: Path) -> bool:
    """Colour emoji fonts hold pictures, which would print as nothing."""
    try:
        tables = set(open_face(path).table_tags)
    except OSError:
        return False
    return bool(tables & {"glyf", "CFF ", "CFF2"}) and not tables & {"CBDT", "sbix", "COLR"}


def _read_font(node: Node, context: Context) -> Path:
    path = read_file(node, context)
    if not is_printable_font(path):
        hint = "Use a .ttf, .otf or .ttc file that is not a colour font."
        raise refusal(node.place, f"{path.name} cannot be read as a font", hint)
    return path


FONT = Reader(_read_font, {"type": "string"})
