"""Handwriting lines for the pupil, the teacher's script, and the test on a screen."""

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.reading_out import pour_test
from wordsheets.model.sheet import Options
from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.marks import BASELINE, TEXT_HEIGHT, Block, Mark, moved
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    Fit,
    hand_size,
    instruct,
    least_hand,
    number_width,
    row_number,
    ruling,
)
from wordsheets.play.gaps import dictated, tested

_LETTERS = 13  # A line must hold this many, so that its length says nothing of any word.


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet, pen, count = puzzle.sheet, flow.pen, len(puzzle.questions)
    if flow.key:
        has_more = any(entry.sentence or entry.clue for entry in sheet.entries)
        instruct(flow, pen.label("spelling_test_key" if has_more else "spelling_test_bare_key"))
        pour_test(puzzle, flow, lambda q: (q.word, q.entry.full_sentence or q.entry.clue))
        return
    _instruct_and_score(flow, sheet.instructions or pen.label("spelling_test"), count)
    Rows(
        flow,
        sheet.right_to_left,
        count,
        draw=lambda fit: [_line(number, count, flow, fit) for number in range(1, count + 1)],
        needs=lambda fit: _LETTERS * 0.5 * max(least_hand(flow), hand_size(flow, fit.height) * 0.8),
        least_height=least_hand(flow) * TEXT_HEIGHT,
    ).pour()


def _instruct_and_score(flow: Flow, text: str, count: int) -> None:
    if flow.has_score:
        instruct(flow, text)
        return
    pen, style, design = flow.pen, flow.pen.body, flow.pen.template
    height, pad = style.size * 2.6, style.size * 0.7
    label, total = (
        pen.text(0, 0, pen.label("score"), style._replace(bold=True)),
        pen.text(0, 0, f"/ {count}", style),
    )
    width = min(label.width + total.width + style.size * 3 + 2 * pad, flow.width)
    left, top = flow.width - width, (height - label.height) / 2
    marks: list[Mark] = [
        figures.box(
            (left, 0),
            (width, height),
            design.edge,
            design.grid.border,
            radius=min(pad / 1.5, design.grid.corner),
        ),
        label._replace(x=left + pad, y=top),
        total._replace(x=flow.width - pad - total.width, y=top),
    ]
    words = pen.paragraph(text, style, max(left - pad, 1))
    if left < flow.width * 0.45 or words.height > 2 * height:
        instruct(flow, text)
        words = Block(0, [])
    flow.add(
        Block(
            max(height, words.height),
            marks + moved(words.marks, 0, max(height - words.height, 0) / 2),
        )
    )
    flow.skip(flow.gap * 0.4)


def _line(number: int, count: int, flow: Flow, fit: Fit) -> Block:
    size, left = hand_size(flow, fit.height * 0.8), number_width(flow.pen, count, fit.size)
    baseline = (fit.height - size * TEXT_HEIGHT) / 2 + size * BASELINE
    label = row_number(flow.pen, number, min(baseline + fit.size * 0.42, fit.height), fit.size)
    return Block(fit.height, [label, *ruling(flow.pen, left, fit.width, baseline, size)])


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    words = [dictated(q.entry, q.entry.full_sentence or q.entry.clue) for q in puzzle.questions]
    return tested(puzzle.sheet, puzzle.sheet.instructions or pen.label("spelling_test"), words)
