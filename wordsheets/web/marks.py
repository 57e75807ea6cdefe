"""The jobs behind the table of marks: a week's words, and results that are handed in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from wordsheets.fields.declare import Context
from wordsheets.files import Files
from wordsheets.kinds import KINDS
from wordsheets.model.entries import Entry
from wordsheets.model.results import Result
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Place, Report
from wordsheets.readers.nodes import Listing, Scalar
from wordsheets.spec.results import RESULTS, as_csv
from wordsheets.web.notices import notices
from wordsheets.web.requests import HandInRequest, WeekRequest, WorkMark
from wordsheets.web.work import MARKS_NAME, decoded, draft_of

_TESTS = ("spelling-test", "dictation")


def week_to_mark(request: WeekRequest) -> dict[str, Any]:
    """Each week's title, and for the one that is asked for, each list with its pupils.

    Pupils are numbered among those who have a name.
    """
    spec = draft_of(request).spec()
    named = [sheet for sheet in spec.sheets if sheet.pupil and not sheet.version]
    weeks = {sheet.week: sheet.pupils_title for sheet in reversed(named)}
    lists: dict[tuple[str, ...], dict[str, Any]] = {}
    for sheet in _tested(sheet for sheet in named if sheet.week == request["week"]):
        entries = _as_dictated(sheet)
        shared = [entry.text for entry in entries if not entry.own]
        listed = {"title": sheet.title, "words": shared, "pupils": []}
        lists.setdefault((sheet.title, *shared), listed)["pupils"].append(
            {"number": sheet.pupil_number, "own": [entry.text for entry in entries if entry.own]}
        )
    return {"weeks": sorted(weeks.items()), "lists": list(lists.values())}


def _tested(sheets: Iterable[Sheet[Options]]) -> Iterator[Sheet[Options]]:
    """For each pupil and list: their test, or else the sheet with most of their words."""
    ranked = sorted(sheets, key=lambda s: (*(s.kind == k for k in _TESTS), len(s.entries)))
    best = {(sheet.lesson, sheet.pupil_number): sheet for sheet in ranked}
    return (best[key] for key in sorted(best))


def _as_dictated(sheet: Sheet[Options]) -> list[Entry]:
    """With no test printed, the teacher reads from the list."""
    with Report().catching():
        if sheet.kind in _TESTS:
            return [q.entry for q in KINDS[sheet.kind].engine().generate(sheet, Report()).questions]
    return list(sheet.entries)


def hand_in(request: HandInRequest) -> dict[str, Any]:
    """The marks in some tables; and the rows that match nothing, as text to be put right."""
    files, report = decoded(request["handed"]), Report()
    named = Listing(Place(), tuple(Scalar(Place(), name) for name in files))
    context = Context(report, Files.holding(files))
    rows = RESULTS.read(named, context)
    draft = draft_of(request)
    earlier = [MARKS_NAME] if MARKS_NAME in draft.files else []
    text, name = as_csv(rows), f"handed-in-{MARKS_NAME}"
    draft = draft._replace(files=draft.files | {name: text.encode()})
    spec = draft.spec(results_from=[*earlier, name])
    wrong = [problem for problem in spec.problems if problem.place.file == name]
    lines = {problem.place.line for problem in wrong}
    good = [r for r in spec.results if r.place.file == name and r.place.line not in lines]
    tested: dict[tuple[int, int], list[str]] = defaultdict(list)
    for _, sheet, _, _ in good:
        tested[sheet.pupil_number, sheet.week] += (entry.text for entry in sheet.entries)
    left = as_csv((row for n, row in enumerate(rows, 2) if n in lines), header=False)
    return {
        "marks": [[key[0], mark, tested[key]] for key, mark in marks_by_week(good).items()],
        "left": left if rows else None,
        "notices": [{**one, "fixes": []} for one in notices([*report.problems, *wrong])],
    }


def marks_by_week(results: Iterable[Result]) -> dict[tuple[int, int], WorkMark]:
    """By the pupil's number and the week."""
    marks: dict[tuple[int, int], WorkMark] = {}
    for _, sheet, missed, absent in results:
        empty: WorkMark = {"week": sheet.week, "missed": [], "absent": True}
        mark = marks.setdefault((sheet.pupil_number, sheet.week), empty)
        mark["missed"] += (entry.text for entry in missed if entry.text not in mark["missed"])
        mark["absent"] = mark["absent"] and absent
    return marks
