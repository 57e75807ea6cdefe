"""Parts that several kinds of sheet are built from: instructions, word banks, lines to write on."""

from collections.abc import Iterable

from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.marks import BASELINE, TEXT_HEIGHT, Block, Group, Mark, Style, mirrored
from wordsheets.page.pen import Pen


def instruct(flow: Flow, text: str) -> None:
    if not flow.compact:
        flow.write(flow.pen.paragraph(text, flow.pen.body, flow.width))
    flow.skip(flow.gap * 0.7)


def list_style(pen: Pen, right_to_left: bool) -> Style:
    return pen.style(pen.template.text.list)._replace(right_to_left=right_to_left)


def word_bank(flow: Flow, words: Iterable[str], right_to_left: bool) -> None:
    """Each word on its own card, so that a phrase reads as one entry."""
    style = list_style(flow.pen, right_to_left)
    gap, x = style.size * 0.45, 0.0
    rows: list[list[Mark]] = [[]]
    for word in words:
        card = _card(flow, word, style, right_to_left)
        if x and x + card.width > flow.width:
            rows.append([])
            x = 0
        rows[-1].append(card._replace(x=x))
        x += card.width + gap
    for row in rows:
        flow.add(Block(max(card.height for card in row) + gap, row), right_to_left)
    flow.skip(flow.gap * 0.6)


def _card(flow: Flow, word: str, style: Style, right_to_left: bool) -> Group:
    design, (side, top) = flow.pen.template, (style.size * 0.6, style.size * 0.2)
    text = flow.pen.paragraph(word, style, flow.width - 2 * side, side, top)
    size = max(mark.width for mark in text.marks) + 2 * side, text.height + 2 * top
    edge = figures.box(
        (0, 0), size, design.colours.rule, design.grid.line, design.colours.band, side * 0.7
    )
    return Group(
        0, 0, *size, (edge, *(mirrored(text.marks, size[0]) if right_to_left else text.marks))
    )


def answer_line(
    pen: Pen, left: float, right: float, height: float, text: str, style: Style
) -> Block:
    """A line to write on near the foot of a row, with any text that is already on it."""
    design, lift = pen.template, style.size * 0.12
    y = height - style.size * (TEXT_HEIGHT - BASELINE)
    room = right - left - lift
    style = pen.shrunk(text, style, room, design.text.smallest)
    top = max(y - lift - style.size * BASELINE, 0)
    written = pen.paragraph(text, style, room, left + lift, top) if text else Block(0, [])
    rule = figures.line((left, y), (right, y), design.colours.rule, design.grid.line)
    return Block(max(height, top + written.height), [rule, *written.marks])


def row_height(flow: Flow) -> float:
    """Tall enough to write in however the page is reduced, unless it is a reduced key."""
    design = flow.pen.template
    least = design.text.list * (TEXT_HEIGHT + 0.4)
    return least if flow.compact else max(design.spacing.writing / min(flow.scale, 1), least)


def number_width(pen: Pen, count: int) -> float:
    """The room for the numbers down the side of a list."""
    return pen.width("0" * len(str(count)), pen.body) + pen.body.size * 0.7
