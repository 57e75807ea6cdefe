"""Shuffles the words."""

from wordsheets.language.languages import warn_of_unknown_order
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Report


def generate(sheet: Sheet[Options], report: Report) -> Puzzle[Options]:
    """Each question pairs the word that belongs on a line with the one shown in that position."""
    keys = {entry: entry.sort_key(sheet.language) for entry in sheet.entries}
    ordered = sorted(sheet.entries, key=lambda entry: (keys[entry], entry.text))
    # Words that differ only in accents or punctuation count as in order either way round.
    letters = [keys[entry][0] for entry in ordered]
    dice, shuffled = sheet.dice(), ordered
    warn_of_unknown_order(sheet.language, sheet.place("language"), report)
    if letters[0] == letters[-1]:
        shuffled = ordered[::-1]
        report.note(sheet.place(), "nothing-to-order")
    while letters[0] != letters[-1] and [keys[entry][0] for entry in shuffled] == letters:
        shuffled = dice.shuffled(ordered)
    pairs = zip(ordered, shuffled, strict=True)
    return Puzzle(sheet, questions=tuple(Question(entry, shown.text) for entry, shown in pairs))
