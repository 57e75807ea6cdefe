"""Opens a logo or a silhouette."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from wordsheets.problems import Place, refusal
from wordsheets.reading.source import Source

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 25_000_000

# Not every format that Pillow knows: it opens PostScript by running another program.
_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "WEBP"]
_LONGEST_SIDE = 800


def open_picture(path: Path, place: Place) -> "Image":
    """The picture upright and on white, no larger than a page has use for."""
    from PIL import Image, ImageOps

    data = io.BytesIO(Source.open(path).data)
    message = f"{path.name} is over the limit of {MOST_PIXELS // 10**6} million pixels"
    too_big = refusal(place, message, "Save a smaller copy of the picture.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(data, formats=_FORMATS) as file:
            if file.width * file.height > MOST_PIXELS:
                raise too_big
            picture = ImageOps.exif_transpose(file).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_big from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        hint = "Use a PNG, JPEG, GIF, BMP or WebP file."
        raise refusal(place, f"{path.name} cannot be read as a picture", hint) from error
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
