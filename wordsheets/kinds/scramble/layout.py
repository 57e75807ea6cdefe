"""A scramble's page."""

from wordsheets.kinds.scramble.wording import about
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.showing import Showing, has_word_bank
from wordsheets.page.flow import Flow
from wordsheets.page.tiles import Tile, Tiled, TileRows
from wordsheets.page.writing import instruct


def lay_out(puzzle: Puzzle[Showing], flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, sheet.instructions or flow.pen.label("scramble"))
    rows = [
        Tiled(
            [Tile(sheet.shown(tile)) for tile in question.tiles],
            question.word if flow.key else question.start,
            about(question, sheet, flow.pen),
            question.entry.picture,
        )
        for question in puzzle.questions
    ]
    letters = sorted({tile.text for row in rows for tile in row.tiles})
    bank = sheet.in_order() if has_word_bank(sheet) else []
    TileRows(flow, rows, sheet.right_to_left, letters).pour(bank)
