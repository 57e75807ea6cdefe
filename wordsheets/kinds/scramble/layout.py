"""Each word's tiles and a line to write on, on paper and on a screen."""

from dataclasses import replace

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Sheet
from wordsheets.model.showing import Showing, clue_shown, has_word_bank
from wordsheets.page.flow import Flow
from wordsheets.page.pen import Pen
from wordsheets.page.tiles import Tile, TileRow, TileRows
from wordsheets.page.writing import instruct
from wordsheets.play.gaps import row, typed


def lay_out(puzzle: Puzzle[Showing], flow: Flow) -> None:
    sheet, bank = _in_one_case(puzzle.sheet)
    instruct(flow, sheet.instructions or flow.pen.label("scramble"))
    rows = [
        TileRow(
            [Tile(sheet.shown(tile)) for tile in question.tiles],
            question.word if flow.key or question.entry == puzzle.example else question.start,
            _note(question, sheet, flow.pen),
            question.entry.picture,
        )
        for question in puzzle.questions
    ]
    letters = sorted({tile.text for row in rows for tile in row.tiles})
    TileRows(flow, rows, sheet.right_to_left, letters).pour(bank)


def play(puzzle: Puzzle[Showing], pen: Pen) -> Play:
    sheet, bank = _in_one_case(puzzle.sheet)
    rows = (
        row(
            q.entry,
            [[q.entry.word, q.entry.text, "".join(map(sheet.shown, q.entry.cells))]],
            tiles=list(map(sheet.shown, q.tiles)),
            start=q.start,
            done=q.entry == puzzle.example,
            note=_note(q, sheet, pen),
        )
        for q in puzzle.questions
    )
    return typed(
        puzzle.sheet.instructions or pen.label("scramble"),
        rows,
        words=bank,
    )


def _in_one_case(sheet: Sheet[Showing]) -> tuple[Sheet[Showing], list[str]]:
    """Beside a bank, tiles have small letters as it does, unless both are to be in capitals."""
    if not has_word_bank(sheet):
        return sheet, []
    bank = sheet.in_order()
    if sheet.case == "upper" and ("case" in sheet.places or "".join(bank).isupper()):
        capitals = str.maketrans(dict(sheet.language.capitals))
        return sheet, [word.translate(capitals).upper() for word in bank]
    return replace(sheet, case="lower"), bank


def _note(question: Question, sheet: Sheet[Showing], pen: Pen) -> str:
    """What is printed under the tiles: a clue, the lengths of a phrase's words, or "Copy"."""
    entry = question.entry
    lengths = "" if entry.lengths[1:-1].isdecimal() else entry.lengths
    return pen.label("copy") if question.copy else clue_shown(entry, sheet) or lengths
