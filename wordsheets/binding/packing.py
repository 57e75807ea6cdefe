"""Puts one pupil's short activities together on a page."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordsheets.binding.sheet_pages import SheetPage, frame_for, page_in, starting
from wordsheets.binding.teaching import lay_out_work
from wordsheets.kinds import KINDS
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.model.teaching import patterns_of
from wordsheets.output.typesetter import MissingGlyphError
from wordsheets.page import figures
from wordsheets.page.flow import SLACK, Flow
from wordsheets.page.frame import Frame
from wordsheets.page.marks import Block, Drawing
from wordsheets.page.paper import Panel
from wordsheets.problems import InputError, Report

#: Of a page. An activity is given the least of these that it fits in comfortably.
_SHARES = (0.2, 0.25, 0.33, 0.4, 0.5, 0.6, 0.67, 0.75)


#: Lays out a puzzle that shares no page.
Alone = Callable[[Puzzle[Options]], list[SheetPage[Drawing]]]


class _Section(NamedTuple):
    puzzle: Puzzle[Options]
    share: float


def packed_pages(
    handout: Sequence[Puzzle[Options]], panel: Panel, alone: Alone
) -> list[SheetPage[Drawing]]:
    """Puts each activity on the first page with room, but never words beside a test of them."""
    pages: list[list[_Section]] = []
    for puzzle in handout:
        section = _Section(puzzle, _least_share(puzzle, panel, handout))
        with_room = (page for page in pages if sum(one.share for one in [*page, section]) <= 1.001)
        if page := next((p for p in with_room if _company(p[0].puzzle) == _company(puzzle)), None):
            page.append(section)
        else:
            pages.append([section])
    return [own for page in pages for own in _pages(page, panel, alone)]


def _company(puzzle: Puzzle[Options]) -> tuple[object, ...]:
    """The same for those that may share a page: of one day, and giving nothing of another away."""
    kind, sheet = KINDS[puzzle.kind], puzzle.sheet
    return kind.shows_words(puzzle), sheet.weekday, kind.hides_pattern and bool(patterns_of(sheet))


def _frame(puzzles: Sequence[Puzzle[Options]], panel: Panel) -> Frame:
    frame, codes = frame_for(puzzles[0], panel), ", ".join(puzzle.code for puzzle in puzzles)
    return replace(frame, heading=frame.heading._replace(code=codes, activity="", out_of=0))


def _least_share(
    puzzle: Puzzle[Options], panel: Panel, handout: Sequence[Puzzle[Options]]
) -> float:
    with suppress(InputError, MissingGlyphError):  # A page of its own will report it.
        if KINDS[puzzle.kind].packs and not KINDS[puzzle.kind].cut_up:
            page = _frame(handout[:5], panel).begin(Report())
            at = bisect_left(
                _SHARES, True, key=lambda s: bool(_laid_out(puzzle, page, s * page.room))
            )
            return (*_SHARES, 1)[at]
    return 1


def _laid_out(puzzle: Puzzle[Options], page: Flow, height: float) -> Flow | None:
    """None if it does not fit."""
    pen = frame_for(puzzle, Panel(0, 0, page.width, page.height)).pen
    flow = replace(page, pen=pen, height=height, packed=True, has_score=False, report=Report())
    style = pen.title_style((pen.template.text.title + 2 * pen.body.size) / 3)
    rule = figures.line(
        (0, flow.gap * 0.6),
        (flow.width, flow.gap * 0.6),
        pen.template.colours.trace,
        pen.template.grid.line,
    )
    try:
        flow.add(Block(flow.gap, [rule]))
        flow.write(
            pen.paragraph(
                KINDS[puzzle.kind].name_on(puzzle.sheet, pen), style, flow.width, role="H2"
            )
        )
        lay_out_work(puzzle, flow)
    except InputError:
        return None
    return flow if len(flow.pages) == 1 else None


def _pages(sections: list[_Section], panel: Panel, alone: Alone) -> list[SheetPage[Drawing]]:
    if len(sections) > 1:
        frame = _frame([section.puzzle for section in sections], panel)
        page = frame.begin(Report())
        unit = page.room / sum(section.share for section in sections) - SLACK
        flows = [_laid_out(puzzle, page, share * unit) for puzzle, share in sections]
        if all(flows):
            for flow in filter(None, flows):
                page.add(Block(flow.height, [flow.as_mark(0)]))
            return starting(
                [page_in(frame, page.pages[0])], *(one.puzzle.sheet.id for one in sections)
            )
    return [own for puzzle, _ in sections for own in alone(puzzle)]
