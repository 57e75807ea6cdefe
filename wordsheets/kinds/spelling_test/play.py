"""A spelling test on a screen."""

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.page.pen import Pen
from wordsheets.play.rows import gap_for


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    entries = (question.entry for question in puzzle.questions)
    words = [
        {"accepts": gap_for(e), "word": e.word, "sentence": e.full_sentence or e.clue}
        for e in entries
    ]
    return Play(
        "dictation", puzzle.sheet.instructions or pen.label("spelling_test"), {"words": words}
    )
