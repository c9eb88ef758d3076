"""PNG, TIFF and JPEG. The first two are streamed, so their size is not bound by memory."""

import functools
import itertools
import struct
import zlib
from pathlib import Path
from typing import BinaryIO

import numpy as np
import tifffile
from PIL import Image, ImageCms
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from .page import KEYWORD, Format, Page
from .sheet import LONGEST_SIDE

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_JPEG_LABEL = KEYWORD.encode() + b"\0"
_JPEG_SEGMENT = 60_000


@functools.cache
def srgb_profile() -> bytes:
    """Little CMS's sRGB, without the date and platform that it stamps in the header."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    profile[24:36] = struct.pack(">6H", 2000, 1, 1, 0, 0, 0)
    profile[40:44] = bytes(4)
    return bytes(profile)


def _chunk(file: BinaryIO, kind: bytes, data: bytes) -> None:
    file.write(struct.pack(">I4s", len(data), kind) + data + struct.pack(">I", zlib.crc32(kind + data)))


def _write_png(path: Path, page: Page) -> None:
    """Pillow can neither stream a PNG nor write one in 16-bit colour."""
    per_metre = round(page.layout.dpi / 0.0254)
    packer = zlib.compressobj(4, strategy=zlib.Z_FILTERED)
    with path.open("wb") as file:
        file.write(_PNG_SIGNATURE)
        _chunk(file, b"IHDR", struct.pack(">IIBBBBB", *page.layout.pixels, page.bits, 2, 0, 0, 0))
        _chunk(file, b"iCCP", b"sRGB\0\0" + zlib.compress(srgb_profile()))
        _chunk(file, b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
        _chunk(file, b"tEXt", f"{KEYWORD}\0{page.provenance}".encode())
        for band in page.bands():
            rows = band.astype(band.dtype.newbyteorder(">")).reshape(len(band), -1).view(np.uint8)
            pixel = 3 * band.itemsize
            filtered = np.hstack(
                [np.ones((len(rows), 1), np.uint8), rows]
            )  # Filter 1: less the pixel to the left.
            filtered[:, 1 + pixel :] -= rows[:, :-pixel]
            if packed := packer.compress(filtered.data):
                _chunk(file, b"IDAT", packed)
        _chunk(file, b"IDAT", packer.flush())
        _chunk(file, b"IEND", b"")


def _read_png(path: Path) -> str | None:
    with PngImageFile(path) as image:  # Unlike Image.open, this has no limit on pixels; none are decoded.
        return image.info.get(KEYWORD)


def _write_tiff(path: Path, page: Page) -> None:
    width, height = page.layout.pixels
    bands = page.bands()
    first = next(bands)
    tifffile.imwrite(
        path,
        (zlib.compress(band.tobytes(), 1) for band in itertools.chain([first], bands)),
        shape=(height, width, 3),
        dtype=first.dtype,
        rowsperstrip=len(first),
        compression="zlib",
        photometric="rgb",
        bigtiff=width * height * 3 * first.itemsize > 4e9,
        resolution=(page.layout.dpi, page.layout.dpi),
        resolutionunit="inch",
        iccprofile=srgb_profile(),
        description=f"{KEYWORD} {page.provenance}",  # tifffile takes bare JSON for its own.
        software="Petri Press",
        metadata=None,
    )


def _read_tiff(path: Path) -> str | None:
    with tifffile.TiffFile(path) as file:
        description = file.pages.first.description
    return description.removeprefix(KEYWORD) if description.startswith(KEYWORD) else None


def _write_jpeg(path: Path, page: Page) -> None:
    text, segments = page.provenance.encode(), b""
    for start in range(0, len(text), _JPEG_SEGMENT):
        data = _JPEG_LABEL + text[start : start + _JPEG_SEGMENT]
        segments += b"\xff\xef" + struct.pack(">H", len(data) + 2) + data
    image = Image.fromarray(np.concatenate(list(page.bands())))
    dpi = (page.layout.dpi, page.layout.dpi)
    image.save(path, "JPEG", quality=95, subsampling=0, dpi=dpi, icc_profile=srgb_profile(), extra=segments)


def _read_jpeg(path: Path) -> str | None:
    with JpegImageFile(path) as image:
        parts = [data.removeprefix(_JPEG_LABEL) for _, data in image.applist if data.startswith(_JPEG_LABEL)]
    return b"".join(parts).decode() or None


_TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
PNG = Format("PNG", (".png",), (_PNG_SIGNATURE,), (8, 16), LONGEST_SIDE, 4e9, _write_png, _read_png)
TIFF = Format(
    "TIFF", (".tif", ".tiff"), _TIFF_SIGNATURES, (16, 8), LONGEST_SIDE, 4e9, _write_tiff, _read_tiff
)
JPEG = Format("JPEG", (".jpg", ".jpeg"), (b"\xff\xd8\xff",), (8,), 65_500, 4e8, _write_jpeg, _read_jpeg)
