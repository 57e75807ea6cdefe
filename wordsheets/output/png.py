"""Page images, for slides."""

import io
from collections.abc import Iterator

DOTS_PER_INCH = 150


def page_images(pdf: bytes) -> Iterator[bytes]:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            stream = io.BytesIO()
            image = page.render(scale=DOTS_PER_INCH / 72).to_pil()
            image.save(stream, "PNG", dpi=(DOTS_PER_INCH, DOTS_PER_INCH))
            page.close()
            yield stream.getvalue()
    finally:
        document.close()
