"""Makes every puzzle of a spec, and has each one proved."""

from collections.abc import Callable

from wordsheets.kinds.table import kind_of
from wordsheets.problems import Report, refusal
from wordsheets.puzzle import Puzzle
from wordsheets.sheet import Sheet
from wordsheets.spec.loader import Spec

#: These mirror a spec's handouts and lessons, with a puzzle for each sheet.
MadeHandout = tuple[Puzzle, ...]
MadeLesson = tuple[MadeHandout, ...]
#: Called once for each sheet that is made, and again for its pages and for its key.
Tick = Callable[[], None]


def make_lessons(spec: Spec, report: Report, tick: Tick) -> list[MadeLesson]:
    """A list that fails for one pupil is not tried for the rest: it would fail again."""
    lessons = []
    for lesson in spec.lessons:
        handouts = []
        with report.catching():
            for handout in lesson:
                handouts.append(tuple(_make(sheet, report, tick) for sheet in handout))
        if handouts:
            lessons.append(tuple(handouts))
    return lessons


def _make(sheet: Sheet, report: Report, tick: Tick) -> Puzzle:
    kind = kind_of(sheet)
    puzzle = kind.generate(sheet, report)
    for fault in kind.faults(puzzle):
        hint = 'This is a fault in wordsheets, not in your list. Add "seed: 2" for another puzzle.'
        raise refusal(sheet.place(), f"the puzzle failed its final check: {fault}", hint)
    tick()
    return puzzle
