"""Turns a document into a PDF, or a page to play."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsheets.output.painter import Painted, paint
from wordsheets.page.marks import Drawing, Flip, Page
from wordsheets.pipeline.crew import ALONE, Crew
from wordsheets.pipeline.generate import Document, Tick, unwatched
from wordsheets.pipeline.layout import lay_out
from wordsheets.problems import Problems, has_error


class Rendered(NamedTuple):
    #: Empty if there are no pages, or something is wrong with one.
    pdf: bytes
    pages: int
    #: How many of them, at the end, are keys.
    keys: int
    two_sided: bool


def render(
    document: Document,
    students: bool,
    keys: bool,
    draw: bool = True,
    tick: Tick = unwatched,
    crew: Crew = ALONE,
) -> tuple[Rendered, Problems]:
    """Without `draw`, pages are laid out and counted but no PDF is made."""
    if not draw:
        counted, problems = lay_out(document, students, keys, _unpainted, tick, crew)
        return Rendered(b"", len(counted.pages), counted.keys, bool(counted.flip)), problems
    (pages, key_count, flip), problems = lay_out(document, students, keys, paint, tick, crew)
    pdf = _bound(pages, flip, document) if pages and not has_error(problems) else b""
    return Rendered(pdf, len(pages), key_count, bool(flip)), problems


def _unpainted(_: Drawing) -> None:
    """Not a lambda, which could not be sent to a worker."""


def _bound(pages: Sequence[Page[Painted]], flip: Flip | None, document: Document) -> bytes:
    from wordsheets.output.pdf import write_pdf  # reportlab is slow to import.

    if len(document.puzzles) == 1:
        pages = [page._replace(bookmarks=()) for page in pages]
    language = document.puzzles[0].sheet.language.tag
    return write_pdf(pages, document.title, language, flip)


def playable(document: Document) -> tuple[str, Problems]:
    """One web page."""
    from wordsheets.output.html import write_html

    if not document.puzzles:
        return "", ()
    return write_html(document.puzzles, document.title, document.printing.key != "none")
