"""The caller's screen, which goes with the printed cards."""

from wordsheets.kinds.bingo.puzzle import Bingo
from wordsheets.model.kind import Play
from wordsheets.page.pen import Pen


def play(puzzle: Bingo, pen: Pen) -> Play:
    calls = [{"front": q.prompt, "back": q.word * (q.prompt != q.word)} for q in puzzle.questions]
    winner = pen.label("bingo_winner", card=puzzle.winner, call=puzzle.winning_call)
    return Play(
        "cards",
        puzzle.sheet.instructions or pen.label("bingo"),
        {"cards": calls, "calling": True, "winner": winner},
    )
