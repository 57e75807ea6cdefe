"""Lays a document's puzzles out as pages, in the order that they are handed out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, groupby, repeat
from typing import Generic, NamedTuple

from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.page.marks import Bookmark, Drawing, Page, Part
from wordsheets.page.paper import divide
from wordsheets.pipeline.cover import cover_sides
from wordsheets.pipeline.generate import Document, Tick, unwatched
from wordsheets.pipeline.impose import Imposed, key_papers, page_of, student_papers
from wordsheets.pipeline.sides import Side, sides_of
from wordsheets.problems import Problems, Report

#: What one child is handed of one list.
Handout = list[Puzzle[Options]]


class Pages(NamedTuple, Generic[Part]):
    pages: tuple[Page[Part], ...]
    #: How many of them, at the end, are keys.
    keys: int


def lay_out(
    document: Document,
    students: bool,
    keys: bool,
    finish: Callable[[Drawing], Part],
    tick: Tick = unwatched,
) -> tuple[Pages[Part], Problems]:
    """Each drawing is put through `finish` as it is made, so that a year needs little memory."""
    layout = _Layout(document, finish, tick, Report())
    handouts = layout.handouts(key=False, depth=0) if students else []
    answers = layout.keys(nested=students) if keys else []
    papers = student_papers(handouts, document.printing)
    of_keys = key_papers(answers, document.printing)
    cover = layout.cover(papers + of_keys) if document.printing.cover and handouts else []
    numbers = count(len(cover) + 1) if document.printing.cover else repeat(0)
    pages = [page_of(paper, 0, finish) for paper in cover]
    pages += [page_of(paper, next(numbers), finish) for paper in papers + of_keys]
    return Pages(tuple(pages), len(of_keys)), layout.report.problems


@dataclass(frozen=True)
class _Layout(Generic[Part]):
    document: Document
    finish: Callable[[Drawing], Part]
    tick: Tick
    report: Report

    def handouts(self, key: bool, depth: int) -> list[list[Side[Part]]]:
        handouts = []
        for puzzles, bookmarks in _bookmarked(self.document.puzzles, depth):
            sides = [side for puzzle in puzzles for side in self._sides(puzzle, key)]
            if sides:
                handouts.append([sides[0]._replace(bookmarks=bookmarks), *sides[1:]])
        return handouts

    def keys(self, nested: bool) -> list[Side[Part]]:
        sides = list(chain.from_iterable(self.handouts(key=True, depth=int(nested))))
        if nested and sides:
            top = 0, sides[0].frame.pen.label("answer_key")
            sides[0] = sides[0]._replace(bookmarks=(top, *sides[0].bookmarks))
        return sides

    def cover(self, body: list[Imposed[Part]]) -> list[Imposed[Part]]:
        printing, sheet = self.document.printing, self.document.puzzles[0].sheet
        contents = [
            (name, number)
            for number, paper in enumerate(body, 1)
            for side in paper.sides
            for depth, name in side.bookmarks
            if depth == 0
        ]
        sides = cover_sides(self.document.title, contents, sheet, printing, self.report)
        return student_papers([self._finished(sides)], replace(printing, per_page=1))

    def _sides(self, puzzle: Puzzle[Options], key: bool) -> list[Side[Part]]:
        printing = self.document.printing
        per_page = printing.keys_per_page if key else printing.per_page
        _, [panel, *_] = divide(printing.paper, per_page)
        sides = sides_of(puzzle, panel, key, key and per_page > 1, self.report)
        if len(sides) > 1 and not key and per_page > 1:
            message = f"the {puzzle.kind} sheet does not fit on half a page, so it runs on"
            hint = "Use fewer words, or one sheet to a page."
            self.report.warn(puzzle.sheet.place("per_page"), message, hint)
        self.tick()
        return self._finished(sides)

    def _finished(self, sides: list[Side[Drawing]]) -> list[Side[Part]]:
        return [Side(side.frame, self.finish(side.body)) for side in sides]


def _bookmarked(
    puzzles: Sequence[Puzzle[Options]], depth: int
) -> Iterator[tuple[Handout, tuple[Bookmark, ...]]]:
    for _, lesson in groupby(puzzles, key=lambda puzzle: puzzle.sheet.lesson):
        handouts = [list(own) for _, own in groupby(lesson, key=lambda p: p.sheet.handout)]
        for number, handout in enumerate(handouts, 1):
            sheet = handout[0].sheet
            bookmarks = [(depth, sheet.title)] if number == 1 else []
            if len(handouts) > 1:
                level = sheet.page_language.labels[sheet.skill]
                bookmarks.append((depth + 1, sheet.pupil or f"{number}. {level}"))
            yield handout, tuple(bookmarks)
