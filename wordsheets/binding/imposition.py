"""Puts sheets' pages on paper: several to a page, with blank backs, or in the order for folding."""

from collections.abc import Callable, Iterable
from itertools import chain, pairwise
from typing import NamedTuple

from wordsheets.binding.sheet_pages import SheetPage
from wordsheets.model.document import PrintOptions
from wordsheets.page import figures
from wordsheets.page.marks import Body, Drawing, Flip, Group, Page
from wordsheets.page.paper import Extent, Panel, is_wide, panels_of
from wordsheets.page.pen import Pen

SheetPages = list[SheetPage[Body]]
Pages = list[Page[SheetPage[Body]]]


class Imposition(NamedTuple):
    """The sizes of one document's pages. A booklet's are its halves, before they are paired."""

    printing: PrintOptions
    student_size: Extent
    key_size: Extent

    @classmethod
    def of(cls, printing: PrintOptions, with_students: bool) -> "Imposition":
        students = printing.page_size(printing.per_page)
        keys = printing.page_size(printing.keys_per_page)
        if printing.booklet:
            students = panels_of(printing.page_size(2), 2)[0][2:]
            keys = students if printing.keys_per_page == 1 else printing.page_size(2)
        elif printing.duplex and with_students and printing.per_page == 1:
            # A printer turns every page on the same edge, so all must lie the same way.
            keys = students
        return cls(printing, students, keys)

    @property
    def student_panel(self) -> Panel:
        return panels_of(self.student_size, self.printing.per_page)[0]

    @property
    def key_panel(self) -> Panel:
        return panels_of(self.key_size, self.printing.keys_per_page)[0]

    @property
    def cover_size(self) -> Extent:
        return self.student_size if self.printing.per_page == 1 else self.printing.upright

    @property
    def backs_are_printed(self) -> bool:
        return self.printing.duplex and self.printing.per_page == 1 and not self.printing.booklet

    @property
    def flip(self) -> Flip | None:
        if self.printing.booklet:
            return "short"
        return ("short" if is_wide(self.key_size) else "long") if self.printing.duplex else None

    def cover_pages(self, cover: SheetPages[Body]) -> Pages[Body]:
        """The title has a blank back, so the contents may lie another way up than the keys."""
        pages = _filled(cover, self.cover_size, 1)
        apart = self.printing.per_page > 1
        return self._backed([[page] for page in pages] if apart else [pages[:1], pages[1:]])

    def student_pages(self, runs: list[SheetPages[Body]]) -> Pages[Body]:
        """No piece of paper is shared between runs, unless it is to be cut in half."""
        size, count = self.student_size, self.printing.per_page
        if count == 1:
            return self._backed(_filled(own, size, 1) for run in runs for own in _cards_apart(run))
        halves = list(chain.from_iterable(runs))
        if len(halves) == 1 and not halves[0].named:  # To be photocopied and cut.
            halves.append(halves[0]._replace(bookmarks=()))
        return self._backed([page] for page in _filled(halves, size, count))

    def key_pages(self, keys: SheetPages[Body]) -> Pages[Body]:
        return _filled(keys, self.key_size, self.printing.keys_per_page)

    def _backed(self, runs: Iterable[Pages[Body]]) -> Pages[Body]:
        pages: Pages[Body] = []
        for run in runs:
            pages += run
            if len(run) % 2 and self.printing.duplex and not self.printing.booklet:
                pages.append(Page(run[-1].width, run[-1].height))
        return pages


def _filled(sheet_pages: SheetPages[Body], size: Extent, count: int) -> Pages[Body]:
    """Pages of that size, with `count` sheets' pages on each."""
    panels = panels_of(size, count)
    shared = (sheet_pages[n : n + count] for n in range(0, len(sheet_pages), count))
    return [
        Page(
            *size, tuple(zip(panels, own, strict=False)), tuple(b for p in own for b in p.bookmarks)
        )
        for own in shared
    ]


def _cards_apart(pages: SheetPages[Body]) -> list[SheetPages[Body]]:
    """Paper that will be cut up starts afresh, and has only its own backs behind it."""
    runs = [pages[:1]]
    for before, page in pairwise(pages):
        if (before.cut_up or page.cut_up) and not page.is_back:
            runs.append([])
        runs[-1].append(page)
    return runs


def as_booklet(pages: Pages[Body], right_to_left: bool) -> Pages[Body]:
    """Two to a side in the order for folding, with blank pages to make a multiple of four."""
    width, height = pages[0][:2]
    pages = pages + [Page(width, height)] * (-len(pages) % 4)
    right, down = (0, height) if width > height else (width, 0)
    sides = []
    for n in range(len(pages) // 2):
        first, second = (pages[n], pages[-1 - n]) if n % 2 else (pages[-1 - n], pages[n])
        if right and right_to_left:
            first, second = second, first
        shifted = ((p._replace(x=p.x + right, y=p.y + down), own) for p, own in second.parts)
        sides.append(Page(width + right, height + down, (*first.parts, *shifted), folded=True))
    # The pages are out of order, so only the booklet as a whole is marked.
    marks = [(0, name) for page in pages for _, name in page.bookmarks][:1]
    return [sides[0]._replace(bookmarks=tuple(marks)), *sides[1:]]


def finished(page: Page[SheetPage[Body]], finish: Callable[[Drawing], Body]) -> Page[Body]:
    """The page with its footers added, and any lines to cut along."""
    parts, whole = [], Panel(0, 0, page.width, page.height)
    for panel, own in page.parts:
        assert own.frame
        parts += [(panel, own.body), (panel, finish(own.frame.foot(str(own.number or ""))))]
    for panel, own in page.parts[:1]:
        if own.frame and panel != whole and not page.folded:
            parts.append((whole, finish(_cutting_lines(whole, panel, own.frame.pen))))
    return Page(page.width, page.height, tuple(parts), page.bookmarks)


def _cutting_lines(whole: Panel, first: Panel, pen: Pen) -> Drawing:
    (_, _, width, height), (_, _, x, y), template = whole, first, pen.template
    edge = template.margins.top
    ends = [((x, edge), (x, height - edge))] if x < width else []
    ends += [((edge, y), (width - edge, y))] if y < height else []
    lines = (figures.line(*pair, template.colours.trace, template.grid.line, 4) for pair in ends)
    return Drawing(Group(0, 0, width, height, tuple(lines)), pen.ruler)
