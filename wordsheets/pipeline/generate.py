"""Makes every puzzle of a plan, and has each one proved."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from wordsheets.kinds import KINDS
from wordsheets.model.document import Document, Plan
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.pipeline import Map, Tick, unwatched
from wordsheets.problems import Problems, Report, refusal

_TRIES = 30  # For a version that differs from the earlier ones.


def generate(plan: Plan, tick: Tick = unwatched, map_: Map = map) -> tuple[Document, Problems]:
    report, made = Report(), {}
    batches: dict[tuple[int, str], list[Sheet[Options]]] = defaultdict(list)
    for sheet in plan.sheets:
        batches[sheet.lesson, sheet.kind].append(sheet)
    tasks = list(batches.values())
    for sheets, (puzzles, problems) in zip(tasks, map_(_puzzles_for, tasks), strict=True):
        report.extend(problems)
        for sheet, puzzle in zip(sheets, puzzles, strict=False):
            # One from a worker has copies of its sheet's fonts and pictures.
            made[sheet.id] = puzzle if puzzle.sheet is sheet else _handed_to(sheet, puzzle)
            tick()
    puzzles = [made[sheet.id] for sheet in plan.sheets if sheet.id in made]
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
            if sheet.version >= len(self.versions):
                self._note_few(sheet)
            yield puzzle
        first, pupils = sheets[0], len({sheet.workbook for sheet in sheets})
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
        """A puzzle that the pupil has not had. Once none can be found, earlier ones repeat."""
        if not (version := sheet.version):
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
        key = sheet.entries, sheet.skill, sheet.seed, sheet.version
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
