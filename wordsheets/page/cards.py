"""Lays cards out edge to edge, with lines to cut along."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from wordsheets.page import figures
from wordsheets.page.art import Art, drawn
from wordsheets.page.figures import Point
from wordsheets.page.flow import SLACK, Flow
from wordsheets.page.marks import TEXT_HEIGHT, Block, Group, Mark, Style
from wordsheets.page.paper import Panel
from wordsheets.page.pen import Pen
from wordsheets.problems import refusal

Card = TypeVar("Card")
#: Draws a card inside a box. None if it does not fit.
CardFace = Callable[[Card, Panel], list[Mark] | None]


def pour_cards(
    flow: Flow,
    cards: Sequence[Card],
    shapes: Iterable[tuple[int, int]],
    right_to_left: bool,
    front: CardFace[Card],
    back: CardFace[Card] | None = None,
    even: bool = False,
) -> None:
    """Lays cards out in the first of the shapes (columns and rows) in which all fit.

    Cards are in the middle of the paper and at one height on every page, so that a back lands
    behind its front.
    """
    if flow.room < flow.height * 0.4:
        flow.turn()
    top = max(flow.used, flow.height - flow.fresh_room)
    area = Panel(
        max(flow.lopsided, 0), 0, flow.width - abs(flow.lopsided), flow.height - top - SLACK
    )
    faces = [(front, right_to_left), *([(back, not right_to_left)] if back else [])]
    for across, down in shapes:
        batches = _batches(cards, across * down, even)
        pages = [
            _page(flow, batch, area, (across, down), *face) for batch in batches for face in faces
        ]
        if None not in pages:
            break
    else:
        raise refusal(flow.place, "cards-too-small")
    flow.backed = back is not None
    for number, marks in enumerate(pages):
        if number:
            flow.turn()
        flow.skip(top - flow.used)
        flow.add(Block(area.height, marks or []), right_to_left=False)


def _batches(cards: Sequence[Card], most: int, even: bool) -> list[Sequence[Card]]:
    """The fewest pages: each full, or with as like a number on each as can be."""
    pages = -(-len(cards) // most)
    ends = [-(-len(cards) * n // pages) if even else n * most for n in range(pages + 1)]
    return [cards[start:end] for start, end in pairwise(ends)]


def _page(
    flow: Flow,
    cards: Sequence[Card],
    area: Panel,
    shape: tuple[int, int],
    face: CardFace[Card],
    mirror: bool,
) -> list[Mark] | None:
    (across, down), design = shape, flow.pen.template
    width, height = area.width / across, area.height / down
    pad, marks = min(flow.gap * 0.7, width / 20), list[Mark]()
    edges: dict[tuple[Point, Point], None] = {}
    for number, card in enumerate(cards):
        row, column = divmod(number, across)
        x, y = area.x + (across - 1 - column if mirror else column) * width, row * height
        drawn = face(card, Panel(x + pad, y + pad, width - 2 * pad, height - 2 * pad))
        if drawn is None:
            return None
        marks.append(Group(0, 0, area.x + area.width, area.height, tuple(drawn), role="LI"))
        a, b, c, d = ((round(x + w, 2), round(y + h, 2)) for h in (0, height) for w in (0, width))
        edges |= dict.fromkeys([(a, b), (a, c), (b, d), (c, d)])
    return marks + [figures.line(*edge, design.colours.rule, design.grid.line, 5) for edge in edges]


def is_long(width: float, height: float) -> bool:
    """Whether a picture goes beside its text in such a box, and not over it."""
    return width > 2.2 * height


def captioned(pen: Pen, art: Art | None, text: str, style: Style, box: Panel) -> list[Mark] | None:
    """A picture with its text, or either alone. None if the text does not fit."""
    if art is None:
        return pen.in_box(text, style, box) if text else []
    if text and is_long(box.width, box.height):
        beside = box._replace(x=box.x + box.height, width=box.width - box.height)
        words, inset = pen.in_box(text, style, beside), box.height * 0.08
        return words and drawn(pen, art, box.x, box.y + inset, box.height - 2 * inset) + words
    lines = pen.paragraph(text, style, box.width).height if text else 0
    under = min(lines, max(box.height * 0.4, pen.template.text.smallest * TEXT_HEIGHT))
    side = min(box.height - under, box.width) * 0.88
    top = box.y + (box.height - under - side) / 2
    words = (
        pen.in_box(text, style, Panel(box.x, top + side, box.width, under + SLACK)) if text else []
    )
    picture = drawn(pen, art, box.x + (box.width - side) / 2, top, side)
    return None if words is None or side < box.height / 3 else picture + words


def shape_of(flow: Flow, aspect: float, count: int) -> tuple[int, int]:
    """Columns and rows for that many cards of about that width to height."""
    pairs = ((n, count // n) for n in range(1, count + 1) if count % n == 0)
    return min(
        pairs, key=lambda p: abs(math.log(flow.width / p[0] / (flow.height / p[1]) / aspect))
    )


def shapes_for(flow: Flow, aspect: float, most: int) -> list[tuple[int, int]]:
    """From `most` cards on A4 down to one."""
    most = max(round(most * min(flow.scale, 1) ** 4), 1)
    return [shape_of(flow, aspect, count) for count in (10, 8, 6, 5, 4, 3, 2, 1) if count <= most]
