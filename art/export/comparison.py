"""Whether a stored file shows what another file, or a page, shows. Labels are not compared."""

import filecmp
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from ..arrays import Bytes, Integers
from ..marks import Rect
from .formats import JPEG, PDF, PNG, SVG, TIFF, format_held_by
from .page import Format, Page
from .pixel_difference import ROUNDING, Tolerance, as_seen, pixel_difference, with_shared_colour
from .raster import is_plain_srgb
from .raster_reading import Raster, in_8_bits, read_jpeg, read_png, read_tiff
from .vector_reading import Painted, painted_pdf, painted_svg
from .video.codecs import GIF, PRORES, SEQUENCE, Codec
from .video.seam import decoded

T = TypeVar("T")
_RASTERS: dict[Format, Callable[[Path], Raster]] = {PNG: read_png, TIFF: read_tiff, JPEG: read_jpeg}


class Frames(NamedTuple):
    size: tuple[int, int]
    length: int
    frames: Iterator[Integers | None]
    """In 8 bits, with any alpha multiplied in. None stands for a frame that is not compared."""
    alpha: bool = False


class _UnreadableError(Exception):
    pass


def page_difference(stored: Path, page: Page, ignored: Rect | None = None) -> str | None:
    """Words for how the file differs from `page`, or None. `ignored` is a part of the sheet, in pixels."""
    kind = format_held_by(stored)
    assert kind is not None
    if kind in (PNG, TIFF):
        return _worded(lambda: _raster_difference(_read(_RASTERS[kind], stored), Raster.of(page), ignored))
    with tempfile.TemporaryDirectory() as folder:  # Written in the same way, it suffers the same losses.
        kind.write(ours := Path(folder, "page"), page)
        return file_difference(stored, ours, ignored)


def file_difference(stored: Path, ours: Path, ignored: Rect | None = None) -> str | None:
    if filecmp.cmp(stored, ours, shallow=False):
        return None
    kind = format_held_by(ours)
    assert kind is not None
    if format_held_by(stored) is not kind:
        return f"it is not a {kind.name} file"
    if kind is SVG:
        return _worded(lambda: _painted_difference(_read(painted_svg, stored), painted_svg(ours)))
    if kind is PDF:
        return _worded(lambda: _pdf_difference(stored, ours, ignored))
    read = _RASTERS[kind]
    return _worded(lambda: _raster_difference(_read(read, stored), read(ours), ignored))


def image_difference(stored: Path, ours: Callable[[int], Integers]) -> str | None:
    """For a file that should be a PNG. `ours` is given its width, and gives 8-bit RGB or RGBA."""

    def compare() -> str | None:
        held = _read(read_png, stored)
        levels = in_8_bits(ours(held.size[0]))
        return _raster_difference(
            held,
            Raster((levels.shape[1], len(levels)), "RGBA"[: levels.shape[2]], 8, lambda: iter([levels])),
            None,
        )

    return _worded(compare)


def frame_difference(path: Path, codec: Codec, quality: float, ours: Frames) -> str | None:
    """For a film, or a folder of its frames."""
    tolerance = _tolerance_for(codec, quality)

    def compare() -> str | None:
        count = 0
        with closing(_guarded(decoded(path, codec, ours.size, ours.alpha))) as frames:
            for count, stored in enumerate(frames, 1):
                if count > ours.length or stored.shape[1::-1] != ours.size:
                    return f"it is not {ours.length} frames of {ours.size[0]} x {ours.size[1]} pixels"
                frame = next(ours.frames)
                if frame is None:
                    continue
                difference = pixel_difference([stored], [frame], tolerance)
                if difference and "420" in codec.pixel_format:
                    difference = pixel_difference([stored], [with_shared_colour(frame)], tolerance)
                if difference:
                    return f"in frame {count - 1}, {difference}"
        return None if count == ours.length else f"it has {count} frames, not {ours.length}"

    return _worded(compare)


def lab_profile_in(path: Path) -> bytes | None:
    """The profile that a picture file was converted to, if it holds one."""
    kind = format_held_by(path)
    try:
        if kind is PDF:
            from .pdf_reading import read_pdf  # pypdf is slow to import.

            return _read(read_pdf, path).icc
        icc = _read(_RASTERS[kind], path).icc if kind in _RASTERS else None
    except _UnreadableError:
        return None
    return None if icc is None or is_plain_srgb(icc) else icc


def is_as_written(path: Path) -> bool | None:
    """Whether no editor has saved the file since. None where its format does not tell."""
    kind = None if path.is_dir() else format_held_by(path)
    try:
        return _read(_RASTERS[kind], path).as_written if kind in _RASTERS else None
    except _UnreadableError:
        return False


def _tolerance_for(codec: Codec, quality: float) -> Tolerance:
    """Two to three times what each codec was measured to lose, on saturated hairlines and dots."""
    if codec is SEQUENCE:
        return ROUNDING
    loss = 100 - {GIF.name: 50, PRORES.name: 80}.get(codec.name, quality)
    return Tolerance(pixel=255, shift=4 + 0.25 * loss, noise=28 + 0.4 * loss, contrast=0.15 + 0.01 * loss)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (MemoryError, PermissionError):
        raise
    except Exception as error:  # Each library has its own errors for data that is not what it should be.
        raise _UnreadableError from error


def _guarded(items: Iterator[T]) -> Generator[T, None, None]:
    with _reading():
        yield from items


def _read(reader: Callable[[Path], T], path: Path) -> T:
    with _reading():
        return reader(path)


def _worded(compare: Callable[[], str | None]) -> str | None:
    try:
        return compare()
    except _UnreadableError:
        return "its picture is damaged, or packed as Petri Press never packs one"


def _raster_difference(stored: Raster, ours: Raster, ignored: Rect | None) -> str | None:
    if str(stored) != str(ours):
        return f"it has {stored}, not {ours}"

    def stored_bands() -> Iterator[Bytes]:
        with _reading():
            rows = 0
            for band in stored.bands():
                if (rows := rows + len(band)) > stored.size[1]:
                    break
                yield band
                if rows == stored.size[1]:
                    return
            raise EOFError

    pair = stored_bands(), ours.bands()
    first, second = (map(as_seen, bands) if ours.mode == "RGBA" else bands for bands in pair)
    return pixel_difference(first, second, ignored=ignored)


def _painted_difference(stored: Painted, ours: Painted) -> str | None:
    alike = stored.rest == ours.rest and stored.pixels.shape == ours.pixels.shape
    if alike and not pixel_difference([stored.pixels], [ours.pixels]):
        return None
    return "its strokes, fills or lettering are not the same"


def _pdf_difference(stored_path: Path, our_path: Path, ignored: Rect | None) -> str | None:
    from .pdf_reading import read_pdf

    stored, ours = _read(read_pdf, stored_path), read_pdf(our_path)
    if stored.outline != ours.outline or len(stored.images) != len(ours.images):
        return "its pages, boxes, images or annotations are not the same"
    for images in zip(stored.images, ours.images, strict=True):
        if difference := _raster_difference(*images, ignored):
            return difference
    if (stored.operators, stored.opacities) == (ours.operators, ours.opacities):
        return None
    with _reading():
        first = painted_pdf(stored.operators, stored.size, stored.opacities)
    second = painted_pdf(ours.operators, ours.size, ours.opacities)
    if ignored:
        left, top, right, bottom = np.rint(np.multiply(ignored, len(first.pixels) / ours.images[0].size[1]))
        for painted in (first, second):  # A PDF's y points up.
            painted.pixels[::-1][int(top) : int(bottom), int(left) : int(right)] = 0
    return _painted_difference(first, second)
