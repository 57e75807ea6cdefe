"""What a list's pattern, rule and example add to the pages of any kind."""

from collections.abc import Iterable, Iterator

from wordsheets.kinds import KINDS
from wordsheets.language.patterns import Places
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.marks import Block, Group, Mark, Text
from wordsheets.page.pen import Pen
from wordsheets.page.writing import list_style

_PADDING = 0.04  # Ems, at each end of a highlight.


def lay_out_work(puzzle: Puzzle[Options], flow: Flow) -> None:
    """All that goes under the title."""
    kind, sheet = KINDS[puzzle.kind], puzzle.sheet
    if (rule := kind.rule_for(sheet)) and not flow.compact:
        _add_rule(rule, sheet.right_to_left, flow)
    flow.reminder = flow.pen.label("example") if puzzle.example else ""
    above = len(flow.pages[0])
    kind.engine().lay_out(puzzle, flow)
    if found := kind.highlights(sheet, flow.key):
        for page in flow.pages:
            page[above:], above = _highlighted(page[above:], found, flow.pen), 0


def _add_rule(rule: str, right_to_left: bool, flow: Flow) -> None:
    pen, design = flow.pen, flow.pen.template
    style = list_style(pen, pen.body.size, right_to_left)
    side, top = style.size * 0.7, style.size * 0.45
    text = pen.paragraph(rule, style, flow.width - 2 * side, side, top)
    size = flow.width, text.height + 2 * top
    edge = figures.box(
        (0, 0),
        size,
        design.edge,
        design.grid.border,
        design.colours.band,
        min(side, design.grid.corner),
    )
    flow.skip(flow.gap * 0.2)
    if size[1] < flow.room:
        flow.add(Block(size[1], [edge, *text.marks]), right_to_left)
    else:
        flow.write(text)
    flow.skip(flow.gap * 0.6)


def _highlighted(marks: Iterable[Mark], found: dict[str, Places], pen: Pen) -> Iterator[Mark]:
    """No letter moves, so a kind need not know of it. Letters to trace stay plain."""
    for mark in marks:
        if isinstance(mark, Group):
            yield mark._replace(marks=tuple(_highlighted(mark.marks, found, pen)))
        elif isinstance(mark, Text) and mark.style.colour == pen.body.colour:
            places = _places(mark.text, found)
            yield from _tints(mark, places, pen) if places else ()
            yield mark._replace(stressed=places)
        else:
            yield mark


def _places(line: str, found: dict[str, Places]) -> Places:
    """A line may be the whole of a text, or the start or the end of one that has wrapped."""
    if line in found:
        return found[line]
    for text, places in found.items():
        if " " in text and (text.startswith(f"{line} ") or text.endswith(f" {line}")):
            start = 0 if text.startswith(line) else len(text) - len(line)
            return frozenset(at - start for at in places if 0 <= at - start < len(line))
    return frozenset()


def _tints(text: Text, places: Places, pen: Pen) -> Iterator[Mark]:
    size, tint = text.style.size, pen.template.colours.highlight
    for start, end in pen.ruler.spans(text.text, text.style, places) if tint else ():
        left, right = max(start - size * _PADDING, 0), min(end + size * _PADDING, text.width)
        corner = text.x + left, text.y + size * 0.05
        yield figures.box(
            corner, (right - left, text.height - size * 0.05), fill=tint, radius=size / 5
        )
