"""A book to bind: its margins, and pages that face each other."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from wordsheets.binding.sheet_pages import SheetPage
from wordsheets.page.decoration import BORDER_ROOM
from wordsheets.page.marks import Body
from wordsheets.page.paper import Extent, Panel, panels_of
from wordsheets.page.template import Template

_INCH = 72
#: Kindle Direct Publishing's least inside margins, in inches, by the most pages that each is for.
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
MOST_PAGES = max(GUTTERS)
_LEAST_OUTSIDE = 0.25 * _INCH
# Round keys that share a page, and under them for its number.
_BETWEEN_KEYS, _UNDER_KEYS = 7, 22


class Spine(NamedTuple):
    """A book's side margins."""

    inside: float
    outside: float
    is_right_to_left: bool

    @classmethod
    def of(
        cls, design: Template, size: Extent, pages: int, gutter: float | None, right_to_left: bool
    ) -> "Spine":
        """A border stays out of the gutter too."""
        scale = min(Panel(0, 0, *size).scale, 1)
        border = BORDER_ROOM * scale if design.page.border else 0
        least = GUTTERS[next((most for most in GUTTERS if pages <= most), MOST_PAGES)] * _INCH
        inside = gutter + border if gutter else max(least + border, design.margins.left * scale)
        return cls(
            inside, max(design.margins.right * scale, _LEAST_OUTSIDE + border), right_to_left
        )

    def is_left(self, number: int) -> bool:
        """Whether the page of that number is on the left of the open book."""
        return bool(number % 2) == self.is_right_to_left

    def panels(self, size: Extent, count: int, is_left: bool = True) -> list[Panel]:
        sides = self.outside if count == 1 else _BETWEEN_KEYS
        left = (self.outside if is_left else self.inside) - sides
        width = size[0] - self.inside - self.outside + 2 * sides
        panels = panels_of((width, size[1] - (0 if count == 1 else _UNDER_KEYS)), count)
        return [panel._replace(x=left + panel.x, sides=sides) for panel in panels]


def facing(runs: Iterable[list[SheetPage[Body]]]) -> list[SheetPage[Body] | None]:
    """With None for a blank page. The first and the next after them are on the front of a leaf.

    A sheet of several pages starts on the back of one, so that its list faces its grid. Cards, and
    each pupil's run, have leaves of their own.
    """
    pages: list[SheetPage[Body] | None] = []

    def turn_to(front: bool) -> None:
        if bool(len(pages) % 2) == front:
            pages.append(None)

    for run in runs:
        starts = [at for at, page in enumerate(run) if page.sheets]
        if run and run[0].named:
            turn_to(front=True)
        for own in (run[a:b] for a, b in pairwise([*starts, len(run)])):
            is_cut = any(page.cut_up or page.is_back for page in own)
            if is_cut or len(own) > 1:
                turn_to(front=is_cut)
            for page in own:
                if is_cut and not page.is_back:
                    turn_to(front=True)
                pages.append(page)
            if is_cut:
                turn_to(front=True)
    turn_to(front=True)
    return pages
