"""A word search's student page and key. Both work out the same plan, so their grids line up."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from wordsheets.grid.cells import Direction, size_of
from wordsheets.kinds.wordsearch import wording
from wordsheets.kinds.wordsearch.drawing import Drawing, padding_of
from wordsheets.kinds.wordsearch.puzzle import WordSearch
from wordsheets.model.entries import Entry
from wordsheets.model.puzzle import Answer
from wordsheets.page import figures
from wordsheets.page.columns import Columns
from wordsheets.page.fitting import GridRoom, key_list_sizes, list_sizes, make_room, pour_below
from wordsheets.page.flow import Flow
from wordsheets.page.lists import BULLET, ListItem, bullet_top, list_of, tick_box
from wordsheets.page.marks import Block, Mark, Style, mirrored
from wordsheets.page.pen import Pen

_SHORT_LIST = 12
_ENLARGEMENT = 1.25
_ADVICE = 'This page can hold up to {size} ("size: {size.typed}"). Use that with fewer words'


def lay_out(puzzle: WordSearch, flow: Flow) -> None:
    (_key_page if flow.key else _student_page)(puzzle, flow)


def _student_page(puzzle: WordSearch, flow: Flow) -> None:
    room, drawing, words = _plan(puzzle, flow)
    room.insist_on_legible(drawing.cell, puzzle.sheet.place("size"), _ADVICE)
    flow.add(room.centred(drawing.cell, drawing.plain()))
    _below_grid(flow, words, _message_blanks(puzzle, flow))


def _key_page(puzzle: WordSearch, flow: Flow) -> None:
    room, drawing, _ = _plan(puzzle, flow)
    if flow.compact:
        room.insist_on_legible(drawing.cell, puzzle.sheet.place("size"), _ADVICE)
    flow.add(room.centred(drawing.cell, drawing.keyed()))
    message = _message_solution(puzzle, flow)
    left = flow.room - flow.gap - _height(message) + 0.01
    _below_grid(flow, _key_list(puzzle, flow, left), message)


def _key_list(puzzle: WordSearch, flow: Flow, room: float) -> Columns:
    """The most handsome that fits. One that needs a page of its own may as well be large."""
    items, tried = _answer_items(puzzle, flow.pen), []
    for columns in chain(_enlarged(puzzle, flow, items), _arrangements(puzzle, flow, items)):
        if columns.height <= room:
            return columns
        tried.append(columns)
    shortest = _shortest_key_list(puzzle, flow)
    if shortest.height <= room:
        return shortest
    return next((columns for columns in tried if columns.height <= flow.fresh_room), shortest)


def _plan(puzzle: WordSearch, flow: Flow) -> tuple[GridRoom, Drawing, Columns | None]:
    """Writes the instruction, then settles the size of the grid and of the pupil's list."""
    sheet, pen = puzzle.sheet, flow.pen
    if not flow.compact:
        _instruct(flow, wording.instruction(sheet, pen), wording.arrows(sheet))
    flow.skip(flow.gap * 0.7)
    make_room(flow)
    letters = sorted(sheet.shown(cell) for cell in set().union(*puzzle.grid) if cell)
    room = GridRoom(flow, size_of(puzzle.grid), 2 * padding_of(puzzle, pen.template), letters)
    for_key = _shortest_key_list(puzzle, flow).height + _height(_message_solution(puzzle, flow))
    blanks = 0 if flow.compact else _height(_message_blanks(puzzle, flow))
    if sheet.options.show == "none" or flow.compact:
        cell, words = room.choose([max(for_key, blanks)]), None
    else:
        items = [_word_item(entry, sheet.options.show == "clues", pen) for entry in sheet.entries]
        cell, words = room.share(_arrangements(puzzle, flow, items), for_key, blanks)
        spare = (c for c in _enlarged(puzzle, flow, items) if room.cell(c.height + blanks) >= cell)
        words = next(spare, words)
    return room, Drawing(puzzle, pen.template, cell, room.lettering(cell)), words


def _arrangements(puzzle: WordSearch, flow: Flow, items: list[ListItem]) -> Iterator[Columns]:
    """Ways to set a list, from the most handsome to the shortest."""
    sizes, right_to_left = list_sizes(flow), puzzle.sheet.right_to_left
    yield list_of(flow, items, sizes[0], right_to_left, most=max(3, -(-len(items) // 5)))
    for size in sizes:
        yield list_of(flow, items, size, right_to_left)


def _enlarged(puzzle: WordSearch, flow: Flow, items: list[ListItem]) -> Iterator[Columns]:
    """A short list in larger type, for a page with room to spare."""
    if len(items) <= _SHORT_LIST and puzzle.sheet.options.show != "clues":
        size = flow.pen.template.text.list * _ENLARGEMENT
        yield list_of(flow, items, size, puzzle.sheet.right_to_left, most=3)


def _shortest_key_list(puzzle: WordSearch, flow: Flow) -> Columns:
    size = key_list_sizes(flow)[-1]
    return list_of(flow, _answer_items(puzzle, flow.pen), size, puzzle.sheet.right_to_left)


def _instruct(flow: Flow, text: str, directions: list[Direction]) -> None:
    """The arrows go at the end of the line, or under a sentence that they would squeeze."""
    pen, size = flow.pen, flow.pen.body.size
    pitch = size * 1.45
    width = min(len(directions) * pitch, flow.width)
    beside = width < flow.width * 0.4
    paragraph = pen.paragraph(text, pen.body, flow.width - width - size if beside else flow.width)
    if not beside or paragraph.height > flow.room:
        flow.write(paragraph)
        paragraph = Block(pen.leading(pen.body), [])
    pitch, top = width / len(directions), bullet_top(pen.body, size * 0.9)
    left = flow.width - width + pitch - size if beside else 0
    arrows = [
        figures.arrow((left + index * pitch, top), size * 0.9, direction, pen.body.colour)
        for index, direction in enumerate(directions)
    ]
    flow.add(Block(paragraph.height, [*paragraph.marks, *arrows]))


def _below_grid(flow: Flow, words: Columns | None, message: list[Block]) -> None:
    pour_below(flow, words)
    for block in message:
        flow.add(block)


def _word_item(entry: Entry, by_clue: bool, pen: Pen) -> ListItem:
    lead = partial(tick_box, pen)
    if by_clue and entry.clue:
        return ListItem(entry.clue_with_lengths, lead)
    return ListItem(entry.text, lead)


def _answer_items(puzzle: WordSearch, pen: Pen) -> list[ListItem]:
    def item(answer: Answer) -> ListItem:
        start = pen.label("position", row=answer.row, column=answer.column)
        aside = f"{start} · {pen.label('bonus_word')}" if answer.bonus else start
        return ListItem(answer.word, partial(_arrow, answer.direction), aside)

    return [item(answer) for answer in puzzle.answers]


def _arrow(direction: Direction, style: Style) -> Mark:
    side = style.size * BULLET
    return figures.arrow((0, bullet_top(style, side)), side, direction, style.colour)


def _message_blanks(puzzle: WordSearch, flow: Flow) -> list[Block]:
    """A line for each letter, grouped into words."""
    sheet, pen = puzzle.sheet, flow.pen
    if not sheet.options.message:
        return []
    height = pen.template.spacing.writing * 0.8
    pitch, rows, x = height * 0.72, [Block(height, [])], 0.0
    for length in filter(None, (len(sheet.cells(w)) for w in sheet.options.message.split())):
        for index in range(length):
            if x and x + pitch * (length if index == 0 else 1) > flow.width:
                rows.append(Block(height, []))
                x = 0
            ends = (x, height - 2), (x + pitch * 0.8, height - 2)
            rows[-1].marks.append(figures.line(*ends, pen.body.colour, pen.template.grid.line))
            x += pitch
        x += pitch * 0.8
    if sheet.right_to_left != pen.right_to_left:
        rows = [Block(height, mirrored(row.marks, flow.width)) for row in rows]
    return [
        Block(flow.gap / 2, []),
        pen.paragraph(pen.label("message"), pen.body, flow.width),
        *rows,
    ]


def _message_solution(puzzle: WordSearch, flow: Flow) -> list[Block]:
    pen = flow.pen
    if not puzzle.sheet.options.message:
        return []
    text = f"{pen.label('message_key')} {puzzle.sheet.options.message}"
    style = pen.body._replace(bold=True)
    lines = pen.wrap(text, style, flow.width)
    blocks = [Block(pen.leading(style), [pen.text(0, 0, line, style)]) for line in lines]
    return [Block(flow.gap / 2, []), *blocks]


def _height(blocks: list[Block]) -> float:
    return sum(block.height for block in blocks)
