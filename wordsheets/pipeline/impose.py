"""Puts sides on to paper: several to a page, with blank backs, or in the order for folding."""

from collections.abc import Callable, Iterable
from itertools import chain, pairwise
from typing import Generic, Literal, NamedTuple

from wordsheets.model.printing import PrintOptions
from wordsheets.page import figures
from wordsheets.page.marks import Drawing, Flip, Group, Page, Part
from wordsheets.page.paper import Extent, Panel, is_wide, panels_of
from wordsheets.page.pen import Pen
from wordsheets.pipeline.sides import Side


class Imposed(NamedTuple, Generic[Part]):
    """The sides that share one page."""

    form: "Form"
    sides: list[Side[Part]]


class Form(NamedTuple):
    """A page's size, and how it is divided."""

    size: Extent
    panels: list[Panel]

    @classmethod
    def of(cls, size: Extent, count: int) -> "Form":
        return cls(size, panels_of(size, count))

    def papers(self, sides: list[Side[Part]]) -> list[Imposed[Part]]:
        count = len(self.panels)
        return [Imposed(self, sides[n : n + count]) for n in range(0, len(sides), count)]


class Stock(NamedTuple):
    """The forms of one document's pages. A booklet's are its halves, before they are paired."""

    printing: PrintOptions
    students: Form
    keys: Form

    @classmethod
    def of(cls, printing: PrintOptions, with_students: bool) -> "Stock":
        students = Form.of(printing.page_size(printing.per_page), printing.per_page)
        count = printing.keys_per_page
        keys = Form.of(printing.page_size(count), count)
        if printing.booklet:
            half = Form.of(panels_of(printing.page_size(2), 2)[0][2:], 1)
            return cls(
                printing, half, half if count == 1 else Form.of(printing.page_size(2), count)
            )
        # A printer turns every page on the same edge, so those with backs must lie the same way.
        if printing.duplex and with_students and printing.per_page == 1:
            keys = Form.of(students.size, count)
        return cls(printing, students, keys)

    @property
    def folds_keys(self) -> bool:
        return self.printing.booklet and self.printing.keys_per_page == 1

    @property
    def backs_are_printed(self) -> bool:
        return self.printing.duplex and self.printing.per_page == 1 and not self.printing.booklet

    @property
    def flip(self) -> Flip | None:
        if self.printing.booklet:
            return "short"
        return ("short" if is_wide(self.keys.size) else "long") if self.printing.duplex else None

    @property
    def cover(self) -> Form:
        whole = self.printing.per_page == 1
        return self.students if whole else Form.of(self.printing.upright, 1)

    def cover_papers(self, sides: list[Side[Part]]) -> list[Imposed[Part]]:
        """The title has a blank back, so the contents may lie another way up than the keys."""
        pages = self.cover.papers(sides)
        apart = self.printing.per_page > 1
        return self._backed([[page] for page in pages] if apart else [pages[:1], pages[1:]])

    def student_papers(self, runs: list[list[Side[Part]]]) -> list[Imposed[Part]]:
        if self.printing.per_page == 1:
            return self._backed(
                self.students.papers(own) for run in runs for own in _cards_apart(run)
            )
        sides = list(chain.from_iterable(runs))
        if len(sides) == 1 and not sides[0].named:  # To be photocopied and cut.
            sides.append(sides[0]._replace(bookmarks=()))
        return self._backed([page] for page in self.students.papers(sides))

    def _backed(self, runs: Iterable[list[Imposed[Part]]]) -> list[Imposed[Part]]:
        padded = self.printing.duplex and not self.printing.booklet
        return [
            page
            for run in runs
            for page in run
            + [Imposed(last.form, []) for last in run[-1:] if padded and len(run) % 2]
        ]


def _cards_apart(sides: list[Side[Part]]) -> list[list[Side[Part]]]:
    """Paper that will be cut up starts afresh, and has only its own backs behind it."""
    runs = [sides[:1]]
    for before, side in pairwise(sides):
        if (before.cut_up or side.cut_up) and not side.is_back:
            runs.append([])
        runs[-1].append(side)
    return runs


def as_booklet(pages: list[Page[Part]], right_to_left: bool) -> list[Page[Part]]:
    """Two to a side in the order for folding, with blank pages to make a multiple of four."""
    width, height = pages[0][:2]
    pages = pages + [Page(width, height)] * (-len(pages) % 4)
    right, down = (0, height) if width > height else (width, 0)
    sides = []
    for n in range(len(pages) // 2):
        first, second = (pages[n], pages[-1 - n]) if n % 2 else (pages[-1 - n], pages[n])
        if right and right_to_left:
            first, second = second, first
        shifted = ((p._replace(x=p.x + right, y=p.y + down), part) for p, part in second.parts)
        sides.append(Page(width + right, height + down, (*first.parts, *shifted)))
    # The pages are out of order, so only the booklet as a whole is marked.
    marks = [(0, name) for page in pages for _, name in page.bookmarks][:1]
    return [sides[0]._replace(bookmarks=tuple(marks)), *sides[1:]]


class Piece(NamedTuple, Generic[Part]):
    """What is to be drawn in one panel of a page."""

    side: Side[Part]
    role: Literal["body", "foot", "cuts"]
    #: The page's, unless it is 0.
    number: int
    form: Form


def page_of(imposed: Imposed[Part], number: int) -> Page[Piece[Part]]:
    form, sides = imposed
    parts = []
    for side, panel in zip(sides, form.panels, strict=False):
        parts += [
            (panel, Piece(side, "body", number, form)),
            (panel, Piece(side, "foot", number, form)),
        ]
    if sides and len(form.panels) > 1:
        parts.append((Panel(0, 0, *form.size), Piece(sides[0], "cuts", number, form)))
    return Page(*form.size, tuple(parts), tuple(mark for side in sides for mark in side.bookmarks))


def finished(page: Page[Piece[Part]], finish: Callable[[Drawing], Part]) -> Page[Part]:
    def drawn(piece: Piece[Part]) -> Part:
        side, role, number, form = piece
        if role == "body":
            return side.body
        assert side.frame
        if role == "foot":
            return finish(side.frame.foot(str(number or "")))
        return finish(_cutting_lines(*form, side.frame.pen))

    parts = tuple((panel, drawn(piece)) for panel, piece in page.parts)
    return Page(page.width, page.height, parts, page.bookmarks)


def _cutting_lines(size: tuple[float, float], panels: list[Panel], pen: Pen) -> Drawing:
    (width, height), template = size, pen.template
    last, edge = panels[-1], template.margins.top
    ends = [((last.x, edge), (last.x, height - edge))] if last.x else []
    ends += [((edge, last.y), (width - edge, last.y))] if last.y else []
    lines = (figures.line(*pair, template.colours.trace, template.grid.line, 4) for pair in ends)
    return Drawing(Group(0, 0, width, height, tuple(lines)), pen.ruler)
