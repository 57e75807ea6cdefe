"""PNG, JPEG, GIF, BMP and WebP pictures."""

import io
import warnings
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordsheets.files import File
from wordsheets.problems import Place, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 25_000_000

# Not every format that Pillow knows: it opens PostScript by running another program.
_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
PICTURE_ENDINGS = ".png,.jpg,.jpeg,.gif,.bmp,.webp"
_LONGEST_SIDE = 800


class Bitmap(NamedTuple):
    """A picture that is ready to print: red, green and blue bytes, row by row, deflated."""

    width: int
    height: int
    pixels: bytes


def read_bitmap(file: File, place: Place) -> Bitmap:
    picture = open_picture(file, place)
    return Bitmap(*picture.size, zlib.compress(picture.tobytes()))


def open_picture(file: File, place: Place) -> "Image":
    """The picture upright and on white, no larger than a page has use for."""
    from PIL import Image, ImageOps

    data, name = io.BytesIO(file.data), Path(file.name).name
    message = f"{name} is over the limit of {MOST_PIXELS // 10**6} million pixels"
    too_big = refusal(place, message, "Save a smaller copy of the picture.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(data, formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_big
            upright = ImageOps.exif_transpose(image)
            # Converting 16-bit grey would clip it, making all but black white.
            deep = upright.mode.startswith("I")
            picture = (
                upright.convert("I").point(lambda v: v / 256).convert("L") if deep else upright
            ).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_big from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        hint = "Use a PNG, JPEG, GIF, BMP or WebP file."
        raise refusal(place, f"{name} cannot be read as a picture", hint) from error
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
