"""Sizes rows to write in: as large as fills the page, or as small as keeps them on it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property

from wordsheets.frozen import FrozenMap, record
from wordsheets.page.art import Art
from wordsheets.page.columns import Columns, column_width, columns_of
from wordsheets.page.flow import Flow
from wordsheets.page.marks import TEXT_HEIGHT, Block, mirrored, moved
from wordsheets.page.writing import (
    Fit,
    bank_of,
    heading_over,
    least_row_height,
    list_style,
    number_width,
    row_height,
    row_number,
    small_print,
)

_STEP = 0.93
_TYPE_FOLLOWS = 0.7  # Type grows and shrinks less than its rows do.
_WRAPPING = 2  # Text that is half the size may take a quarter of the height.
_ROOMY = 1.25  # Times the usual row. More columns are not worth having for more than this.
_PACKED = 0.8  # Times the usual row: the least that is worth saving paper for.
_WORTH_REPEATING = 0.3  # Of a page: the most that a word bank may take on each.


@record
class Rows:
    flow: Flow
    right_to_left: bool
    count: int
    draw: Callable[[Fit], list[Block]]
    #: The width that a row needs, which decides whether there can be several columns.
    needs: Callable[[Fit], float]
    #: Words to choose from, which go above the rows on each page and grow with them.
    bank: Sequence[str] = ()
    #: By the row that each goes over. One is repeated if its rows run on to another page.
    headings: Callable[[Fit], dict[int, Block]] = lambda _: {}
    #: For rows that must be taller than the template's floor.
    least_height: float = 0
    #: If not, they need only hold their type.
    written_in: bool = True
    #: For the bank, by word.
    pictures: Mapping[str, Art] = FrozenMap()

    def pour(self) -> None:
        fit, across = self._on_one_page() or self._on_fewest_pages()
        self._pour_bank(self.flow, fit)
        columns = self._columns(fit, across)
        if across > 1 and not (self.flow.packed or self.flow.compact):
            # Narrow columns keep rows small, so they are spread out instead.
            spare = (self.flow.room - columns.height) * 0.9 / columns.rows
            columns = columns.spaced(min(max(spare, 0), fit.height * 1.5))
        columns.pour(self.flow)
        self.flow.repeated = []

    def _pour_bank(self, flow: Flow, fit: Fit) -> None:
        blocks = self._bank(fit.size)
        if self.right_to_left:
            blocks = [Block(height, mirrored(marks, flow.width)) for height, marks in blocks]
        for block in blocks:
            flow.add(block, False)
        if sum(block.height for block in blocks) <= flow.height * _WORTH_REPEATING:
            flow.repeated = blocks

    def _on_one_page(self) -> tuple[Fit, int] | None:
        best: tuple[Fit, int] | None = None
        for across in (1, 2, 3):
            if (fit := self._largest_on_one_page(across)) and (
                not best or fit.height > 1.15 * best[0].height
            ):
                best = fit, across
            if best and best[0].height >= self._usual * (_ROOMY if across == 1 else _PACKED):
                break
        return best

    def _largest_on_one_page(self, across: int) -> Fit | None:
        """Drawing is slow, so rows are skipped if the last that were drawn show them too tall."""
        drawn: Fit | None = None
        for fit in self._fits(across):
            least = -(-self.count // across) * fit.height
            if drawn:
                smaller = min(fit.height / drawn.height, (fit.size / drawn.size) ** _WRAPPING)
                least = max(least, self._columns(drawn, across).height * smaller)
            if least > self.flow.room:
                continue
            room = self.flow.room - sum(block.height for block in self._bank(fit.size))
            if least <= room and self._columns(drawn := fit, across).height <= room:
                return fit
        return None

    def _on_fewest_pages(self) -> tuple[Fit, int]:
        """Of the ways that take fewest, the one with the tallest rows."""

        def pages(way: tuple[Fit, int]) -> int:
            trial = self.flow.part(self.flow.width, self.flow.height)
            trial.skip(self.flow.used)
            self._pour_bank(trial, way[0])
            return len(trial.pages) + self._columns(*way).page_count(trial)

        ways = [
            (f, n) for n in (1, 2, 3) for f in self._fits(n) if f.height <= self._heights[-1] * 1.5
        ]
        return min(ways, key=lambda way: (pages(way), -way[0].height))

    @cached_property
    def _usual(self) -> float:
        return row_height(self.flow)

    @cached_property
    def _heights(self) -> list[float]:
        flow, spacing = self.flow, self.flow.pen.template.spacing
        least = least_row_height(flow) if self.written_in else flow.pen.template.text.smallest * 1.7
        floor = max(least, self._usual * _PACKED if flow.packed else 0, self.least_height)
        heights = [self._usual if flow.compact else max(spacing.largest_writing, self._usual)]
        while heights[-1] * _STEP > floor:
            heights.append(heights[-1] * _STEP)
        return [height for height in heights if height > floor] + [floor]

    def _fits(self, across: int) -> Iterator[Fit]:
        """Largest first. Type goes down to its floor where that makes room for the columns."""
        text, width = self.flow.pen.template.text, column_width(self.flow, across)
        least = min(text.smallest, text.list)
        for height in self._heights:
            wanted = min(
                text.list * (height / self._usual) ** _TYPE_FOLLOWS, max(text.largest, text.list)
            )
            sizes = [max(wanted, least)]
            while height == self._heights[-1] and sizes[-1] > least:
                sizes.append(max(sizes[-1] * _STEP, least))
            fits = (Fit(width, height, size) for size in sizes)
            yield from (fit for fit in fits if across == 1 or self.needs(fit) <= width)

    def _columns(self, fit: Fit, across: int) -> Columns:
        if fit not in self._drawn:
            headings = self.headings(fit)
            self._drawn[fit] = columns_of(self.draw(fit), across, self.right_to_left, headings)
        return self._drawn[fit]

    @cached_property
    def _drawn(self) -> dict[Fit, Columns]:
        return {}

    def _bank(self, size: float) -> list[Block]:
        return self._bank_in(min(size, self.flow.pen.template.text.list * 1.2))

    @cached_property
    def _bank_in(self) -> Callable[[float], list[Block]]:
        flow, right_to_left, pictures = self.flow, self.right_to_left, self.pictures
        words = () if flow.compact else self.bank
        return cache(
            lambda size: bank_of(flow, words, size, right_to_left, pictures) if words else []
        )


def pour_script(
    flow: Flow,
    lines: Sequence[tuple[str, str]],
    right_to_left: bool,
    numbers: Sequence[int] = (),
    headings: Mapping[int, str] = FrozenMap(),
) -> None:
    """A numbered list for a teacher to read out: each a line in bold, over a smaller one."""
    pen, numbers = flow.pen, numbers or range(1, len(lines) + 1)

    def row(number: int, first: str, second: str, fit: Fit) -> Block:
        left = number_width(pen, max(numbers), fit.size)
        main = pen.paragraph(
            first, list_style(pen, fit.size, right_to_left, True), fit.width - left, left
        )
        under = small_print(pen, second, fit, left)
        label = row_number(pen, number, fit.size * (TEXT_HEIGHT + 0.12), fit.size)
        height = max(fit.height, main.height + under.height + fit.size * 0.4)
        return Block(height, [label, *main.marks, *moved(under.marks, 0, main.height)])

    def draw(fit: Fit) -> list[Block]:
        return [row(number, *line, fit) for number, line in zip(numbers, lines, strict=True)]

    def headed(fit: Fit) -> dict[int, Block]:
        named = {at: heading_over(pen, text, fit.width) for at, text in headings.items()}
        return {0: Block(0, []), **named} if named else {}

    ems = max(len(text) for line in lines for text in line) * 0.6
    Rows(
        flow,
        right_to_left,
        len(lines),
        draw,
        lambda fit: fit.size * (2 + min(ems, 18)),
        headings=headed,
        written_in=False,
    ).pour()
