"""Matches each row of marks with its pupil, its list and its words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby

from wordsheets.fields.names import nearest
from wordsheets.language.letters import tidy
from wordsheets.model.entries import Entry
from wordsheets.model.results import Result
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Fix, Report
from wordsheets.spec.groups import is_called
from wordsheets.spec.lesson import WeekList
from wordsheets.spec.pupils import Identity, full_id, identities, name_key
from wordsheets.spec.results import Marked
from wordsheets.spec.settings import ClassSettings, ListSettings

_BETWEEN = re.compile("[,;，、،]")
_NUMBER = re.compile(r"(?:week|list)?(\d{1,6})(?:\.0+)?")
# What a teacher may write in place of words, unless it is one of them.
_NOTHING = ("none", "nil", "nothing", "0", "-", "–", "—", "✓", "allright", "allcorrect")
_ABSENT = ("absent", "abs", "away", "ill", "off")


class MarkBook:
    """Is shown each week's lists in turn, as each pupil had them."""

    def __init__(self, lists: Sequence[WeekList], whole_class: bool, report: Report) -> None:
        self.report, self.results = report, list[Result]()
        self._lists, self._called = lists, cache(self._lessons_called)
        self._names = _names_in(lists)
        #: Each pupil's rows, with the lessons that each could be about.
        self._rows: dict[Identity, dict[Marked, set[int]]] = defaultdict(dict)
        self._weeks: dict[Marked, int] = {}
        self._missed: dict[Identity, list[Entry]] = defaultdict(list)
        self._had: dict[Identity, list[str]] = defaultdict(list)
        for rows, own in _tables_of(lists):
            for row in rows:
                if who := self._pupil(row, whole_class):
                    lessons = self._called(row.list) if row.list else own
                    self._rows[who][row] = self._rows[who].get(row, set()) | lessons

    def mark(self, sheets: Sequence[Sheet[Options]]) -> list[Result]:
        """The results of one pupil's lists for one week."""
        who, week, found = sheets[0].identity, sheets[0].week, list[Result]()
        self._had[who] += (sheet.title for sheet in sheets)
        for row, lessons in self._rows[who].items():
            if not (own := [sheet for sheet in sheets if sheet.lesson in lessons]):
                continue
            if (first := self._weeks.setdefault(row, week)) != week:
                self.report.error(row.place, "marks-for-several-lists", text=row.list, week=first)
            else:
                found += self._results(row, own)
        self._missed[who] += (entry for result in found for entry in result.missed)
        self.results += found
        return found

    def close(self) -> None:
        """Reports the rows that were about none of their pupil's lists."""
        for who, rows in self._rows.items():
            for row in (row for row in rows if row not in self._weeks):
                self.report.error(
                    row.place,
                    "marks-for-unknown-list",
                    Fix("marks", ""),
                    child=row.pupil,
                    text=row.list,
                    nearest=nearest(row.list, self._had[who]) or "",
                    lists=self._had[who],
                )

    def _pupil(self, row: Marked, whole_class: bool) -> Identity | None:
        found = self._names.get(name_key(row.pupil), {})
        if len(found) > 1:
            ids = list(map(full_id, found))
            self.report.error(row.place, "marks-for-namesakes", child=row.pupil, ids=ids)
        elif not found and whole_class:
            names = list({name: None for own in self._names.values() for name in own.values()})
            started = (
                n for n in names if row.pupil and name_key(n).startswith(name_key(row.pupil))
            )
            self.report.error(
                row.place,
                "marks-for-unknown-pupil",
                child=row.pupil,
                nearest=next(started, nearest(row.pupil, names) or ""),
                pupils=names,
            )
        return next(iter(found)) if len(found) == 1 else None

    def _lessons_called(self, text: str) -> set[int]:
        """By a week's number; or by a whole title, or part of one; or as `week 3`."""
        sheets, key = [one.sheet for one in self._lists], name_key(text)
        number = _NUMBER.fullmatch(key)
        numbered = {sheet.lesson for sheet in sheets if number and sheet.week == int(number[1])}
        whole = {s.lesson for s in sheets if key in map(name_key, (s.title, s.ungrouped_title))}
        titled = whole or {sheet.lesson for sheet in sheets if is_called(text, sheet.title)}
        return (numbered or titled) if key.isdecimal() else (titled or numbered)

    def _results(self, row: Marked, sheets: list[Sheet[Options]]) -> Iterator[Result]:
        """A word that was missed before may have been on the page, if marks were then corrected."""
        listed = [entry for sheet in sheets for entry in sheet.entries]
        known = _by_spelling([*listed, *self._missed[sheets[0].identity]])
        said = "" if _key(row.missed).lower() in known else name_key(row.missed).rstrip(".")
        missed = [] if said in _NOTHING + _ABSENT else list(self._words(row, known, sheets))
        if _key(row.beside).lower() in known:
            self.report.warn(row.place, "missed-word-astray", text=row.beside)
        others = [entry for entry in missed if entry not in listed]
        for sheet in sheets:
            own = [entry for entry in missed if entry in sheet.entries or entry in others]
            is_absent = (row.absent or said in _ABSENT) and not missed
            yield Result(row.place, sheet, tuple(dict.fromkeys(own)), is_absent)
            others = []

    def _words(
        self, row: Marked, known: dict[str, Entry], sheets: list[Sheet[Options]]
    ) -> Iterator[Entry]:
        def entry_for(text: str) -> Entry | None:
            keys = _key(text), _key(text).lower(), _key(text).lower().rstrip(".")
            return next((known[key] for key in keys if key in known), None)

        pieces = [piece for piece in _BETWEEN.split(row.missed) if piece.strip()]
        longest = max(key.count(",") for key in known) + 1
        while pieces:
            # An entry may have commas of its own.
            ends = (n for n in range(longest, 1, -1) if entry_for(",".join(pieces[:n])))
            taken = next(ends, 1)
            text, pieces = ",".join(pieces[:taken]).strip(), pieces[taken:]
            found = [entry_for(text)] if entry_for(text) else list(map(entry_for, text.split()))
            if all(found):
                yield from filter(None, found)
            else:
                self._report_word(row, text, sheets)

    def _report_word(self, row: Marked, text: str, sheets: list[Sheet[Options]]) -> None:
        words = [entry.text for sheet in sheets for entry in sheet.entries]
        meant = nearest(text, words) or ""
        fixes = [Fix("marks", word, text) for word in dict.fromkeys([meant, ""])]
        about = {"text": text, "child": row.pupil, "list": sheets[0].title}
        self.report.error(
            row.place, "marks-for-unknown-word", *fixes, **about, nearest=meant, words=words
        )


def _tables_of(lists: Sequence[WeekList]) -> Iterator[tuple[tuple[Marked, ...], set[int]]]:
    """Each table, and the lessons that name it."""
    for _, same in groupby(lists, lambda one: one.sheet.places.get("results_from")):
        own = list(same)
        yield own[0].lesson.given.over(ListSettings()).results_from, {o.sheet.lesson for o in own}


def _names_in(lists: Sequence[WeekList]) -> dict[str, dict[Identity, str]]:
    """The pupils that each name or id could mean. A name that someone has now beats an old one."""
    names: dict[str, dict[Identity, str]] = defaultdict(dict)
    ids: dict[str, dict[Identity, str]] = {}
    classes = {one.sheet.place("pupils", "pupils_from"): one.lesson.given for one in lists}
    for pupils in (given.over(ClassSettings()).everyone for given in classes.values()):
        for pupil, who in zip(pupils, identities(pupils), strict=True):
            names[name_key(pupil.name)][who] = pupil.name
            ids |= {name_key(text): {who: pupil.name} for text in (full_id(who), pupil.id) if text}
    return ids | names


@lru_cache(maxsize=5000)  # Each word is looked up for every child, every week.
def _key(text: str) -> str:
    return ",".join(map(tidy, _BETWEEN.split(text))).replace("’", "'")


def _by_spelling(entries: Iterable[Entry]) -> dict[str, Entry]:
    """As typed first, so that May and may are two."""
    entries = list(entries)[::-1]
    loose = {_key(text).lower(): entry for entry in entries for text in (entry.word, entry.text)}
    return loose | {_key(entry.text): entry for entry in entries}
