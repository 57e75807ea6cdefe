"""Makes every puzzle of a plan, and has each one proved."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from wordsheets.kinds import KINDS
from wordsheets.model.printing import PrintOptions
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.pipeline.crew import ALONE, Crew
from wordsheets.pipeline.plan import Plan
from wordsheets.problems import Problems, Report, refusal

_TRIES = 30  # For a version that differs from the earlier ones.

#: Called once for each sheet that is made, and again for its pages and for its key.
Tick = Callable[[], None]


def unwatched() -> None:
    """The tick of a build whose progress nobody is shown."""


Puzzles = tuple[Puzzle[Options], ...]


class Document(NamedTuple):
    title: str
    printing: PrintOptions
    puzzles: Puzzles

    @property
    def plan(self) -> Plan:
        return Plan(self.title, self.printing, tuple(puzzle.sheet for puzzle in self.puzzles))


def generate(plan: Plan, tick: Tick = unwatched, crew: Crew = ALONE) -> tuple[Document, Problems]:
    report, made = Report(), {}
    batches: dict[tuple[int, str], list[Sheet[Options]]] = defaultdict(list)
    for sheet in plan.sheets:
        batches[sheet.lesson, sheet.kind].append(sheet)
    tasks = list(batches.values())
    for sheets, (puzzles, problems) in zip(tasks, crew.map(_puzzles_for, tasks), strict=True):
        report.extend(problems)
        for sheet, puzzle in zip(sheets, puzzles, strict=False):
            # One from a worker has copies of its sheet's fonts and pictures.
            made[sheet.tag] = puzzle if puzzle.sheet is sheet else _handed_to(sheet, puzzle)
            tick()
    puzzles = [made[sheet.tag] for sheet in plan.sheets if sheet.tag in made]
    return Document(plan.title, plan.printing, tuple(puzzles)), report.problems


def _puzzles_for(sheets: list[Sheet[Options]]) -> tuple[list[Puzzle[Options]], Problems]:
    """A list that fails for one pupil is not tried for the rest: it would fail again."""
    report, puzzles = Report(), list[Puzzle[Options]]()
    with report.catching():
        puzzles.extend(_Batch(report).puzzles(sheets))
    return puzzles, report.problems


class _Batch:
    """The puzzles of one activity from one list."""

    def __init__(self, report: Report) -> None:
        self.report = report
        #: The different versions so far of one pupil's sheet, by their codes.
        self.versions: dict[str, Puzzle[Options]] = {}
        #: For pupils who share them.
        self.shared: dict[Hashable, Puzzle[Options]] = {}

    def puzzles(self, sheets: list[Sheet[Options]]) -> Iterator[Puzzle[Options]]:
        codes = set()
        for sheet in sheets:
            puzzle = self._version(sheet)
            codes.add(puzzle.code)
            if sheet.variant[1] >= len(self.versions):
                self._note_few(sheet)
            yield puzzle
        first, pupils = sheets[0], len({sheet.reader for sheet in sheets})
        if (
            first.pupil
            and len(codes) < pupils
            and not (first.shared or KINDS[first.kind].same_for_all)
        ):
            self.report.note(
                first.place(),
                "pupils-share-puzzles",
                pupils=pupils,
                puzzles=len(codes),
                activity=first.kind,
            )

    def _version(self, sheet: Sheet[Options]) -> Puzzle[Options]:
        """One that the pupil has not had yet; or, once none can be found, each of those in turn."""
        if not (version := sheet.variant[1]):
            self.versions = {}
        tries = max(_TRIES, 10 * version) if len(self.versions) == version else 0
        for again in range(tries):
            puzzle = self._made(replace(sheet, seed=f"{sheet.seed}\n{again}") if again else sheet)
            if puzzle.code not in self.versions:
                return self.versions.setdefault(puzzle.code, puzzle)
        return _handed_to(sheet, list(self.versions.values())[version % len(self.versions)])

    def _made(self, sheet: Sheet[Options]) -> Puzzle[Options]:
        if not sheet.shared:
            return _proved(sheet, self.report)
        key = sheet.entries, sheet.skill, sheet.seed, sheet.variant[1]
        if key not in self.shared:
            self.shared[key] = _proved(sheet, self.report)
        return _handed_to(sheet, self.shared[key])

    def _note_few(self, sheet: Sheet[Options]) -> None:

        self.report.note(
            sheet.place("versions"),
            "versions-repeat",
            puzzles=len(self.versions),
            activity=sheet.kind,
        )


def _handed_to(sheet: Sheet[Options], puzzle: Puzzle[Options]) -> Puzzle[Options]:
    """A generator may have settled these in its own way, as it does for a given grid."""
    made = puzzle.sheet
    return replace(
        puzzle, sheet=replace(sheet, entries=made.entries, options=made.options, skill=made.skill)
    )


def _proved(sheet: Sheet[Options], report: Report) -> Puzzle[Options]:
    engine = KINDS[sheet.kind].engine()
    puzzle: Puzzle[Options] = engine.generate(sheet, report)
    for fault in engine.faults(puzzle):
        raise refusal(sheet.place(), "failed-check", fault=fault)
    return puzzle
