"""Groups a document's puzzles as they will be handed out, and names the groups."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page.marks import Bookmark
from wordsheets.pipeline.generate import Document
from wordsheets.spec.loader import title_from


class Handout(NamedTuple):
    """What one child is handed of one list."""

    puzzles: tuple[Puzzle[Options], ...]
    title: str
    bookmarks: tuple[Bookmark, ...]


class Volume(NamedTuple):
    """What goes under one cover, or is folded together. No paper is shared between its runs."""

    runs: list[list[Handout]]

    @property
    def first(self) -> Sheet[Options]:
        return self.runs[0][0].puzzles[0].sheet


def volumes_of(document: Document) -> list[Volume]:
    handouts = list(handouts_of(document, depth=0))
    if not document.printing.booklet:
        return [Volume([[handout] for handout in handouts])] if handouts else []
    return [Volume([_retitled(own)]) for _, own in groupby(handouts, key=_reader)]


def _retitled(handouts: Iterable[Handout]) -> list[Handout]:
    """One child's: each list is marked, and not only for the first child to get it."""
    return [handout._replace(bookmarks=((0, handout.title),)) for handout in handouts]


def _reader(handout: Handout) -> object:
    sheet = handout.puzzles[0].sheet
    return (sheet.pupil, sheet.variant) if sheet.pupil else sheet.handout


def handouts_of(document: Document, depth: int) -> Iterator[Handout]:
    lessons = [list(own) for _, own in groupby(document.puzzles, key=lambda p: p.sheet.lesson)]
    for lesson, title in zip(lessons, _told_apart(lessons), strict=True):
        handouts = [tuple(own) for _, own in groupby(lesson, key=lambda p: p.sheet.handout)]
        for number, puzzles in enumerate(handouts, 1):
            sheet = puzzles[0].sheet
            bookmarks = [(depth, title)] if number == 1 else []
            if len(handouts) > 1:
                level = sheet.page_language.labels[sheet.skill]
                bookmarks.append((depth + 1, sheet.pupil or f"{number}. {level}"))
            yield Handout(puzzles, title, tuple(bookmarks))


def _told_apart(lessons: list[list[Puzzle[Options]]]) -> Iterator[str]:
    """Two lists with one title are told by their files, or else by their turn."""
    sheets = [lesson[0].sheet for lesson in lessons]
    files = [title_from(Path(sheet.place().file)) for sheet in sheets]
    titles = Counter(sheet.title for sheet in sheets)
    with_file = Counter(zip((sheet.title for sheet in sheets), files, strict=True))
    turns: Counter[str] = Counter()
    for title, file in zip((sheet.title for sheet in sheets), files, strict=True):
        turns[title] += 1
        mark = file if with_file[title, file] == 1 and file != title else turns[title]
        yield title if titles[title] == 1 else f"{title} ({mark})"
