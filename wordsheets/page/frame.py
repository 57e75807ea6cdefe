"""What surrounds every sheet: its margins and border, header, title and footer."""

from collections.abc import Iterable
from functools import cached_property

from wordsheets.frozen import record
from wordsheets.page import decoration, figures
from wordsheets.page.flow import Flow
from wordsheets.page.footer import Footer
from wordsheets.page.header import Header
from wordsheets.page.heading import Folio, Heading
from wordsheets.page.marks import BASELINE, Block, Drawing, Group, Mark
from wordsheets.page.paper import MILLIMETRE, Panel
from wordsheets.page.pen import Pen
from wordsheets.page.titles import Title
from wordsheets.problems import Report

_BARE_EDGE = 8 * MILLIMETRE  # Printers and photocopiers cannot reach all of it.


@record
class Frame:
    pen: Pen
    panel: Panel
    heading: Heading
    key: bool = False
    #: A key that shares its page: it need not line up with the student page.
    compact: bool = False
    #: Cards have no line for a name.
    cut_up: bool = False
    two_sided: bool = False

    @cached_property
    def scale(self) -> float:
        """A template that refuses small letters is never reduced."""
        fixed = self.pen.template.grid.too_small == "refuse"
        return max(self.panel.scale, 1) if fixed else self.panel.scale

    @cached_property
    def width(self) -> float:
        return (self.panel.width - self._margin("left") - self._margin("right")) / self.scale

    @cached_property
    def height(self) -> float:
        return (self.panel.height - self._margin("top") - self._margin("bottom")) / self.scale

    def _margin(self, side: str) -> float:
        if self.panel.sides is not None and side in ("left", "right"):
            return self.panel.sides
        margin: float = getattr(self.pen.template.margins, side)
        return margin * min(self.panel.scale, 1)

    def open(self, report: Report) -> Flow:
        """An empty page."""
        room = self.height - self._footer.height - self.pen.template.spacing.section / 2
        at = self.heading.place
        return Flow(
            self.pen,
            self.width,
            room,
            self.scale,
            self._running_head,
            at,
            report,
            self.key,
            self.compact,
            two_sided=self.two_sided,
            is_solution=self.key and self.heading.is_numbered,
            has_score=self.pen.template.page.header == "boxes" and not self.heading.shared,
            lopsided=(self._margin("right") - self._margin("left")) / self.scale,
        )

    def begin(self, report: Report) -> Flow:
        """A page with its header and title, which take the same room on a sheet and on its key."""
        flow, header, none = self.open(report), self.header, Block(0, [])
        name = none if self.heading.shared or self.cut_up else header.for_pupil()
        badge = none if self.heading.is_numbered or self.cut_up else header.for_key()
        own, logo = badge if self.key else name, header.logo()
        flow.add(Block(max(name.height, badge.height, logo.height), own.marks + logo.marks))
        if flow.used:
            flow.skip(flow.gap * 0.7)
        self._title.pour(flow)
        return flow

    @cached_property
    def header(self) -> Header:
        return Header(self.pen, self.width, self.heading)

    @cached_property
    def _title(self) -> Title:
        return Title(self.pen, self.width, self.heading, self.compact)

    @cached_property
    def _footer(self) -> Footer:
        lead = self.heading.activity if self._title.activity_goes == "foot" else ""
        is_tall = not (self.compact or self.cut_up)
        return Footer(self.pen, self.width, self.heading, lead, is_tall, is_tall and not self.key)

    @property
    def _work(self) -> Panel:
        size = self.width * self.scale, self.height * self.scale
        return Panel(self._margin("left"), self._margin("top"), *size)

    def drawing(self, marks: Iterable[Mark]) -> Drawing:
        """One page of a flow, placed within its panel's margins."""
        return self._on_panel([Group(*self._work[:4], tuple(marks), self.scale)])

    def _on_panel(self, marks: Iterable[Mark]) -> Drawing:
        whole = Group(0, 0, self.panel.width, self.panel.height, tuple(marks))
        return Drawing(whole, self.pen.ruler, self.heading.languages)

    def foot(self, folio: Folio) -> Drawing:
        """The footer. It is drawn last, as a page's number is known only after binding."""
        height, marks = self._footer.block(folio)
        return self.drawing([Group(0, self.height - height, self.width, height, tuple(marks))])

    def border(self) -> Drawing | None:
        """Apart from the rest, so that a PDF holds it once. Keys and cards go without."""
        if not self.pen.template.page.border or self.key or self.cut_up:
            return None
        margins = min(map(self._margin, ("top", "bottom", "left", "right")))
        scale = min(self.panel.scale, (margins - _BARE_EDGE) / decoration.BORDER_ROOM)
        if scale < 0.4:
            return None
        marks = decoration.border(self.pen.template, self._work, scale)
        return self._on_panel([decoration.unread(marks, self.panel.width, self.panel.height)])

    def _running_head(self) -> Block:
        """Says whose sheet a further page belongs to, and whether it has the answers."""
        pen, style = self.pen, self.pen.body._replace(bold=True)
        heading = self.heading
        parts = [
            pen.label("answer_key") if self.key else "",
            heading.pupil,
            heading.activity,
            heading.title,
        ]
        text = " · ".join(filter(None, dict.fromkeys(parts)))
        name = self._name_line()
        room = name[0].x if name else self.width
        lines = pen.wrap(text, style, room - pen.width("…", style) * 1.5)
        first = pen.text(0, 0, f"{lines[0]}…" if len(lines) > 1 else lines[0], style, "Artifact")
        return Block(first.height + pen.template.spacing.section, [first, *name])

    def _name_line(self) -> list[Mark]:
        """So that a loose page can be handed back."""
        pen, heading, left = self.pen, self.heading, self.width * 0.62
        label = pen.text(left, 0, pen.label("name"), pen.body, "Artifact")
        start, y = left + label.width + pen.body.size / 2, pen.body.size * BASELINE
        is_nobodys = heading.shared or self.key or self.cut_up or not heading.activity
        if heading.pupil or is_nobodys or not label.text or start > self.width * 0.85:
            return []
        design = pen.template
        return [
            label,
            figures.line((start, y), (self.width, y), design.colours.rule, design.grid.line),
        ]
