"""Each word with a box for every missing letter, and a line to write it on."""

from wordsheets.kinds.missing_letters.puzzle import BLANK, MissingLetters, spelt
from wordsheets.model.puzzle import Question
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page.flow import Flow
from wordsheets.page.tiles import Tile, Tiled, TileRows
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


def tiles_of(question: Question, sheet: Sheet[Options], key: bool) -> list[Tile]:
    """As the word is typed, unless `case` is given."""
    tiles = []
    for typed, cell in spelt(question.entry, sheet):
        text = (
            typed
            if cell is None or "case" not in sheet.places
            else sheet.shown(question.entry.cells[cell])
        )
        gap = cell is not None and question.tiles[cell] == BLANK
        tiles.append(Tile(text * (key or not gap), boxed=gap, bold=gap))
    return tiles
