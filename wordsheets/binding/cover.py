"""A title page, and the contents."""

from functools import partial

from wordsheets.binding.imposition import Imposition
from wordsheets.binding.sheet_pages import SheetPage, pages_from, pen_for
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page import figures
from wordsheets.page.columns import columns_of
from wordsheets.page.flow import Flow
from wordsheets.page.frame import Frame, Heading
from wordsheets.page.marks import BASELINE, Block, Drawing, Mark
from wordsheets.page.paper import Panel
from wordsheets.problems import Report

_TITLE_GROWTH = 1.5
_TITLE_DROP = 0.35  # Of the room that the title leaves.


def cover_pages(
    heading: Heading,
    contents: list[tuple[str, int]],
    first: Sheet[Options],
    imposition: Imposition,
    report: Report,
) -> list[SheetPage[Drawing]]:
    """The cover, in the first sheet's design and language. `contents` counts from after it."""
    pen = pen_for(first, first.template, "".join([heading.title, *(name for name, _ in contents)]))
    frame = Frame(pen, Panel(0, 0, *imposition.cover_size), heading)
    front = pages_from(partial(_title_page, frame, report), frame, first, report)

    def listed(length: int) -> list[SheetPage[Drawing]]:
        numbered = [(name, length + page) for name, page in contents]
        return pages_from(partial(_contents, frame, numbered, report), frame, first, report)

    # The numbers depend on the cover's own length, but its length does not depend on them.
    return front + (listed(len(imposition.cover_pages(front + listed(0)))) if contents else [])


def _title_page(frame: Frame, report: Report) -> Flow:
    flow, title = frame.open(report), frame.heading.title
    pen, design = flow.pen, flow.pen.template
    flow.add(frame.logo())
    large = pen.style(design.text.title * _TITLE_GROWTH, bold=True)
    text = pen.paragraph(
        title, pen.shrunk(title, large, 2.5 * flow.width, pen.body.size), flow.width
    )
    flow.skip(max(flow.room - text.height, 0) * _TITLE_DROP)
    flow.write(text)
    rule = figures.line((0, flow.gap), (flow.width, flow.gap), large.colour, design.grid.border * 2)
    flow.add(Block(flow.gap * 2, [rule]))
    if frame.heading.pupil:
        flow.write(pen.paragraph(frame.heading.pupil, pen.style(design.text.title), flow.width))
    return flow


def _contents(frame: Frame, contents: list[tuple[str, int]], report: Report) -> Flow:
    flow, pen = frame.open(report), frame.pen
    if heading := pen.label("contents"):
        flow.write(pen.paragraph(heading, pen.style(pen.template.text.title, True), flow.width))
    flow.skip(flow.gap)
    columns_of([_entry(flow, *entry) for entry in contents], 1, pen.right_to_left, {}).pour(flow)
    return flow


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
