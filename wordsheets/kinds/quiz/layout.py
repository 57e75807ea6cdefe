"""Each question over its choices, or beside a line to write on; and the same on a screen."""

import re
from functools import cached_property

from wordsheets.frozen import record
from wordsheets.kinds.quiz import Quiz, is_written
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Question
from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.lists import tick_box
from wordsheets.page.marks import (
    BASELINE,
    EMPTY,
    TEXT_HEIGHT,
    Block,
    Figure,
    Mark,
    Style,
    moved,
    read_as,
)
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    HANDWRITING,
    Fit,
    answer_line,
    baseline_in,
    instruct,
    number_at,
    number_width,
    sentence_style,
)
from wordsheets.play.gaps import chosen, gap_for, row, typed

_LONG_GAP = "_" * 8
_LINE_SHARE = 0.42  # The most of a row that its answer's line takes.


def lay_out(puzzle: Quiz, flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, _instruction(puzzle, flow.pen, "quiz"))

    def draw(fit: Fit) -> list[Block]:
        setter = _Setter(puzzle, flow, fit)
        return [setter.question(number, one) for number, one in enumerate(puzzle.questions, 1)]

    count = len(puzzle.questions)
    Rows(
        flow,
        sheet.right_to_left,
        count,
        draw,
        lambda fit: fit.size * 30,
        written_in=is_written(sheet),
    ).pour()


def _instruction(puzzle: Quiz, pen: Pen, picking: str) -> str:
    return puzzle.sheet.instructions or pen.label(
        "quiz_write" if is_written(puzzle.sheet) else picking
    )


@record
class _Setter:
    puzzle: Quiz
    flow: Flow
    fit: Fit

    @cached_property
    def _style(self) -> Style:
        return sentence_style(self.flow.pen, self.fit, self.puzzle.sheet.right_to_left)

    @cached_property
    def _left(self) -> float:
        return number_width(self.flow.pen, len(self.puzzle.questions), self._style.size * 1.25)

    @cached_property
    def _widest(self) -> float:
        bold = self._style._replace(bold=True)
        return max(self.flow.pen.width(entry.text, bold) for entry in self.puzzle.sheet.entries)

    def question(self, number: int, question: Question) -> Block:
        is_done = self.flow.key or question.entry == self.puzzle.example
        height, marks = (self._choices if question.choices else self._line)(question, is_done)
        size = self._style.size
        label = number_at(self.flow.pen, number, marks[0].y + size * BASELINE, size)
        return Block(max(height, self.fit.height), [label, *marks])

    def _prompt(self, text: str, right: float) -> Block:
        shown = text.replace("___", _LONG_GAP)
        return self.flow.pen.paragraph(shown, self._style, right - self._left, self._left)

    def _line(self, question: Question, is_done: bool) -> Block:
        """All are one length. The number of letters tells a word from others of its meaning."""
        pen, style, fit = self.flow.pen, self._style, self.fit
        start = fit.width - min(
            max(self._widest * HANDWRITING, style.size * 8), fit.width * _LINE_SHARE
        )
        prompt = self._prompt(
            f"{question.prompt}\N{NO-BREAK SPACE}{question.entry.lengths}", start - style.size
        )
        height = max(fit.height, prompt.height + style.size * 0.6)
        written = question.word if is_done else question.start
        line = answer_line(pen, start, fit.width, height, written, style._replace(bold=is_done))
        drop = baseline_in(height, style.size) + style.size * 0.3 - prompt.height
        return Block(line.height, moved(prompt.marks, 0, drop) + line.marks)

    def _choices(self, question: Question, is_done: bool) -> Block:
        pen, style, room = self.flow.pen, self._style, self.fit.width - self._left
        prompt, box = self._prompt(question.prompt, self.fit.width), tick_box(pen, style)
        indent, count = box.width + style.size * 0.4, len(question.choices)
        fits = int(room / (indent + self._widest + style.size * 0.5))
        across = count if fits >= count else 2 if fits >= 2 else 1
        marks, y = prompt.marks[:], prompt.height + style.size * 0.2
        for first in range(0, count, across):
            words = question.choices[first : first + across]
            rights = [is_done and word == question.word for word in words]
            texts = [
                pen.paragraph(word, style._replace(bold=is_right), room / across - indent, indent)
                for word, is_right in zip(words, rights, strict=True)
            ]
            for number, (text, is_right) in enumerate(zip(texts, rights, strict=True)):
                own = [read_as("Span", box, f" {EMPTY} "), *text.marks]
                own += [read_as("Span", self._tick(box), " ✓")] if is_right else []
                marks += moved(own, self._left + number * room / across, y)
            y += max(style.size * TEXT_HEIGHT, *(text.height for text in texts))
        foot, design = y + style.size * 0.35, pen.template
        rule = figures.line(
            (0, foot), (self.fit.width, foot), design.colours.trace, design.grid.line * 0.7
        )
        return Block(foot + style.size * 0.35, [*marks, rule])

    def _tick(self, box: Mark) -> Mark:
        side = box.width
        outline = (
            ("m", (side * 0.15, side * 0.5)),
            ("l", (side * 0.42, side * 0.8)),
            ("l", (side * 0.9, side * 0.15)),
        )
        return Figure(box.x, box.y, side, side, outline, self._style.colour, side / 6)


def play(puzzle: Quiz, pen: Pen) -> Play:
    instruction = _instruction(puzzle, pen, "play_quiz")
    if is_written(puzzle.sheet):
        return typed(instruction, (_typed_row(one, puzzle) for one in puzzle.questions))
    rows = [
        chosen(q.prompt, q.choices, q.word, done=q.entry == puzzle.example)
        for q in puzzle.questions
    ]
    return Play("choices", instruction, {"rows": rows})


def _typed_row(question: Question, puzzle: Quiz) -> dict[str, object]:
    entry, gap = question.entry, gap_for(question.entry)
    parts: list[str | list[str]] = [
        gap if part == "___" else part for part in re.split("(___)", question.prompt)
    ]
    parts += [] if gap in parts else [" ", gap]
    return row(
        entry,
        parts,
        start=question.start,
        note=entry.lengths,
        picture=None,
        done=entry == puzzle.example,
    )
