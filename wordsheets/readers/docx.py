"""Word documents. A problem's line is the number of its paragraph or table row."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import count
from typing import Any

import docx

from wordsheets.files import File
from wordsheets.problems import Place, Report, refusal
from wordsheets.readers.archive import unpacking
from wordsheets.readers.markup import Paragraph, rows_of
from wordsheets.readers.table import Content, Row, trimmed

_MOST_PARAGRAPHS = 50_000
# Not `paragraph.text`, which leaves out tracked insertions and form fields. A text box is stored
# twice, the second time as a fallback.
_KEPT = "not(ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name()='Fallback'])"
_BLOCKS = f".//*[(self::w:p or self::w:tbl) and not(ancestor::w:tc) and {_KEPT}]"
_RUNS = f"./w:r | ./*[not(self::w:r)]//w:r[{_KEPT} and not(ancestor::w:ruby)]"


def read_docx(file: File, report: Report) -> Content:
    with unpacking(file, "Word document", ".docx") as archive:
        _refuse_long(archive, file)
        document: Any = docx.Document(io.BytesIO(file.data))
        styles = {style.style_id: style for style in document.styles}
        places = (file.place(number) for number in count(1))
        paragraphs: list[Paragraph] = []
        gap = True
        for number, block in enumerate(document.element.body.xpath(_BLOCKS), 1):
            is_table = block.tag.endswith("tbl")
            found = (
                _table(block, number, places) if is_table else _lines(block, styles, next(places))
            )
            for paragraph in found:
                if paragraph.row.filled:
                    paragraphs.append(paragraph._replace(row=paragraph.row._replace(after_gap=gap)))
                gap = not paragraph.row.filled
        margins = (name for name in archive.namelist() if re.match("word/(head|foot)er", name))
        if any(re.search(rb"<w:t[ >]", archive.read(name)) for name in margins):
            report.note(file.place(), "margins-left-out")
    return Content(rows_of(paragraphs), marked_up=True)


def _refuse_long(archive: zipfile.ZipFile, file: File) -> None:
    """A parsed element takes thirty times the memory of its bytes."""
    parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    if any(
        x.count(b"<") > 40 * _MOST_PARAGRAPHS or len(re.findall(b"<w:p[ >/]", x)) > _MOST_PARAGRAPHS
        for x in parts
    ):
        raise refusal(file.place(), "too-many-paragraphs", most=_MOST_PARAGRAPHS)


def _text(paragraph: Any) -> tuple[str, str]:
    """All of it, and the bold part that it starts with."""
    text = bold = ""
    for run in paragraph.xpath(_RUNS):
        own = run.text + "".join(run.xpath("./w:ruby/w:rubyBase//w:t/text()"))
        is_bold = run.rPr is not None and run.rPr.b is not None and run.rPr.b.val
        text, bold = text + own, bold + own * (bold == text and bool(is_bold or own.isspace()))
    return text, bold.strip()


def _lines(paragraph: Any, styles: dict[str, Any], place: Place) -> list[Paragraph]:
    style = styles.get(paragraph.style)
    name = (style.name or "").lower() if style else ""
    heading = re.fullmatch(r"title|heading (\d)", name)
    level = 1 + int(heading[1] or 0) if heading else 0
    numbering = "./w:pPr/w:numPr[w:numId/@w:val != 0]"
    listed = not level and (
        paragraph.xpath(numbering) or (style and style.element.xpath(numbering))
    )
    depth = 1 + int(next(iter(paragraph.xpath(".//w:ilvl/@w:val")), 0)) if listed else 0
    text, bold = _text(paragraph)
    lines = [" ".join(text.split())] if level else text.split("\n")
    rows = (Row(place, (line.strip(),), 0, level, "•" if listed else "") for line in lines)
    return [
        Paragraph(row, bold.split("\n")[0] if not n else "", depth) for n, row in enumerate(rows)
    ]


def _table(table: Any, number: int, places: Iterator[Place]) -> list[Paragraph]:
    rows, bolds = [], []
    for line in table.xpath("./w:tr | ./w:sdt/w:sdtContent/w:tr"):
        cells: list[str] = []
        texts = []
        for cell in line.xpath("./w:tc | ./w:sdt/w:sdtContent/w:tc"):
            texts += (own := [_text(one) for one in cell.xpath(f".//w:p[{_KEPT}]")])
            cells += [
                trimmed("\n".join(text for text, _ in own)),
                *[""] * min(cell.grid_span - 1, 63),
            ]
        bolds.append(all(bold == text.strip() for text, bold in texts))
        rows.append(
            Row(next(places), tuple(cells), number, bool(line.xpath("./w:trPr/w:tblHeader")))
        )
    if bolds[:1] == [True] and not all(bolds):
        rows[0] = rows[0]._replace(level=1)
    return list(map(Paragraph, rows))
