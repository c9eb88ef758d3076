"""Opening a user's picture."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps

from ..errors import PetriError


def open_picture(key: str, path: Path, side: int) -> Image.Image:
    """Upright, as RGBA, and no more than `side` pixels each way."""
    if not path.is_file():
        raise PetriError(f"{key}={path}: there is no such file.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP"]) as opened,
        ):
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # Pillow clips 16-bit grey instead of scaling it.
                image = image.convert("I").point(lambda level: level / 257)
            image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise PetriError(f"{key}={path} has over 178 megapixels. Use a smaller copy.") from None
    except (OSError, ValueError, SyntaxError):
        raise PetriError(f"{key}={path} cannot be read as a picture. Use a PNG, JPEG or TIFF.") from None
    image.thumbnail((side, side), Image.Resampling.BOX, reducing_gap=None)
    return image
