"""Matching on a screen."""

from wordsheets.kinds.matching.puzzle import Matching, sets_of
from wordsheets.model.kind import Play
from wordsheets.page.pen import Pen


def play(puzzle: Matching, pen: Pen) -> Play:
    entries = {question.prompt: question.entry for question in puzzle.questions}
    data = {
        "words": [[q.word, puzzle.choices.index(q.prompt)] for q in puzzle.questions],
        "choices": [[c * (c == entries[c].clue), entries[c].picture] for c in puzzle.choices],
        "sets": [[rows.start, rows.stop] for rows in sets_of(len(puzzle.questions))],
    }
    return Play("matching", puzzle.sheet.instructions or pen.label("play_matching"), data)
