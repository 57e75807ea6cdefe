"""A crossword on a screen."""

from wordsheets.kinds.crossword.puzzle import Crossword, is_fill_in
from wordsheets.kinds.crossword.wording import (
    by_length,
    clue_for,
    clue_numbers,
    in_clue_order,
    instruction,
)
from wordsheets.language.letters import clusters_in
from wordsheets.model.kind import Play
from wordsheets.model.showing import listed_as
from wordsheets.page.pen import Pen


def play(puzzle: Crossword, pen: Pen) -> Play:
    sheet, numbers = puzzle.sheet, clue_numbers(puzzle)
    ordered = in_clue_order(puzzle)
    words = [
        {
            "cells": answer.positions,
            "down": answer.direction == "S",
            "number": numbers[answer.row, answer.column],
            "heading": pen.label("clues_down" if answer.direction == "S" else "clues_across"),
            "listed": (listed_as if is_fill_in(sheet) else clue_for)(answer.entry, sheet),
            "picture": answer.entry.picture,
        }
        for answer in ordered
    ]
    # A fill-in lists its words by length, which says nothing of where they go.
    bank = [
        {"heading": item.heading, "listed": item.text, "picture": item.picture}
        for item in (by_length(puzzle, pen) if is_fill_in(sheet) else ())
    ]
    typed = {letter.lower() for entry in sheet.entries for letter in clusters_in(entry.word)}
    spelt = {letter: sheet.shown("".join(sheet.cells(letter))) for letter in sorted(typed)}
    data = {"grid": puzzle.shown_grid, "words": words, "bank": bank, "given": puzzle.given}
    return Play("crossword", instruction(puzzle, pen), {**data, "spelt": spelt})
