"""A crossword's instruction, numbers and lists, for paper and for the screen."""

import re
from collections.abc import Iterator
from itertools import groupby

from wordsheets.grid.cells import Position, in_reading_order
from wordsheets.kinds.crossword import Crossword, is_fill_in
from wordsheets.model.entries import Entry
from wordsheets.model.puzzle import Answer
from wordsheets.model.sheet import Sheet
from wordsheets.model.showing import Hinted, listed_as, shows_pictures
from wordsheets.page.lists import Bullet, ListItem
from wordsheets.page.pen import Pen


def instruction(puzzle: Crossword, pen: Pen) -> str:
    sheet = puzzle.sheet
    asked = "words" if is_fill_in(sheet) else "pictures" if shows_pictures(sheet) else "clues"
    note = f" {pen.label('crossword_apart')}" if puzzle.apart else ""
    return (sheet.instructions or pen.label(f"crossword_{asked}")) + note


def clue_numbers(puzzle: Crossword) -> dict[Position, int]:
    starts = list({(answer.row, answer.column) for answer in puzzle.answers})
    return {p: n for n, p in enumerate(in_reading_order(starts, puzzle.sheet.right_to_left), 1)}


def in_clue_order(puzzle: Crossword) -> list[Answer]:
    numbers = clue_numbers(puzzle)
    return sorted(puzzle.answers, key=lambda a: (a.direction == "S", numbers[a.row, a.column]))


def breaks_in(puzzle: Crossword) -> Iterator[tuple[Position, Position, bool]]:
    """The squares on each side of a phrase's spaces and hyphens, and whether it is a hyphen."""
    for answer in puzzle.answers:
        at = 0
        for length, mark in re.findall(r"(\d+)([,-])", answer.entry.lengths):
            if (at := at + int(length)) < len(answer.cells):
                yield answer.positions[at - 1], answer.positions[at], mark == "-"


def clue_for(entry: Entry, sheet: Sheet[Hinted]) -> str:
    if shows_pictures(sheet):
        return entry.lengths
    return entry.clue_with_lengths if entry.clue else entry.text


def across_and_down(puzzle: Crossword, pen: Pen, key: bool) -> list[ListItem]:
    def item(answer: Answer) -> ListItem:
        entry, number = answer.entry, str(numbers[answer.row, answer.column])
        clue = ListItem(clue_for(entry, puzzle.sheet), number, picture=entry.picture)
        return ListItem(entry.text, number) if key else clue

    numbers, items = clue_numbers(puzzle), []
    for down, answers in groupby(in_clue_order(puzzle), key=lambda answer: answer.direction == "S"):
        first, *rest = map(item, answers)
        items += [
            first._replace(heading=pen.label("clues_down" if down else "clues_across")),
            *rest,
        ]
    return items


def by_length(puzzle: Crossword, pen: Pen) -> list[ListItem]:
    """Alphabetical within each length, so that the order says nothing of where a word goes."""
    sheet, items = puzzle.sheet, []
    ordered = sorted(sheet.entries, key=lambda e: (len(e.cells), e.sort_key(sheet.language)))
    for length, entries in groupby(ordered, key=lambda entry: len(entry.cells)):
        first, *rest = (
            ListItem(listed_as(entry, sheet), Bullet(), picture=entry.picture) for entry in entries
        )
        heading = pen.label(
            "squares" if sheet.graphemes else "letters" if length > 1 else "letters_one",
            count=length,
        )
        items += [first._replace(heading=heading), *rest]
    return items
