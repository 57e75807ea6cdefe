"""Lists that run down columns, and on to further pages."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsheets.page.flow import Flow
from wordsheets.page.marks import BASELINE, TEXT_HEIGHT, Block, Group, Mark, Style, mirrored
from wordsheets.page.pen import Pen

_STRETCHES = (1, 1.15, 1.3, 1.5)
_WRAPPED_COLUMN = 15  # The narrowest column, in ems, in which text is allowed to wrap.


class Item(NamedTuple):
    text: str
    #: Draws what stands before the text, such as a tick box, for text in a style.
    lead: Callable[[Style], Mark]
    #: Small print after the text.
    aside: str = ""
    #: Starts a new part of the list.
    heading: str = ""


class Columns(NamedTuple):
    blocks: list[Block]
    across: int
    width: float
    #: From the start of one column to the start of the next.
    pitch: float
    right_to_left: bool
    #: The blocks that would best start a column.
    breaks: tuple[int, ...] = ()

    @property
    def height(self) -> float:
        return max(map(_height, self._on_one_page()), default=0)

    def _on_one_page(self) -> list[list[Block]]:
        """Each part in its own columns if that costs little height; otherwise evened out."""
        even = _balanced(self.blocks, self.across)
        limit = max(map(_height, even))
        parts = [
            self.blocks[start:end] for start, end in pairwise([*self.breaks, len(self.blocks)])
        ]
        for stretch in _STRETCHES if 1 < len(parts) <= self.across else ():
            filled = [_filled(part, len(part), limit * stretch) for part in parts]
            if sum(map(len, filled)) <= self.across:
                return [c for p, f in zip(parts, filled, strict=True) for c in _balanced(p, len(f))]
        return even

    def pour(self, flow: Flow) -> None:
        """Fill each page's columns in turn, and even out the last page's."""
        whole = self._side_by_side(self._on_one_page())
        if whole.height <= flow.room + 0.01:
            flow.add(whole, self.right_to_left)
            return
        blocks = _split_overlong(self.blocks, flow)
        while blocks:
            if blocks[0].height > flow.room:
                flow.turn()
            columns = _filled(blocks, self.across, flow.room) or [blocks[:1]]
            placed = sum(map(len, columns))
            if placed == len(blocks):
                columns = _balanced(blocks, self.across)
            flow.add(self._side_by_side(columns), self.right_to_left)
            blocks = blocks[placed:]
            if blocks:
                flow.turn()

    def _side_by_side(self, columns: list[list[Block]]) -> Block:
        marks: list[Mark] = []
        for index, column in enumerate(columns):
            y = 0.0
            for height, inside in column:
                inside = mirrored(inside, self.width) if self.right_to_left else inside
                marks.append(Group(index * self.pitch, y, self.width, height, tuple(inside)))
                y += height
        return Block(max(map(_height, columns)), marks)


def column_width(flow: Flow, count: int) -> float:
    return (flow.width - (count - 1) * flow.pen.template.spacing.column) / count


def in_columns(flow: Flow, blocks: list[Block], count: int, right_to_left: bool) -> Columns:
    width = column_width(flow, count)
    return Columns(blocks, count, width, width + flow.pen.template.spacing.column, right_to_left)


def most_columns(flow: Flow, width: float) -> int:
    gap = flow.pen.template.spacing.column
    return max(int((flow.width + gap) / (width + gap)), 1)


def list_of(
    flow: Flow, items: Sequence[Item], size: float, right_to_left: bool, most: int = 99
) -> Columns:
    """In as many columns, up to `most`, as keep each item on one line. Long items wrap."""
    pen = flow.pen
    style = pen.style(size)._replace(right_to_left=right_to_left)
    small = pen.small._replace(size=min(pen.small.size, size * 0.9))
    leads = [item.lead(style) for item in items]
    indent = max(lead.width for lead in leads) + size * 0.55
    asides = [pen.width(item.aside, small) + size * 0.5 if item.aside else 0 for item in items]
    widths = [pen.width(i.text, style) + aside for i, aside in zip(items, asides, strict=True)]
    count = min(most_columns(flow, indent + min(max(widths), _WRAPPED_COLUMN * size)), most)
    if count > 1 and sum(width > _WRAPPED_COLUMN * size * 1.15 for width in widths) * 2 > len(
        items
    ):
        count = 1 if indent + max(widths) <= flow.width else count
    rows = -(-len(items) // count)
    count = -(-len(items) // rows)
    width = column_width(flow, count)
    blocks = [
        _item_block(pen, item, lead, (style, small), indent, width - indent - aside)
        for item, lead, aside in zip(items, leads, asides, strict=True)
    ]
    breaks = tuple(index for index, item in enumerate(items) if item.heading)
    for index in breaks:
        blocks[index] = _headed(pen, items[index].heading, blocks[index], style, width)
    return in_columns(flow, blocks, count, right_to_left)._replace(breaks=breaks)


def _headed(pen: Pen, heading: str, block: Block, style: Style, width: float) -> Block:
    above, bold = style.size * 0.3, style._replace(bold=True)
    title = pen.paragraph(heading, bold, width, y=above)
    drop = title.height + above * 1.5
    return Block(drop + block.height, title.marks + [m._replace(y=m.y + drop) for m in block.marks])


def _item_block(
    pen: Pen, item: Item, lead: Mark, styles: tuple[Style, Style], indent: float, width: float
) -> Block:
    style, small = styles
    text = pen.paragraph(item.text, style, width, indent)
    marks = [lead, *text.marks]
    if item.aside:
        last = text.marks[-1]
        x, y = last.x + last.width + style.size * 0.5, last.y + (style.size - small.size) * BASELINE
        marks.append(pen.text(x, y, item.aside, small))
    # The rows of a list that has had to shrink close up faster than its type does.
    gap = pen.template.spacing.row * min((style.size / pen.template.text.list) ** 3, 1.5)
    return Block(text.height + gap, marks)


def bullet_top(style: Style, height: float) -> float:
    """Where a tick box or an arrow starts, to sit level with a line of text."""
    return (style.size * TEXT_HEIGHT - height) / 2


def _height(column: Sequence[Block]) -> float:
    return sum(block.height for block in column)


def _filled(blocks: Sequence[Block], count: int, height: float) -> list[list[Block]]:
    """As many blocks as go into `count` columns of that height."""
    columns: list[list[Block]] = []
    room = 0.0
    for block in blocks:
        if block.height > room + 0.001:
            if len(columns) == count or block.height > height + 0.001:
                break
            columns.append([])
            room = height
        columns[-1].append(block)
        room -= block.height
    return columns


def _balanced(blocks: Sequence[Block], count: int) -> list[list[Block]]:
    """The shortest columns that hold them all."""
    height = _height(blocks) / count
    while True:
        columns = _filled(blocks, count, height)
        placed = sum(map(len, columns))
        if placed == len(blocks):
            return columns
        # Grow by just enough for some column to take the block that follows it.
        ends = [sum(map(len, columns[: n + 1])) for n in range(len(columns))]
        grown = [_height(c) + blocks[end].height for c, end in zip(columns, ends, strict=True)]
        height = min(h for h in [*grown, blocks[placed].height] if h > height + 0.001)


def _split_overlong(blocks: list[Block], flow: Flow) -> list[Block]:
    """A block taller than a page is cut between its lines."""
    if all(block.height <= flow.room for block in blocks):
        return blocks
    limit, pieces = flow.fresh_room, []
    for height, marks in blocks:
        while height > limit:
            cut = min((m.y for m in marks if m.y + m.height > limit), default=limit)
            if cut <= 0:
                break
            pieces.append(Block(cut, [mark for mark in marks if mark.y < cut]))
            height, marks = height - cut, [m._replace(y=m.y - cut) for m in marks if m.y >= cut]
        pieces.append(Block(height, marks))
    return pieces
