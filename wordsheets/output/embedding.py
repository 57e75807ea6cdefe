"""Writes shaped text as PDF operators, embedding the glyphs that it uses."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from wordsheets.language.letters import is_right_to_left
from wordsheets.output.fonts import Face
from wordsheets.output.typesetter import Glyph, Line, Run

_PRIVATE_USE = range(0xE000, 0xF900)


class Show(NamedTuple):
    """Glyphs that one operator draws. Lengths are in ems."""

    font: str
    x: float
    y: float
    operator: str


class Encoded(NamedTuple):
    shows: tuple[Show, ...]
    #: Glyphs that cannot be embedded, as a path to fill at a size of one.
    path: str
    #: What copying should give, where the glyphs alone would not spell it.
    actual_text: str


@cache
def embeddable(face: Face) -> Any:
    """None for what reportlab cannot embed, such as CFF outlines."""
    name = f"{face.path}#{face.index}"
    try:
        return TTFont(name, str(face.path), subfontIndex=face.index, asciiReadable=False)
    except (TTFError, ValueError, KeyError, IndexError):
        return None


class Encoder:
    """Belongs to one document, which numbers glyphs in the order that it meets them."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._codes: dict[tuple[Face, int, str], tuple[str, str, float] | None] = {}

    def encode(self, line: Line) -> Encoded:
        shows = [show for run in line.runs for show in self._shows(run)]
        drawn = [(r.face, g) for r in line.runs for g in r.glyphs if not self._code(r.face, g)]
        # PDF readers turn right-to-left glyphs round themselves, and would turn actual text too.
        spelt = all(map(_spells_itself, line.runs)) or any(map(is_right_to_left, line.text))
        path = " ".join(_glyph_path(face, glyph) for face, glyph in drawn)
        return Encoded(tuple(shows), path, "" if spelt and not drawn else line.text)

    def _shows(self, run: Run) -> Iterator[Show]:
        coded = [(code, glyph) for glyph in run.glyphs if (code := self._code(run.face, glyph))]
        for (font, y), group in groupby(coded, key=lambda pair: (pair[0][0], pair[1].y)):
            pairs = list(group)
            parts, x = [], pairs[0][1].x
            for (_, digits, advance), glyph in pairs:
                if shift := round((x - glyph.x) * 1000):
                    parts.append(f">{shift}<")
                parts.append(digits)
                x += advance - shift / 1000
            yield Show(font, pairs[0][1].x, y, f"[<{''.join(parts)}>]TJ")

    def _code(self, face: Face, glyph: Glyph) -> tuple[str, str, float] | None:
        """The PDF font that has the glyph, its code there, and its width."""
        key = face, glyph.id, glyph.character
        if key not in self._codes:
            font = embeddable(face)
            point = font and _code_point(font, face, glyph)
            if point:
                [(subset, code)] = font.splitString(chr(point), self._document)
                name = font.getSubsetInternalName(subset, self._document)
                self._codes[key] = name, code.hex(), font.face.getCharWidth(point) / 1000
            else:
                self._codes[key] = None
        return self._codes[key]


def _spells_itself(run: Run) -> bool:
    return "".join(glyph.character for glyph in run.glyphs) == run.text


def _code_point(font: Any, face: Face, glyph: Glyph) -> int | None:
    """reportlab embeds by character, so a glyph that only shaping reaches is lent a private one.

    The loan depends on the glyph alone, which keeps a document's bytes free of earlier ones.
    """
    table = font.face
    points = [*map(ord, glyph.character), *table.glyphToChar.get(glyph.id, ())]
    for point in points:
        if point <= 0xFFFF and table.charToGlyph.get(point) == glyph.id:
            return point
    point = _PRIVATE_USE.start + glyph.id
    if point not in _PRIVATE_USE or table.charToGlyph.setdefault(point, glyph.id) != glyph.id:
        return None
    table.charWidths[point] = face.font.get_glyph_h_advance(glyph.id) * 1000 / face.units
    return point


@lru_cache(maxsize=5000)
def _glyph_path(face: Face, glyph: Glyph) -> str:
    pen = _PathPen(face.units, glyph)
    face.font.draw_glyph_with_pen(glyph.id, pen)
    return " ".join(pen.operators)


class _PathPen:
    """Receives an outline from HarfBuzz, which calls these methods by fontTools' names."""

    def __init__(self, units: int, glyph: Glyph) -> None:
        self.units, self.glyph = units, glyph
        self.operators: list[str] = []
        self.last = (0.0, 0.0)

    def _add(self, operator: str, *points: tuple[float, float]) -> None:
        left, up = self.glyph.x, self.glyph.y
        places = (f"{left + x / self.units:.3f} {up + y / self.units:.3f}" for x, y in points)
        self.operators += [*places, operator]
        self.last = points[-1]

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("m", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("l", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        handles = [
            ((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self.last, end)
        ]
        self._add("c", *handles, end)

    def closePath(self) -> None:
        self.operators.append("h")
