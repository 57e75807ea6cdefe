"""Sheets whose rows are a word's letters in tiles."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from wordsheets.frozen import record
from wordsheets.page import figures
from wordsheets.page.art import Art, drawn
from wordsheets.page.flow import Flow
from wordsheets.page.marks import EMPTY, Block, Letters, Mark, Style, moved, read_as
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    PICTURE_ROW,
    Fit,
    answer_line,
    least_row_height,
    list_style,
    number_width,
    row_number,
    small_print,
)

_LETTER_SHARE = 0.64  # Of a tile.
_TILES_SHARE = 0.56  # Of a row's width; the line has the rest.


class Tile(NamedTuple):
    text: str
    boxed: bool = True
    bold: bool = False


@record
class Tiles:
    """Draws letter tiles, all of one size on a sheet."""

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
        """The distance between tiles: enough for the longest word to fit, but legible."""
        wanted = min(fit.height * 0.8, fit.size * 2, room / longest)
        return max(wanted, self.pen.template.text.smallest / self._share)

    def draw(self, cells: Sequence[Tile], pitch: float, room: float) -> Block:
        """A long word wraps."""
        design, side, per_row = self.pen.template, pitch * 0.9, max(int(room / pitch + 0.01), 1)
        style, radius = (
            Style(pitch * self._share, design.colours.ink),
            min(side / 6, design.grid.corner),
        )
        marks: list[Mark] = []
        for first in range(0, len(cells), per_row):
            row, top = cells[first : first + per_row], first // per_row * pitch
            corners = (
                ((n + 0.05) * pitch, top + 0.05 * pitch) for n, tile in enumerate(row) if tile.boxed
            )
            marks += (
                figures.box(at, (side, side), design.edge, design.grid.line, design.tint, radius)
                for at in corners
            )
            letters = [
                (t.text, style._replace(bold=t.bold)) if t.text.strip() else None for t in row
            ]
            ordered = tuple(letters[::-1] if self.right_to_left else letters)
            placed = Letters(0, top, len(row) * pitch, pitch, self._baseline * pitch, ordered)
            marks.append(read_as("Span", placed, f" {' '.join(t.text or EMPTY for t in row)} "))
        return Block(-(-len(cells) // per_row) * pitch, marks)


class TileRow(NamedTuple):
    """One row of a sheet of tiles."""

    tiles: Sequence[Tile]
    #: What is already on its line, and what is printed under it.
    written: str
    about: str
    picture: Art | None = None


@record
class TileRows:
    """A number, tiles, and a line to write on."""

    flow: Flow
    rows: Sequence[TileRow]
    right_to_left: bool
    #: Every letter on the sheet and its key, which settles their size.
    letters: Sequence[str]

    def pour(self, bank: Sequence[str]) -> None:
        Rows(
            self.flow,
            self.right_to_left,
            len(self.rows),
            self._draw,
            self._needs,
            bank,
            least_height=PICTURE_ROW if self._pictured else 0,
        ).pour()

    @cached_property
    def _tiles(self) -> Tiles:
        return Tiles(self.flow.pen, self.letters, self.right_to_left)

    @cached_property
    def _longest(self) -> int:
        return max(len(row.tiles) for row in self.rows)

    @cached_property
    def _pictured(self) -> bool:
        return not self.flow.compact and any(row.picture for row in self.rows)

    def _side(self, fit: Fit) -> float:
        return min(fit.height * 0.9, fit.width / 5) if self._pictured else 0

    def _left(self, fit: Fit) -> float:
        return number_width(self.flow.pen, len(self.rows), fit.size) + self._side(fit) * 1.15

    def _needs(self, fit: Fit) -> float:
        pitch = max(self._tiles.pitch(fit, 1, 0), fit.size * 1.15)
        return self._left(fit) + self._longest * pitch / _TILES_SHARE

    def _draw(self, fit: Fit) -> list[Block]:
        room = (fit.width - self._left(fit)) * _TILES_SHARE
        pitch = self._tiles.pitch(fit, self._longest, room)
        # Lines start just past the longest run of tiles that fits beside one.
        runs = (len(row.tiles) * pitch for row in self.rows)
        longest = max((run for run in runs if run <= room + 0.01), default=0)
        return [self._row(n, row, fit, pitch, longest) for n, row in enumerate(self.rows, 1)]

    def _row(self, number: int, row: TileRow, fit: Fit, pitch: float, run: float) -> Block:
        flow, pen, left = self.flow, self.flow.pen, self._left(fit)
        note = small_print(pen, "" if flow.compact else row.about, fit, left)
        height = max(fit.height - note.height, pitch * 1.2, least_row_height(flow))
        tiles, top = self._tiles.draw(row.tiles, pitch, fit.width - left), height - pitch * 1.05
        beside = len(row.tiles) * pitch <= run + 0.01
        start, y = (
            (left + run + pen.template.spacing.column, 0.0)
            if beside
            else (left, top + tiles.height)
        )
        style = list_style(pen, fit.size, self.right_to_left, flow.key)
        line = answer_line(pen, start, fit.width, height, row.written, style)
        marks = [row_number(pen, number, height - max(pitch - fit.size * 1.5, 0) / 2, fit.size)]
        marks += moved(tiles.marks, left, top) + moved(line.marks, 0, y)
        side = self._side(fit)
        middle = min(top + pitch / 2, height + note.height - side / 2)
        marks += drawn(pen, row.picture, left - side * 1.15, max(middle - side / 2, 0), side)
        return Block(y + line.height + note.height, marks + moved(note.marks, 0, y + line.height))
