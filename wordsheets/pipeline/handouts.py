"""Groups a plan's sheets as they will be handed out, and names the groups."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from wordsheets.model.sheet import Options, Sheet
from wordsheets.page.marks import Bookmark
from wordsheets.pipeline.plan import Plan
from wordsheets.spec.loader import title_from


class Handout(NamedTuple):
    """What one child is handed of one list."""

    sheets: tuple[Sheet[Options], ...]
    title: str
    bookmarks: tuple[Bookmark, ...]


class Volume(NamedTuple):
    """What goes under one cover, or is folded together. No paper is shared between its runs."""

    runs: list[list[Handout]]
    #: The pupil whose workbook it is.
    owner: str | None = None

    @property
    def first(self) -> Sheet[Options]:
        return self.runs[0][0].sheets[0]


def volumes_of(plan: Plan) -> list[Volume]:
    handouts, workbooks = list(handouts_of(plan.sheets, depth=0)), plan.printing.collate == "pupil"
    if not (workbooks or plan.printing.booklet):
        return [Volume([[handout] for handout in handouts])] if handouts else []

    def reader(handout: Handout) -> object:
        sheet = handout.sheets[0]
        return sheet.reader if workbooks else (sheet.reader, sheet.variant)

    runs = (_retitled(own) for _, own in groupby(handouts, key=reader))
    return [Volume([run], run[0].sheets[0].pupil) for run in runs]


def _retitled(handouts: Iterable[Handout]) -> list[Handout]:
    """One child's: each list is marked, and not only for the first child to get it."""
    lists = groupby(handouts, key=lambda handout: handout.sheets[0].lesson)
    return [
        handout._replace(bookmarks=() if number else ((0, handout.title),))
        for _, own in lists
        for number, handout in enumerate(own)
    ]


def in_handouts(sheets: Iterable[Sheet[Options]]) -> list[tuple[Sheet[Options], ...]]:
    return [tuple(own) for _, own in groupby(sheets, key=lambda s: (s.lesson, s.handout))]


def handouts_of(sheets: Sequence[Sheet[Options]], depth: int) -> Iterator[Handout]:
    titles = _told_apart({sheet.lesson: sheet for sheet in sheets})
    for lesson, own in groupby(sheets, key=lambda sheet: sheet.lesson):
        handouts = in_handouts(own)
        for number, handed in enumerate(handouts, 1):
            sheet = handed[0]
            bookmarks = [(depth, titles[lesson])] if number == 1 else []
            if len(handouts) > 1:
                level = sheet.page_language.labels[sheet.skill]
                bookmarks.append((depth + 1, sheet.pupil or f"{number}. {level}"))
            yield Handout(handed, titles[lesson], tuple(bookmarks))


def _told_apart(lessons: dict[int, Sheet[Options]]) -> dict[int, str]:
    """Two lists with one title are told by their groups or files, or else by their turn."""
    named = {
        n: (s.title, s.group or title_from(Path(s.place().file)))
        for n, s in sorted(lessons.items())
    }
    titles, with_mark = Counter(title for title, _ in named.values()), Counter(named.values())
    turns: Counter[str] = Counter()
    told = {}
    for lesson, (title, mark) in named.items():
        turns[title] += 1
        own = mark if with_mark[title, mark] == 1 and mark != title else turns[title]
        told[lesson] = title if titles[title] == 1 else f"{title} ({own})"
    return told
