"""Reading a user's picture."""

import io
import warnings
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from ..errors import PetriError

_LARGEST = 170_000_000
"""Pixels."""
_FORMATS = ["PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP"]
"""Not all of Pillow's, since it reads EPS by running Ghostscript."""
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_ORIENTATION = 274


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def read_picture(key: str, path: Path, side: int, resampling: Image.Resampling) -> Image.Image:
    """Upright, as sRGB with alpha, and no more than `side` pixels each way."""
    if not path.is_file():
        raise PetriError(f"{key}={path}: there is no such file.")
    if is_svg(path):
        from .drawings import read_svg

        return read_svg(f"{key}={path}", path, side).convert("RGBA")
    try:
        # Given a name, Pillow maps a plain TIFF into memory, and scrambles one that is to be turned.
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file, _opened(file) as opened:
            _check_size(opened.width * opened.height)
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith(("I", "F")):  # Pillow would clip these to 255.
                image = Image.fromarray(_in_eight_bits(np.asarray(image)))
            image.thumbnail((side, side), resampling, reducing_gap=None)
            return Image.fromarray(_in_srgb(image, opened.info.get("icc_profile")))
    except Image.DecompressionBombError:
        raise PetriError(
            f"{key}={path} has over {_LARGEST / 1e6:.0f} megapixels. Use a smaller copy."
        ) from None
    except (OSError, ValueError, SyntaxError, LookupError, TypeError, ImageCms.PyCMSError) as error:
        if isinstance(error, PermissionError):
            raise
        raise PetriError(
            f"{key}={path} cannot be read as a picture. Save it as a PNG, JPEG, TIFF, WebP or SVG."
        ) from None


def _check_size(pixels: int) -> None:
    if pixels > _LARGEST:
        raise Image.DecompressionBombError


def _opened(file: BinaryIO) -> Image.Image:
    try:
        return Image.open(file, formats=_FORMATS)
    except UnidentifiedImageError:
        file.seek(0)
        if file.read(4) not in _TIFF_STARTS:
            raise
    import tifffile  # Pillow has no mode for colour in floats, or for floats of 16 or 64 bits.

    file.seek(0)
    with tifffile.TiffFile(file) as tiff:
        page = tiff.pages.first
        _check_size(page.size // page.samplesperpixel)
        levels = page.asarray()
        image = Image.fromarray(_in_eight_bits(np.moveaxis(levels, 0, -1) if page.axes == "SYX" else levels))
        image.getexif()[_ORIENTATION] = int(page.tags.valueof(_ORIENTATION, 1))
        return image


def _in_eight_bits(levels: NDArray[np.generic]) -> NDArray[np.uint8]:
    """Floats run from 0 to 1. Other numbers, such as heights or labels, are stretched over the range."""
    if levels.dtype.kind == "u" and levels.dtype.itemsize == 2 and levels.max() > 255:
        return (levels.astype(np.uint16) >> 8).astype(np.uint8)
    values = levels.astype(np.float32)
    known = np.isfinite(values)
    low, high = values.min(initial=0, where=known), values.max(initial=1, where=known)
    values[~known] = low
    return np.rint((values - low) * (255 / (high - low))).astype(np.uint8)


def _in_srgb(image: Image.Image, icc: bytes | None) -> NDArray[np.uint8]:
    levels = np.array(image.convert("RGBA"))
    if icc and image.mode in ("RGB", "RGBA", "CMYK"):
        opaque = image if image.mode == "CMYK" else image.convert("RGB")
        srgb = ImageCms.createProfile("sRGB")
        levels[..., :3] = np.asarray(
            ImageCms.profileToProfile(opaque, io.BytesIO(icc), srgb, outputMode="RGB")
        )
    return levels
