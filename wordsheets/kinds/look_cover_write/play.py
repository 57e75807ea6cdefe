"""Look, cover, write on a screen."""

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.page.pen import Pen
from wordsheets.play.rows import gap_for, row, typed


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    rows = (row(entry, [gap_for(entry)], look=entry.text) for entry in puzzle.sheet.entries)
    return typed(puzzle.sheet.instructions or pen.label("play_look"), rows)
