"""Paper sizes, and how one is divided between sheets."""

import locale
import os
import re
import sys
from typing import Literal, NamedTuple

Paper = Literal["a4", "letter", "a3", "a5", "legal"]

PAPERS: dict[Paper, tuple[float, float]] = {
    "a4": (595.276, 841.89),
    "letter": (612, 792),
    "a3": (841.89, 1190.551),
    "a5": (419.528, 595.276),
    "legal": (612, 1008),
}
_LETTER_REGION = re.compile(r"[_-](?:BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b")
_SMALLEST_SCALE = 0.75


class Panel(NamedTuple):
    """The part of a page that one sheet has."""

    x: float
    y: float
    width: float
    height: float

    @property
    def scale(self) -> float:
        """Templates are drawn for A4 and Letter. Type shrinks less than the paper does."""
        share = self.width / PAPERS["a4"][0]
        if 0.95 < share < 1.05:
            return 1
        return share if share > 1 else max((1 + share) / 2, _SMALLEST_SCALE)


def divide(paper: Paper, count: int) -> tuple[tuple[float, float], list[Panel]]:
    """The page's size and its panels, which are always upright: two share a sideways page."""
    width, height = PAPERS[paper]
    if count == 2:
        width, height = height, width
    across, down = min(count, 2), max(count // 2, 1)
    size = width / across, height / down
    panels = [Panel(c * size[0], r * size[1], *size) for r in range(down) for c in range(across)]
    return (width, height), panels


def local_paper() -> Paper:
    return "letter" if _LETTER_REGION.search(_locale_name()) else "a4"


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.setlocale(locale.LC_CTYPE)
