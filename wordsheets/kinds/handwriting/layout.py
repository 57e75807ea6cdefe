"""Each word in black, then in grey to trace, and then room to copy it.

The lines are ruled to the font's own heights, so that any font sits on them.
"""

from functools import cached_property
from statistics import median
from typing import NamedTuple

from wordsheets.frozen import record
from wordsheets.kinds.handwriting import Handwriting
from wordsheets.language.letters import clusters_in, is_letter, main_script
from wordsheets.model.entries import Entry
from wordsheets.model.teaching import in_parts
from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.lines import PITCH, beside_pictures, line_pitch, pour_scaled, with_picture
from wordsheets.page.marks import BASELINE, TEXT_HEIGHT, Block, Mark, Style, moved
from wordsheets.page.writing import instruct, with_headings

# A small letter with a flat top, a tall one, and one with a tail.
_MODELS = {"Latin": "xlp", "Greek": "κλρ", "Cyrillic": "хбр"}
_SIZE = 0.85  # Of the distance between the lines of a sentence, at the same skill.
_SPACE = 0.9  # Ems between words.
_DOT = 0.062  # Ems.
_MOST_ON_A_LINE = 4
_COPIED = 1.25  # How much wider a child's copy is.


class Heights(NamedTuple):
    """In ems from the baseline. A script without small letters has no `small`."""

    tall: float
    small: float
    tail: float


def lay_out(puzzle: Handwriting, flow: Flow) -> None:
    sheet, (entries, labels) = puzzle.sheet, in_parts(puzzle.sheet)
    has_dots = puzzle.dotted and _Ruled(puzzle, flow, 1).knows_starts
    instruct(
        flow,
        sheet.instructions or flow.pen.label("handwriting_dots" if has_dots else "handwriting"),
    )

    part = beside_pictures(flow, bool(sheet.pictures))

    def draw(scale: float) -> list[Block]:
        ruled = _Ruled(puzzle, part, scale)
        for is_roomy in (True, False):
            rows = [with_picture(ruled.row(e, is_roomy), e.picture, part, flow) for e in entries]
            rows = with_headings(flow.pen, rows, labels, flow.width)
            if sum(row.height for row in rows) <= flow.room:
                break
        return rows

    pour_scaled(flow, draw, sheet.right_to_left)


@record
class _Ruled:
    puzzle: Handwriting
    flow: Flow
    scale: float

    @cached_property
    def _style(self) -> Style:
        """Not spaced out, which would break the joins."""
        sheet, pen = self.puzzle.sheet, self.flow.pen
        size = line_pitch(self.flow, PITCH[sheet.skill]) * _SIZE * self.scale
        least = pen.template.text.smallest
        style = Style(
            max(size, least),
            pen.body.colour,
            right_to_left=sheet.right_to_left,
            hand=self.puzzle.hand,
        )
        words = [word for entry in sheet.entries for word in entry.word.split()]
        widest = max(words, key=lambda word: pen.width(word, style))
        return pen.shrunk(widest, style, self.flow.width * 0.98, max(style.size * 0.6, least))

    @property
    def knows_starts(self) -> bool:
        return any(
            self.flow.pen.ruler.starts(e.word, self._style) for e in self.puzzle.sheet.entries
        )

    @cached_property
    def _heights(self) -> Heights:
        def ink(text: str) -> tuple[float, float]:
            return self.flow.pen.ruler.ink(text, self._style._replace(size=1))

        letters = [
            c for e in self.puzzle.sheet.entries for c in clusters_in(e.word) if is_letter(c)
        ]
        if models := _MODELS.get(main_script(letters)):
            # A round stroke goes a little past its line, by as much at the top as at the foot.
            (small, past), (tall, _), (_, tail) = map(ink, models)
            return Heights(tall - past, small - past, tail - past)
        above, below = zip(*map(ink, letters or ["x"]), strict=True)
        return Heights(median(above), 0, max(below))

    @cached_property
    def _reach(self) -> tuple[float, float]:
        """The room that a line has above its baseline, and below."""
        ruler, size = self.flow.pen.ruler, self._style.size
        above, below = zip(
            *(ruler.ink(e.word, self._style) for e in self.puzzle.sheet.entries), strict=True
        )
        top = max(*above, size * max(self._heights.tall, BASELINE))
        return top, max(*below, size * max(self._heights.tail, TEXT_HEIGHT - BASELINE))

    def row(self, entry: Entry, is_roomy: bool) -> Block:
        """It is copied on the next line, unless room is short and it fits three times on one."""
        pen, style, room = self.flow.pen, self._style, self.flow.width
        width = pen.width(entry.word, style) + style.size * _SPACE
        if not is_roomy and (fits := int((room - width * _COPIED) / width)) >= 2:
            lines = [[entry.word] * min(fits, max(int(room * 0.6 / width), 2))]
        elif 2 * width - style.size * _SPACE <= room:
            lines = [[entry.word] * max(min(int(room / width), _MOST_ON_A_LINE), 2), []]
        else:
            parts = pen.wrap(entry.word, style, room)
            lines = [*([part] for part in parts * 2), *([] for _ in parts)]
        black = 1 if len(lines) < 3 else len(lines) // 3
        pitch, marks = sum(self._reach) + style.size * 0.2, list[Mark]()
        for number, words in enumerate(lines):
            marks += moved(self._line(words, width, number < black), 0, number * pitch)
        return Block(len(lines) * pitch, marks)

    def _line(self, words: list[str], pitch: float, has_model: bool) -> list[Mark]:
        pen, style, y = self.flow.pen, self._style, self._reach[0]
        marks: list[Mark] = []
        for number, word in enumerate(words):
            is_model, x = has_model and number == 0, number * pitch
            own = style if is_model else style._replace(colour=pen.template.colours.trace)
            marks.append(pen.text(x, y - style.size * BASELINE, word, own))
            marks += self._dots(word, x, y) if self.puzzle.dotted and not is_model else ()
        return marks + self._ruling(y)

    def _ruling(self, baseline: float) -> list[Mark]:
        design, (tall, small, tail) = self.flow.pen.template, self._heights
        guide, weight = design.colours.trace, design.grid.line * 0.8
        guides = [(tall, weight, 0.0), (small, weight, 2.5), (-tail, weight * 1.4, 0.01)]

        def line(ems: float, colour: str, thickness: float, dash: float = 0) -> Mark:
            y = baseline - ems * self._style.size
            return figures.line((0, y), (self.flow.width, y), colour, thickness, dash)

        marks = [line(ems, guide, thickness, dash) for ems, thickness, dash in guides if ems]
        return [*marks, line(0, design.colours.rule, weight * 1.3)]

    def _dots(self, word: str, x: float, y: float) -> list[Mark]:
        """A joined word is started once. Mirroring would put them on the wrong letters."""
        pen, radius = self.flow.pen, self._style.size * _DOT
        starts = [] if self.puzzle.sheet.right_to_left else pen.ruler.starts(word, self._style)
        return [
            figures.capsule(
                (max(x + right, radius), max(y - up, radius)), "E", 0, 0, radius
            )._replace(fill=pen.body.colour)
            for right, up in (starts[:1] if self.puzzle.hand == "joined" else starts)
        ]
