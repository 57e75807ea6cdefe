"""Missing letters on a screen."""

from wordsheets.kinds.missing_letters.layout import tiles_of
from wordsheets.kinds.missing_letters.puzzle import MissingLetters
from wordsheets.model.kind import Play
from wordsheets.page.pen import Pen
from wordsheets.play.rows import row, typed


def play(puzzle: MissingLetters, pen: Pen) -> Play:
    sheet = puzzle.sheet
    rows = (
        row(
            q.entry,
            [[tile.text] if tile.boxed else tile.text for tile in tiles_of(q, sheet, key=True)],
            note=q.entry.clue * (q.entry in puzzle.clued),
        )
        for q in puzzle.questions
    )
    return typed(
        pen.label("play_missing"), rows, letters=True, words=sheet.in_order() * puzzle.bank
    )
