"""The shuffled words over numbered lines; for beginners, the alphabet too."""

from wordsheets.language.languages import alphabet_for
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page import figures
from wordsheets.page.columns import column_width, pour_blocks
from wordsheets.page.flow import Flow
from wordsheets.page.marks import Block, Letters, Style
from wordsheets.page.writing import (
    answer_line,
    instruct,
    list_style,
    number_width,
    row_height,
    word_bank,
)

_HANDWRITING = 1.6  # How much wider than print a child writes.


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet, pen = puzzle.sheet, flow.pen
    instruct(flow, sheet.instructions or pen.label("alphabetical"))
    if not flow.compact:
        if sheet.skill == "easy":
            _alphabet_strip(sheet, flow)
        word_bank(flow, (question.prompt for question in puzzle.questions), sheet.right_to_left)
    style = list_style(pen, sheet.right_to_left)._replace(bold=True)
    left = number_width(pen, len(sheet.entries))
    widest = max(pen.width(entry.text, style) for entry in sheet.entries)
    needed = left + widest * (1 if flow.compact else _HANDWRITING)
    rows, height = [], row_height(flow)
    overflows = len(sheet.entries) * height > flow.room
    across = 2 if overflows and needed <= column_width(flow, 2) else 1
    for number, question in enumerate(puzzle.questions, 1):
        line = answer_line(
            pen, left, column_width(flow, across), height, question.word * flow.key, style
        )
        label = pen.text(0, max(height - pen.body.size * 1.35, 0), str(number), pen.body)
        rows.append(Block(line.height, [label, *line.marks]))
    pour_blocks(flow, rows, across, sheet.right_to_left)


def _alphabet(sheet: Sheet[Options]) -> list[str]:
    language = sheet.language
    alphabet = alphabet_for(language, [cell for entry in sheet.entries for cell in entry.cells])
    if alphabet is language.alphabet:
        return list(alphabet)
    letters = {*alphabet, *(entry.cells[0] for entry in sheet.entries)}
    return sorted(letters, key=lambda letter: language.sort_key((letter,), letter))


def _alphabet_strip(sheet: Sheet[Options], flow: Flow) -> None:
    pen, design = flow.pen, flow.pen.template
    letters = [sheet.shown(letter) for letter in _alphabet(sheet)]
    style = Style(design.text.body, design.colours.ink)
    narrowest = max(pen.width(letter, style) for letter in letters) + style.size * 0.3
    rows = -(-len(letters) // max(int(flow.width / narrowest), 1))
    per_row = -(-len(letters) // rows)
    pitch, height = flow.width / per_row, style.size * 1.9
    baseline = height / 2 + pen.baseline(letters, style)
    for first in range(0, len(letters), per_row):
        cells = [(letter, style) for letter in letters[first : first + per_row]]
        boxes = [
            figures.box((n * pitch, 0), (pitch, height), design.colours.rule, design.grid.line)
            for n in range(len(cells))
        ]
        ordered = tuple(cells[::-1] if sheet.right_to_left else cells)
        row = Letters(0, 0, len(cells) * pitch, height, baseline, ordered)
        flow.add(Block(height, [*boxes, row]), sheet.right_to_left)
    flow.skip(flow.gap)
