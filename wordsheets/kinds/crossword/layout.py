"""A crossword's student page and key."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, product

from wordsheets.grid.cells import Position, in_reading_order, letters_of, size_of
from wordsheets.kinds.crossword.puzzle import Crossword, is_fill_in
from wordsheets.model.puzzle import Answer
from wordsheets.page import figures
from wordsheets.page.columns import Columns
from wordsheets.page.fitting import GridRoom, key_list_sizes, list_sizes, make_room, pour_below
from wordsheets.page.flow import Flow
from wordsheets.page.lists import ListItem, list_of, tick_box
from wordsheets.page.marks import Letters, Mark, Style
from wordsheets.page.pen import Pen
from wordsheets.page.writing import instruct, row_height

_ADVICE = "This page can hold a crossword of up to {size}. Use fewer words"
_NUMBER_SHARE = 0.29  # Of a cell.
_WRITING_SHARE = 0.58  # The smallest cell that a child can write in, as a share of a row.
_MANY_COLUMNS = 5


def lay_out(puzzle: Crossword, flow: Flow) -> None:
    (_key_page if flow.key else _student_page)(puzzle, flow)


def _student_page(puzzle: Crossword, flow: Flow) -> None:
    room, cell, words = _plan(puzzle, flow)
    room.insist_on_legible(cell, puzzle.sheet.place(), _ADVICE)
    flow.add(room.centred(cell, _grid(puzzle, room, cell, key=False)))
    pour_below(flow, words)


def _key_page(puzzle: Crossword, flow: Flow) -> None:
    room, cell, _ = _plan(puzzle, flow)
    flow.add(room.centred(cell, _grid(puzzle, room, cell, key=True)))
    shapes = product((2, _MANY_COLUMNS), key_list_sizes(flow))
    lists = [_answer_list(puzzle, flow, size, most) for most, size in shapes]
    pour_below(flow, next((c for c in lists if c.height <= flow.room - flow.gap + 0.01), lists[-1]))


def _plan(puzzle: Crossword, flow: Flow) -> tuple[GridRoom, float, Columns | None]:
    """Writes the instruction, then settles the size of the grid and of the pupil's list."""
    sheet, pen = puzzle.sheet, flow.pen
    usual = pen.label("crossword_words" if is_fill_in(sheet) else "crossword_clues")
    note = f" {pen.label('crossword_apart')}" if puzzle.apart else ""
    instruct(flow, (sheet.instructions or usual) + note)
    make_room(flow)
    letters = sorted(map(sheet.shown, set(letters_of(puzzle.grid).values())))
    to_write_in = 0 if flow.compact else row_height(flow) * _WRITING_SHARE
    room = GridRoom(flow, size_of(puzzle.grid), 0, letters, to_write_in)
    for_key = _answer_list(puzzle, flow, key_list_sizes(flow)[-1], _MANY_COLUMNS).height
    if flow.compact:
        return room, room.choose([for_key]), None
    return room, *room.share(_student_lists(puzzle, flow), for_key)


def _numbers(puzzle: Crossword) -> dict[Position, int]:
    starts = list({(answer.row, answer.column) for answer in puzzle.answers})
    return {p: n for n, p in enumerate(in_reading_order(starts, puzzle.sheet.right_to_left), 1)}


def _grid(puzzle: Crossword, room: GridRoom, cell: float, key: bool) -> list[Mark]:
    """On the key, the letters that were given are the ones not in bold."""
    design, letters = room.flow.pen.template, letters_of(puzzle.grid)
    style, baseline = room.lettering(cell)
    weight = min(design.grid.border * 0.75, cell / 20)
    marks: list[Mark] = [
        figures.box(((c - 1) * cell, (r - 1) * cell), (cell, cell), design.colours.ink, weight)
        for r, c in letters
    ]
    marks += [
        figures.box(((c - 1) * cell, (r - 1) * cell), (cell, cell), fill=design.colours.ink)
        for r, c in _enclosed(letters)
    ]
    styles = dict.fromkeys(letters if key else (), style._replace(bold=True))
    styles |= dict.fromkeys(puzzle.given, style)
    for r, row in enumerate(puzzle.grid, 1):
        cells = tuple(
            (puzzle.sheet.shown(letter), styles[r, c]) if letter and (r, c) in styles else None
            for c, letter in enumerate(row, 1)
        )
        marks.append(
            Letters(0, (r - 1) * cell, len(row) * cell, cell, baseline + cell * 0.06, cells)
        )
    return marks + list(_cell_numbers(puzzle, room.flow.pen, cell, key))


def _enclosed(letters: dict[Position, str]) -> list[Position]:
    """Gaps with a cell on every side, which would look like squares to write in."""
    gaps = ((r, c + 1) for r, c in letters if (r, c + 1) not in letters)
    return [(r, c) for r, c in gaps if {(r - 1, c), (r + 1, c), (r, c + 1)} <= letters.keys()]


def _cell_numbers(puzzle: Crossword, pen: Pen, cell: float, key: bool) -> Iterator[Mark]:
    """Where small type is refused they fill much of a cell, so a fill-in goes without."""
    size, design = min(cell * _NUMBER_SHARE, pen.body.size), pen.template
    if design.grid.too_small == "refuse" and not key:
        if is_fill_in(puzzle.sheet):
            return
        size = max(size, design.grid.smallest_letter)
    for (row, column), number in _numbers(puzzle).items():
        text = pen.text(0, (row - 1) * cell, str(number), Style(size, design.colours.ink))
        inset = cell * 0.95 - text.width if puzzle.sheet.right_to_left else cell * 0.05
        yield text._replace(x=(column - 1) * cell + max(inset, 0))


def _student_lists(puzzle: Crossword, flow: Flow) -> Iterator[Columns]:
    sheet, pen = puzzle.sheet, flow.pen
    if is_fill_in(sheet):
        items, most = _by_length(puzzle, pen), _MANY_COLUMNS
    else:
        items, most = _across_and_down(puzzle, pen, _clue), 2
    for size in list_sizes(flow):
        yield list_of(flow, items, size, sheet.right_to_left, most)
    yield list_of(flow, items, size, sheet.right_to_left)


def _answer_list(puzzle: Crossword, flow: Flow, size: float, most: int) -> Columns:
    items = _across_and_down(puzzle, flow.pen, lambda answer: answer.word)
    return list_of(flow, items, size, puzzle.sheet.right_to_left, most)


def _clue(answer: Answer) -> str:
    return answer.entry.clue_with_lengths if answer.entry.clue else answer.word


def _across_and_down(puzzle: Crossword, pen: Pen, text: Callable[[Answer], str]) -> list[ListItem]:
    numbers, items = _numbers(puzzle), []
    ordered = sorted(puzzle.answers, key=lambda a: (a.direction == "S", numbers[a.row, a.column]))
    for down, answers in groupby(ordered, key=lambda answer: answer.direction == "S"):
        first, *rest = (ListItem(text(a), str(numbers[a.row, a.column])) for a in answers)
        items += [
            first._replace(heading=pen.label("clues_down" if down else "clues_across")),
            *rest,
        ]
    return items


def _by_length(puzzle: Crossword, pen: Pen) -> list[ListItem]:
    """Alphabetical within each length, so that the order says nothing of where a word goes."""
    sheet, items = puzzle.sheet, []
    ordered = sorted(sheet.entries, key=lambda e: (len(e.cells), e.sort_key(sheet.language)))
    for length, entries in groupby(ordered, key=lambda entry: len(entry.cells)):
        first, *rest = (ListItem(entry.text, partial(tick_box, pen)) for entry in entries)
        heading = pen.label("letters" if length > 1 else "letters_one", count=length)
        items += [first._replace(heading=heading), *rest]
    return items
