"""Each word over its clue and sentence, with a box for each day, on paper and on a screen."""

from functools import cached_property

from wordsheets.frozen import record
from wordsheets.language.letters import clusters_in
from wordsheets.model.entries import Entry
from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.model.showing import shows_pictures
from wordsheets.model.teaching import Parts, in_parts, patterns_of
from wordsheets.page import figures
from wordsheets.page.art import drawn
from wordsheets.page.flow import Flow
from wordsheets.page.lists import tick_box
from wordsheets.page.marks import Block, Style, moved
from wordsheets.page.pen import Pen
from wordsheets.page.rows import Rows
from wordsheets.page.writing import (
    PICTURE_ROW,
    Fit,
    instruct,
    list_style,
    small_print,
    with_headings,
)

_ENLARGED = 1.2


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet = puzzle.sheet
    instruct(flow, sheet.instructions or flow.pen.label("spelling_list"))
    table = _Table(sheet, flow.pen)
    count = len(sheet.entries)
    Rows(
        flow,
        sheet.right_to_left,
        count,
        table.rows,
        table.needs,
        headings=lambda fit: {0: table.header(fit)},
        least_height=PICTURE_ROW if sheet.pictures else 0,
        written_in=False,
    ).pour()


@record
class _Table:
    sheet: Sheet[Options]
    pen: Pen

    @cached_property
    def _day_style(self) -> Style:
        text = self.pen.template.text
        return self.pen.style(max(text.small, text.smallest), colour=self.pen.small.colour)

    def _days(self, fit: Fit) -> tuple[list[str], float]:
        """Their names, or their initials where those would crowd the words; and the pitch."""
        names = self.pen.label("days").split()
        for days in (names, [clusters_in(name)[0] for name in names]):
            widest = max((self.pen.width(day, self._day_style) for day in days), default=0)
            pitch = max(widest + self._day_style.size * 0.4, fit.size * 1.4)
            if pitch * len(days) < fit.width * 0.48:
                break
        return days, pitch

    def _side(self, fit: Fit) -> float:
        return min(fit.height * 0.88, fit.width / 7) if self.sheet.pictures else 0

    def needs(self, fit: Fit) -> float:
        style, (days, pitch) = self.pen.style(fit.size * _ENLARGED, True), self._days(fit)
        long = any(entry.clue or entry.sentence for entry in self.sheet.entries)
        widest = max(self.pen.width(entry.text, style) for entry in self.sheet.entries)
        return (
            max(widest, fit.size * 14 if long else 0)
            + (len(days) + 0.5) * pitch
            + self._side(fit) * 1.2
        )

    def header(self, fit: Fit) -> Block:
        (days, pitch), style = self._days(fit), self._day_style
        height, left = style.size * 1.5, fit.width - pitch * len(days)
        named = (
            self.pen.centred(left + (n + 0.5) * pitch, height / 2, day, style)
            for n, day in enumerate(days)
        )
        design = self.pen.template
        return Block(
            height,
            [
                *named,
                figures.line((0, height), (fit.width, height), design.edge, design.grid.border),
            ],
        )

    def rows(self, fit: Fit) -> list[Block]:
        entries, labels = self._parts
        return with_headings(self.pen, [self._row(one, fit) for one in entries], labels, fit.width)

    @cached_property
    def _parts(self) -> Parts:
        return in_parts(self.sheet)

    @cached_property
    def _is_bold(self) -> bool:
        """A pattern stands out from plain letters."""
        return not patterns_of(self.sheet)

    def _row(self, entry: Entry, fit: Fit) -> Block:
        pen, design, (days, pitch) = self.pen, self.pen.template, self._days(fit)
        room, style = (
            fit.width - (len(days) + 0.3) * pitch - self._side(fit) * 1.2,
            list_style(pen, fit.size * _ENLARGED, self.sheet.right_to_left, self._is_bold),
        )
        marks, height = [], 0.0
        word = pen.paragraph(
            entry.text, pen.shrunk(entry.text, style, room, design.text.smallest), room
        )
        notes = (
            small_print(pen, text, fit, 0, fit.width - room) for text in _notes(entry, self.sheet)
        )
        for block in (word, *notes):
            marks += moved(block.marks, 0, height)
            height += block.height
        whole = max(fit.height, height + fit.size * 0.3)
        box = tick_box(pen, pen.style(fit.size * 1.15))
        left, top = (
            fit.width - pitch * len(days) + (pitch - box.width) / 2,
            (whole - box.height) / 2,
        )
        boxes = (box._replace(x=left + n * pitch, y=top) for n in range(len(days)))
        rule = figures.line(
            (0, whole), (fit.width, whole), design.colours.trace, design.grid.line * 0.7
        )
        side = self._side(fit)
        picture = drawn(pen, entry.picture, 0, (whole - side) / 2, side)
        return Block(
            whole, [*picture, *moved(marks, side * 1.2, (whole - height) / 2), *boxes, rule]
        )


def _notes(entry: Entry, sheet: Sheet[Options]) -> list[str]:
    """In a week, the word bank's clue is for a later day, and would crowd the list."""
    if shows_pictures(sheet):
        return []
    is_spare = sheet.weekday and entry.sentence and "clue" in entry.suggested
    return [entry.full_sentence] if is_spare else [entry.clue, entry.full_sentence]


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    entries, labels = in_parts(puzzle.sheet)
    words = [
        {"word": e.text, "notes": _notes(e, puzzle.sheet), "picture": e.picture}
        | {"heading": pen.label(labels[at]) if at in labels else ""}
        for at, e in enumerate(entries)
    ]
    return Play(
        "list",
        puzzle.sheet.instructions or pen.label("spelling_list"),
        {"words": words, "days": pen.label("days").split()},
    )
