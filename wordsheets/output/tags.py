"""Adds the tree of tags that a screen reader follows to a PDF that reportlab has written.

A year has some hundred thousand, so they go in compressed object streams, which reportlab cannot
write. They are appended as an update that an old printer can ignore.
"""

import re
import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, count
from typing import NamedTuple

from wordsheets.output.painter import Painted
from wordsheets.output.structure import Element
from wordsheets.page.marks import Page

_IN_A_STREAM = 2000  # Objects.


class _Section(NamedTuple):
    """A part's elements, a line each, and the one that holds each stretch of its content.

    Blank 0 is for the page's number and 1 for the document's. The elements' own follow.
    """

    elements: str
    holders: str
    size: int


def with_tags(
    pdf: bytes, root: int, numbers: Sequence[int], pages: Sequence[Page[Painted]]
) -> bytes:
    """`root` is the number of the object that stands in for the tree, and `numbers` the pages'."""
    trailer = pdf[pdf.rindex(b"trailer") :].decode("latin-1")
    document = int(_entry(r"/Size (\d+)", trailer))
    objects, sections, lists = ["", ""], [], []
    for at, (number, page) in enumerate(zip(numbers, pages, strict=True)):
        holders, first = [], 0
        for order, (_, part) in enumerate(page.parts):
            if part.stretches:
                section, start = _section(part.structure, first), document + len(objects)
                blanks = number, document, *range(start, start + section.size)
                objects += section.elements.format(*blanks).split("\n")
                holders.append(section.holders.format(*blanks))
                sections.append((at + (page.delays[order] if page.delays else 0), start))
                first += part.stretches
        lists.append(f"{at} {document + len(objects)} 0 R")
        objects.append(f"[{''.join(holders)}]")
    kids = " ".join(f"{start} 0 R" for _, start in sorted(sections))
    objects[:2] = f"<</S/Document/P {root} 0 R/K[{kids}]>>", f"<</Nums[{' '.join(lists)}]>>"
    tree = f"/Type/StructTreeRoot/K {document} 0 R/ParentTree {document + 1} 0 R"
    return _updated(pdf, trailer, root, f"<<{tree}/ParentTreeNextKey {len(pages)}>>", objects)


@lru_cache(maxsize=64)  # A class's sheets have one structure.
def _section(structure: Element, first_stretch: int) -> _Section:
    lines: dict[int, str] = {}
    holders: dict[int, str] = {}
    blanks = count(2)

    def written(element: Element, parent: str) -> str:
        blank, kids, page = next(blanks), [], ""
        own = f"{{{blank}}} 0 R"
        for kid in element.kids:
            if isinstance(kid, int):
                holders[kid], page = f"{own} ", "/Pg {0} 0 R"
            kids.append(str(kid + first_stretch) if isinstance(kid, int) else written(kid, own))
        lines[blank] = f"<</S/{element.tag}/P {parent}{page}/K[{' '.join(kids)}]{_about(element)}>>"
        return own

    written(structure, "{1} 0 R")
    in_order = ("".join(map(holders.__getitem__, sorted(holders))), len(lines))
    return _Section("\n".join(lines[blank] for blank in sorted(lines)), *in_order)


def _about(element: Element) -> str:
    said = "Alt" if element.tag == "Figure" else "ActualText"
    entries = {"Lang": element.language, said: element.said}
    scope = "/A<</O/Table/Scope/Column>>" if element.tag == "TH" else ""
    return scope + "".join(f"/{name}{_string(text)}" for name, text in entries.items() if text)


def _string(text: str) -> str:
    is_plain = re.fullmatch(r"[\w ,.:-]*", text, re.ASCII)
    return f"({text})" if is_plain else f"<feff{text.encode('utf-16-be').hex()}>"


def _entry(pattern: str, trailer: str) -> str:
    found = re.search(pattern, trailer)
    assert found
    return found[1]


def _updated(pdf: bytes, trailer: str, root: int, tree: str, objects: list[str]) -> bytes:
    """The new objects are numbered on from the file's own, and their streams after them."""
    first = int(_entry(r"/Size (\d+)", trailer))
    parts = [pdf, f"{root} 0 obj\n{tree}\nendobj\n".encode()]
    parts += _object_streams(objects, first)
    starts = list(accumulate(map(len, parts)))
    number, end = first + len(objects), first + len(objects) + len(parts) - 1
    inside = [(2, number + at // _IN_A_STREAM, at % _IN_A_STREAM) for at in range(len(objects))]
    rows = [struct.pack(">BIH", *row) for row in inside + [(1, at, 0) for at in starts[1:]]]
    index = f"/Type/XRef/Size {end}/W[1 4 2]/Index[{first} {len(rows)}]"
    parts.append(_stream(end - 1, index, b"".join(rows)))
    kept = re.sub(r"/Size \d+", "", _entry(r"(?s)<<(.*)>>", trailer))
    before = _entry(r"startxref\s+(\d+)", trailer)
    table = (
        f"xref\n0 1\n0000000000 65535 f \n{root} 1\n{len(pdf):010} 00000 n \n"
        f"trailer\n<<{kept}/Size {end}/Prev {before}/XRefStm {starts[-1]}>>\n"
        f"startxref\n{starts[-1] + len(parts[-1])}\n%%EOF\n"
    )
    return b"".join([*parts, table.encode("latin-1")])


def _object_streams(objects: list[str], first: int) -> Iterator[bytes]:
    for number, at in enumerate(range(0, len(objects), _IN_A_STREAM), first + len(objects)):
        own = objects[at : at + _IN_A_STREAM]
        offsets = accumulate([len(one) + 1 for one in own[:-1]], initial=0)
        index = " ".join([f"{n} {offset}" for n, offset in enumerate(offsets, first + at)])
        entries = f"/Type/ObjStm/N {len(own)}/First {len(index) + 1}"
        yield _stream(number, entries, "\n".join([index, *own, ""]).encode("ascii"))


def _stream(number: int, entries: str, data: bytes) -> bytes:
    data = zlib.compress(data, 4)
    head = f"{number} 0 obj\n<<{entries}/Filter/FlateDecode/Length {len(data)}>>\nstream\n"
    return head.encode() + data + b"\nendstream\nendobj\n"
