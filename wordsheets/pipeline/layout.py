"""Lays a document's puzzles out as pages, in the order that they are handed out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple

from wordsheets.kinds import KINDS
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.page.marks import Drawing, Flip, Page, Part
from wordsheets.pipeline.cover import cover_sides
from wordsheets.pipeline.generate import Document, Tick, unwatched
from wordsheets.pipeline.handouts import Handout, Volume, handouts_of, volumes_of
from wordsheets.pipeline.impose import Imposed, Stock, as_booklet, page_of
from wordsheets.pipeline.packing import packed_sides
from wordsheets.pipeline.sides import Side, frame_for, sides_of
from wordsheets.problems import Problems, Report


class Pages(NamedTuple, Generic[Part]):
    pages: tuple[Page[Part], ...]
    #: How many of them, at the end, are keys.
    keys: int
    #: The edge of the paper that it is turned on; None if it is printed on one side.
    flip: Flip | None


def lay_out(
    document: Document,
    students: bool,
    keys: bool,
    finish: Callable[[Drawing], Part],
    tick: Tick = unwatched,
) -> tuple[Pages[Part], Problems]:
    """Each drawing is put through `finish` as it is made, so that a year needs little memory."""
    printing, report = document.printing, Report()
    layout = _Layout(document, Stock.of(printing, students), finish, tick, report)
    volumes = volumes_of(document) if students else []
    bodies = [layout.body(volume) for volume in volumes]
    answers = layout.keys(nested=students) if keys else []
    # Only a single volume that is not folded has its keys in its contents.
    bound_in = answers if len(volumes) == 1 and not printing.booklet else []
    pages: list[Page[Part]] = []
    for volume, body in zip(volumes, bodies, strict=True):
        pages += layout.bound(volume, body + bound_in, printing.booklet)
    loose = [] if bound_in else layout.bound(None, answers, layout.stock.folds_keys)
    flip = layout.stock.flip
    return Pages((*pages, *loose), len(bound_in or loose), flip), report.problems


@dataclass(frozen=True)
class _Layout(Generic[Part]):
    document: Document
    stock: Stock
    finish: Callable[[Drawing], Part]
    tick: Tick
    report: Report

    def body(self, volume: Volume) -> list[Imposed[Part]]:
        runs = [
            [side for handout in run for side in _marked(self._student_sides(handout), handout)]
            for run in volume.runs
        ]
        return self.stock.student_papers([run for run in runs if run])

    def keys(self, nested: bool) -> list[Imposed[Part]]:
        panel, compact = self.stock.keys.panels[0], self.document.printing.keys_per_page > 1
        sides: list[Side[Part]] = []
        for handout in handouts_of(self.document, depth=int(nested)):
            keyed = [puzzle for puzzle in handout.puzzles if KINDS[puzzle.kind].has_key]
            own = [
                s
                for p in keyed
                for s in sides_of(p, frame_for(p, panel, True, compact), self.report)
            ]
            sides += _marked(self._finished(own, handout), handout)
        if nested and sides:
            top = 0, sides[0].frame.pen.label("answer_key")
            sides[0] = sides[0]._replace(bookmarks=(top, *sides[0].bookmarks))
        return self.stock.keys.papers(sides)

    def bound(
        self, volume: Volume | None, body: list[Imposed[Part]], folded: bool
    ) -> list[Page[Part]]:
        """With its cover and page numbers, if the document has those."""
        numbered = self.document.printing.cover
        cover = self._cover(volume, body) if volume and numbered and body else []
        pages = [page_of(paper, 0, self.finish) for paper in cover]
        pages += [
            page_of(paper, n * numbered, self.finish)
            for n, paper in enumerate(body, len(cover) + 1)
        ]
        if folded and pages:
            return as_booklet(pages, self.document.puzzles[0].sheet.right_to_left)
        return pages

    def _cover(self, volume: Volume, body: list[Imposed[Part]]) -> list[Imposed[Part]]:
        contents = [
            (name, number)
            for number, paper in enumerate(body, 1)
            for side in paper.sides
            for depth, name in side.bookmarks
            if depth == 0
        ]
        if len(contents) < 2 and self.document.printing.booklet:
            contents = []
        sides = cover_sides(self.document.title, contents, volume.first, self.stock, self.report)
        return self.stock.cover_papers([Side(s.frame, self.finish(s.body)) for s in sides])

    def _student_sides(self, handout: Handout) -> list[Side[Part]]:
        printing, panel = self.document.printing, self.stock.students.panels[0]

        def alone(puzzle: Puzzle[Options]) -> list[Side[Drawing]]:
            frame = replace(frame_for(puzzle, panel), two_sided=self.stock.backs_are_printed)
            sides = sides_of(puzzle, frame, self.report)
            if len(sides) > 1 and printing.per_page > 1 and not frame.cut_up:
                message = f"the {puzzle.kind} sheet does not fit on half a page, so it runs on"
                hint = "Use fewer words, or one sheet to a page."
                self.report.warn(puzzle.sheet.place("per_page"), message, hint)
            return sides

        if printing.pack:
            return self._finished(packed_sides(handout.puzzles, panel, alone), handout)
        return self._finished([side for one in handout.puzzles for side in alone(one)], handout)

    def _finished(self, sides: list[Side[Drawing]], handout: Handout) -> list[Side[Part]]:
        for _ in handout.puzzles:
            self.tick()
        return [Side(side.frame, self.finish(side.body), (), side.is_back) for side in sides]


def _marked(sides: list[Side[Part]], handout: Handout) -> list[Side[Part]]:
    return [side._replace(bookmarks=handout.bookmarks) for side in sides[:1]] + sides[1:]
