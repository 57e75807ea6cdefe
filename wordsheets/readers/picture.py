"""PNG, JPEG, GIF, BMP and WebP pictures."""

import io
import struct
import warnings
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordsheets.files import MEGABYTE, File
from wordsheets.problems import Place, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 25_000_000

# Not every format that Pillow knows: it opens PostScript by running another program.
_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
PICTURE_ENDINGS = ".png,.jpg,.jpeg,.gif,.bmp,.webp"
LARGEST_PHOTO = 30 * MEGABYTE
_ORIENTATION = 0x112  # The EXIF tag, and what undoes each of its values.
_TURNS = {2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE"}
_TURNS |= {6: "ROTATE_270", 7: "TRANSVERSE", 8: "ROTATE_90"}
_LONGEST_SIDE = 800
_WORD_SIDE = 600  # 250 pixels an inch on a flashcard.


class Bitmap(NamedTuple):
    """A picture that is ready to print: a JPEG, or else red, green and blue bytes, deflated."""

    width: int
    height: int
    pixels: bytes
    is_jpeg: bool = False


def read_bitmap(file: File, place: Place) -> Bitmap:
    picture = open_picture(file, place)
    return Bitmap(*picture.size, zlib.compress(picture.tobytes()))


def read_small_bitmap(file: File, place: Place) -> Bitmap:
    """For a word's picture. There may be dozens, so each is kept in its smaller form."""
    picture, jpeg = open_picture(file, place), io.BytesIO()
    picture.thumbnail((_WORD_SIDE, _WORD_SIDE))
    picture.save(jpeg, "JPEG", quality=88)
    forms = [(zlib.compress(picture.tobytes()), False), (jpeg.getvalue(), True)]
    return Bitmap(*picture.size, *min(forms, key=lambda form: len(form[0])))


def as_jpeg(bitmap: Bitmap, side: int) -> bytes:
    from PIL import Image

    stream, size = io.BytesIO(), (bitmap.width, bitmap.height)
    picture = (
        Image.open(io.BytesIO(bitmap.pixels))
        if bitmap.is_jpeg
        else Image.frombytes("RGB", size, zlib.decompress(bitmap.pixels))
    )
    picture.thumbnail((side, side))
    picture.save(stream, "JPEG", quality=80, optimize=True)
    return stream.getvalue()


def open_picture(file: File, place: Place) -> "Image":
    """The picture upright and on white, no larger than a page has use for."""
    from PIL import Image

    data, name = io.BytesIO(file.data), Path(file.name).name
    too_big = refusal(place, "too-many-pixels", name=name, millions=MOST_PIXELS // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(data, formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_big
            upright = _upright(image)
            # Converting 16-bit grey would clip it, making all but black white.
            deep = upright.mode.startswith("I")
            picture = (
                upright.convert("I").point(lambda v: v / 256).convert("L") if deep else upright
            ).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_big from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise refusal(place, "unreadable-picture", name=name) from error
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _upright(image: "Image") -> "Image":
    """Pillow's own way rewrites all the camera's notes, and fails on any that are odd."""
    from PIL.Image import Transpose

    image.load()
    try:
        turn = _TURNS.get(image.getexif().get(_ORIENTATION, 1))
    except (SyntaxError, ValueError, TypeError, struct.error):
        turn = None
    return image.transpose(Transpose[turn]) if turn else image
