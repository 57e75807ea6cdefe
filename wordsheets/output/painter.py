"""Turns a page's marks into PDF drawing operators.

They are written directly, from cached pieces: a term for a class is a million letters, and the
canvas's own methods are several times slower.
"""

from functools import cache, lru_cache

from wordsheets.output.embedding import Encoded, Encoder
from wordsheets.output.typesetter import Typesetter
from wordsheets.page.marks import BASELINE, Figure, Letters, Outline, Style, Text


class Painter:
    """Takes a mark's top left on the paper, with y measured up from the bottom as PDF has it."""

    def __init__(self, encoder: Encoder) -> None:
        self._encode = lru_cache(20_000)(encoder.encode)
        self._letter = lru_cache(5000)(self._cell)

    def _encoded(self, typesetter: Typesetter, text: str, style: Style) -> Encoded:
        return self._encode(typesetter.line(text, style))

    def text(self, mark: Text, x: float, y: float, scale: float, typesetter: Typesetter) -> str:
        size = mark.style.size * scale
        encoded = self._encoded(typesetter, mark.text, mark.style)
        return _written(encoded, x, y - BASELINE * size, size, mark.style.colour)

    def letters(self, row: Letters, x: float, y: float, scale: float, setter: Typesetter) -> str:
        pitch, y = row.width * scale / len(row.cells), y - row.baseline * scale
        plain, others, state, height = [], [], "", f"{y:.2f}"
        for index, cell in enumerate(row.cells):
            if cell is None:
                continue
            half, setup, operator = self._letter(setter, cell, scale)
            left = x + (index + 0.5) * pitch - half
            if not operator:
                encoded = self._encoded(setter, *cell)
                others.append(_written(encoded, left, y, cell[1].size * scale, cell[1].colour))
                continue
            if setup != state:
                plain.append(state := setup)
            plain.append(f"1 0 0 1 {left:.2f} {height} Tm{operator}")
        return " ".join(["BT", *plain, "ET", *others] if plain else others)

    def _cell(
        self, typesetter: Typesetter, cell: tuple[str, Style], scale: float
    ) -> tuple[float, str, str]:
        """Half the letter's width; and its font, colour and operator if it needs only one."""
        text, style = cell
        half = typesetter.width(text, style) * scale / 2
        shows, path, actual_text = self._encoded(typesetter, text, style)
        if len(shows) != 1 or path or actual_text or shows[0].x or shows[0].y:
            return half, "", ""
        setup = f"{shows[0].font} {style.size * scale:.2f} Tf {_colour(style.colour)} rg"
        return half, setup, shows[0].operator

    def figure(self, mark: Figure, x: float, y: float, scale: float) -> str:
        paint = _paint(mark.outline, mark.stroke, mark.weight, mark.fill, mark.dash)
        return f"q {scale:.4g} 0 0 {-scale:.4g} {x:.2f} {y:.2f} cm {paint} Q"


def _written(encoded: Encoded, x: float, y: float, size: float, colour: str) -> str:
    parts = [f"{_colour(colour)} rg"]
    if encoded.shows:
        parts.append("BT")
        for font, right, up, operator in encoded.shows:
            place = f"{x + right * size:.2f} {y + up * size:.2f}"
            parts.append(f"{font} {size:.2f} Tf 1 0 0 1 {place} Tm{operator}")
        parts.append("ET")
    if encoded.path:
        parts.append(f"q {size:.2f} 0 0 {size:.2f} {x:.2f} {y:.2f} cm {encoded.path} f Q")
    if encoded.actual_text:
        spelt = encoded.actual_text.encode("utf-16-be").hex()
        parts = [f"/Span<</ActualText<feff{spelt}>>>BDC", *parts, "EMC"]
    return " ".join(parts)


@lru_cache(maxsize=2000)
def _paint(
    outline: Outline, stroke: str | None, weight: float, fill: str | None, dash: float
) -> str:
    parts = ["1 J 1 j"]
    if stroke:
        parts.append(f"{_colour(stroke)} RG {weight:.2f} w")
    if dash:
        parts.append(f"[{dash:.2f}]0 d")
    if fill:
        parts.append(f"{_colour(fill)} rg")
    for operator, numbers in outline:
        parts += [*(f"{number:.2f}" for number in numbers), operator]
    return " ".join([*parts, "B" if stroke and fill else "S" if stroke else "f" if fill else "n"])


@cache
def _colour(colour: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(colour[1:]))
