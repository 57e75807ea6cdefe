"""Shuffles the words, and their clues so that none is opposite its own."""

from wordsheets.kinds.matching.puzzle import Matching, sets_of
from wordsheets.model.entries import Entry
from wordsheets.model.puzzle import Question
from wordsheets.model.sheet import Options, Sheet
from wordsheets.model.showing import warn_of_telling_clues
from wordsheets.problems import Report, quoted


def generate(sheet: Sheet[Options], report: Report) -> Matching:
    _refuse_unmatchable(sheet)
    dice = sheet.dice()
    entries = dice.shuffled(sorted(sheet.entries, key=lambda entry: entry.text))
    warn_of_telling_clues(entries, report)
    choices = []
    for rows in sets_of(len(entries)):
        order = list(rows)
        while any(a == b for a, b in zip(order, rows, strict=True)):
            order = dice.shuffled(rows)
        choices += [entries[row].clue for row in order]
    questions = tuple(Question(entry, entry.clue) for entry in entries)
    return Matching(sheet, questions=questions, choices=tuple(choices))


def _refuse_unmatchable(sheet: Sheet[Options]) -> None:
    report = Report()
    first: dict[str, Entry] = {}
    for entry in sheet.entries:
        if not entry.clue:
            hint = f"Add one like this:  {entry.text}: your clue"
            report.error(entry.place, f"{quoted(entry.text)} has no clue to be matched with", hint)
        elif (
            twin := first.setdefault(" ".join(entry.clue.casefold().strip(".!").split()), entry)
        ) != entry:
            message = f"{quoted(twin.text)} and {quoted(entry.text)} have the same clue"
            report.error(entry.place, message, "Change one, so that each has one match.")
    if len(sheet.entries) < 2:
        report.error(sheet.place(), "it takes two words to make a matching sheet", "Add another.")
    report.stop_on_error()
