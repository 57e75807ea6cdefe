"""A table: the word, a fold line, three columns ruled for handwriting, and a tick box."""

from dataclasses import dataclass
from functools import cached_property

from wordsheets.model.entries import Entry
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.lists import tick_box
from wordsheets.page.marks import BASELINE, TEXT_HEIGHT, Block, Figure, Mark, Style
from wordsheets.page.writing import instruct, list_style, row_height

_ATTEMPTS = 3
_WORD_SHARE = 0.28  # The most of the table's width that the printed words take.
# In ems: where tall letters and small letters reach.
_ASCENDER, _X_HEIGHT = 0.78, 0.5


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, sheet.instructions or flow.pen.label("look_cover_write"))
    table = _Table(sheet, flow)
    header = table.header()
    for number, entry in enumerate(sheet.entries):
        for index, row in enumerate(table.rows(entry)):
            first = number == index == 0
            if overleaf := row.height + header.height * first > flow.room:
                flow.turn()
            if first or overleaf:
                flow.add(header, sheet.right_to_left)
            flow.add(row, sheet.right_to_left)


@dataclass(frozen=True)
class _Table:
    sheet: Sheet[Options]
    flow: Flow

    @cached_property
    def _print(self) -> Style:
        pen, style = self.flow.pen, list_style(self.flow.pen, self.sheet.right_to_left)
        room = self.flow.width * _WORD_SHARE - self._gap
        return pen.shrunk(
            self._widest(style),
            style._replace(size=style.size * 1.15),
            room,
            pen.template.text.smallest,
        )

    @cached_property
    def _hand(self) -> Style:
        """The size that the lines are ruled for, and the style of letters to trace."""
        pen, design = self.flow.pen, self.flow.pen.template
        style = self._print._replace(size=row_height(self.flow) * 0.68, colour=design.colours.trace)
        least = max(style.size * 0.7, design.text.smallest)
        style, room = style._replace(size=max(style.size, least)), self._column - self._gap
        # A word that no size would fit gets wider lines, so it need not shrink the others'.
        sizes = (style.size * room / pen.width(entry.word, style) for entry in self.sheet.entries)
        return style._replace(size=min([style.size, *(size for size in sizes if size >= least)]))

    def _widest(self, style: Style) -> str:
        texts = (entry.text for entry in self.sheet.entries)
        return max(texts, key=lambda text: self.flow.pen.width(text, style))

    @property
    def _gap(self) -> float:
        return self.flow.pen.template.spacing.column * 0.6

    @cached_property
    def _fold(self) -> float:
        widest = max(self.flow.pen.width(entry.text, self._print) for entry in self.sheet.entries)
        most = self.flow.width * _WORD_SHARE
        return min(max(widest + self._gap, most * 0.6), most)

    @cached_property
    def _tick(self) -> Mark:
        pen = self.flow.pen
        return tick_box(pen, pen.body._replace(size=pen.body.size * 1.3))

    @cached_property
    def _column(self) -> float:
        return (self.flow.width - self._fold - self._gap - self._tick.width) / _ATTEMPTS

    @cached_property
    def _lefts(self) -> list[float]:
        return [self._fold + self._gap + n * self._column for n in range(_ATTEMPTS)]

    def header(self) -> Block:
        pen, style = self.flow.pen, self.flow.pen.body._replace(bold=True)
        names = ["trace" if self.sheet.skill == "easy" else "write", "write", "write"]
        cells = [pen.paragraph(pen.label("look"), style, self._fold - self._gap)]
        cells += [
            pen.paragraph(pen.label(name), style, self._column - self._gap, left)
            for name, left in zip(names, self._lefts, strict=True)
        ]
        height, side = max(cell.height for cell in cells) + style.size * 0.3, self._tick.width
        outline = (
            ("m", (0, side * 0.55)),
            ("l", (side * 0.35, side * 0.9)),
            ("l", (side, side * 0.1)),
        )
        weight = pen.template.grid.border
        tick = Figure(self.flow.width - side, 0, side, side, outline, style.colour, weight * 1.3)
        rule = figures.line((0, height), (self.flow.width, height), style.colour, weight)
        marks = [mark for cell in cells for mark in cell.marks]
        return Block(height + self._gap / 2, [*marks, tick, rule])

    def rows(self, entry: Entry) -> list[Block]:
        """One row; or, if a column is too narrow for it, a full-width row for each attempt."""
        pen, narrow = self.flow.pen, self._column - self._gap
        printed = pen.wrap(entry.text, self._print, self._fold - self._gap)
        fits = pen.width(entry.word, self._hand) <= narrow + 0.01
        width = narrow if fits else narrow + (_ATTEMPTS - 1) * self._column
        written = pen.wrap(entry.word, self._hand, width)
        count = max(len(printed), 1 if fits else _ATTEMPTS * len(written))
        lines = zip(printed + [""] * count, written + [""] * count, range(count), strict=False)
        return [self._row(word, trace, width, last=n == count - 1) for word, trace, n in lines]

    def _row(self, word: str, trace: str, width: float, last: bool) -> Block:
        pen, design, hand = self.flow.pen, self.flow.pen.template, self._hand
        tallest = max(hand.size, self._print.size, self._tick.height)
        height = max(row_height(self.flow) * 1.1, tallest * TEXT_HEIGHT)
        baseline = (height - tallest * TEXT_HEIGHT) / 2 + tallest * BASELINE
        fold = figures.line(
            (self._fold, 0), (self._fold, height), design.colours.ink, design.grid.line, height / 8
        )
        lefts = self._lefts if width < self._column else self._lefts[:1]
        marks = [fold, *(line for left in lefts for line in self._ruling(left, width, baseline))]
        if word:
            marks.append(pen.text(0, baseline - self._print.size * BASELINE, word, self._print))
        if trace and self.sheet.skill == "easy":
            marks.append(pen.text(self._lefts[0], baseline - hand.size * BASELINE, trace, hand))
        if last:
            x, y = self.flow.width - self._tick.width, baseline - self._tick.height
            marks.append(self._tick._replace(x=x, y=y))
        return Block(height, marks)

    def _ruling(self, left: float, width: float, baseline: float) -> list[Mark]:
        design, right = self.flow.pen.template, left + width

        def line(ems: float, colour: str, dash: float = 0) -> Mark:
            y = baseline - ems * self._hand.size
            return figures.line((left, y), (right, y), colour, design.grid.line * 0.8, dash)

        guide = design.colours.trace
        return [line(_ASCENDER, guide), line(_X_HEIGHT, guide, 2.5), line(0, design.colours.rule)]
