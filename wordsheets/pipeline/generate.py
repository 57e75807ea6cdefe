"""Makes every puzzle of a plan, and has each one proved."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from wordsheets.kinds import KINDS
from wordsheets.model.printing import PrintOptions
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.pipeline.plan import Plan
from wordsheets.problems import Problems, Report, refusal

#: Called once for each sheet that is made, and again for its pages and for its key.
Tick = Callable[[], None]


def unwatched() -> None:
    """The tick of a build whose progress nobody is shown."""


class Document(NamedTuple):
    title: str
    printing: PrintOptions
    puzzles: tuple[Puzzle[Options], ...]

    @property
    def plan(self) -> Plan:
        return Plan(self.title, self.printing, tuple(puzzle.sheet for puzzle in self.puzzles))


def generate(plan: Plan, tick: Tick = unwatched) -> tuple[Document, Problems]:
    """A list that fails for one pupil is not tried for the rest: it would fail again."""
    report, puzzles = Report(), []
    for _, sheets in groupby(plan.sheets, key=lambda sheet: sheet.lesson):
        with report.catching():
            for sheet in sheets:
                puzzles.append(_proved(sheet, report))
                tick()
    return Document(plan.title, plan.printing, tuple(puzzles)), report.problems


def _proved(sheet: Sheet[Options], report: Report) -> Puzzle[Options]:
    engine = KINDS[sheet.kind].engine()
    puzzle: Puzzle[Options] = engine.generate(sheet, report)
    for fault in engine.faults(puzzle):
        hint = 'This is a fault in wordsheets, not in your list. Add "seed: 2" for another puzzle.'
        raise refusal(sheet.place(), f"the puzzle failed its final check: {fault}", hint)
    return puzzle
