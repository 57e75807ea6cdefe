"""Sets words or clues as a list, each behind a tick box, an arrow or a number."""

from functools import cache, lru_cache
from typing import NamedTuple

from wordsheets.grid.cells import DIRECTIONS, Direction
from wordsheets.page import figures
from wordsheets.page.art import Art, drawn
from wordsheets.page.columns import Columns
from wordsheets.page.marks import BASELINE, TEXT_HEIGHT, Block, Mark, Style, moved, read_as
from wordsheets.page.pen import Pen

#: A tick box or an arrow, in ems.
BULLET = 0.8

_ARROWS = dict(zip(DIRECTIONS, "↑↗→↘↓↙←↖", strict=True))
_BESIDE, _ALONE = 2.5, 4.2  # A picture's side in ems: beside a word, and in its place.
_WRAPPED_COLUMN = 15  # The narrowest column, in ems, in which text is allowed to wrap.


class Bullet(NamedTuple):
    """An arrow; or without a direction, a box to tick."""

    direction: Direction | None = None


class ListItem(NamedTuple):
    text: str
    #: A number, or a bullet.
    lead: str | Bullet
    #: Small print after the text.
    aside: str = ""
    #: Starts a new part of the list.
    heading: str | None = None
    picture: Art | None = None


@lru_cache(maxsize=256)  # A sheet and its key measure the same lists, as does a whole class.
def list_of(
    pen: Pen,
    room: float,
    items: tuple[ListItem, ...],
    size: float,
    right_to_left: bool,
    most: int,
    wraps: bool,
) -> Columns:
    """Sets a list in up to `most` columns. Unless it `wraps`, most items keep to one line."""
    gap = pen.template.spacing.column
    style = pen.style(size)._replace(right_to_left=right_to_left)
    small = pen.small._replace(size=min(pen.small.size, size * 0.9))
    numbers = [
        pen.width(i.lead, style._replace(bold=True)) for i in items if isinstance(i.lead, str)
    ]
    alone = not any(letter.isalpha() for item in items for letter in item.text)
    side = size * (_ALONE if alone else _BESIDE) if any(item.picture for item in items) else 0
    indent = max(numbers, default=size * BULLET) + size * 0.55 + side * 1.12
    asides = [pen.width(item.aside, small) + size / 2 if item.aside else 0 for item in items]
    widths = [
        indent + pen.width(i.text, style) + aside for i, aside in zip(items, asides, strict=True)
    ]
    titles = [pen.width(i.heading, style._replace(bold=True)) for i in items if i.heading]
    across = _columns_for(
        room,
        gap,
        [max([width, *titles]) for width in widths],
        indent + _WRAPPED_COLUMN * size,
        most,
        wraps,
    )
    setter = _Setter(pen, style, small, indent, (room - (across - 1) * gap) / across, side)
    one_line = setter.one_line
    heights = [
        one_line if width <= setter.width else setter.block(item).height
        for item, width in zip(items, widths, strict=True)
    ]
    headings = {
        n: setter.heading(item.heading) for n, item in enumerate(items) if item.heading is not None
    }
    return Columns(
        heights, cache(lambda: list(map(setter.block, items))), across, right_to_left, headings
    )


def _columns_for(
    room: float, gap: float, widths: list[float], wrapped: float, most: int, wraps: bool
) -> int:
    """Fewer, if that saves most items from wrapping; and never so many that the last is empty."""
    long = sum(width > wrapped * 1.15 for width in widths)
    unwrapped = not wraps and 2 * long > len(widths) and max(widths) <= room
    fit = int((room + gap) / ((max(widths) if unwrapped else min(max(widths), wrapped)) + gap))
    rows = -(-len(widths) // max(min(fit, most), 1))
    return -(-len(widths) // rows)


class _Setter(NamedTuple):
    pen: Pen
    style: Style
    small: Style
    indent: float
    width: float
    #: Of the pictures, which stand at the end of the indent.
    side: float

    @property
    def _gap(self) -> float:
        """The rows of a list that has had to shrink close up faster than its type does."""
        design = self.pen.template
        return design.spacing.row * min((self.style.size / design.text.list) ** 3, 1.5)

    @property
    def one_line(self) -> float:
        return max(self.style.size * TEXT_HEIGHT, self.side) + self._gap

    def block(self, item: ListItem) -> Block:
        pen, style, small, indent, width, side = self
        aside = pen.width(item.aside, small) + style.size / 2 if item.aside else 0
        text = pen.paragraph(item.text, style, width - indent - aside, indent)
        lead = item.lead
        marks = [
            pen.text(0, 0, lead, style._replace(bold=True, colour=pen.template.edge))
            if isinstance(lead, str)
            else _bullet(pen, lead, style),
            *text.marks,
        ]
        if item.aside:
            last = text.marks[-1]
            x, y = (
                last.x + last.width + style.size / 2,
                last.y + (style.size - small.size) * BASELINE,
            )
            marks.append(pen.text(x, y, item.aside, small))
        if side:
            marks = moved(marks, 0, max(side - text.height, 0) / 2)
            marks += drawn(pen, item.picture, indent - side * 1.12, 0, side)
        return Block(max(text.height, side) + self._gap, marks)

    def heading(self, text: str) -> Block:
        above = self.style.size * 0.3
        title = self.pen.paragraph(
            text,
            self.style._replace(bold=True, colour=self.pen.template.edge),
            self.width,
            y=above,
            role="H2",
        )
        return Block(title.height + above * 1.5, title.marks) if text else Block(0, [])


@lru_cache(maxsize=64)
def _bullet(pen: Pen, bullet: Bullet, style: Style) -> Mark:
    if bullet.direction is None:
        return tick_box(pen, style)
    side = style.size * BULLET
    arrow = figures.arrow((0, bullet_top(style, side)), side, bullet.direction, style.colour)
    return read_as("Span", arrow, f"{_ARROWS[bullet.direction]} ")


def bullet_top(style: Style, height: float) -> float:
    """Where a tick box or an arrow starts, to sit level with a line of text."""
    return (style.size * TEXT_HEIGHT - height) / 2


def tick_box(pen: Pen, style: Style) -> Mark:
    side, design = style.size * BULLET, pen.template
    corner = (0, bullet_top(style, side))
    return figures.box(
        corner,
        (side, side),
        design.accent or design.colours.rule,
        design.grid.line,
        None,
        min(side / 5, design.grid.corner),
    )
