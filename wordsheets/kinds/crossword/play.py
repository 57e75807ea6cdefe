"""A crossword on a screen."""

from wordsheets.kinds.crossword.puzzle import Crossword, is_fill_in
from wordsheets.kinds.crossword.wording import by_length, clue_for, clue_numbers, instruction
from wordsheets.language.letters import graphemes
from wordsheets.model.kind import Play
from wordsheets.model.showing import listed_as
from wordsheets.page.pen import Pen


def play(puzzle: Crossword, pen: Pen) -> Play:
    sheet, numbers = puzzle.sheet, clue_numbers(puzzle)
    ordered = sorted(puzzle.answers, key=lambda a: (a.direction == "S", numbers[a.row, a.column]))
    words = [
        {
            "cells": answer.positions,
            "down": answer.direction == "S",
            "number": numbers[answer.row, answer.column],
            "heading": pen.label("clues_down" if answer.direction == "S" else "clues_across"),
            "listed": clue_for(answer.entry, sheet),
            "picture": answer.entry.picture,
            "word": answer.word,
        }
        for answer in ordered
    ]
    # A fill-in lists its words by length, which says nothing of where they go.
    bank = [
        {"heading": item.heading, "listed": item.text, "picture": item.picture}
        for item in (by_length(puzzle, pen) if is_fill_in(sheet) else ())
    ]
    for word, answer in zip(words, ordered, strict=True) if bank else ():
        word["listed"] = listed_as(answer.entry, sheet)
    typed = {letter.lower() for entry in sheet.entries for letter in graphemes(entry.word)}
    spelt = {letter: sheet.shown("".join(sheet.cells(letter))) for letter in sorted(typed)}
    data = {"grid": puzzle.shown_grid, "words": words, "bank": bank, "given": puzzle.given}
    return Play("crossword", "", {**data, "spelt": spelt, "instruction": instruction(puzzle, pen)})
