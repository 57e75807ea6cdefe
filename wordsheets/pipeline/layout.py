"""Lays each puzzle and each different key out as sides, which need nothing from any other list."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Generic, NamedTuple

from wordsheets.kinds import KINDS
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet, Tag
from wordsheets.page.marks import Drawing, Part
from wordsheets.pipeline.binding import Pages, bind
from wordsheets.pipeline.crew import ALONE, Crew
from wordsheets.pipeline.generate import Document, Puzzles, Tick, unwatched
from wordsheets.pipeline.handouts import in_handouts
from wordsheets.pipeline.impose import Stock, finished
from wordsheets.pipeline.packing import packed_sides
from wordsheets.pipeline.sides import Side, frame_for, sides_of
from wordsheets.problems import Problems, Report

_BATCH = 15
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
    crew: Crew = ALONE,
) -> tuple[Pages[Part], Problems]:
    """The whole document, in the order that it is handed out."""
    stock = Stock.of(document.printing, students)
    laid, of_sides = sides_for(document, stock, students, keys, finish, tick, crew)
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
    crew: Crew = ALONE,
) -> tuple[Laid[Part], Problems]:
    """Each drawing is put through `finish` as it is made, so that a year needs little memory."""
    report, laid = Report(), Laid[Part]({}, {})
    tasks = list(_independent(document.puzzles, document.printing.pack))
    lay = partial(_laid_out, stock, students, keys, finish)
    for puzzles, (own, problems) in zip(tasks, crew.map(lay, tasks), strict=True):
        laid.students.update(own.students)
        laid.keys.update(own.keys)
        report.extend(problems)
        for _ in range(len(puzzles) * (students + keys)):
            tick()
    return laid, report.problems


def _independent(puzzles: Puzzles, pack: bool) -> Iterator[list[Puzzle[Options]]]:
    """Small batches that part no puzzles which share a key, or might share a page."""
    lessons = defaultdict(list)
    for puzzle in puzzles:
        lessons[puzzle.sheet.lesson].append(puzzle)
    for own in lessons.values():
        groups = [own] if pack else list(_sharing_keys(own))
        yield from (list(chain(*groups[n : n + _BATCH])) for n in range(0, len(groups), _BATCH))


def _laid_out(
    stock: Stock,
    students: bool,
    keys: bool,
    finish: Callable[[Drawing], Part],
    puzzles: list[Puzzle[Options]],
) -> tuple[Laid[Part], Problems]:
    report, laid = Report(), Laid[Part]({}, {})
    by_tag = {puzzle.sheet.tag: puzzle for puzzle in puzzles}
    sheets = [puzzle.sheet for puzzle in puzzles if students]
    for together in in_handouts(sheets) if stock.printing.pack else zip(sheets):
        sides = _student_sides([by_tag[sheet.tag] for sheet in together], stock, report)
        laid.students[together[0].tag] = [side.holding(finish(side.body)) for side in sides]
    for alike in _sharing_keys(puzzles) if keys else ():
        sides = key_sides(alike[0], [puzzle.sheet for puzzle in alike], stock, report)
        laid.keys[alike[0].sheet.tag] = [side.holding(finish(side.body)) for side in sides]
    return laid, report.problems


def _student_sides(
    puzzles: list[Puzzle[Options]], stock: Stock, report: Report
) -> list[Side[Drawing]]:
    printing, panel = stock.printing, stock.students.panels[0]

    def alone(puzzle: Puzzle[Options]) -> list[Side[Drawing]]:
        frame = replace(frame_for(puzzle, panel), two_sided=stock.backs_are_printed)
        sides = sides_of(puzzle, frame, report)
        if len(sides) > 1 and printing.per_page > 1 and not frame.cut_up:
            report.warn(puzzle.sheet.place("per_page"), "half-page-runs-on", activity=puzzle.kind)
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
