"""What a page is made of. Lengths are points, measured from the top left.

Every mark begins with the box that it fills, so geometry can be tested, and a page mirrored,
without drawing anything.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from wordsheets.page.paper import Panel
from wordsheets.readers.bitmap import Bitmap

#: A text's box is this many ems high, with the baseline this far down it.
TEXT_HEIGHT = 1.25
BASELINE = 0.95
#: How a square to write in is read out, and one that is not.
EMPTY, BLOCKED = "□", "■"

#: Moves ("m"), lines ("l"), curves ("c") and closes ("h"), from the top left of a figure's box.
Outline = tuple[tuple[str, tuple[float, ...]], ...]

#: What a mark is to someone who hears the page. Most are PDF's own names:
#: H1, H2 and P start a heading or a paragraph, and `more` goes on with it. An LI group is one item
#: of a list, and a `card` is one of a word bank, which is a list of its own.
#: TR starts a table's row with its first cell, TD the next cell, and TH one of a header.
#: A Figure is a picture, a Span is said otherwise than it is drawn, and an Artifact is not read.
Role = Literal[
    "H1", "H2", "P", "more", "LI", "card", "TR", "TD", "TH", "Figure", "Span", "Artifact"
]


class Style(NamedTuple):
    size: float
    colour: str
    bold: bool = False
    letter_spacing: float = 0
    word_spacing: float = 0
    right_to_left: bool = False
    #: For letters to trace, `print` or `joined`; for a title, the name of its font.
    hand: str = ""


class Ruler(Protocol):
    """Measures text for layout, which knows nothing of fonts."""

    @property
    def width(self) -> Callable[[str, Style], float]: ...

    def ink(self, text: str, style: Style) -> tuple[float, float]:
        """How far the text rises above its baseline, and falls below it."""

    def spans(self, text: str, style: Style, places: frozenset[int]) -> list[tuple[float, float]]:
        """From where to where those of its characters lie, from its left."""

    def silhouette(self, text: str, style: Style) -> Outline:
        """The shape that a picture covers, from the top left of its text's box."""

    @property
    def starts(self) -> Callable[[str, Style], list[tuple[float, float]]]:
        """Where a pencil starts each letter that it knows: across, and up from the baseline."""


class Text(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    text: str
    style: Style
    #: Characters that are drawn thicker. They keep their places, so letters stay joined.
    stressed: frozenset[int] = frozenset()
    role: Role = "P"


class Letters(NamedTuple):
    """A row of equal cells with a letter centred in each, or none. It is read as a table's row."""

    x: float
    y: float
    width: float
    height: float
    baseline: float
    cells: tuple[tuple[str, Style] | None, ...]


class Figure(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    outline: Outline
    stroke: str | None = None
    weight: float = 0
    fill: str | None = None
    #: The length of its dashes. One shorter than the line is thick makes dots.
    dash: float = 0


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    bitmap: Bitmap


class Group(NamedTuple):
    """Marks placed from the group's own top left. Mirroring moves a group, but not its inside."""

    x: float
    y: float
    width: float
    height: float
    marks: tuple["Mark", ...]
    scale: float = 1
    role: Role | None = None
    #: What is read out in place of its marks.
    said: str = ""


Mark = Text | Letters | Figure | Picture | Group
Drawn = Text | Letters | Figure | Picture


class Block(NamedTuple):
    """Marks that stay together on one page."""

    height: float
    marks: list[Mark]


class Languages(NamedTuple):
    """A page's own, and that of its words if it is another."""

    page: str = ""
    words: str = ""
    #: All that is in the language of the words; and their script, if the page's is another.
    text: str = ""
    script: str = ""


class Drawing(NamedTuple):
    """Marks in the box of a panel, with the ruler whose fonts they were measured in."""

    group: Group
    ruler: Ruler
    languages: Languages = Languages()


#: A depth and a title.
Bookmark = tuple[int, str]
#: The edge that two-sided paper is turned on.
Flip = Literal["long", "short"]
#: What is in a panel: a `Drawing`, what that is painted as, or a sheet's page that holds either.
Body = TypeVar("Body")


class Page(NamedTuple, Generic[Body]):
    """One side of a piece of paper."""

    width: float
    height: float
    parts: tuple[tuple[Panel, Body], ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    #: Between its panels it is folded, not cut.
    folded: bool = False
    #: For each part of a folded page: how many pages later than this one it is read.
    delays: tuple[float, ...] = ()


def read_as(role: Role, mark: Mark, said: str = "") -> Group:
    return Group(*mark[:4], (mark._replace(x=0, y=0),), role=role, said=said)


def mirrored(marks: Iterable[Mark], width: float) -> list[Mark]:
    return [mark._replace(x=width - mark.x - mark.width) for mark in marks]


def flattened(
    group: Group, left: float = 0, top: float = 0, scale: float = 1
) -> Iterator[tuple[Drawn, float, float, float]]:
    """Each mark in drawing order, with its left, its top and its scale on the paper."""
    left, top, scale = left + group.x * scale, top + group.y * scale, scale * group.scale
    for mark in group.marks:
        if isinstance(mark, Group):
            yield from flattened(mark, left, top, scale)
        else:
            yield mark, left + mark.x * scale, top + mark.y * scale, scale


def moved(marks: Iterable[Mark], right: float, down: float) -> list[Mark]:
    """Without `_replace`, which takes three times as long."""
    return [tuple.__new__(type(m), (m[0] + right, m[1] + down, *m[2:])) for m in marks]
