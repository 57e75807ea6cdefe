"""A crossword's student page, key and screen."""

from functools import partial

from wordsheets.grid.cells import Position, letters_of, size_of
from wordsheets.kinds.crossword import Crossword, is_fill_in
from wordsheets.kinds.crossword.wording import (
    across_and_down,
    breaks_in,
    by_length,
    clue_for,
    clue_numbers,
    in_clue_order,
    instruction,
)
from wordsheets.language.letters import clusters_in
from wordsheets.model.kind import Play
from wordsheets.model.sheet import more_room
from wordsheets.model.showing import listed_as, shows_pictures
from wordsheets.page import figures
from wordsheets.page.fitting import GridList, GridPage, Lettering
from wordsheets.page.flow import Flow
from wordsheets.page.marks import BLOCKED, EMPTY, Group, Letters, Mark, Style
from wordsheets.page.paper import MILLIMETRE
from wordsheets.page.pen import Pen
from wordsheets.page.template import paler
from wordsheets.page.writing import instruct

# As shares of a cell: where a letter's ink may start under a number, and where it must end.
_UNDER_NUMBER, _FOOT = 0.33, 0.95
_NUMBER_SHARE = 0.27  # Of a cell.
_LEGIBLE_NUMBER = 6  # Points. A photocopier loses smaller ones.
_LEAST_CELL = 5.6 * MILLIMETRE  # To write in.
_MANY_COLUMNS = 5


def lay_out(puzzle: Crossword, flow: Flow) -> None:
    sheet, pen = puzzle.sheet, flow.pen
    instruct(flow, instruction(puzzle, pen))
    if is_fill_in(sheet):
        student = key = GridList(by_length(puzzle, pen), _MANY_COLUMNS)
    else:
        student = GridList(
            across_and_down(puzzle, pen, key=False), 4 if shows_pictures(sheet) else 2
        )
        key = GridList(across_and_down(puzzle, pen, key=True), 2)
    GridPage(
        flow,
        size_of(puzzle.grid),
        padding=0,
        letters=sorted(map(sheet.shown, set(letters_of(puzzle.grid).values()))),
        right_to_left=sheet.right_to_left,
        student=student,
        key=key,
        draw=partial(_grid, puzzle, flow),
        place=sheet.place(),
        fixes=lambda _, compact: sheet.to_try(**more_room(compact)),
        least_cell=0 if flow.compact else _LEAST_CELL / min(flow.scale, 1),
    ).pour()


def _grid(puzzle: Crossword, flow: Flow, lettering: Lettering) -> list[Mark]:
    """On the key, the letters that were given are the ones not in bold."""
    design, letters = flow.pen.template, letters_of(puzzle.grid)
    numbered, key = not is_fill_in(puzzle.sheet), flow.key
    cell, style, baseline = _under_numbers(puzzle, flow.pen, lettering) if numbered else lettering
    weight = min(design.grid.border * 0.75, cell / 20)
    styles = dict.fromkeys(letters if key else (), style._replace(bold=True))
    example = puzzle.example
    done = [at for answer in puzzle.answers if answer.entry == example for at in answer.positions]
    styles |= dict.fromkeys([*puzzle.given, *done], style)
    shown = {at: (puzzle.sheet.shown(letters[at]), own) for at, own in styles.items()}
    numbers = clue_numbers(puzzle) if numbered else {}
    enclosed, ink, marks = _enclosed(letters), design.colours.ink, list[Mark]()
    for r, row in enumerate(puzzle.grid, 1):
        places, top = [(r, c) for c in range(1, len(row) + 1)], (r - 1) * cell
        squares = [
            figures.box(
                ((c - 1) * cell, 0),
                (cell, cell),
                design.edge,
                weight,
                None if at in letters else paler(design.edge, 0.45),
            )
            for c, at in enumerate(places, 1)
            if at in letters or at in enclosed
        ]
        drawn = Letters(0, 0, len(row) * cell, cell, baseline, tuple(map(shown.get, places)))
        small = (_number(numbers[at], at[1], puzzle, flow, cell) for at in places if at in numbers)
        said = [
            f"{numbers.get(at, '')} {shown[at][0] if at in shown else EMPTY}"
            if at in letters
            else BLOCKED
            for at in (places[::-1] if puzzle.sheet.right_to_left else places)
        ]
        text = " ".join(one.strip() for one in said)
        marks.append(Group(0, top, drawn.width, cell, (*squares, drawn, *small), 1, "TR", text))
    return marks + [_bar(*one, cell, ink) for one in breaks_in(puzzle)]


def _bar(before: Position, after: Position, is_hyphen: bool, cell: float, ink: str) -> Mark:
    """Along the edge between two words of a phrase; or across it, for a hyphen."""
    y, x = ((a + b - 1) / 2 * cell for a, b in zip(before, after, strict=True))
    size = (cell * 0.06, cell * 0.24) if is_hyphen else (cell * 0.13, cell)
    width, height = size if (before[0] == after[0]) != is_hyphen else size[::-1]
    return figures.box((x - width / 2, y - height / 2), (width, height), fill=ink)


def _under_numbers(puzzle: Crossword, pen: Pen, lettering: Lettering) -> Lettering:
    """Letters low enough, and small enough, for the tallest to clear a clue's number."""
    cell, style, _ = lettering
    shown = {puzzle.sheet.shown(letter) for letter in letters_of(puzzle.grid).values()}
    inks = [pen.ruler.ink(letter, style._replace(bold=True, size=1)) for letter in shown]
    above, below = (max(reach) for reach in zip(*inks, strict=True))
    room = (_FOOT - _UNDER_NUMBER) * cell
    size = min(style.size, room / (above + below))
    spare = room - size * (above + below)
    return Lettering(
        cell, style._replace(size=size), _UNDER_NUMBER * cell + spare / 3 + size * above
    )


def _enclosed(letters: dict[Position, str]) -> list[Position]:
    """Gaps with a cell on every side, which would look like squares to write in."""
    gaps = ((r, c + 1) for r, c in letters if (r, c + 1) not in letters)
    return [(r, c) for r, c in gaps if {(r - 1, c), (r + 1, c), (r, c + 1)} <= letters.keys()]


def _number(number: int, column: int, puzzle: Crossword, flow: Flow, cell: float) -> Mark:
    pen, design = flow.pen, flow.pen.template
    size = max(min(cell * _NUMBER_SHARE, pen.body.size), min(cell * _UNDER_NUMBER, _LEGIBLE_NUMBER))
    if design.grid.too_small == "refuse" and not flow.key:
        size = max(size, design.grid.smallest_letter)
    text = pen.text(0, 0, str(number), Style(size, design.colours.ink))
    inset = cell * 0.92 - text.width if puzzle.sheet.right_to_left else cell * 0.08
    return text._replace(x=(column - 1) * cell + max(inset, 0))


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
    return Play(
        "crossword",
        instruction(puzzle, pen),
        {**data, "spelt": spelt, "breaks": list(breaks_in(puzzle))},
    )
