"""Takes each word out of its sentence."""

from wordsheets.model.puzzle import (
    Puzzle,
    Question,
    refuse_gapless,
    shuffled_entries,
    telling_starts,
)
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Report


def generate(sheet: Sheet[Options], report: Report) -> Puzzle[Options]:
    refuse_gapless(sheet)
    prompts = {entry: entry.with_gap for entry in sheet.entries}
    order = shuffled_entries(sheet, sheet.dice())
    if order == list(sheet.entries):
        order = order[1:] + order[:1]
    starts = telling_starts(prompts)
    return Puzzle(sheet, questions=tuple(Question(e, prompts[e], start=starts[e]) for e in order))
