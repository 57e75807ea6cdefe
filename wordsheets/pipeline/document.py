"""Puts leaves in the order that they are handed out, and on to paper."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordsheets.page import figures
from wordsheets.page.marks import Group, Page
from wordsheets.page.paper import Panel, divide
from wordsheets.pipeline.cover import cover_leaves
from wordsheets.pipeline.leaves import Leaf, leaves_of
from wordsheets.pipeline.making import MadeHandout, MadeLesson, Tick
from wordsheets.problems import Report
from wordsheets.spec.printing import Printing

Bookmark = tuple[int, str]
Marked = tuple[Leaf, tuple[Bookmark, ...]]


class Contents(NamedTuple):
    """Filled in as pages are made."""

    #: Each top-level bookmark, with its page.
    entries: list[tuple[str, int]]
    key_pages: list[int]


class Document:
    """Pages are made one at a time, so that a year for a school needs little memory."""

    def __init__(
        self,
        title: str,
        lessons: Sequence[MadeLesson],
        printing: Printing,
        report: Report,
        tick: Tick = lambda: None,
    ) -> None:
        self.title, self.lessons, self.printing = title, lessons, printing
        self.report, self.tick = report, tick
        self.page_count = 0
        self.contents = Contents([], [])

    def pages(self, students: bool, keys: bool) -> Iterator[Page]:
        """Call it once: the counts and contents are filled in as it goes."""
        if students and self.printing.cover:
            yield from self._cover(keys)
        if students:
            yield from self._student_pages()
        if keys:
            yield from self._key_pages(nested=students)

    def _cover(self, keys: bool) -> Iterator[Page]:
        """Its page numbers come from a rehearsal of the document without it."""
        plain = self.printing._replace(cover=False)
        rehearsal = Document(self.title, self.lessons, plain, self.report)
        for _ in rehearsal.pages(True, keys):
            pass
        _, [panel] = divide(self.printing.paper, 1)
        sheet, entries = self.lessons[0][0][0].sheet, rehearsal.contents.entries
        length = len(cover_leaves(self.title, entries, sheet, panel, self.report))
        length += length % 2 if self.printing.duplex else 0
        entries = [(name, page + length) for name, page in entries]
        leaves = cover_leaves(self.title, entries, sheet, panel, self.report)
        yield from self._imposed(((leaf, ()) for leaf in leaves), 1, numbered=False)
        yield from self._blank_back(1)

    def _student_pages(self) -> Iterator[Page]:
        per_page = self.printing.per_page
        _, [panel, *_] = divide(self.printing.paper, per_page)
        handouts = (
            self._handout(handout, marks, panel, key=False)
            for handout, marks in self._bookmarked(0)
        )
        if per_page == 1:
            for leaves in handouts:
                yield from self._imposed(leaves, 1)
                yield from self._blank_back(1)
            return
        for page in self._imposed(_twice_if_alone(handouts), per_page):
            yield page
            yield from self._blank_back(per_page)

    def _key_pages(self, nested: bool) -> Iterator[Page]:
        per_page = self.printing.keys_per_page
        _, [panel, *_] = divide(self.printing.paper, per_page)
        leaves = (
            leaf
            for handout, marks in self._bookmarked(1 if nested else 0)
            for leaf in self._handout(handout, marks, panel, key=True)
        )
        for page in self._imposed(_under_one_bookmark(leaves) if nested else leaves, per_page):
            self.contents.key_pages.append(self.page_count)
            yield page

    def _bookmarked(self, depth: int) -> Iterator[tuple[MadeHandout, tuple[Bookmark, ...]]]:
        for lesson in self.lessons:
            for number, handout in enumerate(lesson, 1):
                sheet = handout[0].sheet
                marks = [(depth, sheet.title)] if number == 1 else []
                if len(lesson) > 1:
                    level = sheet.page_language.labels[sheet.skill]
                    marks.append((depth + 1, sheet.pupil or f"{number}. {level}"))
                yield handout, tuple(marks)

    def _handout(
        self, handout: MadeHandout, marks: tuple[Bookmark, ...], panel: Panel, key: bool
    ) -> list[Marked]:
        shared = self.printing.keys_per_page > 1
        leaves = []
        for puzzle in handout:
            own = leaves_of(puzzle, panel, key, shared, self.report)
            if len(own) > 1 and not key and self.printing.per_page > 1:
                message = f"the {puzzle.kind} sheet does not fit on half a page, so it runs on"
                hint = "Use fewer words, or one sheet to a page."
                self.report.warn(puzzle.sheet.place("per_page"), message, hint)
            leaves += own
            self.tick()
        return [(leaf, marks if index == 0 else ()) for index, leaf in enumerate(leaves)]

    def _imposed(
        self, leaves: Iterable[Marked], per_page: int, numbered: bool = True
    ) -> Iterator[Page]:
        size, panels = divide(self.printing.paper, per_page)
        leaves = iter(leaves)
        while batch := list(islice(leaves, per_page)):
            self.page_count += 1
            number = str(self.page_count) if self.printing.cover and numbered else ""
            placed = [
                (Group(*panel, (leaf.frame.finish(leaf.marks, number),)), leaf.frame.pen.ruler)
                for (leaf, _), panel in zip(batch, panels, strict=False)
            ]
            if per_page > 1:
                placed.append((_cutting_lines(size, panels, batch[0][0]), placed[0][1]))
            marks = tuple(mark for _, marks in batch for mark in marks)
            self.contents.entries.extend((name, self.page_count) for d, name in marks if d == 0)
            yield Page(*size, tuple(placed), marks)

    def _blank_back(self, per_page: int) -> Iterator[Page]:
        if self.printing.duplex and self.page_count % 2:
            self.page_count += 1
            yield Page(*divide(self.printing.paper, per_page)[0])


def _twice_if_alone(handouts: Iterable[list[Marked]]) -> Iterator[Marked]:
    """A single unnamed sheet fills both halves, to be photocopied and cut."""
    count = 0
    for leaves in handouts:
        count += len(leaves)
        yield from leaves
    if count == 1 and leaves and not leaves[0][0].frame.heading.pupil:
        yield leaves[0][0], ()


def _under_one_bookmark(leaves: Iterable[Marked]) -> Iterator[Marked]:
    for index, (leaf, marks) in enumerate(leaves):
        yield leaf, ((0, leaf.frame.pen.label("answer_key")), *marks) if index == 0 else marks


def _cutting_lines(size: tuple[float, float], panels: list[Panel], leaf: Leaf) -> Group:
    (width, height), template = size, leaf.frame.pen.template
    last, edge = panels[-1], template.margins.top
    ends = [((last.x, edge), (last.x, height - edge))]
    ends += [((edge, last.y), (width - edge, last.y))] if last.y else []
    lines = (figures.line(*pair, template.colours.trace, template.grid.line, 4) for pair in ends)
    return Group(0, 0, width, height, tuple(lines))
