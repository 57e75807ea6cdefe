"""The shuffled words over numbered lines, on paper and on a screen."""

from wordsheets.language.languages import alphabet_for
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.marks import Block, Letters, Style, read_as
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    HANDWRITING,
    Fit,
    instruct,
    list_style,
    number_width,
    numbered_line,
)
from wordsheets.play.gaps import gap_for, row, typed


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet, pen, count = puzzle.sheet, flow.pen, len(puzzle.questions)
    instruct(flow, sheet.instructions or pen.label("alphabetical"))
    if sheet.skill == "easy" and not flow.compact:
        _alphabet_strip(sheet, flow)

    def draw(fit: Fit) -> list[Block]:
        style = list_style(pen, fit.size, sheet.right_to_left, bold=True)
        numbered = enumerate(puzzle.questions, 1)
        return [
            numbered_line(
                flow, n, count, fit, q.word if flow.key or q.entry == puzzle.example else "", style
            )
            for n, q in numbered
        ]

    def needs(fit: Fit) -> float:
        widest = max(pen.width(entry.text, pen.style(fit.size, True)) for entry in sheet.entries)
        return number_width(pen, count, fit.size) + widest * (1.05 if flow.compact else HANDWRITING)

    bank = [question.prompt for question in puzzle.questions]
    Rows(flow, sheet.right_to_left, count, draw, needs, bank, pictures=sheet.pictures).pour()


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
        strip = Letters(0, 0, len(cells) * pitch, height, baseline, ordered)
        said = " ".join(letters[first : first + per_row])
        flow.add(Block(height, [*boxes, read_as("Span", strip, said)]), sheet.right_to_left)
    flow.skip(flow.gap)


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    rows = (
        row(q.entry, [gap_for(q.entry)], picture=None, done=q.entry == puzzle.example)
        for q in puzzle.questions
    )
    bank = [(q.prompt, puzzle.sheet.pictures.get(q.prompt)) for q in puzzle.questions]
    return typed(puzzle.sheet.instructions or pen.label("alphabetical"), rows, bank=bank)
