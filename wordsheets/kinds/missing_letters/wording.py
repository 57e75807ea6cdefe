"""How each word with its gaps is written, on paper and on the screen."""

from wordsheets.kinds.missing_letters.puzzle import BLANK, spelt
from wordsheets.model.puzzle import Question
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page.tiles import Tile


def tiles_of(question: Question, sheet: Sheet[Options], key: bool) -> list[Tile]:
    """As the word is typed, unless `case` is given. Small letters keep their accents and forms."""
    tiles = []
    for text, cell in spelt(question.entry, sheet):
        if cell is not None and "case" in sheet.places:
            text = sheet.shown(text if sheet.case == "lower" else question.entry.cells[cell])
        gap = cell is not None and question.tiles[cell] == BLANK
        tiles.append(Tile(text * (key or not gap), boxed=gap, bold=gap))
    return tiles
