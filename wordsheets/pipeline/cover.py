"""A title page with the contents."""

from functools import partial

from wordsheets.model.printing import PrintOptions
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.frame import Frame, Heading
from wordsheets.page.marks import BASELINE, Block, Drawing, Mark
from wordsheets.page.paper import divide
from wordsheets.pipeline.sides import Side, pen_for, sides_from
from wordsheets.problems import Report

_TITLE_GROWTH = 1.5
_TITLE_DROP = 0.12  # Of the page's height.


def cover_sides(
    title: str,
    contents: list[tuple[str, int]],
    first: Sheet[Options],
    printing: PrintOptions,
    report: Report,
) -> list[Side[Drawing]]:
    """In the design and language of the first sheet. `contents` counts pages from after it."""
    _, [panel] = divide(printing.paper, 1)
    frame = Frame(pen_for(first, first.template), panel, Heading(title, place=first.place("cover")))

    def fill(length: int) -> Flow:
        flow = frame.open(report)
        _title(flow, frame, title)
        for name, page in contents:
            flow.add(_entry(flow, name, length + page))
        return flow

    def padded(length: int) -> int:
        return length + length % 2 * printing.duplex

    sides = sides_from(partial(fill, padded(1)), frame, first, report)
    if padded(len(sides)) > padded(1):
        return sides_from(partial(fill, padded(len(sides))), frame, first, report)
    return sides


def _title(flow: Flow, frame: Frame, title: str) -> None:
    pen, design = flow.pen, flow.pen.template
    flow.add(frame.logo())
    flow.skip(flow.height * _TITLE_DROP)
    large = pen.style(design.text.title * _TITLE_GROWTH, bold=True)
    flow.write(
        pen.paragraph(title, pen.shrunk(title, large, 2.5 * flow.width, pen.body.size), flow.width)
    )
    rule = figures.line((0, flow.gap), (flow.width, flow.gap), large.colour, design.grid.border)
    flow.add(Block(flow.gap * 4, [rule]))
    heading = pen.style((design.text.title + design.text.body) / 2, bold=True)
    flow.write(pen.paragraph(pen.label("contents"), heading, flow.width))
    flow.skip(flow.gap)


def _entry(flow: Flow, name: str, page: int) -> Block:
    pen, style = flow.pen, flow.pen.body
    text = pen.paragraph(name, style, flow.width - pen.width("0000000", style))
    last, digits = text.marks[-1], str(page)
    number = pen.text(flow.width - pen.width(digits, style), last.y, digits, style)
    y, gap = last.y + style.size * BASELINE, style.size * 0.4
    ends = (last.width + gap, y), (number.x - gap, y)
    leader = figures.line(*ends, pen.template.colours.trace, pen.template.grid.line, 2)
    marks: list[Mark] = [*text.marks, leader, number]
    return Block(text.height + pen.template.spacing.row * 1.5, marks)
