"""Hands a spec's lists out a week at a time, so that each week's marks can shape the next."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

from wordsheets.language.dictionary import Dictionary
from wordsheets.model.entries import Entry
from wordsheets.model.results import Result
from wordsheets.model.sheet import MOST_SHEETS, Options, Sheet, refuse_too_many, sheets_counted
from wordsheets.problems import Place, Report
from wordsheets.spec.lesson import Lesson, WeekList
from wordsheets.spec.maker import SheetMaker
from wordsheets.spec.mark_book import MarkBook
from wordsheets.spec.pupils import Identity, name_key
from wordsheets.spec.review import Review
from wordsheets.spec.week_lists import ListMaker


def term_of(
    lessons: Sequence[Lesson],
    dictionary: Dictionary | None,
    whole_class: bool,
    place: Place,
    report: Report,
) -> tuple[list[Sheet[Options]], list[Result]]:
    """No more sheets are made than it takes to see that there are too many."""
    lists = _lists_of(lessons, place, report)
    explained = {w.text: w for one in lessons for w in one.words if w.is_explained}
    term, sheets = _Term(MarkBook(lists, whole_class, report)), list[Sheet[Options]]()
    count = 0
    for _, of_week in groupby(sorted(_told_apart(lists), key=_week_of), _week_of):
        for listed in of_week:
            with report.catching():
                for sheet in SheetMaker(
                    listed, term.joining, dictionary, explained, report
                ).sheets():
                    sheets.append(sheet)
                    if (count := count + sheets_counted([sheet])) > MOST_SHEETS:
                        break
            refuse_too_many(count, place)
        term.end_week()
    term.book.close()
    return sorted(sheets, key=lambda sheet: sheet.lesson), term.book.results


def _lists_of(lessons: Sequence[Lesson], place: Place, report: Report) -> list[WeekList]:
    maker, lists = ListMaker(report), list[WeekList]()
    for lesson in lessons:
        with report.catching():
            lists += islice(maker.lists(lesson), MOST_SHEETS + 1 - len(lists))
        refuse_too_many(len(lists), place)
    return lists


def _week_of(listed: WeekList) -> int:
    return listed.sheet.week


def _told_apart(lists: list[WeekList]) -> Iterator[WeekList]:
    """A list is marked under its week's number if its title would not say which it is."""
    titles = [name_key(listed.sheet.ungrouped_title) for listed in lists]
    weeks = Counter(title for title, _ in set(zip(titles, map(_week_of, lists), strict=True)))
    for listed, title in zip(lists, titles, strict=True):
        if weeks[title] > 1 or title.isdecimal():
            listed = listed._replace(sheet=replace(listed.sheet, marked_list=str(_week_of(listed))))
        yield listed


class _Term:
    def __init__(self, book: MarkBook) -> None:
        self.book = book
        self._reviews: dict[Identity, Review] = defaultdict(Review)
        self._this_week: dict[Identity, list[Sheet[Options]]] = defaultdict(list)

    def joining(
        self, sheet: Sheet[Options], most: int, fits: Callable[[Entry], bool]
    ) -> list[Entry]:
        words = self._reviews[sheet.identity].joining(sheet, most, fits)
        whole = replace(sheet, entries=(*sheet.entries, *words)) if words else sheet
        self._this_week[sheet.identity].append(whole)
        return words

    def end_week(self) -> None:
        for who, sheets in self._this_week.items():
            self._reviews[who].end_week(self.book.mark(sheets))
        self._this_week.clear()
