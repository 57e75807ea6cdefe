"""A scramble's rows: a number, tiles, and a line to write on."""

from dataclasses import dataclass
from functools import cached_property

from wordsheets.kinds.scramble.rules import has_word_bank
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.showing import Showing
from wordsheets.page import figures
from wordsheets.page.columns import column_width, pour_blocks
from wordsheets.page.flow import Flow
from wordsheets.page.marks import Block, Letters, Mark, Style
from wordsheets.page.writing import (
    answer_line,
    instruct,
    list_style,
    number_width,
    row_height,
    word_bank,
)

_TILES_SHARE = 0.56  # Of a row's width; the line has the rest.
_TILE_SHARE = 0.78  # Of a row's height.
_LETTER_SHARE = 0.64  # Of a tile.


def lay_out(puzzle: Puzzle[Showing], flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, sheet.instructions or flow.pen.label("scramble"))
    if has_word_bank(sheet) and not flow.compact:
        entries = sorted(sheet.entries, key=lambda entry: entry.sort_key(sheet.language))
        word_bank(flow, (entry.text for entry in entries), sheet.right_to_left)
    overflows = len(puzzle.questions) * row_height(flow) > flow.room
    across = 2 if overflows and _Rows(puzzle, flow, column_width(flow, 2)).fit_beside_lines else 1
    rows = _Rows(puzzle, flow, column_width(flow, across))
    # Clues are in the usual type if that keeps the sheet to one page.
    for size in (flow.pen.body.size, flow.pen.template.text.smallest):
        blocks = [rows.row(n, one, size) for n, one in enumerate(puzzle.questions, 1)]
        if sum(block.height for block in blocks) <= flow.room * across:
            break
    pour_blocks(flow, blocks, across, sheet.right_to_left)


@dataclass(frozen=True)
class _Rows:
    puzzle: Puzzle[Showing]
    flow: Flow
    width: float

    @cached_property
    def _left(self) -> float:
        return number_width(self.flow.pen, len(self.puzzle.questions))

    @cached_property
    def _letters(self) -> list[str]:
        return sorted({self.puzzle.sheet.shown(t) for q in self.puzzle.questions for t in q.tiles})

    @cached_property
    def _letter_share(self) -> float:
        widest = max(self.flow.pen.width(letter, Style(1, "")) for letter in self._letters)
        return min(_LETTER_SHARE, 0.76 / max(widest, 0.1))

    @cached_property
    def _pitch(self) -> float:
        """As large as lets the longest word sit beside its line, but never too small to read."""
        longest = max(len(question.tiles) for question in self.puzzle.questions)
        fitted = min(row_height(self.flow) * _TILE_SHARE, self._room / longest)
        return max(fitted, self.flow.pen.template.text.smallest / self._letter_share)

    @property
    def _room(self) -> float:
        return (self.width - self._left) * _TILES_SHARE

    @cached_property
    def _lettering(self) -> tuple[Style, float]:
        style = Style(self._pitch * self._letter_share, self.flow.pen.body.colour)
        return style, self._pitch / 2 + self.flow.pen.baseline(self._letters, style)

    @cached_property
    def _line_start(self) -> float:
        """Just past the longest run of tiles that fits beside a line."""
        runs = (len(question.tiles) * self._pitch for question in self.puzzle.questions)
        longest = max((run for run in runs if run <= self._room + 0.01), default=0)
        return self._left + longest + self.flow.pen.template.spacing.column

    @property
    def fit_beside_lines(self) -> bool:
        longest = max(len(question.tiles) for question in self.puzzle.questions)
        return longest * max(self._pitch, row_height(self.flow) * 0.55) <= self._room + 0.01

    def row(self, number: int, question: Question, clue_size: float) -> Block:
        pen, sheet, key = self.flow.pen, self.puzzle.sheet, self.flow.key
        height = max(row_height(self.flow), self._pitch * 1.2)
        tiles = self._tiles(question, top=height - self._pitch * 1.05)
        label = pen.centred(self._left * 0.3, height - self._pitch * 0.55, str(number), pen.body)
        beside = len(question.tiles) * self._pitch <= self._room + 0.01
        left, y = (self._line_start, 0.0) if beside else (self._left, tiles.height)
        style = list_style(pen, sheet.right_to_left)._replace(bold=key)
        line = answer_line(
            pen, left, self.width, height, question.word if key else question.start, style
        )
        marks = [
            label._replace(x=max(label.x, 0)),
            *tiles.marks,
            *(m._replace(y=m.y + y) for m in line.marks),
        ]
        if about := self._about(question):
            small = pen.style(clue_size)
            note = pen.paragraph(about, small, self.width - self._left, self._left, y + line.height)
            return Block(y + line.height + note.height, marks + note.marks)
        return Block(y + line.height, marks)

    def _about(self, question: Question) -> str:
        """What is printed under the tiles: a clue, the lengths of a phrase's words, or "Copy"."""
        entry, sheet = question.entry, self.puzzle.sheet
        if self.flow.compact:
            return ""
        if question.copy:
            return self.flow.pen.label("copy")
        if sheet.options.show == "clues" and entry.clue:
            return entry.clue_with_lengths
        return "" if entry.lengths[1:-1].isdecimal() else entry.lengths

    def _tiles(self, question: Question, top: float) -> Block:
        design, sheet, pitch = self.flow.pen.template, self.puzzle.sheet, self._pitch
        (style, baseline), side = self._lettering, pitch * 0.9
        per_row = max(int((self.width - self._left) / pitch), 1)
        marks: list[Mark] = []
        for first in range(0, len(question.tiles), per_row):
            cells = [(sheet.shown(tile), style) for tile in question.tiles[first : first + per_row]]
            for n in range(len(cells)):
                corner = self._left + (n + 0.05) * pitch, top + 0.05 * pitch
                marks.append(
                    figures.box(
                        corner,
                        (side, side),
                        style.colour,
                        design.grid.line,
                        design.colours.band,
                        side / 6,
                    )
                )
            ordered = tuple(cells[::-1] if sheet.right_to_left else cells)
            marks.append(Letters(self._left, top, len(cells) * pitch, pitch, baseline, ordered))
            top += pitch
        return Block(top, marks)
