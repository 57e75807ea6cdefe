"""Puts sides in the order of handing out, under their covers, and numbers the pages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple

from wordsheets.model.sheet import Tag
from wordsheets.page.frame import Heading
from wordsheets.page.marks import Drawing, Flip, Page, Part
from wordsheets.pipeline.cover import cover_sides
from wordsheets.pipeline.handouts import Handout, Volume, handouts_of, volumes_of
from wordsheets.pipeline.impose import Imposed, Piece, Stock, as_booklet, page_of
from wordsheets.pipeline.plan import Plan
from wordsheets.pipeline.sides import Side, pen_for
from wordsheets.problems import Problems, Report

Sides = Mapping[Tag, list[Side[Part]]]


class Pages(NamedTuple, Generic[Part]):
    pages: tuple[Page[Part], ...]
    #: How many of them, at the end, are keys.
    keys: int
    #: The edge of the paper that it is turned on; None if it is printed on one side.
    flip: Flip | None


def bind(
    plan: Plan,
    students: Sides[Part],
    keys: Sides[Part],
    stock: Stock,
    finish: Callable[[Drawing], Part],
) -> tuple[Pages[Piece[Part]], Problems]:
    """It only counts sides, so it can be given stand-ins for those that nobody is looking at."""
    binder = _Binder(plan, stock, finish, Report())
    volumes = volumes_of(plan) if students else []
    answers = binder.keys(keys, nested=bool(students))
    # Only a single volume that is not folded has its keys in its contents.
    is_single = len(volumes) == 1 and not (plan.printing.booklet or volumes[0].owner)
    pages: list[Page[Piece[Part]]] = []
    for volume in volumes:
        runs = ([s for one in run for s in _marked(one, students)] for run in volume.runs)
        body = stock.student_papers(list(filter(None, runs))) + (answers if is_single else [])
        pages += binder.bound(volume, body, plan.printing.booklet)
    loose = [] if is_single else binder.bound(None, answers, stock.folds_keys)
    return Pages((*pages, *loose), len(loose or answers), stock.flip), binder.report.problems


@dataclass(frozen=True)
class _Binder(Generic[Part]):
    plan: Plan
    stock: Stock
    finish: Callable[[Drawing], Part]
    report: Report

    def keys(self, keys: Sides[Part], nested: bool) -> list[Imposed[Part]]:
        """By list, as they are marked, however the pupils' sheets are collated."""
        sheets = sorted((s for s in self.plan.sheets if keys.get(s.tag)), key=lambda s: s.lesson)
        sides = [side for one in handouts_of(sheets, int(nested)) for side in _marked(one, keys)]
        if nested and sides:
            top = 0, pen_for(sheets[0], sheets[0].template).label("answer_key")
            sides[0] = sides[0]._replace(bookmarks=(top, *sides[0].bookmarks))
        return self.stock.keys.papers(sides)

    def bound(
        self, volume: Volume | None, body: list[Imposed[Part]], folded: bool
    ) -> list[Page[Piece[Part]]]:
        """With its cover and page numbers, if the document has those."""
        numbered = self.plan.printing.cover
        cover = self._cover(volume, body) if volume and numbered and body else []
        pages = [page_of(paper, 0) for paper in cover]
        pages += [page_of(paper, n * numbered) for n, paper in enumerate(body, len(cover) + 1)]
        if pages and volume and volume.owner:
            pages = _under(volume.owner, pages)
        return as_booklet(pages, self.plan.sheets[0].right_to_left) if folded and pages else pages

    def _cover(self, volume: Volume, body: list[Imposed[Part]]) -> list[Imposed[Part]]:
        contents = [
            (name, number)
            for number, paper in enumerate(body, 1)
            for side in paper.sides
            for depth, name in side.bookmarks
            if depth == 0
        ]
        if len(contents) < 2 and (self.plan.printing.booklet or volume.owner):
            contents = []
        heading = Heading(self.plan.title, pupil=volume.owner, place=volume.first.place("cover"))
        sides = cover_sides(heading, contents, volume.first, self.stock, self.report)
        return self.stock.cover_papers([side.holding(self.finish(side.body)) for side in sides])


def _marked(handout: Handout, laid: Sides[Part]) -> list[Side[Part]]:
    sides = [side for sheet in handout.sheets for side in laid.get(sheet.tag, ())]
    return [side._replace(bookmarks=handout.bookmarks) for side in sides[:1]] + sides[1:]


def _under(name: str, pages: list[Page[Part]]) -> list[Page[Part]]:
    """With their bookmarks inside one of that name."""
    first, *rest = (
        p._replace(bookmarks=tuple((d + 1, text) for d, text in p.bookmarks)) for p in pages
    )
    return [first._replace(bookmarks=((0, name), *first.bookmarks)), *rest]
