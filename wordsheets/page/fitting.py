"""Shares a page between a grid and the lists below it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, tee
from typing import NamedTuple

from wordsheets.grid.cells import Size
from wordsheets.page.catalogue import BASE, built_in
from wordsheets.page.columns import Columns
from wordsheets.page.flow import Flow
from wordsheets.page.marks import Block, Group, Mark, Style
from wordsheets.problems import Place, refusal

_LARGEST_SHARE = 0.68  # Of a cell, that a letter may take in order to stay legible.
_WIDEST_SHARE = 0.72  # Of a cell's width, for wide letters such as Welsh DD.
_EASY_TO_READ = 1.3  # Times the template's smallest letter.
_COMPACT_KEY = 0.7  # A reduced key is for an adult, and may go this much smaller.


class Lettering(NamedTuple):
    style: Style
    #: From the top of a cell.
    baseline: float


@dataclass(frozen=True)
class GridRoom:
    """The room for a grid at the flow's present position."""

    flow: Flow
    size: Size
    #: The grid's border, on both sides together, in cells.
    padding: float
    letters: Collection[str]
    #: A list goes overleaf before it squeezes cells below this, however legible they would be.
    least_cell: float = 0

    def cell(self, below: float = 0) -> float:
        """The largest cell that leaves `below` for what follows."""
        flow, (rows, columns) = self.flow, self.size
        by_height = (flow.room - (below and below + flow.gap)) / (rows + self.padding)
        by_width = flow.width / (columns + self.padding)
        return min(flow.pen.template.grid.largest_cell, by_width, by_height)

    def choose(self, heights: Iterable[float], at_least: float = 0) -> float:
        """The cell, given the heights of some ever shorter ways to set the list under the grid.

        If even the last would make the letters too small, the grid takes the whole page.
        The key's list needs `at_least`, if it can be given that.
        """
        full, best = self.cell(), 0.0
        legible = min(full, max(self._legible_cell, self.least_cell))
        most = self.cell(at_least) if self.cell(at_least) >= legible else full
        # Rather than shrink its list, a grid gives up a tenth; or a fifth, while it stays roomy.
        roomy = _EASY_TO_READ * self._smallest_letter / self.flow.pen.template.grid.letter
        enough = min(most, 0.9 * full, max(roomy, 0.8 * full))
        for height in heights:
            best = max(best, min(self.cell(height), most))
            if best >= max(legible, enough):
                break
        return best if best >= legible else full

    def share(
        self, lists: Iterable[Columns], for_key: float, also: float = 0
    ) -> tuple[float, Columns]:
        """The cell, and the first of the lists that fits under the grid, or else whole overleaf."""
        tried, again, overleaf, last_resort = tee(lists, 4)
        cell = self.choose((columns.height + also for columns in tried), at_least=for_key)
        under = (columns for columns in again if self.cell(columns.height + also) >= cell)
        whole = (columns for columns in overleaf if columns.height + also <= self.flow.fresh_room)
        return cell, next(chain(under, whole, last_resort))

    def lettering(self, cell: float) -> Lettering:
        pen = self.flow.pen
        wanted = max(cell * pen.template.grid.letter, _EASY_TO_READ * self._smallest_letter)
        style = Style(min(wanted, cell * self._largest_share), pen.template.colours.ink)
        return Lettering(style, cell / 2 + pen.baseline(self.letters, style))

    @cached_property
    def _largest_share(self) -> float:
        style = Style(1, "", bold=True)
        widest = max(self.flow.pen.width(letter, style) for letter in self.letters)
        return min(_LARGEST_SHARE, _WIDEST_SHARE / max(widest, 0.1))

    @property
    def _smallest_letter(self) -> float:
        least = self.flow.pen.template.grid.smallest_letter / self.flow.scale
        return least * _COMPACT_KEY if self.flow.compact else least

    @property
    def _legible_cell(self) -> float:
        return self._smallest_letter / self._largest_share

    def insist_on_legible(self, cell: float, place: Place, advice: str) -> None:
        """`advice` has a {size} for the largest grid that this page can hold."""
        flow, needed = self.flow, self._legible_cell
        if cell >= needed - 0.001:
            return
        rows, columns = (int(side / needed - self.padding) for side in (flow.room, flow.width))
        points, least = cell * self._largest_share * flow.scale, self._smallest_letter * flow.scale
        what = "the key's letters" if flow.compact else "the letters"
        message = f"{what} of this {self.size} grid are {points:.1f} pt, under {least:.3g} pt"
        hint = advice.format(size=Size(max(rows, 0), max(columns, 0)))
        hint += ", or fewer to a page." if flow.scale < 1 else ', or "paper: a3".'
        if flow.pen.template.grid.too_small == "refuse":
            raise refusal(place, message, hint)
        flow.report.warn(place, message, hint)

    def centred(self, cell: float, marks: list[Mark]) -> Block:
        height, width = ((side + self.padding) * cell for side in self.size)
        return Block(height, [Group((self.flow.width - width) / 2, 0, width, height, tuple(marks))])


def make_room(flow: Flow) -> None:
    """After a very long title or instruction, a grid starts on a new page."""
    if flow.room < flow.height * 0.4:
        flow.turn()


def pour_below(flow: Flow, words: Columns | None) -> None:
    """A list that must go overleaf goes whole, unless that leaves much of the page empty."""
    flow.skip(flow.gap)
    if words:
        if words.height > flow.room + 0.01 and flow.room < flow.height / 4:
            flow.turn()
        words.pour(flow)


def key_list_sizes(flow: Flow) -> list[float]:
    """An adult reads a key's list, so it may shrink further rather than cost the pupil's grid."""
    sizes = list_sizes(flow)
    least = min(flow.pen.small.size, built_in(BASE).text.smallest)
    return [*sizes, (sizes[-1] + least) / 2, least] if least < sizes[-1] else sizes


def list_sizes(flow: Flow) -> list[float]:
    """The sizes of type that a list may take, largest first."""
    text = flow.pen.template.text
    least = min(text.smallest, text.list)
    return list(dict.fromkeys([text.list, (text.list + least) / 2, least]))
