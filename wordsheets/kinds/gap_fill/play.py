"""A gap-fill on a screen."""

import re

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Options
from wordsheets.model.showing import has_word_bank
from wordsheets.page.pen import Pen
from wordsheets.play.rows import gap_for, row, typed


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    def parts(question: Question) -> list[str | list[str]]:
        gap = gap_for(question.entry)[::-1]
        return [gap if part == "___" else part for part in re.split("(___)", question.prompt)]

    sheet = puzzle.sheet
    rows = (row(q.entry, parts(q), start=q.start, picture=None) for q in puzzle.questions)
    bank = [(word, sheet.pictures.get(word)) for word in sheet.in_order() * has_word_bank(sheet)]
    return typed(puzzle.sheet.instructions or pen.label("gap_fill"), rows, bank=bank)
