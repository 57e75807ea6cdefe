"""A scramble on a screen."""

from wordsheets.kinds.scramble.wording import about
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.showing import Showing, has_word_bank
from wordsheets.page.pen import Pen
from wordsheets.play.rows import row, typed


def play(puzzle: Puzzle[Showing], pen: Pen) -> Play:
    sheet = puzzle.sheet
    rows = (
        row(
            q.entry,
            [[q.entry.word, q.entry.text, "".join(map(sheet.shown, q.entry.cells))]],
            tiles=list(map(sheet.shown, q.tiles)),
            start=q.start,
            note=about(q, sheet, pen),
        )
        for q in puzzle.questions
    )
    return typed(
        puzzle.sheet.instructions or pen.label("scramble"),
        rows,
        words=sheet.in_order() * has_word_bank(sheet),
    )
