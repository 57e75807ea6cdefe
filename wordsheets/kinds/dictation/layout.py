"""Numbered lines for the pupil, the teacher's script, and the same on a screen."""

import math

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.reading_out import pour_test
from wordsheets.model.sheet import Options
from wordsheets.page.flow import Flow
from wordsheets.page.lines import (
    PITCH,
    line_pitch,
    number_on_line,
    pour_scaled,
    writing_line,
    written_size,
)
from wordsheets.page.marks import TEXT_HEIGHT, Block, Style
from wordsheets.page.pen import Pen
from wordsheets.page.writing import instruct, number_width
from wordsheets.play.gaps import dictated, tested

_WIDER = 1.2  # Than print of the same size, a child writes.


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet, pen, count = puzzle.sheet, flow.pen, len(puzzle.questions)
    if flow.key:
        instruct(flow, pen.label("dictation_key"))
        pour_test(puzzle, flow, lambda question: (question.prompt, question.word))
        return
    instruct(flow, sheet.instructions or pen.label("dictation"))
    left, usual = number_width(pen, count, pen.body.size), line_pitch(flow, PITCH[sheet.skill])
    # Every sentence has as many lines as the longest, so that they say nothing of any.
    longest = max(pen.width(q.prompt, Style(written_size(usual), "")) for q in puzzle.questions)
    lines = math.ceil(longest * _WIDER / (flow.width - left))

    def row(number: int, pitch: float) -> Block:
        marks = [number_on_line(flow, number, pitch)]
        for line in range(lines):
            marks += writing_line(flow, left, line, pitch, guided=sheet.skill == "easy")
        return Block(lines * pitch, marks)

    def draw(scale: float) -> list[Block]:
        pitch = max(
            line_pitch(flow, PITCH[sheet.skill] * scale), pen.body.size * TEXT_HEIGHT * 1.15
        )
        return [row(number, pitch) for number in range(1, count + 1)]

    pour_scaled(flow, draw, sheet.right_to_left)


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    words = [dictated(question.entry, question.prompt) for question in puzzle.questions]
    instruction = puzzle.sheet.instructions or pen.label("dictation")
    return tested(puzzle.sheet, instruction, words, whole=True)
