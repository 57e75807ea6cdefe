"""Runs blocks down columns, and on to further pages."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from wordsheets.page.flow import Flow
from wordsheets.page.marks import Block, Group, Mark, mirrored

#: How many blocks each column holds.
Counts = list[int]

_STRETCHES = (1, 1.15, 1.3, 1.5)  # How much taller columns may grow so that each part starts one.
_SLACK = 0.001


class Columns(NamedTuple):
    """Many ways of setting a list are measured, so only the chosen one is drawn."""

    heights: list[float]
    draw: Callable[[], list[Block]]
    across: int
    right_to_left: bool
    #: The blocks that would best start a column.
    breaks: tuple[int, ...] = ()

    @property
    def height(self) -> float:
        return _tallest(self.heights, self._on_one_page())

    def _on_one_page(self) -> Counts:
        """Each part in its own columns if that costs little height; otherwise evened out."""
        even = _balanced(self.heights, self.across)
        parts = [self.heights[a:b] for a, b in pairwise([*self.breaks, len(self.heights)])]
        for stretch in _STRETCHES if 1 < len(parts) <= self.across else ():
            limit = _tallest(self.heights, even) * stretch
            needs = [len(_filled(part, len(part), limit)) for part in parts]
            if sum(needs) <= self.across:
                return [
                    n
                    for part, need in zip(parts, needs, strict=True)
                    for n in _balanced(part, need)
                ]
        return even

    def pour(self, flow: Flow) -> None:
        """Fill each page's columns in turn, and even out the last page's."""
        if self.height <= flow.room + _SLACK:
            self._add(flow, self.draw(), self._on_one_page())
            return
        blocks = _cut_to_fit(self.draw(), flow.fresh_room)
        while blocks:
            heights = [block.height for block in blocks]
            if heights[0] > flow.room:
                flow.turn()
            counts = _filled(heights, self.across, flow.room) or [1]
            last = sum(counts) == len(blocks)
            self._add(flow, blocks, _balanced(heights, self.across) if last else counts)
            blocks = blocks[sum(counts) :]
            if blocks:
                flow.turn()

    def _add(self, flow: Flow, blocks: list[Block], counts: Counts) -> None:
        width = column_width(flow, self.across)
        pitch = width + flow.pen.template.spacing.column
        marks: list[Mark] = []
        for index, (start, end) in enumerate(_spans(counts)):
            y = 0.0
            for height, inside in blocks[start:end]:
                inside = mirrored(inside, width) if self.right_to_left else inside
                marks.append(Group(index * pitch, y, width, height, tuple(inside)))
                y += height
        flow.add(Block(max(mark.y + mark.height for mark in marks), marks), self.right_to_left)


def pour_blocks(flow: Flow, blocks: list[Block], across: int, right_to_left: bool) -> None:
    Columns([block.height for block in blocks], lambda: blocks, across, right_to_left).pour(flow)


def column_width(flow: Flow, across: int) -> float:
    return (flow.width - (across - 1) * flow.pen.template.spacing.column) / across


def _spans(counts: Counts) -> list[tuple[int, int]]:
    return list(pairwise(accumulate(counts, initial=0)))


def _tallest(heights: Sequence[float], counts: Counts) -> float:
    return max(sum(heights[start:end]) for start, end in _spans(counts))


def _filled(heights: Sequence[float], across: int, limit: float) -> Counts:
    """As many blocks as go into that many columns of that height."""
    counts: Counts = []
    room = -1.0
    for height in heights:
        if height > room + _SLACK:
            if len(counts) == across or height > limit + _SLACK:
                break
            counts.append(0)
            room = limit
        counts[-1] += 1
        room -= height
    return counts


def _balanced(heights: Sequence[float], across: int) -> Counts:
    """The shortest columns that hold them all."""
    limit = max(sum(heights) / across, *heights)
    while sum(counts := _filled(heights, across, limit)) < len(heights):
        # Just enough for some column to take the block that follows it.
        limit = min(sum(heights[start : end + 1]) for start, end in _spans(counts))
    return counts


def _cut_to_fit(blocks: list[Block], limit: float) -> list[Block]:
    """A block taller than a page is cut between its lines."""
    pieces = []
    for height, marks in blocks:
        while height > limit:
            cut = min((mark.y for mark in marks if mark.y + mark.height > limit), default=limit)
            if cut <= 0:
                break
            pieces.append(Block(limit, [mark for mark in marks if mark.y < cut]))
            height, marks = height - cut, [m._replace(y=m.y - cut) for m in marks if m.y >= cut]
        pieces.append(Block(height, marks))
    return pieces
