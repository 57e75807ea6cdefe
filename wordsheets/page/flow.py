"""Runs blocks down a page, and on to the next."""

from collections.abc import Callable

from wordsheets.page.marks import Block, Group, Mark, mirrored
from wordsheets.page.pen import Pen
from wordsheets.problems import Place, Report, refusal

_SLACK = 0.01


class Flow:
    """Blocks are laid out left to right; the flow mirrors them for a right-to-left page."""

    def __init__(
        self,
        pen: Pen,
        size: tuple[float, float],
        scale: float,
        key: bool,
        compact: bool,
        running_head: Callable[[], Block],
        place: Place,
        report: Report,
    ) -> None:
        self.pen, self.report = pen, report
        self.width, self.height = size
        #: How much the page will be reduced or enlarged when it is put on paper.
        self.scale = scale
        #: Whether this is a key; and whether a reduced one, without what only a pupil needs.
        self.key, self.compact = key, compact
        self.gap = pen.template.spacing.section
        self.pages: list[list[Mark]] = [[]]
        self._running_head, self._place = running_head, place
        self._y = 0.0

    @property
    def room(self) -> float:
        return self.height - self._y

    @property
    def fresh_room(self) -> float:
        """The room that a new page would have."""
        return self.height - self._running_head().height

    def add(self, block: Block, right_to_left: bool | None = None) -> None:
        if block.height > self.room + _SLACK:
            self.turn()
        if block.height > self.room + _SLACK:
            hint = "Use larger paper, or a template with smaller type or margins."
            raise refusal(self._place, "part of this sheet is too big for the page", hint)
        self._put(block, self.pen.right_to_left if right_to_left is None else right_to_left)

    def _put(self, block: Block, mirror: bool) -> None:
        marks = mirrored(block.marks, self.width) if mirror else block.marks
        self.pages[-1].append(Group(0, self._y, self.width, block.height, tuple(marks)))
        self._y += block.height

    def skip(self, height: float) -> None:
        self._y = min(self._y + height, self.height)

    def turn(self) -> None:
        self.pages.append([])
        self._y = 0
        self._put(self._running_head(), self.pen.right_to_left)

    def write(self, paragraph: Block) -> None:
        """A paragraph, a line at a time if it does not fit whole."""
        if paragraph.height <= self.room:
            self.add(paragraph)
            return
        for line in paragraph.marks:
            self.add(Block(line.height, [line._replace(y=0)]))
