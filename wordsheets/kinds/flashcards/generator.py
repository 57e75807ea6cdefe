"""Settles what is on the back of each card."""

from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Report, quoted, some_of


def generate(sheet: Sheet[Options], report: Report) -> Puzzle[Options]:
    """Its clue; or else its sentence with a gap, which is a clue too."""
    questions = tuple(Question(e, e.clue or e.gapped(e.sentence)) for e in sheet.entries)
    blank = [question.entry for question in questions if not question.prompt]
    if 0 < len(blank) < len(questions):
        names = some_of([quoted(entry.text) for entry in blank])
        report.note(blank[0].place, f"with no clue, these cards have blank backs: {names}")
    return Puzzle(sheet, questions=questions)
