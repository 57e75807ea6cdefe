"""Lays each puzzle and each different key out as sides, which need nothing from any other list."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from wordsheets.kinds import KINDS
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet, Tag
from wordsheets.page.marks import Drawing, Part
from wordsheets.pipeline.binding import Pages, bind
from wordsheets.pipeline.generate import Document, Tick, unwatched
from wordsheets.pipeline.handouts import in_handouts
from wordsheets.pipeline.impose import Stock, finished
from wordsheets.pipeline.packing import packed_sides
from wordsheets.pipeline.sides import Side, frame_for, sides_of
from wordsheets.problems import Problems, Report

_MOST_NAMES = 40  # On one key.


class Laid(NamedTuple, Generic[Part]):
    """By sheet. A page of packed activities, or a key for several pupils, is its first sheet's."""

    students: dict[Tag, list[Side[Part]]]
    keys: dict[Tag, list[Side[Part]]]


def lay_out(
    document: Document,
    students: bool,
    keys: bool,
    finish: Callable[[Drawing], Part],
    tick: Tick = unwatched,
) -> tuple[Pages[Part], Problems]:
    """The whole document, in the order that it is handed out."""
    stock = Stock.of(document.printing, students)
    laid, of_sides = sides_for(document, stock, students, keys, finish, tick)
    (pages, key_count, flip), of_covers = bind(
        document.plan, laid.students, laid.keys, stock, finish
    )
    return Pages(
        tuple(finished(page, finish) for page in pages), key_count, flip
    ), of_sides + of_covers


def sides_for(
    document: Document,
    stock: Stock,
    students: bool,
    keys: bool,
    finish: Callable[[Drawing], Part],
    tick: Tick = unwatched,
) -> tuple[Laid[Part], Problems]:
    """Each drawing is put through `finish` as it is made, so that a year needs little memory."""
    report, laid = Report(), Laid[Part]({}, {})
    by_tag = {puzzle.sheet.tag: puzzle for puzzle in document.puzzles}

    def done(sides: list[Side[Drawing]], puzzles: Sequence[Puzzle[Options]]) -> list[Side[Part]]:
        for _ in puzzles:
            tick()
        return [side.holding(finish(side.body)) for side in sides]

    sheets = document.plan.sheets if students else ()
    for together in in_handouts(sheets) if document.printing.pack else zip(sheets):
        puzzles = [by_tag[sheet.tag] for sheet in together]
        laid.students[together[0].tag] = done(_student_sides(puzzles, stock, report), puzzles)
    for alike in _sharing_keys(document.puzzles) if keys else ():
        sides = key_sides(alike[0], [puzzle.sheet for puzzle in alike], stock, report)
        laid.keys[alike[0].sheet.tag] = done(sides, alike)
    return laid, report.problems


def _student_sides(
    puzzles: list[Puzzle[Options]], stock: Stock, report: Report
) -> list[Side[Drawing]]:
    printing, panel = stock.printing, stock.students.panels[0]

    def alone(puzzle: Puzzle[Options]) -> list[Side[Drawing]]:
        frame = replace(frame_for(puzzle, panel), two_sided=stock.backs_are_printed)
        sides = sides_of(puzzle, frame, report)
        if len(sides) > 1 and printing.per_page > 1 and not frame.cut_up:
            message = f"the {puzzle.kind} sheet does not fit on half a page, so it runs on"
            hint = "Use fewer words, or one sheet to a page."
            report.warn(puzzle.sheet.place("per_page"), message, hint)
        return sides

    return packed_sides(puzzles, panel, alone) if len(puzzles) > 1 else alone(puzzles[0])


def _sharing_keys(puzzles: Iterable[Puzzle[Options]]) -> Iterable[list[Puzzle[Options]]]:
    alike = defaultdict(list)
    for puzzle in puzzles:
        alike[puzzle.sheet.lesson, puzzle.kind, puzzle.code].append(puzzle)
    return alike.values()


def key_sides(
    puzzle: Puzzle[Options], served: Sequence[Sheet[Options]], stock: Stock, report: Report
) -> list[Side[Drawing]]:
    """It names everyone that it marks, and their level if they have just one."""
    if not KINDS[puzzle.kind].has_key:
        return []
    names = list({sheet.reader: sheet.pupil for sheet in served if sheet.pupil}.values())
    frame = frame_for(
        puzzle, stock.keys.panels[0], True, stock.printing.keys_per_page > 1, "".join(names)
    )
    shown = ", ".join(names[:_MOST_NAMES]) + f" +{len(names) - _MOST_NAMES}" * (
        len(names) > _MOST_NAMES
    )
    level = frame.heading.level * all(sheet.skill == served[0].skill for sheet in served)
    heading = frame.heading._replace(pupil=shown or None, level=level, shared=len(names) > 1)
    return sides_of(puzzle, replace(frame, heading=heading), report)
