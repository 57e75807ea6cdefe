"""What surrounds every sheet: margins, name and date, title, logo and footer."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from wordsheets.page import figures
from wordsheets.page.flow import Flow
from wordsheets.page.marks import (
    BASELINE,
    TEXT_HEIGHT,
    Block,
    Drawing,
    Group,
    Mark,
    Picture,
    Style,
    Text,
    mirrored,
)
from wordsheets.page.paper import Panel
from wordsheets.page.pen import Pen
from wordsheets.problems import Place, Report

_NAME_SHARE = 0.64  # Of the header's width; the date has the rest.
_CLASS_PRINT = 8.5
_LOGO_SHARE = 0.25  # The most of the page's width that a logo takes.


class Heading(NamedTuple):
    title: str
    code: str = ""
    pupil: str | None = None
    #: Shown on the key only.
    level: str = ""
    place: Place = Place()
    activity: str = ""
    #: It is several pupils' key, so it lines up with no one sheet.
    shared: bool = False


@dataclass(frozen=True)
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
        margin: float = getattr(self.pen.template.margins, side)
        return margin * min(self.panel.scale, 1)

    def open(self, report: Report) -> Flow:
        """An empty page."""
        room = self.height - self._footer("").height - self.pen.template.spacing.section / 2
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
            lopsided=(self._margin("right") - self._margin("left")) / self.scale,
        )

    def begin(self, report: Report) -> Flow:
        """A page with its header and title, which take the same room on a sheet and on its key."""
        flow = self.open(report)
        name = Block(0, []) if self.heading.shared or self.cut_up else self._name_and_date()
        badge, logo = Block(0, []) if self.cut_up else self._key_badge(), self.logo()
        header = badge if self.key else name
        flow.add(Block(max(name.height, badge.height, logo.height), header.marks + logo.marks))
        if flow.used:
            flow.skip(flow.gap * 0.7)
        self._title(flow)
        flow.skip(flow.gap * 0.2)
        return flow

    @cached_property
    def _title_style(self) -> Style:
        pen, text, sizes = self.pen, self.heading.title, self.pen.template.text
        full = pen.style(sizes.title, bold=True)
        style = pen.shrunk(text, full, self.width, max(full.size * 0.75, sizes.smallest))
        return pen.shrunk(text, style, 2.7 * self.width, sizes.body)

    @cached_property
    def _activity(self) -> Text:
        """The activity's name, at the far end of the title's line."""
        pen, size, name = self.pen, self._title_style.size, self.heading.activity
        soft = pen.style(min(pen.body.size, size), True, pen.template.colours.soft)
        return pen.text(
            self.width - pen.width(name, soft), (size - soft.size) * BASELINE, name, soft
        )

    @cached_property
    def _activity_goes(self) -> Literal["beside", "above", "foot", ""]:
        """A template that refuses small letters has no line to spare above its title."""
        title = self.pen.width(self.heading.title, self._title_style) + self._title_style.size
        if not self.heading.activity or title < self._activity.x:
            return "beside" if self.heading.activity else ""
        return "foot" if self.pen.template.grid.too_small == "refuse" else "above"

    def _title(self, flow: Flow) -> None:
        title = self.pen.paragraph(self.heading.title, self._title_style, self.width)
        if self._activity_goes == "beside":
            title.marks.append(self._activity)
        elif self._activity_goes == "above":
            flow.write(self.pen.paragraph(self.heading.activity, self._activity.style, self.width))
        flow.write(title)

    def drawing(self, marks: Iterable[Mark]) -> Drawing:
        """One page of a flow, placed within its panel's margins."""
        size = self.width * self.scale, self.height * self.scale
        inside = Group(self._margin("left"), self._margin("top"), *size, tuple(marks), self.scale)
        return Drawing(Group(0, 0, self.panel.width, self.panel.height, (inside,)), self.pen.ruler)

    def foot(self, number: str) -> Drawing:
        """The footer. It is drawn last, as a page's number is known only after binding."""
        height, marks = self._footer(number)
        marks = mirrored(marks, self.width) if self.pen.right_to_left else marks
        return self.drawing([Group(0, self.height - height, self.width, height, tuple(marks))])

    @cached_property
    def _logo_size(self) -> tuple[float, float]:
        logo, height = self.pen.template.logo, self.pen.template.spacing.logo
        aspect = logo.width / logo.height if logo else 0
        width = min(height * aspect, self.width * _LOGO_SHARE)
        return width, width / aspect if aspect else 0

    def logo(self) -> Block:
        logo, (width, height) = self.pen.template.logo, self._logo_size
        return Block(height, [Picture(self.width - width, 0, width, height, logo)] if logo else [])

    @cached_property
    def _header_box(self) -> tuple[float, float]:
        """The width that a header may use, and the top of its first line of text."""
        width, height = self._logo_size
        gap = self.pen.template.spacing.column if width else 0
        size = self.pen.body.size
        return self.width - width - gap, max(size * 0.3, height - size * 1.55)

    def _name_and_date(self) -> Block:
        width, top = self._header_box
        split, gap = width * _NAME_SHARE, self.pen.template.spacing.column
        name = self._blank(self.pen.label("name"), self.heading.pupil, 0, split - gap)
        date = self._blank(self.pen.label("date"), None, split, width)
        return Block(top + max(name.height, date.height), name.marks + date.marks)

    def _blank(self, label: str, filled: str | None, left: float, right: float) -> Block:
        """A label, then a line to write on, or the pupil's name."""
        pen, (_, top) = self.pen, self._header_box
        lead = pen.paragraph(label, pen.body, (right - left) * 0.6, left, top)
        start = (
            left + max(mark.width for mark in lead.marks) + (pen.body.size * 0.5 if label else 0)
        )
        if not (label or filled):
            return Block(lead.height, [])
        if filled:
            bold = pen.body._replace(bold=True)
            style = pen.shrunk(filled, bold, right - start, pen.template.text.smallest)
            drop = (bold.size - style.size) * BASELINE
            name = pen.paragraph(filled, style, right - start, start, top + drop)
            return Block(max(lead.height, name.height + drop), lead.marks + name.marks)
        y = top + lead.height - pen.body.size * 0.1
        rule = figures.line(
            (start, y), (right, y), pen.template.colours.rule, pen.template.grid.line
        )
        return Block(lead.height, [*lead.marks, rule])

    def _key_badge(self) -> Block:
        pen, (width, top) = self.pen, self._header_box
        style = pen.body._replace(bold=True)
        pad, rise = style.size, style.size * 0.25
        label = pen.paragraph(pen.label("answer_key"), style, width * 0.6 - 2 * pad, pad, top)
        size = max(mark.width for mark in label.marks) + 2 * pad, label.height + 2 * rise
        weight = pen.template.grid.border
        badge = figures.box((0, top - rise), size, style.colour, weight, radius=pad * 0.45)
        about = " · ".join(filter(None, [self.heading.pupil, self.heading.level]))
        left = size[0] + pad
        # A key for a whole class lists it in small print.
        long = pen.width(about, pen.body) > 2 * (width - left)
        raised = rise if long else 0
        beside = pen.paragraph(
            about,
            Style(_CLASS_PRINT, style.colour, right_to_left=pen.right_to_left)
            if long
            else pen.body,
            width - left,
            left,
            top - raised,
        )
        height = top + max(label.height + rise, beside.height - raised)
        badged = [badge, *label.marks] if pen.label("answer_key") else []
        return Block(height, [*badged, *(beside.marks if about else [])])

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
        text = " · ".join(filter(None, parts))
        lines = pen.wrap(text, style, self.width - pen.width("…", style) * 1.5)
        first = pen.text(0, 0, f"{lines[0]}…" if len(lines) > 1 else lines[0], style)
        return Block(first.height + pen.template.spacing.section, [first])

    def _footer(self, number: str) -> Block:
        """The template's text, then the sheet's code and the page number at the far end."""
        pen, style = self.pen, self.pen.small
        code = pen.label("sheet", code=self.heading.code) if self.heading.code else ""
        end = pen.paragraph(" · ".join(filter(None, [code, number])), style, self.width)
        marks: list[Mark] = mirrored(end.marks, self.width) if code or number else []
        # Room is always left for a page number, so that adding one moves nothing.
        taken = pen.width(f"{code} · 000000", style)
        lines = len(pen.wrap(f"{code} · 000000", style, self.width))
        height = (lines - 1) * pen.leading(style) + style.size * TEXT_HEIGHT
        name = self.heading.activity if self._activity_goes == "foot" else ""
        if text := " · ".join(filter(None, [name, pen.template.footer])):
            beside = taken < self.width * 0.6
            room, y = (self.width - taken, 0.0) if beside else (self.width, height)
            note = pen.paragraph(text, style, room, y=y)
            return Block(max(height, y + note.height), note.marks + marks)
        return Block(height, marks)
