"""What Word and Markdown share: paragraphs with emphasis, and lists inside lists."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from wordsheets.readers.table import Row

#: A paragraph that is all in bold is a heading under any real one.
_BOLD_LEVEL = 9
_LEAD_IN = " \t:=-–—"


class Paragraph(NamedTuple):
    #: One line, or one row of a table.
    row: Row
    #: The part of the line that is emphasised, if it starts with that.
    bold: str = ""
    #: How many lists it is inside.
    depth: int = 0


def rows_of(paragraphs: Sequence[Paragraph]) -> list[Row]:
    rows: list[Row] = []
    taken = 0
    for at, paragraph in enumerate(paragraphs):
        if at < taken:
            continue
        under = _nested_under(paragraphs, at)
        if under and (len(under) == 1 or all(" " in one.row.text for one in under)):
            clue = "; ".join(one.row.text for one in under)
            rows.append(paragraph.row._replace(cells=(paragraph.row.text.rstrip(":"), clue)))
            taken = at + 1 + len(under)
        elif under or _is_bold_heading(paragraph, paragraphs[at + 1 : at + 3]):
            rows.append(paragraph.row._replace(level=_BOLD_LEVEL, marker=""))
        else:
            rows.append(_parted(paragraph))
    return rows


def _nested_under(paragraphs: Sequence[Paragraph], at: int) -> list[Paragraph]:
    following = (paragraphs[n] for n in range(at + 1, len(paragraphs)))
    return list(takewhile(lambda one: one.depth > paragraphs[at].depth > 0, following))


def _is_bold_heading(paragraph: Paragraph, following: Sequence[Paragraph]) -> bool:
    """Not where every word is in bold, or every other line."""
    row = paragraph.row
    if row.table or row.level or row.marker or paragraph.bold != row.text:
        return False
    return bool(following) and all(one.row.marker or one.bold != one.row.text for one in following)


def _parted(paragraph: Paragraph) -> Row:
    """A word in bold, then its clue. Bold that stops inside a word only marks a spelling."""
    row, bold = paragraph.row, paragraph.bold
    rest = row.text[len(bold) :]
    apart = rest[:1] in _LEAD_IN or bold[-1:] in _LEAD_IN
    if (
        not bold
        or row.level
        or row.table
        or not apart
        or not rest.strip(_LEAD_IN)
        or "\t" in rest.strip()
    ):
        return row
    return row._replace(cells=(bold.strip(_LEAD_IN), rest.strip(_LEAD_IN)))
