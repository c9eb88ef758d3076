"""PNG, TIFF and JPEG. The first two are streamed, so their size is not bound by memory."""

import functools
import itertools
import operator
import struct
from collections.abc import Callable, Container, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms
from PIL.JpegImagePlugin import JpegImageFile
from zlib_ng import zlib_ng as zlib  # It packs a print in half the time, and as small.

from ..arrays import Integers
from .page import KEYWORD, MODES, Format, Page
from .sheet import LONGEST_SIDE
from .wholeness import require_ending, require_length

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LABEL = KEYWORD.encode() + b"\0"
_JPEG_SEGMENT = 60_000
_STRIP_ROWS = 50
PNG_MODES = {"L": 0, "RGB": 2, "RGBA": 6}
SOFTWARE = "Petri Press"


@functools.cache
def srgb_profile() -> bytes:
    """Little CMS's sRGB, without the date and platform that it stamps in the header."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    profile[24:36] = struct.pack(">6H", 2000, 1, 1, 0, 0, 0)
    profile[40:44] = bytes(4)
    return bytes(profile)


def is_plain_srgb(icc: bytes) -> bool:
    """By its table of tags, since versions of Little CMS differ in the rest."""
    return icc[128:260] == srgb_profile()[128:260]


def _chunk(file: BinaryIO, kind: bytes, data: bytes) -> None:
    file.write(struct.pack(">I4s", len(data), kind) + data + struct.pack(">I", zlib.crc32(kind + data)))


def _profile_of(page: Page) -> bytes | None:
    """Separations hold shares of ink, which no profile should adjust."""
    return None if page.space.mode == "L" else page.space.icc or srgb_profile()


class Deflater:
    """Packs bands into the one stream that both PNG and PDF hold."""

    def __init__(self) -> None:
        self.packer = zlib.compressobj(2)  # Level 4 takes twice as long, and dither leaves it little to gain.

    def pack(self, band: NDArray[Any]) -> bytes:
        rows = band.astype(band.dtype.newbyteorder(">"), order="C").reshape(len(band), -1).view(np.uint8)
        pixel = band.shape[2] * band.itemsize
        # Filter 1: each pixel less the one to its left.
        filtered = np.hstack([np.ones((len(rows), 1), np.uint8), rows])
        filtered[:, 1 + pixel :] -= rows[:, :-pixel]
        return self.packer.compress(filtered.data)

    def finish(self) -> bytes:
        return self.packer.flush()


def one_behind(pack: Callable[[Integers], bytes], bands: Iterable[Integers]) -> Iterator[bytes]:
    """Each band is packed, in order, while the next is painted."""
    with ThreadPoolExecutor(1) as pool:
        last = None
        for band in bands:
            if last:
                yield last.result()
            last = pool.submit(pack, band)
        if last:
            yield last.result()


def _write_png(path: Path, page: Page) -> None:
    """Pillow can neither stream a PNG nor write one in 16-bit colour."""
    per_metre, deflater = round(page.layout.dpi / 0.0254), Deflater()
    colour_type = PNG_MODES[page.space.mode]
    with path.open("wb") as file:
        file.write(_PNG_SIGNATURE)
        _chunk(file, b"IHDR", struct.pack(">IIBBBBB", *page.layout.pixels, page.bits, colour_type, 0, 0, 0))
        if profile := _profile_of(page):
            _chunk(file, b"iCCP", (b"Lab" if page.space.icc else b"sRGB") + b"\0\0" + zlib.compress(profile))
        _chunk(file, b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
        _chunk(file, b"tEXt", _LABEL + page.provenance.encode())
        for packed in filter(None, one_behind(deflater.pack, page.bands())):
            _chunk(file, b"IDAT", packed)
        _chunk(file, b"IDAT", deflater.finish())
        _chunk(file, b"IEND", b"")


def png_chunks(path: Path, kinds: Container[bytes], until: bytes = b"IEND") -> Iterator[tuple[bytes, bytes]]:
    """The chunks of these kinds. Pillow refuses a profile over a megabyte, as a lab's may be."""
    with path.open("rb") as file:
        file.seek(len(_PNG_SIGNATURE))
        while True:
            length, kind = struct.unpack(">I4s", file.read(8))
            end = file.tell() + length + 4
            if kind == until:
                return
            if kind in kinds:
                data = file.read(length)
                if file.read(4) != struct.pack(">I", zlib.crc32(kind + data)):
                    raise ValueError("the chunk fails its checksum")
                yield kind, data
            file.seek(end)


def _read_png(path: Path) -> str | None:
    require_ending(path, b"IEND\xaeB`\x82")
    texts = (data for _, data in png_chunks(path, [b"tEXt"]))
    return next((data.removeprefix(_LABEL).decode() for data in texts if data.startswith(_LABEL)), None)


def _pack_strip(strip: NDArray[Any]) -> bytes:
    differences = strip.copy()
    differences[:, 1:] -= strip[:, :-1]
    return zlib.compress(differences.data, 1)


def _premultiplied(band: NDArray[Any]) -> NDArray[Any]:
    """Photoshop takes only associated alpha for transparency, and the other kind for a spare channel."""
    top, result = np.iinfo(band.dtype).max, band.copy()
    result[..., :3] = (band[..., :3].astype(np.uint32) * band[..., 3:] + top // 2) // top
    return result


def _write_tiff(path: Path, page: Page) -> None:
    import tifffile

    from ..jit import thread_count  # Reading a file should not wait for numba.

    (width, height), mode = page.layout.pixels, page.space.mode
    bands = map(_premultiplied, page.bands()) if mode == "RGBA" else page.bands()
    first = next(bands)
    rows = max(count for count in range(1, _STRIP_ROWS + 1) if len(first) % count == 0)
    with ThreadPoolExecutor(thread_count()) as pool:
        strips = (
            pool.map(_pack_strip, np.split(band, range(rows, len(band), rows)))
            for band in itertools.chain([first], bands)
        )
        tifffile.imwrite(
            path,
            itertools.chain.from_iterable(strips),
            shape=(height, width) if mode == "L" else (height, width, len(mode)),
            dtype=first.dtype,
            rowsperstrip=rows,
            compression="zlib",
            predictor=True,
            photometric={"L": "minisblack", "CMYK": "separated"}.get(mode, "rgb"),
            planarconfig=None if mode == "L" else "contig",
            extrasamples=["assocalpha"] if mode == "RGBA" else None,
            bigtiff=width * height * len(mode) * first.itemsize > 4e9,
            resolution=(page.layout.dpi, page.layout.dpi),
            resolutionunit="inch",
            iccprofile=_profile_of(page),
            description=f"{KEYWORD} {page.provenance}",  # tifffile takes bare JSON for its own.
            software=SOFTWARE,
            metadata=None,
        )


def _read_tiff(path: Path) -> str | None:
    import tifffile

    with tifffile.TiffFile(path) as file:
        image = file.pages.first
        require_length(path, max(map(operator.add, image.dataoffsets, image.databytecounts)))
        description = image.description
    return description.removeprefix(KEYWORD) if description.startswith(KEYWORD) else None


def _write_jpeg(path: Path, page: Page) -> None:
    text, segments = page.provenance.encode(), b""
    for start in range(0, len(text), _JPEG_SEGMENT):
        data = _LABEL + text[start : start + _JPEG_SEGMENT]
        segments += b"\xff\xef" + struct.pack(">H", len(data) + 2) + data
    image, top = Image.new(page.space.mode, page.layout.pixels), 0
    for band in page.bands():
        image.paste(Image.frombytes(image.mode, (image.width, len(band)), band.tobytes()), (0, top))
        top += len(band)
    dpi = (page.layout.dpi, page.layout.dpi)
    image.save(
        path, "JPEG", quality=95, subsampling=0, dpi=dpi, icc_profile=_profile_of(page), extra=segments
    )


def _read_jpeg(path: Path) -> str | None:
    require_ending(path, b"\xff\xd9")
    with JpegImageFile(path) as image:
        parts = [data.removeprefix(_LABEL) for _, data in image.applist if data.startswith(_LABEL)]
    return b"".join(parts).decode() or None


_TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
PNG = Format(
    "PNG",
    (".png",),
    (_PNG_SIGNATURE,),
    (8, 16),
    ("RGB", "RGBA", "L"),
    LONGEST_SIDE,
    4e9,
    _write_png,
    _read_png,
)
TIFF = Format(
    "TIFF", (".tif", ".tiff"), _TIFF_SIGNATURES, (16, 8), MODES, LONGEST_SIDE, 4e9, _write_tiff, _read_tiff
)
JPEG = Format(
    "JPEG",
    (".jpg", ".jpeg"),
    (b"\xff\xd8\xff",),
    (8,),
    ("RGB", "CMYK", "L"),
    65_500,
    4e8,
    _write_jpeg,
    _read_jpeg,
)
