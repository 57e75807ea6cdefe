"""A word search on a screen."""

from wordsheets.kinds.wordsearch import wording
from wordsheets.kinds.wordsearch.puzzle import WordSearch
from wordsheets.model.kind import Play
from wordsheets.model.showing import listed_as
from wordsheets.page.pen import Pen


def play(puzzle: WordSearch, pen: Pen) -> Play:
    sheet = puzzle.sheet
    words = [
        {
            "word": answer.word,
            "listed": listed_as(answer.entry, sheet) * (sheet.options.show != "none"),
            "picture": answer.entry.picture if sheet.options.show != "none" else None,
            "cells": answer.positions,
            "bonus": answer.bonus,
        }
        for answer in puzzle.answers
    ]
    data = {
        "grid": puzzle.shown_grid,
        "words": words,
        "ringed": sheet.options.hints == "first-letter",
        "message": sheet.options.message and f"{pen.label('message_key')} {sheet.options.message}",
        "messageCells": puzzle.message,
    }
    return Play("wordsearch", f"{wording.instruction(sheet, pen)} {pen.label('play_search')}", data)
