import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
import tifffile
from pypdf import PdfReader

from art.export.formats import PDF, PNG, TIFF
from art.export.page import Space
from art.marks import Field, Layer, Marks, Rect
from art.products.print_sheet import PrintSheet
from tests.export.made_up import paths, sheet


def read_png(path):
    """Without Pillow, which drops the low byte."""
    data, at, packed = Path(path).read_bytes(), 8, b""
    width, height, bits = struct.unpack_from(">IIB", data, 16)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    return unfiltered(packed, width, height, bits)


def unfiltered(packed, width, height, bits):
    rows = np.frombuffer(zlib.decompress(packed), np.uint8).reshape(height, -1)
    assert (rows[:, 0] == 1).all()
    return rows[:, 1:].reshape(height, width, -1).cumsum(axis=1, dtype=np.uint8).view(f">u{bits // 8}")


def read_pdf(path):
    image = PdfReader(path).pages[0]["/Resources"]["/XObject"]["/Backdrop"]
    return unfiltered(image._data, image["/Width"], image["/Height"], image["/BitsPerComponent"])


READERS = [(PNG, read_png), (TIFF, tifffile.imread), (PDF, read_pdf)]


def written(kind, marks, size):
    kind.write(Path("a"), PrintSheet(marks, sheet(size=size).layout(1)).page(16, "{}", Space()))
    return "a"


@pytest.mark.parametrize(("kind", "read"), READERS)
def test_a_ramp_of_4096_levels_survives(kind, read):
    frame = Rect(0, 0, 4096 / 8, 1)
    ramp = Field(frame, np.linspace(0, 1, 4096, dtype="f4")[None, :, None].repeat(3, axis=2))
    marks = Marks(frame, np.zeros(3, "f4"), (Layer("light", (), bloom=ramp),))
    row = read(written(kind, marks, "4096x8"))[3, :, 1]
    assert len(np.unique(row)) == 4096
    assert np.abs(row - np.linspace(0, 65535, 4096)).max() <= 1.1


@pytest.mark.parametrize(("kind", "read"), READERS)
def test_a_picture_longer_than_cairo_allows_has_no_seam(kind, read):
    frame = Rect(0, 0, 1, 0.0005)
    along = np.linspace(-0.01, 1.01, 500)
    light, paint = (paths([np.stack([along, 0 * along + y], axis=1)], 0.0001) for y in (0.00012, 0.00038))
    bloom = Field(frame, np.full((1, 2, 3), 0.1, "f4"))
    layers = (Layer("paint", (paint,)), Layer("light", (light,), bloom=bloom))
    levels = read(written(kind, Marks(frame, np.zeros(3, "f4"), layers), "40000x20"))[..., 0] / 257
    assert levels.shape == (20, 40000) and min(levels[4, 0], levels[15, 0]) > 120 > levels[10, 0] > 20
    assert np.ptp(levels, axis=1).max() < 2
