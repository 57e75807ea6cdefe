"""Flashcards on a screen."""

from wordsheets.kinds.flashcards.wording import back_text
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.page.pen import Pen


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    cards = [
        {"front": q.word, "back": back_text(q), "picture": q.entry.picture}
        for q in puzzle.questions
    ]
    return Play("cards", puzzle.sheet.instructions, {"cards": cards})
