"""A scramble's rows: a number, tiles, and a line to write on."""

from dataclasses import dataclass
from functools import cached_property

from wordsheets.kinds.scramble.rules import has_word_bank
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.showing import Showing
from wordsheets.page.flow import Flow
from wordsheets.page.marks import Block, moved
from wordsheets.page.rows import Rows
from wordsheets.page.tiles import Tiles
from wordsheets.page.writing import (
    Fit,
    answer_line,
    instruct,
    least_row_height,
    list_style,
    number_width,
    row_number,
)

_TILES_SHARE = 0.56  # Of a row's width; the line has the rest.


def lay_out(puzzle: Puzzle[Showing], flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, sheet.instructions or flow.pen.label("scramble"))
    letters = sorted({sheet.shown(tile) for one in puzzle.questions for tile in one.tiles})
    rows = _Scrambles(puzzle, flow, Tiles(flow.pen, letters, sheet.right_to_left))
    bank = sheet.in_order() if has_word_bank(sheet) else []
    Rows(flow, sheet.right_to_left, len(puzzle.questions), rows.draw, rows.needs, bank).pour()


@dataclass(frozen=True)
class _Scrambles:
    puzzle: Puzzle[Showing]
    flow: Flow
    tiles: Tiles

    @cached_property
    def _longest(self) -> int:
        return max(len(question.tiles) for question in self.puzzle.questions)

    def _left(self, fit: Fit) -> float:
        return number_width(self.flow.pen, len(self.puzzle.questions), fit.size)

    def needs(self, fit: Fit) -> float:
        pitch = max(self.tiles.pitch(fit, 1, 0), fit.size * 1.15)
        return self._left(fit) + self._longest * pitch / _TILES_SHARE

    def draw(self, fit: Fit) -> list[Block]:
        left = self._left(fit)
        room = (fit.width - left) * _TILES_SHARE
        pitch = self.tiles.pitch(fit, self._longest, room)
        runs = (len(question.tiles) * pitch for question in self.puzzle.questions)
        # Lines start just past the longest run of tiles that fits beside one.
        longest = max((run for run in runs if run <= room + 0.01), default=0)
        numbered = enumerate(self.puzzle.questions, 1)
        return [self._row(number, question, fit, pitch, longest) for number, question in numbered]

    def _row(self, number: int, question: Question, fit: Fit, pitch: float, run: float) -> Block:
        pen, sheet, left = self.flow.pen, self.puzzle.sheet, self._left(fit)
        about = self._about(question)
        small = pen.style(min(fit.size, max(fit.size * 0.75, pen.body.size)))
        note = pen.paragraph(about, small, fit.width - left, left) if about else Block(0, [])
        height = max(fit.height - note.height, pitch * 1.2, least_row_height(self.flow))
        cells = [(sheet.shown(tile), False) for tile in question.tiles]
        tiles, top = self.tiles.draw(cells, pitch, fit.width - left), height - pitch * 1.05
        beside = len(cells) * pitch <= run + 0.01
        start, y = (
            (left + run + pen.template.spacing.column, 0.0)
            if beside
            else (left, top + tiles.height)
        )
        style = list_style(pen, fit.size, sheet.right_to_left, self.flow.key)
        written = question.word if self.flow.key else question.start
        line = answer_line(pen, start, fit.width, height, written, style)
        marks = [row_number(pen, number, height - max(pitch - fit.size * 1.5, 0) / 2, fit.size)]
        marks += moved(tiles.marks, left, top) + moved(line.marks, 0, y)
        return Block(y + line.height + note.height, marks + moved(note.marks, 0, y + line.height))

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
