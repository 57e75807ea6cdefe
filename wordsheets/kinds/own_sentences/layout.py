"""Each word, with lines beside it and under it."""

from wordsheets.kinds.own_sentences import OwnSentences
from wordsheets.model.entries import Entry
from wordsheets.model.teaching import with_review_last
from wordsheets.page.flow import Flow
from wordsheets.page.lines import (
    beside_pictures,
    line_pitch,
    number_on_line,
    on_line,
    pour_scaled,
    with_picture,
    writing_line,
)
from wordsheets.page.marks import TEXT_HEIGHT, Block, Mark
from wordsheets.page.writing import instruct, list_style, number_width, with_headings

_WORD_SHARE = 0.4  # Of the width. A longer word has a line of its own.


def lay_out(puzzle: OwnSentences, flow: Flow) -> None:
    sheet, pen = puzzle.sheet, flow.pen
    instruct(flow, sheet.instructions or pen.label("own_sentences"))
    entries, labels = with_review_last(sheet)
    part = beside_pictures(flow, bool(sheet.pictures))

    def draw(scale: float) -> list[Block]:
        pitch = line_pitch(flow, puzzle.pitch * scale)
        rows = [
            with_picture(_row(puzzle, part, number, entry, pitch), entry.picture, part, flow)
            for number, entry in enumerate(entries, 1)
        ]
        return with_headings(pen, rows, labels, flow.width)

    pour_scaled(flow, draw, sheet.right_to_left)


def _row(puzzle: OwnSentences, flow: Flow, number: int, entry: Entry, pitch: float) -> Block:
    sheet, pen, text = puzzle.sheet, flow.pen, flow.pen.template.text
    size = max(min(pitch * 0.5, text.largest), text.list)
    pitch = max(pitch, size * TEXT_HEIGHT * 1.15)
    style, left = (
        list_style(pen, size, sheet.right_to_left),
        number_width(pen, len(sheet.entries), size),
    )
    words = pen.wrap(entry.text, style, flow.width - left)
    start = left + pen.width(entry.text, style) + size
    is_beside = start < flow.width * _WORD_SHARE
    first = 0 if is_beside else len(words)
    lefts = [start if is_beside else left, *[left] * (puzzle.lines - 1)]
    done = (
        pen.wrap(entry.full_sentence, style, flow.width - lefts[0])
        if entry == puzzle.example
        else []
    )
    lefts += [left] * (len(done) - len(lefts))
    marks: list[Mark] = [number_on_line(flow, number, pitch)]
    marks += (on_line(flow, left, n, pitch, line, style) for n, line in enumerate(words))
    for n, x in enumerate(lefts):
        marks += writing_line(flow, x, first + n, pitch, guided=sheet.skill == "easy")
    soft = style._replace(colour=pen.template.colours.soft)
    marks += (on_line(flow, lefts[n], first + n, pitch, line, soft) for n, line in enumerate(done))
    return Block((first + len(lefts)) * pitch + size * 0.15, marks)
