"""What stands under a scramble's tiles, on paper and on the screen."""

from wordsheets.model.puzzle import Question
from wordsheets.model.sheet import Sheet
from wordsheets.model.showing import Showing, clue_shown
from wordsheets.page.pen import Pen


def about(question: Question, sheet: Sheet[Showing], pen: Pen) -> str:
    """What is printed under the tiles: a clue, the lengths of a phrase's words, or "Copy"."""
    entry = question.entry
    lengths = "" if entry.lengths[1:-1].isdecimal() else entry.lengths
    return pen.label("copy") if question.copy else clue_shown(entry, sheet) or lengths
