"""Columns under their patterns, with words to copy or to cut out; and buttons on a screen."""

import math
from dataclasses import replace
from functools import cached_property

from wordsheets.frozen import record
from wordsheets.kinds.word_sort import WordSort
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Question
from wordsheets.page import figures
from wordsheets.page.art import drawn
from wordsheets.page.figures import Point
from wordsheets.page.flow import Flow
from wordsheets.page.marks import TEXT_HEIGHT, Block, Mark, Style, moved, read_as
from wordsheets.page.paper import Panel
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    HANDWRITING,
    Fit,
    answer_line,
    instruct,
    least_row_height,
    list_style,
)
from wordsheets.play.gaps import chosen

_MOST_ACROSS = 4
_CARDS_ACROSS = 4  # If their words are short enough.


def lay_out(puzzle: WordSort, flow: Flow) -> None:
    sheet = puzzle.sheet
    is_cut = sheet.skill == "easy"
    instruct(flow, sheet.instructions or flow.pen.label("word_sort_cut" if is_cut else "word_sort"))
    table = _Table(puzzle, flow, has_cards=is_cut and not flow.key)
    words = [] if is_cut else [question.word for question in puzzle.questions]

    def pour(own: Flow, with_cards: bool = False) -> Flow:
        Rows(
            own,
            sheet.right_to_left,
            puzzle.lines,
            draw=lambda fit: table.rows(fit) + (table.cards(fit) if with_cards else []),
            needs=lambda _: math.inf,
            bank=words,
            headings=table.headings,
            pictures=sheet.pictures,
        ).pour()
        return own

    if not table.has_cards:
        pour(flow)
    elif len(pour(replace(flow, height=flow.room), with_cards=True).pages) == 1:
        _leave_back_blank(pour(flow, with_cards=True))
    else:
        pour(flow)
        _pour_cards(table, flow)


def _pour_cards(table: "_Table", flow: Flow) -> None:
    """On pages of their own, at the size of the smallest lines."""
    fit = Fit(flow.width, least_row_height(flow), flow.pen.template.text.smallest)
    flow.skip(flow.room)
    for row in table.cards(fit):
        if row.height > flow.room:
            _leave_back_blank(flow)
            flow.turn()
        flow.add(row, table.puzzle.sheet.right_to_left)
    _leave_back_blank(flow)


def _leave_back_blank(flow: Flow) -> None:
    """Nothing may be printed behind what is cut up."""
    flow.backed = flow.two_sided
    if flow.two_sided and len(flow.pages) % 2:
        flow.turn(is_blank=True)


@record
class _Table:
    puzzle: WordSort
    flow: Flow
    has_cards: bool

    @cached_property
    def _widest(self) -> float:
        """The room that the longest word needs."""
        pen = self.flow.pen
        style = pen.style(pen.template.text.list)
        widest = max(pen.width(question.word, style) for question in self.puzzle.questions)
        return widest * HANDWRITING + style.size * (4 if self.puzzle.sheet.pictures else 1)

    @cached_property
    def _across(self) -> int:
        """Columns that do not fit beside the others go under them."""
        most = max(min(int(self.flow.width / self._widest), _MOST_ACROSS), 1)
        bands = -(-len(self.puzzle.columns) // most)
        return -(-len(self.puzzle.columns) // bands)

    @cached_property
    def _width(self) -> float:
        return self.flow.width / self._across

    def _style(self, fit: Fit, bold: bool = False) -> Style:
        return list_style(self.flow.pen, fit.size, self.puzzle.sheet.right_to_left, bold)

    @cached_property
    def _bands(self) -> list[tuple[str, ...]]:
        columns = self.puzzle.columns
        return [
            columns[first : first + self._across] for first in range(0, len(columns), self._across)
        ]

    def rows(self, fit: Fit) -> list[Block]:
        rows = []
        for band in self._bands:
            rows += [self._line(band, number, fit) for number in range(self.puzzle.lines)]
            rows[-1] = Block(rows[-1].height + self.flow.gap, rows[-1].marks)
        return rows

    def headings(self, fit: Fit) -> dict[int, Block]:
        lines = self.puzzle.lines
        return {n * lines: self._heading(band, fit) for n, band in enumerate(self._bands)}

    def _heading(self, headings: tuple[str, ...], fit: Fit) -> Block:
        pen, design, room = self.flow.pen, self.flow.pen.template, self._width - fit.size
        usual = self._style(fit, bold=True)._replace(size=fit.size * 1.2)
        styles = [
            pen.shrunk(text, usual, room, max(pen.body.size, design.text.smallest))
            for text in headings
        ]
        texts = [pen.paragraph(*pair, room) for pair in zip(headings, styles, strict=True)]
        height = max(text.height for text in texts) + fit.size * 0.5
        marks: list[Mark] = []
        for number, text in enumerate(texts):
            corner, size = (number * self._width, 0), (self._width, height)
            box = figures.box(
                corner,
                size,
                design.edge,
                design.grid.border,
                (design.accent and design.tint) or design.colours.highlight,
            )
            marks.append(read_as("TH", box))
            marks += _centred(text, Panel(*corner, *size))
        return Block(height, marks)

    def _line(self, headings: tuple[str, ...], number: int, fit: Fit) -> Block:
        pen, design, pad = self.flow.pen, self.flow.pen.template, fit.size * 0.4
        lefts = [column * self._width for column in range(len(headings))]
        style = self._style(fit)
        cells = [
            answer_line(
                pen,
                left + pad,
                left + self._width - pad,
                fit.height,
                self._written(one, number),
                style,
            )
            for left, one in zip(lefts, headings, strict=True)
        ]
        height = max(cell.height for cell in cells)
        ink, weight, right = design.edge, design.grid.line, lefts[-1] + self._width
        marks: list[Mark] = [figures.line((right, 0), (right, height), ink, weight)]
        for x, cell in zip(lefts, cells, strict=True):
            marks.append(
                read_as("TD" if x else "TR", figures.line((x, 0), (x, height), ink, weight))
            )
            marks += cell.marks[1 if self.has_cards else 0 :]  # Cards are stuck on, with no lines.
        if number == self.puzzle.lines - 1:
            marks.append(figures.line((0, height), (right, height), ink, weight))
        return Block(height, marks)

    def _written(self, heading: str, number: int) -> str:
        done = [q for q in self.puzzle.questions if self.flow.key or q.entry == self.puzzle.example]
        words = [question.word for question in done if question.prompt == heading]
        return words[number] if number < len(words) else ""

    def cards(self, fit: Fit) -> list[Block]:
        """A little smaller than their places, so that they can be stuck in."""
        cards = [one for one in self.puzzle.questions if one.entry != self.puzzle.example]
        across = max(min(int(self.flow.width / self._widest), _CARDS_ACROSS), self._across)
        size = min(self.flow.width / across, self._width * 0.94), fit.height * 0.94
        rows = []
        for first in range(0, len(cards), across):
            faces = [self._face(card, size[0], fit) for card in cards[first : first + across]]
            height, marks = max(size[1], *(face.height for face in faces)), list[Mark]()
            for number, face in enumerate(faces):
                box, design = Panel(number * size[0], 0, size[0], height), self.flow.pen.template
                marks += moved(face.marks, box.x, (height - face.height) / 2)
                marks += (
                    figures.line(*edge, design.colours.rule, design.grid.line, 5)
                    for edge in _edges(box, has_left=number == 0, has_top=first == 0)
                )
            rows.append(Block(height, marks))
        return rows

    def _face(self, card: Question, width: float, fit: Fit) -> Block:
        pen, pad = self.flow.pen, fit.size * 0.3
        side = min(fit.height * 0.8, width / 3) if card.entry.picture else 0
        room = width - side - 2 * pad
        style = pen.shrunk(card.word, self._style(fit), room, pen.template.text.smallest)
        text = pen.paragraph(card.word, style, room)
        height = max(text.height, side, style.size * TEXT_HEIGHT)
        picture = drawn(pen, card.entry.picture, pad, (height - side) / 2, side)
        return Block(height, picture + _centred(text, Panel(side + pad, 0, room, height)))


def _edges(box: Panel, has_left: bool, has_top: bool) -> list[tuple[Point, Point]]:
    """Two dashed lines on one edge would run together."""
    a, b, c, d = ((box.x + x, y) for y in (0, box.height) for x in (0, box.width))
    return [(b, d), (c, d), *([(a, c)] if has_left else []), *([(a, b)] if has_top else [])]


def _centred(text: Block, box: Panel) -> list[Mark]:
    top = box.y + (box.height - text.height) / 2
    return [m._replace(x=box.x + (box.width - m.width) / 2, y=top + m.y) for m in text.marks]


def play(puzzle: WordSort, pen: Pen) -> Play:
    rows = (
        chosen(
            q.word,
            puzzle.columns,
            q.prompt,
            picture=q.entry.picture,
            done=q.entry == puzzle.example,
        )
        for q in puzzle.questions
    )
    return Play(
        "choices", puzzle.sheet.instructions or pen.label("play_sort"), {"rows": list(rows)}
    )
