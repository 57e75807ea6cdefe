"""Missing letters on a screen."""

from wordsheets.kinds.missing_letters.puzzle import BLANK, MissingLetters, is_pictured_apart, spelt
from wordsheets.kinds.missing_letters.wording import tiles_of
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Question
from wordsheets.page.pen import Pen
from wordsheets.play.rows import row, typed


def play(puzzle: MissingLetters, pen: Pen) -> Play:
    sheet = puzzle.sheet
    rows = (
        row(
            q.entry,
            _parts(q, puzzle),
            note=q.entry.clue * (q.entry in puzzle.clued),
        )
        for q in puzzle.questions
    )
    return typed(
        puzzle.sheet.instructions or pen.label("play_missing"),
        rows,
        letters=True,
        words=sheet.in_order() * puzzle.bank,
    )


def _parts(question: Question, puzzle: MissingLetters) -> list[str | list[str]]:
    """Where nothing tells two words of the list apart, either is accepted, as on paper."""
    sheet, entry = puzzle.sheet, question.entry
    told = entry in puzzle.clued or is_pictured_apart(entry, sheet)
    rivals = [e for e in sheet.entries if not told and len(e.cells) == len(entry.cells)]
    fitting = [
        e
        for e in rivals
        if all(t in (BLANK, c) for t, c in zip(question.tiles, e.cells, strict=True))
    ]
    pieces = zip(tiles_of(question, sheet, key=True), spelt(entry, sheet), strict=True)
    return [
        [tile.text, typed, *(e.cells[at or 0] for e in fitting if e != entry)]
        if tile.boxed
        else tile.text
        for tile, (typed, at) in pieces
    ]
