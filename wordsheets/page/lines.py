"""Lines to write whole sentences on, and rows whose height follows the child's age."""

from collections.abc import Callable
from functools import cache

from wordsheets.page import figures
from wordsheets.page.art import Art, drawn
from wordsheets.page.columns import Columns, columns_of
from wordsheets.page.flow import Flow
from wordsheets.page.marks import BASELINE, Block, Mark, Style, moved
from wordsheets.page.writing import PICTURE_ROW, least_row_height, number_at, row_height, ruling

#: By skill, the distance between lines, as a share of the template's usual row.
PITCH = {"easy": 1.2, "medium": 0.95, "hard": 0.75, "expert": 0.67}
_SCALES = (1.1, 1.05, 1, 0.95, 0.9)
_PICTURE_ROOM = 1.15  # Times its side.
_BASELINE = 0.84  # Of the pitch.


def pour_scaled(flow: Flow, draw: Callable[[float], list[Block]], right_to_left: bool) -> None:
    """Rows a little larger or smaller than usual: the largest that take the fewest pages."""

    @cache
    def column(scale: float) -> Columns:
        return columns_of(draw(scale), 1, right_to_left, {})

    def pages(scale: float) -> int:
        return column(scale).page_count(flow)

    best = column(_SCALES[0])
    if best.height > flow.room:
        best = column(next(scale for scale in _SCALES if pages(scale) <= pages(_SCALES[-1])))
    spare = (flow.room - best.height) / len(best.heights)
    best.spaced(min(max(spare - 0.01, 0), flow.gap * 3)).pour(flow)


def beside_pictures(flow: Flow, has_pictures: bool) -> Flow:
    """The room for rows that `with_picture` will finish."""
    side = min(PICTURE_ROW, flow.width / 10) if has_pictures else 0
    return flow.part(flow.width - side * _PICTURE_ROOM, flow.height)


def with_picture(row: Block, art: Art | None, part: Flow, flow: Flow) -> Block:
    left = flow.width - part.width
    picture = drawn(flow.pen, art, 0, 0, min(left / _PICTURE_ROOM, row.height))
    return Block(row.height, picture + moved(row.marks, left, 0))


def line_pitch(flow: Flow, share: float) -> float:
    return max(row_height(flow) * share, least_row_height(flow))


def written_size(pitch: float) -> float:
    """The size of the letters that a child writes on such lines."""
    return pitch * 0.68


def writing_line(flow: Flow, left: float, number: int, pitch: float, guided: bool) -> list[Mark]:
    """One of a row's lines, counting from 0. A beginner's has guides for tall and small letters."""
    pen, y = flow.pen, (number + _BASELINE) * pitch
    if guided:
        return ruling(pen, left, flow.width, y, written_size(pitch) * 1.15)
    design = pen.template
    return [figures.line((left, y), (flow.width, y), design.colours.rule, design.grid.line)]


def number_on_line(flow: Flow, number: int, pitch: float) -> Mark:
    return number_at(flow.pen, number, _BASELINE * pitch, flow.pen.body.size)


def on_line(flow: Flow, left: float, number: int, pitch: float, text: str, style: Style) -> Mark:
    top = (number + _BASELINE) * pitch - style.size * BASELINE
    return flow.pen.text(left, max(top, 0), text, style)
