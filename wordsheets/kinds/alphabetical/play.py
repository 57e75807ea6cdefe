"""Alphabetical order on a screen."""

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.page.pen import Pen
from wordsheets.play.rows import gap_for, row, typed


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    rows = (row(q.entry, [gap_for(q.entry)], picture=None) for q in puzzle.questions)
    bank = [(q.prompt, puzzle.sheet.pictures.get(q.prompt)) for q in puzzle.questions]
    return typed(puzzle.sheet.instructions or pen.label("alphabetical"), rows, bank=bank)
