"""Reading a user's picture."""

import io
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageCms, ImageOps

from ..errors import PetriError

_LARGEST = 170_000_000
"""Pixels."""
_FORMATS = ["PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP"]
"""Not all of Pillow's, since it reads EPS by running Ghostscript."""


def read_picture(key: str, path: Path, side: int, resampling: Image.Resampling) -> Image.Image:
    """Upright, as sRGB with alpha, and no more than `side` pixels each way."""
    if not path.is_file():
        raise PetriError(f"{key}={path}: there is no such file.")
    too_large = PetriError(f"{key}={path} has over {_LARGEST / 1e6:.0f} megapixels. Use a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as opened:
            if opened.width * opened.height > _LARGEST:
                raise too_large
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # Pillow would clip 16-bit grey to 255.
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            image.thumbnail((side, side), resampling, reducing_gap=None)
            return Image.fromarray(_in_srgb(image, opened.info.get("icc_profile")))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, ImageCms.PyCMSError):
        raise PetriError(
            f"{key}={path} cannot be read as a picture. Use a PNG, JPEG, TIFF or WebP."
        ) from None


def _in_srgb(image: Image.Image, icc: bytes | None) -> Any:
    levels = np.array(image.convert("RGBA"))
    if icc and image.mode in ("RGB", "RGBA", "CMYK"):
        opaque = image if image.mode == "CMYK" else image.convert("RGB")
        srgb = ImageCms.createProfile("sRGB")
        levels[..., :3] = np.asarray(
            ImageCms.profileToProfile(opaque, io.BytesIO(icc), srgb, outputMode="RGB")
        )
    return levels
