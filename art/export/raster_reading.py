"""The pixels of a PNG, a TIFF or a JPEG. Files laid out as we write them are streamed."""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import tifffile
from PIL import Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile

from ..arrays import Bytes, Numbers
from .page import Page
from .raster import PNG_MODES, SOFTWARE, png_chunks

_ROWS = 128
_LARGEST_PROFILE = 16_000_000


@dataclass(frozen=True)
class Raster:
    size: tuple[int, int]
    mode: str
    bits: int
    bands: Callable[[], Iterator[Bytes]]
    """From the top, in 8 bits whatever the file's."""
    icc: bytes | None = None
    as_written: bool | None = None
    """Whether it is packed as we pack it, and so was not saved by an editor. None if that is unknown."""

    @classmethod
    def of(cls, page: Page) -> "Raster":
        return cls(page.layout.pixels, page.space.mode, page.bits, lambda: map(in_8_bits, page.bands()))

    def __str__(self) -> str:
        return f"{self.size[0]} x {self.size[1]} pixels of {self.bits}-bit {self.mode}"


def in_8_bits(levels: Numbers) -> Bytes:
    return levels if levels.itemsize == 1 else (levels >> 8).astype(np.uint8)


def read_png(path: Path) -> Raster:
    def contents(*kinds: bytes) -> Iterator[bytes]:
        return (data for _, data in png_chunks(path, kinds))

    width, height, bits, colours, _, _, interlaced = struct.unpack(">IIBBBBB", next(contents(b"IHDR")))
    mode = next((mode for mode, code in PNG_MODES.items() if code == colours), None)
    if mode is None or bits < 8 or interlaced:
        return _read_whole(PngImageFile, path, as_written=False)
    opening = [*png_chunks(path, (b"iCCP", b"pHYs", b"tEXt"), until=b"IDAT")]
    packed = next((data.partition(b"\0\0")[2] for kind, data in opening if kind == b"iCCP"), None)
    icc = zlib.decompressobj().decompress(packed, _LARGEST_PROFILE) if packed else None
    as_written = (
        [kind for kind, _ in opening[-2:]] == [b"pHYs", b"tEXt"]
        and next(contents(b"IDAT"))[:2] == b"\x78\x5e"  # zlib's header, which tells the level.
        and next(inflated(contents(b"IDAT"), 1)) == b"\1"
    )

    def bands() -> Iterator[Bytes]:
        return unpacked(contents(b"IDAT"), width, len(mode), bits)

    return Raster((width, height), mode, bits, bands, icc, as_written)


def inflated(chunks: Iterable[bytes], length: int) -> Iterator[bytes]:
    """A zlib stream in pieces of one length, but for the last."""
    unpacker, piece = zlib.decompressobj(), bytearray()
    for chunk in chunks:
        while data := unpacker.decompress(chunk, length - len(piece)):
            piece += data
            chunk = unpacker.unconsumed_tail
            if len(piece) == length:
                yield bytes(piece)
                piece.clear()
    if piece:
        yield bytes(piece)


def unpacked(chunks: Iterable[bytes], width: int, channels: int, bits: int) -> Iterator[Bytes]:
    """Undo `Deflater`, or any other writer's filters. They work byte by byte, so low bytes can be dropped."""
    depth, mode = bits // 8, {1: "L", 3: "RGB", 4: "RGBA"}[channels]
    stride, above = 1 + width * channels * depth, bytes(width * channels)
    for data in inflated(chunks, stride * _ROWS):
        rows = np.frombuffer(data, np.uint8).reshape(-1, stride)
        filtered = b"\0" + above + np.hstack([rows[:, :1], rows[:, 1::depth]]).tobytes()
        image = Image.frombytes(mode, (width, len(rows) + 1), zlib.compress(filtered, 0), "zip", mode)
        band = np.asarray(image)[1:].reshape(-1, width, channels)
        above = band[-1].tobytes()
        yield band


def read_tiff(path: Path) -> Raster:
    with tifffile.TiffFile(path) as file:
        image = file.pages.first
        modes = {(1, 1): "L", (2, 3): "RGB", (2, 4): "RGBA", (5, 4): "CMYK"}
        mode = modes.get((image.photometric, image.samplesperpixel))
        size, bits, icc = (image.imagewidth, image.imagelength), image.bitspersample, image.iccprofile
        in_strips = not image.is_tiled and image.planarconfig == 1 and image.dtype in (np.uint8, np.uint16)
        if not (mode and in_strips and image.compression in tifffile.TIFF.DECOMPRESSORS):
            return _read_whole(TiffImageFile, path, as_written=False)
        premultiplied = mode == "RGBA" and image.extrasamples == (tifffile.EXTRASAMPLE.ASSOCALPHA,)
        file.filehandle.seek(image.dataoffsets[0])  # Editors keep tags, but zlib's header tells the level.
        as_written = image.software == SOFTWARE and image.predictor == 2 and file.filehandle.read(2) == b"x\1"

    def bands() -> Iterator[Bytes]:
        with tifffile.TiffFile(path) as file:
            for strip, _, _ in file.pages.first.segments(maxworkers=1, buffersize=1 << 22):
                assert strip is not None
                yield in_8_bits(_straight(strip[0]) if premultiplied else strip[0])

    return Raster(size, mode, bits, bands, icc, as_written)


def _straight(levels: Numbers) -> Numbers:
    """With its alpha divided out."""
    top, alpha, result = np.iinfo(levels.dtype.name).max, np.maximum(levels[..., 3:], 1), levels.copy()
    result[..., :3] = np.minimum((levels[..., :3].astype(np.uint32) * top + alpha // 2) // alpha, top)
    return result


def _read_whole(opener: type[ImageFile], path: Path, as_written: bool | None) -> Raster:
    """Pillow's own classes are called, since `Image.open` takes a large print for an attack."""
    with opener(path) as image:
        size, icc = image.size, image.info.get("icc_profile")
        mode = image.mode if image.mode in ("L", "CMYK") else "RGBA" if image.has_transparency_data else "RGB"

    def bands() -> Iterator[Bytes]:
        with opener(path) as image:
            for top in range(0, size[1], _ROWS):
                band = image.crop((0, top, size[0], min(top + _ROWS, size[1]))).convert(mode)
                yield np.asarray(band).reshape(-1, size[0], len(mode))

    return Raster(size, mode, 8, bands, icc, as_written)


read_jpeg = partial(_read_whole, JpegImageFile, as_written=None)
