"""One document's worth of specs, taken from sheets to puzzles to a PDF."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from wordsheets.pipeline.document import Document
from wordsheets.pipeline.making import Tick, make_lessons
from wordsheets.problems import Report
from wordsheets.spec.loader import Spec
from wordsheets.spec.printing import printing_for


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    key_pages: list[int]


class Job:
    """It carries on past errors, so that one run finds them all: ask `report` before writing."""

    def __init__(self, specs: Sequence[Spec], title: str, tick: Tick = lambda: None) -> None:
        self.title, self.tick = title, tick
        self.report = Report(problem for spec in specs for problem in spec.problems)
        self.printing = printing_for([spec.settings for spec in specs], self.report)
        self.lessons = [made for spec in specs for made in make_lessons(spec, self.report, tick)]
        self.puzzles = tuple(p for lesson in self.lessons for handout in lesson for p in handout)

    def print(self, students: bool, keys: bool, draw: bool = True) -> Printed:
        """Without `draw`, pages are laid out and counted but no PDF is made."""
        document = Document(self.title, self.lessons, self.printing, self.report, self.tick)
        pages = document.pages(students, keys) if self.lessons else iter(())
        if len(self.puzzles) == 1:
            pages = (page._replace(bookmarks=()) for page in pages)
        first, pdf = next(pages, None), b""
        if first and draw and not self.report.has("error"):
            from wordsheets.output.pdf import write_pdf  # reportlab is slow to import.

            language = self.puzzles[0].sheet.language.tag
            pdf = write_pdf(chain([first], pages), self.title, language, self.printing.duplex)
        for _ in pages:
            pass
        return Printed(pdf, document.page_count, document.contents.key_pages)
