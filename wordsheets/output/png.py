"""Pages as pictures, for slides."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any

DOTS_PER_INCH = 150

_PDFIUM = threading.Lock()  # It is not thread-safe, even between documents.


def page_images(pdf: bytes, width: int = 0) -> Iterator[bytes]:
    """One at a time, as a year's would not fit in memory. `width` is in pixels, for a screen."""
    import pypdfium2

    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        yield from (_image(document, index, width) for index in range(count))
    finally:
        with _PDFIUM:
            document.close()


def _image(document: Any, index: int, width: int) -> bytes:
    stream = io.BytesIO()
    with (
        _PDFIUM,
        closing(document[index]) as page,
        closing(page.render(scale=width / page.get_width() or DOTS_PER_INCH / 72)) as bitmap,
    ):
        image = bitmap.to_pil().copy()
    image.save(stream, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH), compress_level=1 if width else 6)
    return stream.getvalue()
