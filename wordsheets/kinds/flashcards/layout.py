"""Cards to cut out or fold, and to turn over on a screen."""

from typing import NamedTuple

from wordsheets.model.kind import Play
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Options, Sheet
from wordsheets.model.teaching import patterns_of
from wordsheets.page import figures
from wordsheets.page.cards import captioned, pour_cards, shapes_for
from wordsheets.page.flow import Flow
from wordsheets.page.marks import Mark
from wordsheets.page.paper import Panel
from wordsheets.page.pen import Pen
from wordsheets.page.writing import instruct, list_style

_LARGE = 1.8  # Times the template's largest list.


def lay_out(puzzle: Puzzle[Options], flow: Flow) -> None:
    sheet, cards = puzzle.sheet, puzzle.questions
    has_backs = any(card.prompt for card in cards)
    folds = has_backs and not flow.two_sided
    instruct(
        flow, sheet.instructions or flow.pen.label("flashcards_fold" if folds else "flashcards")
    )
    faces = _Faces(sheet, flow.pen)
    # They are made a little smaller if that saves a page.
    usual, most = (4, 5) if folds else (8, 10)
    saves = -(-len(cards) // most) < -(-len(cards) // usual)
    shapes = shapes_for(flow, 3.4 if folds else 1.6, most if saves else usual)
    front, back = faces.folded if folds else faces.front, has_backs and not folds
    pour_cards(flow, cards, shapes, sheet.right_to_left, front, faces.back if back else None, True)


class _Faces(NamedTuple):
    sheet: Sheet[Options]
    pen: Pen

    def front(self, card: Question, box: Panel) -> list[Mark] | None:
        """The word, in one size for all cards unless a long word would make the rest tiny."""
        pen, text = self.pen, self.pen.template.text
        size, bold = max(text.largest, text.list) * _LARGE, not patterns_of(self.sheet)
        style = list_style(pen, size, self.sheet.right_to_left, bold)
        words = (word for entry in self.sheet.entries for word in entry.text.split())
        widest = max(words, key=lambda word: pen.width(word, style))
        return pen.in_box(
            card.word,
            pen.shrunk(widest, style, box.width * 0.92, max(text.largest, text.smallest)),
            box,
        )

    def back(self, card: Question, box: Panel) -> list[Mark] | None:
        text = self.pen.template.text
        style = self.pen.style(max(text.largest, text.smallest))
        return captioned(self.pen, card.entry.picture, _back_text(card), style, box)

    def folded(self, card: Question, box: Panel) -> list[Mark] | None:
        pad, middle, design = box.width / 40, box.x + box.width / 2, self.pen.template
        halves = [box._replace(x=x, width=box.width / 2 - pad) for x in (box.x, middle + pad)]
        first, second = halves[::-1] if self.sheet.right_to_left else halves
        front, back = self.front(card, first), self.back(card, second)
        fold = figures.line(
            (middle, box.y),
            (middle, box.y + box.height),
            design.colours.rule,
            design.grid.line * 1.5,
            0.01,
        )
        return None if front is None or back is None else [*front, *back, fold]


def play(puzzle: Puzzle[Options], pen: Pen) -> Play:
    cards = [
        {"front": q.word, "back": _back_text(q), "picture": q.entry.picture}
        for q in puzzle.questions
    ]
    return Play("cards", puzzle.sheet.instructions, {"cards": cards})


def _back_text(card: Question) -> str:
    art = card.entry.picture
    return "" if art and art.name == card.prompt else card.prompt
