"""A table: the word and any letters to trace, a fold line, columns to write in, and a tick box.

All that shows the word is on one side of the fold, so that folding it back hides every copy.
"""

import math
from functools import cached_property

from wordsheets.frozen import record
from wordsheets.model.entries import Entry
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.model.teaching import in_parts
from wordsheets.page import figures
from wordsheets.page.art import Art, drawn
from wordsheets.page.flow import Flow
from wordsheets.page.lists import tick_box
from wordsheets.page.marks import BASELINE, TEXT_HEIGHT, Block, Figure, Mark, Style, moved
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    PICTURE_ROW,
    Fit,
    hand_size,
    instruct,
    least_hand,
    list_style,
    ruling,
    with_headings,
)
from wordsheets.play.gaps import gap_for, row, typed

_COLUMNS = 3  # To trace and write in, if they would be wide enough.
_WORD_SHARE = 0.28  # The most of the table's width that the printed words take.


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, sheet.instructions or flow.pen.label("look_cover_write"))
    entries, labels = in_parts(sheet)
    side = min(PICTURE_ROW, flow.width / 10) if sheet.pictures else 0

    def table(fit: Fit) -> _Table:
        return _Table(sheet, flow, fit._replace(width=fit.width - side * 1.15))

    def pictured(block: Block, art: Art | None = None) -> Block:
        size = min(side, block.height * 0.92)
        picture = drawn(flow.pen, art, 0, (block.height - size) / 2, size)
        return Block(block.height, picture + moved(block.marks, side * 1.15, 0)) if side else block

    def rows(fit: Fit) -> list[Block]:
        own = table(fit)
        blocks = [pictured(own.row(entry), entry.picture) for entry in entries]
        return with_headings(flow.pen, blocks, labels, fit.width)

    Rows(
        flow,
        sheet.right_to_left,
        len(sheet.entries),
        draw=rows,
        needs=lambda _: math.inf,  # A second column would have no edge to fold.
        headings=lambda fit: {0: pictured(table(fit).header())},
        least_height=least_hand(flow) * TEXT_HEIGHT,
    ).pour()


@record
class _Table:
    sheet: Sheet[Options]
    flow: Flow
    fit: Fit

    @property
    def _traces(self) -> int:
        """How many of the columns are to trace."""
        return 1 if self.sheet.skill == "easy" else 0

    @property
    def _gap(self) -> float:
        return self.flow.pen.template.spacing.column * 0.6

    @cached_property
    def _tick(self) -> Mark:
        pen = self.flow.pen
        return tick_box(pen, pen.style(max(self.fit.size, pen.body.size * 1.3)))

    @cached_property
    def _print(self) -> Style:
        pen = self.flow.pen
        style = list_style(pen, self.fit.size * 1.1, self.sheet.right_to_left)
        widest = max(
            (entry.text for entry in self.sheet.entries), key=lambda t: pen.width(t, style)
        )
        room = self.fit.width * _WORD_SHARE - self._gap
        return pen.shrunk(widest, style, room, pen.template.text.smallest)

    @cached_property
    def _ems(self) -> float:
        """The width of the longest word, but for one that is far longer than the rest."""
        style = self._print._replace(size=1)
        widths = sorted(self.flow.pen.width(entry.word, style) for entry in self.sheet.entries)
        return min(widths[-1], 1.6 * widths[len(widths) // 2])

    @cached_property
    def _look(self) -> float:
        """The width of the printed words' column. With none, they go over the letters to trace."""
        pen, most = self.flow.pen, self.fit.width * _WORD_SHARE
        widest = max(pen.width(entry.text, self._print) for entry in self.sheet.entries)
        label = pen.width(pen.label("look"), pen.body._replace(bold=True))
        width = min(max(widest, label) + self._gap, most)
        cramped = (self._room - width) / 2 - self._gap < self._ems * least_hand(self.flow)
        return 0 if self._traces and cramped else width

    @property
    def _room(self) -> float:
        return self.fit.width - self._tick.width - self._gap

    @cached_property
    def _count(self) -> int:
        least = max(least_hand(self.flow), hand_size(self.flow, self.fit.height) * 0.6)
        able = int((self._room - self._look) / (self._ems * least + self._gap))
        return max(min(able, _COLUMNS), 1 + self._traces)

    @cached_property
    def _column(self) -> float:
        return (self._room - self._look) / self._count - self._gap

    @cached_property
    def _hand(self) -> Style:
        """The size that the lines are ruled for, and the style of letters to trace."""
        size = min(hand_size(self.flow, self.fit.height), self._column / self._ems)
        trace = self.flow.pen.template.colours.trace
        return self._print._replace(size=max(size, least_hand(self.flow)), colour=trace)

    @cached_property
    def _lefts(self) -> list[float]:
        pitch = self._column + self._gap
        return [
            self._look + n * pitch + (self._gap if n >= self._traces else 0)
            for n in range(self._count)
        ]

    def header(self) -> Block:
        pen, style = self.flow.pen, self.flow.pen.title_style(self.flow.pen.body.size)
        names = ["trace"] * self._traces + ["write"] * (self._count - self._traces)
        cells = (
            [pen.paragraph(pen.label("look"), style, self._look - self._gap)] if self._look else []
        )
        cells += [
            pen.paragraph(pen.label(name), style, self._column, x)
            for name, x in zip(names, self._lefts, strict=True)
        ]
        height, side = max(cell.height for cell in cells) + style.size * 0.3, style.size
        outline = (
            ("m", (0, side * 0.55)),
            ("l", (side * 0.35, side * 0.9)),
            ("l", (side, side * 0.1)),
        )
        weight, width = pen.template.grid.border, self.fit.width
        tick = Figure(width - side, 0, side, side, outline, style.colour, weight * 1.3)
        rule = figures.line((0, height), (width, height), style.colour, weight)
        return Block(height, [*(mark for cell in cells for mark in cell.marks), tick, rule])

    def row(self, entry: Entry) -> Block:
        """A word that is too long for a column has further lines under it."""
        pen, design, hand = self.flow.pen, self.flow.pen.template, self._hand
        printed = pen.paragraph(
            entry.text, self._print, (self._look or self._column + self._gap) - self._gap
        )
        pitch = max(hand.size, self._print.size, self._tick.height) * TEXT_HEIGHT
        style = pen.shrunk(entry.word, hand, self._column, max(design.text.smallest, hand.size / 2))
        style = style._replace(size=max(style.size, design.text.smallest))
        lines = pen.wrap(entry.word, style, self._column)
        above = 0 if self._look else printed.height
        top = above + max(self.fit.height - above - pitch, 0) / 2
        baselines = [top + (n + BASELINE / TEXT_HEIGHT) * pitch for n in range(len(lines))]
        drop = baselines[0] - self._print.size * BASELINE if self._look else top - above
        marks = moved(printed.marks, 0, drop)
        for text, y in zip(lines, baselines, strict=True):
            marks += (
                line for x in self._lefts for line in ruling(pen, x, x + self._column, y, hand.size)
            )
            if self._traces:
                marks.append(pen.text(self._lefts[0], y - style.size * BASELINE, text, style))
        height = max(2 * top - above + len(lines) * pitch, drop + printed.height)
        x, tick = self._lefts[self._traces] - self._gap, self._tick
        fold = figures.line((x, 0), (x, height), design.colours.ink, design.grid.line, 4)
        box = tick._replace(x=self.fit.width - tick.width, y=max(baselines[-1] - tick.height, 0))
        return Block(height, [*marks, fold, box])


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    rows = (row(entry, [gap_for(entry)], look=entry.text) for entry in puzzle.sheet.entries)
    return typed(puzzle.sheet.instructions or pen.label("play_look"), rows)
