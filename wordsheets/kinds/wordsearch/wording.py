"""The instruction on a word search, written from its directions."""

from wordsheets.grid.cells import DIRECTIONS, Direction, mirrored
from wordsheets.kinds.wordsearch.puzzle import SearchSheet
from wordsheets.kinds.wordsearch.skills import directions_for
from wordsheets.page.pen import Pen

_PLAINEST_FIRST: tuple[Direction, ...] = ("E", "S", "SE", "NE", "W", "N", "SW", "NW")
_WAYS = {
    "across": {"E"},
    "down": {"S"},
    "up": {"N"},
    "diagonally": {"SE", "NE", "SW", "NW"},
    "backwards": {"W", "SW", "NW"},
}


def arrows(sheet: SearchSheet) -> list[Direction]:
    order = map(mirrored, _PLAINEST_FIRST) if sheet.right_to_left else _PLAINEST_FIRST
    allowed = directions_for(sheet)
    return [direction for direction in order if direction in allowed]


def instruction(sheet: SearchSheet, pen: Pen) -> str:
    """The teacher's own, or ours; then what a pupil must be told either way."""
    sentences = [sheet.instructions or _usual(sheet, pen)]
    if sheet.options.hints == "first-letter" and not sheet.instructions:
        sentences.append(pen.label("hint"))
    if sheet.options.bonus:
        count = len(sheet.options.bonus)
        sentences.append(pen.label("bonus_one" if count == 1 else "bonus", count=count))
    return " ".join(sentences)


def _usual(sheet: SearchSheet, pen: Pen) -> str:
    count, show = len(sheet.entries), sheet.options.show
    one = "_one" if count == 1 and show != "clues" else ""
    find = pen.label(f"find_{show}" if show in ("clues", "pictures") else f"find{one}", count=count)
    return f"{find} {pen.label(f'ways{one}', ways=_ways(sheet, pen))}"


def _ways(sheet: SearchSheet, pen: Pen) -> str:
    allowed = {mirrored(d) if sheet.right_to_left else d for d in directions_for(sheet)}
    if len(allowed) == len(DIRECTIONS):
        return pen.label("every_way")
    *others, last = (pen.label(way) for way, meant in _WAYS.items() if meant & allowed)
    comma = "، " if sheet.page_language.script == "Arabic" else ", "
    return pen.label("and", first=comma.join(others), last=last) if others else last
