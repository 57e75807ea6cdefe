"""Numbered sentences with gaps that are all one length, on paper and on a screen."""

import re
from collections.abc import Iterator
from functools import cached_property

from wordsheets.frozen import record
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Options
from wordsheets.model.showing import has_word_bank
from wordsheets.page.flow import Flow
from wordsheets.page.marks import BASELINE, Block, Style, moved
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    HANDWRITING,
    Fit,
    baseline_in,
    gap_line,
    instruct,
    least_row_height,
    number_width,
    row_number,
    sentence_style,
)
from wordsheets.play.gaps import gap_for, row, typed

_WIDEST_GAP = 0.5  # Of a line.


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet, count = puzzle.sheet, len(puzzle.questions)
    instruct(flow, sheet.instructions or flow.pen.label("gap_fill"))

    def draw(fit: Fit) -> list[Block]:
        setter = _Setter(puzzle, flow, fit)
        return [setter.sentence(n, question) for n, question in enumerate(puzzle.questions, 1)]

    bank = sheet.in_order() if has_word_bank(sheet) else []
    Rows(
        flow,
        sheet.right_to_left,
        count,
        draw,
        lambda fit: fit.size * 30,
        bank,
        pictures=sheet.pictures,
    ).pour()


@record
class _Setter:
    puzzle: Puzzle[Options]
    flow: Flow
    fit: Fit

    @cached_property
    def _style(self) -> Style:
        return sentence_style(self.flow.pen, self.fit, self.puzzle.sheet.right_to_left)

    @cached_property
    def _left(self) -> float:
        return number_width(self.flow.pen, len(self.puzzle.questions), self._style.size)

    @cached_property
    def _gap(self) -> float:
        pen, style = self.flow.pen, self._style._replace(bold=True)
        widest = max(pen.width(entry.word, style) for entry in self.puzzle.sheet.entries)
        return min(
            max(widest * HANDWRITING, style.size * 5), (self.fit.width - self._left) * _WIDEST_GAP
        )

    def sentence(self, number: int, question: Question) -> Block:
        pen, style = self.flow.pen, self._style
        pitch = max(
            min(self.fit.height, style.size * 2.1), least_row_height(self.flow), style.size * 1.5
        )
        is_done = self.flow.key or question.entry == self.puzzle.example
        written = question.entry.word if is_done else question.start
        marks, y = [row_number(pen, number, pitch, style.size)], 0.0
        for line in self._lines(question.prompt):
            height = pitch
            for x, text in line:
                if text is None:
                    gap = gap_line(
                        pen, x, x + self._gap, pitch, written, style._replace(bold=self.flow.key)
                    )
                    marks, height = marks + moved(gap.marks, 0, y), max(height, gap.height)
                else:
                    top = y + baseline_in(pitch, style.size) - style.size * BASELINE
                    marks.append(pen.text(x, top, text, style))
            y += height
        return Block(max(y + (style.size * 0.3 if y > pitch else 0), self.fit.height), marks)

    def _lines(self, prompt: str) -> list[list[tuple[float, str | None]]]:
        """Each line's runs of text, and its gaps as None, with where they start."""
        pen, style, right = self.flow.pen, self._style, self.fit.width
        lines: list[list[tuple[float, str | None]]] = [[]]
        end = self._left
        for space, piece, room in self._pieces(prompt):
            start, before = lines[-1][-1] if lines[-1] else (self._left, None)
            if piece is not None and before is not None:
                longer = before + space + piece
                if (reach := start + pen.width(longer, style)) <= right:
                    lines[-1][-1], end = (start, longer), reach
                    continue
            width = self._gap if piece is None else pen.width(piece, style)
            start = end + (style.size * (0.35 if space else 0.1) if lines[-1] else 0)
            if lines[-1] and (start + width + room > right or None not in (piece, before)):
                lines.append([])
                start = self._left
            lines[-1].append((start, piece))
            end = start + width
        return lines

    def _pieces(self, prompt: str) -> Iterator[tuple[str, str | None, float]]:
        """The words and gaps, each with the space before it and room for punctuation after."""
        parts, width = prompt.split("___"), self.fit.width - self._left
        for number, part in enumerate(parts):
            if number:
                yield (
                    " " if parts[number - 1].endswith(" ") else "",
                    None,
                    self._style.size if part[:1] not in " " else 0,
                )
            pieces = self.flow.pen.pieces(part.strip(), self._style, width) if part.strip() else ()
            for n, (space, piece) in enumerate(pieces):
                yield space if n else (" " if part.startswith(" ") else ""), piece, 0


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    def parts(question: Question) -> list[str | list[str]]:
        gap = gap_for(question.entry)[::-1]  # A sentence shows the word without its brackets.
        return [gap if part == "___" else part for part in re.split("(___)", question.prompt)]

    sheet = puzzle.sheet
    rows = (
        row(q.entry, parts(q), start=q.start, picture=None, done=q.entry == puzzle.example)
        for q in puzzle.questions
    )
    bank = [
        (word, sheet.pictures.get(word))
        for word in (sheet.in_order() if has_word_bank(sheet) else [])
    ]
    return typed(puzzle.sheet.instructions or pen.label("gap_fill"), rows, bank=bank)
