"""Each word with a box for every missing letter, and a line to write it on."""

from wordsheets.kinds.missing_letters.puzzle import MissingLetters
from wordsheets.kinds.missing_letters.wording import tiles_of
from wordsheets.page.flow import Flow
from wordsheets.page.tiles import Tiled, TileRows
from wordsheets.page.writing import instruct


def lay_out(puzzle: MissingLetters, flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, sheet.instructions or flow.pen.label("missing_letters"))
    rows = [
        Tiled(
            tiles_of(q, sheet, flow.key),
            q.word * flow.key,
            q.entry.clue * (q.entry in puzzle.clued),
            q.entry.picture,
        )
        for q in puzzle.questions
    ]
    letters = sorted({t.text for q in puzzle.questions for t in tiles_of(q, sheet, key=True)})
    TileRows(flow, rows, sheet.right_to_left, letters).pour(sheet.in_order() * puzzle.bank)
