"""The take-home list on a screen."""

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.model.showing import shows_pictures
from wordsheets.page.pen import Pen


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    worded = not shows_pictures(puzzle.sheet)
    words = [
        {"word": e.text, "notes": [e.clue, e.full_sentence] * worded, "picture": e.picture}
        for e in puzzle.sheet.entries
    ]
    return Play(
        "list",
        puzzle.sheet.instructions or pen.label("spelling_list"),
        {"words": words, "days": pen.label("days").split()},
    )
