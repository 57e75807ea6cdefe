"""Reads a tagged PDF as a screen reader would."""

import ctypes
from collections import defaultdict
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from tests.helpers import read_pdf


class Tag(NamedTuple):
    name: str
    language: str
    text: str
    kids: list["Tag"]

    def find(self, *names):
        own = [self] if self.name in names else []
        return own + [found for kid in self.kids for found in kid.find(*names)]


def _marked_text(page):
    texts, text_page = defaultdict(str), page.get_textpage()
    for one in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        buffer = (ctypes.c_ushort * 2000)()
        length = raw.FPDFTextObj_GetText(one, text_page, buffer, ctypes.sizeof(buffer))
        text = bytes(buffer)[: max(length - 2, 0)].decode("utf-16-le")
        texts[raw.FPDFPageObj_GetMarkedContentID(one)] += f" {text}"
    return texts


def tags_of(pdf):
    """The whole document's tag. Each has all the text that is inside it."""
    reader = read_pdf(pdf)
    numbers = (page.indirect_reference.idnum for page in reader.pages)
    texts = dict(zip(numbers, map(_marked_text, pypdfium2.PdfDocument(pdf)), strict=True))

    def read(element, language):
        language, kids, parts = element.get("/Lang", language), [], []
        for kid in element["/K"]:
            if isinstance(kid, int):
                parts.append(texts[element.raw_get("/Pg").idnum][kid])
            else:
                kids.append(read(kid.get_object(), language))
                parts.append(kids[-1].text)
        text = element.get("/Alt") or element.get("/ActualText") or " ".join(parts)
        return Tag(element["/S"][1:], language, " ".join(text.split()), kids)

    return read(reader.root_object["/StructTreeRoot"]["/K"], reader.root_object["/Lang"])
