"""A word's letters in a row of tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wordsheets.page import figures
from wordsheets.page.marks import Block, Letters, Mark, Style
from wordsheets.page.pen import Pen
from wordsheets.page.writing import Fit

_LETTER_SHARE = 0.64  # Of a tile.


@dataclass(frozen=True)
class Tiles:
    """Of one size for a whole sheet."""

    pen: Pen
    #: Every letter that will be drawn.
    letters: Sequence[str]
    right_to_left: bool

    @cached_property
    def _share(self) -> float:
        widest = max(self.pen.width(letter, Style(1, "", bold=True)) for letter in self.letters)
        return min(_LETTER_SHARE, 0.76 / max(widest, 0.1))

    @cached_property
    def _baseline(self) -> float:
        return 0.5 + self.pen.baseline(self.letters, Style(self._share, ""))

    def pitch(self, fit: Fit, longest: int, room: float) -> float:
        """As large as lets the longest word fit in the room, but never too small to read."""
        wanted = min(fit.height * 0.8, fit.size * 2, room / longest)
        return max(wanted, self.pen.template.text.smallest / self._share)

    def draw(self, cells: Sequence[tuple[str, bool]], pitch: float, room: float) -> Block:
        """Each cell is a letter, or none, and whether it is an answer. A long word wraps."""
        design, side, per_row = self.pen.template, pitch * 0.9, max(int(room / pitch + 0.01), 1)
        style, colours = Style(pitch * self._share, design.colours.ink), design.colours
        marks: list[Mark] = []
        for first in range(0, len(cells), per_row):
            row, top = cells[first : first + per_row], first // per_row * pitch
            corners = (((n + 0.05) * pitch, top + 0.05 * pitch) for n in range(len(row)))
            marks += (
                figures.box(at, (side, side), colours.ink, design.grid.line, colours.band, side / 6)
                for at in corners
            )
            letters = [(text, style._replace(bold=bold)) if text else None for text, bold in row]
            ordered = tuple(letters[::-1] if self.right_to_left else letters)
            marks.append(Letters(0, top, len(row) * pitch, pitch, self._baseline * pitch, ordered))
        return Block(-(-len(cells) // per_row) * pitch, marks)
