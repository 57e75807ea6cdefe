"""Parts that several kinds of sheet are built from: instructions, word banks, lines to write on."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordsheets.frozen import FrozenMap
from wordsheets.page import figures
from wordsheets.page.art import Art, drawn
from wordsheets.page.flow import Flow
from wordsheets.page.marks import (
    BASELINE,
    TEXT_HEIGHT,
    Block,
    Group,
    Mark,
    Style,
    mirrored,
    moved,
    read_as,
)
from wordsheets.page.paper import MILLIMETRE
from wordsheets.page.pen import Pen

#: How much wider than print a child writes.
HANDWRITING = 1.6
#: In ems: where tall letters and small letters reach.
ASCENDER, X_HEIGHT = 0.78, 0.5
#: The least height of a row that has a picture in it.
PICTURE_ROW = 13 * MILLIMETRE
_CARD_PICTURE, _CIRCLE = 2, 1.4  # Ems.


class Fit(NamedTuple):
    """The measures of one row."""

    width: float
    height: float
    size: float


def instruct(flow: Flow, text: str) -> None:
    if (text := f"{text} {flow.reminder}".strip()) and not flow.compact:
        flow.write(flow.pen.paragraph(text, flow.pen.body, flow.width))
    flow.skip(flow.gap * 0.7)


def list_style(pen: Pen, size: float, right_to_left: bool, bold: bool = False) -> Style:
    return pen.style(size, bold)._replace(right_to_left=right_to_left)


def bank_of(
    flow: Flow,
    words: Iterable[str],
    size: float,
    right_to_left: bool,
    pictures: Mapping[str, Art] = FrozenMap(),
) -> list[Block]:
    """Each word on its own card, so that a phrase reads as one entry."""
    style = list_style(flow.pen, size, right_to_left)
    gap, x = style.size * 0.45, 0.0
    rows: list[list[Mark]] = [[]]
    for word in words:
        card = _card(
            flow, word, style, pictures.get(word), style.size * _CARD_PICTURE if pictures else 0
        )
        if x and x + card.width > flow.width:
            rows.append([])
            x = 0
        rows[-1].append(card._replace(x=x))
        x += card.width + gap
    return [Block(max(card.height for card in row) + gap, row) for row in rows]


def _card(flow: Flow, word: str, style: Style, art: Art | None, tall: float) -> Group:
    design, (side, top) = flow.pen.template, (style.size * 0.6, style.size * 0.2)
    left = side + (tall * 1.1 if art else 0)
    text = flow.pen.paragraph(word, style, flow.width - side - left, left, top)
    size = max(mark.width for mark in text.marks) + side + left, max(text.height, tall) + 2 * top
    edge = figures.box(
        (0, 0),
        size,
        design.accent or design.colours.rule,
        design.grid.line,
        design.tint,
        min(side * 0.7, design.grid.corner),
    )
    marks = moved(text.marks, 0, max(tall - text.height, 0) / 2) + drawn(
        flow.pen, art, side, top, tall
    )
    marks = mirrored(marks, size[0]) if style.right_to_left else marks
    return Group(0, 0, *size, (edge, *marks), role="card")


def heading_over(pen: Pen, text: str, width: float) -> Block:
    """For one part of a list."""
    style = pen.title_style(pen.body.size)
    heading = pen.paragraph(text, style, width, y=style.size * 0.7, role="H2")
    return Block(heading.height + style.size * 0.9, heading.marks)


def with_headings(
    pen: Pen, rows: list[Block], labels: Mapping[int, str], width: float
) -> list[Block]:
    """The rows, with a heading joined to each that starts a part of the list."""
    for number, label in labels.items():
        (drop, heading), row = heading_over(pen, pen.label(label), width), rows[number]
        rows[number] = Block(drop + row.height, heading + moved(row.marks, 0, drop))
    return rows


def numbered_line(flow: Flow, number: int, count: int, fit: Fit, text: str, style: Style) -> Block:
    left = number_width(flow.pen, count, style.size)
    line = answer_line(flow.pen, left, fit.width, fit.height, text, style)
    return Block(line.height, [row_number(flow.pen, number, fit.height, style.size), *line.marks])


def sentence_style(pen: Pen, fit: Fit, right_to_left: bool) -> Style:
    """A sentence grows less than a word does, or it would wrap."""
    return list_style(pen, min(fit.size, pen.template.text.list * 1.25), right_to_left)


def small_print(pen: Pen, text: str, fit: Fit, left: float, right: float = 0) -> Block:
    """A clue or a sentence, to go under its word."""
    style = pen.style(min(fit.size, max(fit.size * 0.75, pen.body.size)))
    return pen.paragraph(text, style, fit.width - left - right, left) if text else Block(0, [])


def row_number(pen: Pen, number: int, height: float, size: float) -> Mark:
    """Level with what is written on the row's line."""
    return number_at(pen, number, baseline_in(height, size), size)


def number_at(pen: Pen, number: int, baseline: float, size: float) -> Mark:
    style, design = _number_style(pen, size), pen.template
    if design.page.numbers != "circles":
        return pen.text(0, max(baseline - style.size * BASELINE, 0), str(number), style)
    side, digits = style.size * _CIRCLE, str(number)
    ring = figures.circle((side / 2, side / 2), side / 2)
    small = pen.shrunk(digits, style._replace(size=style.size * 0.92), side * 0.76, 0)
    marks = (
        ring._replace(stroke=design.edge, weight=design.grid.line * 1.2, fill=design.tint),
        pen.centred(side / 2, side / 2 + small.size * 0.02, digits, small),
    )
    return Group(0, max(baseline - side * 0.8, 0), side, side, marks)


def number_width(pen: Pen, count: int, size: float) -> float:
    """The room for the numbers down the side of a list."""
    style = _number_style(pen, size)
    if pen.template.page.numbers == "circles":
        return style.size * (_CIRCLE + 0.55)
    return pen.width("0" * len(str(count)), style) + style.size * 0.7


def _number_style(pen: Pen, size: float) -> Style:
    size, look = min(size, max(size * 0.8, pen.body.size)), pen.template.page.numbers
    return pen.title_style(size) if look == "circles" else pen.style(size, look == "bold")


def baseline_in(height: float, size: float) -> float:
    """Where text sits in a row, just above the line that `answer_line` draws."""
    return height - size * (TEXT_HEIGHT - BASELINE + 0.12)


def gap_line(pen: Pen, left: float, right: float, height: float, text: str, style: Style) -> Block:
    """An answer's line inside a sentence, which is heard if it is empty."""
    height, (rule, *written) = answer_line(pen, left, right, height, text, style)
    return Block(height, [rule, *written] if text else [read_as("Span", rule, pen.label("blank"))])


def answer_line(
    pen: Pen, left: float, right: float, height: float, text: str, style: Style
) -> Block:
    """A line to write on near the foot of a row, with any text that is already on it."""
    design, lift, baseline = pen.template, style.size * 0.12, baseline_in(height, style.size)
    room = right - left - lift
    fitted = pen.shrunk(text, style, room, design.text.smallest)
    top = max(baseline - fitted.size * BASELINE, 0)
    written = pen.paragraph(text, fitted, room, left + lift, top) if text else Block(0, [])
    y = baseline + lift
    rule = figures.line((left, y), (right, y), design.colours.rule, design.grid.line)
    return Block(max(height, top + written.height), [rule, *written.marks])


def ruling(pen: Pen, left: float, right: float, baseline: float, size: float) -> list[Mark]:
    """A line for letters of that size, under two guides if the template has them."""
    colours, weight = pen.template.colours, pen.template.grid.line * 0.8
    lines = [(ASCENDER, colours.trace, 0), (X_HEIGHT, colours.trace, 2.5), (0, colours.rule, 0)]
    return [
        figures.line((left, y), (right, y), colour, weight, dash)
        for ems, colour, dash in (lines if pen.template.page.guides else lines[-1:])
        for y in [baseline - ems * size]
    ]


def hand_size(flow: Flow, height: float) -> float:
    """The size of letters that a row of this height is ruled for."""
    return max(min(height * 0.68, flow.pen.template.text.largest * 1.45), least_hand(flow))


def least_hand(flow: Flow) -> float:
    return flow.pen.template.spacing.ruling / min(flow.scale, 1) / ASCENDER


def row_height(flow: Flow) -> float:
    """The usual one, however the page is reduced; but a reduced key is not written on."""
    design = flow.pen.template
    least = design.text.list * (TEXT_HEIGHT + 0.4)
    return least if flow.compact else max(design.spacing.writing / min(flow.scale, 1), least)


def least_row_height(flow: Flow) -> float:
    design = flow.pen.template
    floor = 0 if flow.compact else design.spacing.smallest_writing / min(flow.scale, 1)
    return min(max(floor, design.text.smallest * (TEXT_HEIGHT + 0.3)), row_height(flow))
