"""Puts sides on to paper: several to a page, and with blank backs for two-sided printing."""

from collections.abc import Callable
from itertools import chain
from typing import Generic, NamedTuple

from wordsheets.model.printing import PrintOptions
from wordsheets.page import figures
from wordsheets.page.marks import Drawing, Group, Page, Part
from wordsheets.page.paper import Panel, Paper, divide
from wordsheets.page.pen import Pen
from wordsheets.pipeline.sides import Side


class Imposed(NamedTuple, Generic[Part]):
    """The sides that share one page, which has room for `panels`."""

    size: tuple[float, float]
    panels: list[Panel]
    sides: list[Side[Part]]


def student_papers(handouts: list[list[Side[Part]]], printing: PrintOptions) -> list[Imposed[Part]]:
    size, panels = divide(printing.paper, printing.per_page)
    if printing.per_page > 1:
        sides = list(chain.from_iterable(handouts))
        if len(sides) == 1 and not sides[0].frame.heading.pupil:  # To be photocopied and cut.
            sides.append(sides[0]._replace(bookmarks=()))
        runs = [[page] for page in _shared(sides, printing.paper, printing.per_page)]
    else:
        runs = [_shared(sides, printing.paper, 1) for sides in handouts]
    back: Imposed[Part] = Imposed(size, panels, [])
    return [page for run in runs for page in run + [back] * (printing.duplex and len(run) % 2)]


def key_papers(sides: list[Side[Part]], printing: PrintOptions) -> list[Imposed[Part]]:
    return _shared(sides, printing.paper, printing.keys_per_page)


def _shared(sides: list[Side[Part]], paper: Paper, per_page: int) -> list[Imposed[Part]]:
    size, panels = divide(paper, per_page)
    return [Imposed(size, panels, sides[n : n + per_page]) for n in range(0, len(sides), per_page)]


def page_of(imposed: Imposed[Part], number: int, finish: Callable[[Drawing], Part]) -> Page[Part]:
    """With its footers, and its number unless that is 0."""
    size, panels, sides = imposed
    parts = []
    for side, panel in zip(sides, panels, strict=False):
        parts += [(panel, side.body), (panel, finish(side.frame.foot(str(number or ""))))]
    if sides and len(panels) > 1:
        parts.append((Panel(0, 0, *size), finish(_cutting_lines(size, panels, sides[0].frame.pen))))
    return Page(*size, tuple(parts), tuple(mark for side in sides for mark in side.bookmarks))


def _cutting_lines(size: tuple[float, float], panels: list[Panel], pen: Pen) -> Drawing:
    (width, height), template = size, pen.template
    last, edge = panels[-1], template.margins.top
    ends = [((last.x, edge), (last.x, height - edge))]
    ends += [((edge, last.y), (width - edge, last.y))] if last.y else []
    lines = (figures.line(*pair, template.colours.trace, template.grid.line, 4) for pair in ends)
    return Drawing(Group(0, 0, width, height, tuple(lines)), pen.ruler)
