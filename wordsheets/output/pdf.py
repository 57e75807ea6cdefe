"""Binds pages into a PDF."""

import io
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from wordsheets.output.embedding import Encoder, embeddable
from wordsheets.output.fonts import bundled
from wordsheets.output.painter import Painter
from wordsheets.output.typesetter import Typesetter
from wordsheets.page.marks import Figure, Letters, Page, Text, flattened
from wordsheets.problems import Place
from wordsheets.reading.pictures import open_picture
from wordsheets.version import __version__


def write_pdf(pages: Iterable[Page], title: str, language: str, duplex: bool) -> bytes:
    """Takes pages one at a time and keeps only their compressed form."""
    stream = io.BytesIO()
    canvas = _new_canvas(stream, title, language, duplex)
    painter, picture = Painter(Encoder(canvas._doc)), cache(_picture)
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        for depth, name in page.bookmarks:
            key = f"{number}.{depth}.{name}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(name, key, depth, closed=True)
        for panel, typesetter in page.panels:
            assert isinstance(typesetter, Typesetter)
            for mark, x, top, scale in flattened(panel):
                y = page.height - top
                if isinstance(mark, Text):
                    canvas.addLiteral(painter.text(mark, x, y, scale, typesetter))
                elif isinstance(mark, Letters):
                    canvas.addLiteral(painter.letters(mark, x, y, scale, typesetter))
                elif isinstance(mark, Figure):
                    canvas.addLiteral(painter.figure(mark, x, y, scale))
                else:
                    width, height = mark.width * scale, mark.height * scale
                    canvas.drawImage(picture(mark.path), x, y - height, width, height)
        _end_page(canvas)
    canvas.save()
    return stream.getvalue()


def _new_canvas(stream: io.BytesIO, title: str, language: str, duplex: bool) -> Any:
    # Starting in Andika keeps out the unembedded Helvetica that a canvas would otherwise name.
    font = embeddable(bundled("Andika", False))
    pdfmetrics.registerFont(font)
    canvas = Canvas(stream, invariant=1, initialFontName=font.fontName, lang=language)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"wordsheets {__version__}")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if duplex else "Simplex")
    return canvas


def _end_page(canvas: Any) -> None:
    """reportlab would hold every page's text until the end, and then inflate it to ASCII."""
    canvas.showPage()
    page = canvas._doc.Pages.pages[-1]
    deflated = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
    page.Contents = pdfdoc.PDFStream(deflated, zlib.compress(page.stream.encode("latin-1"), 4))
    page.stream = None


def _picture(path: Path) -> Any:
    return ImageReader(open_picture(path, Place(str(path))))
