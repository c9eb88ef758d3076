"""A PDF page: cairo's vectors over one streamed image, with a printer's boxes and a colour profile.

The image does not go through cairo, which would hold all of it, in 8 bits, up to 32,767 pixels a side.
"""

import functools
import io
import math
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import cairo
import numpy as np
from pypdf import PdfWriter, generic

from ..arrays import Integers
from ..marks import Rect
from .page import K_ALONE, Backdrop, Page, Space
from .raster import Deflater, one_behind, srgb_profile
from .sheet import MM_PER

_LONGEST_PAGE = 14_400
"""Units. A longer page needs a unit larger than the point."""
_RGB_OPERATOR = re.compile(rb"([\d.]+ [\d.]+ [\d.]+) (rg|RG)\b")


class _Streamed(generic.DictionaryObject):
    """A stream whose data is made while the file is written."""

    chunks: Iterable[bytes]

    def write_to_stream(self, stream: Any, encryption_key: Any = None) -> None:
        self[generic.NameObject("/Length")] = generic.NumberObject(10**12)  # Room for the true one.
        header = stream.tell()
        super().write_to_stream(stream)
        room = stream.tell() - header
        stream.write(b"\nstream\n")
        length = sum(stream.write(chunk) for chunk in self.chunks)
        self[generic.NameObject("/Length")] = generic.NumberObject(length)
        filled = io.BytesIO()
        super().write_to_stream(filled)
        stream.seek(header)
        stream.write(filled.getvalue().ljust(room))
        stream.seek(0, io.SEEK_END)
        stream.write(b"\nendstream")


def _object(value: Any) -> Any:
    """Python's data as pypdf's. A text is a name."""
    if isinstance(value, generic.PdfObject):
        return value
    if isinstance(value, dict):
        return generic.DictionaryObject({_object(key): _object(item) for key, item in value.items()})
    if isinstance(value, list):
        return generic.ArrayObject(map(_object, value))
    return generic.NameObject(f"/{value}") if isinstance(value, str) else generic.NumberObject(value)


def _add_stream(document: PdfWriter, chunks: Iterable[bytes], **entries: Any) -> Any:
    stream = _Streamed(_object({"Filter": "FlateDecode", **entries}))
    stream.chunks = chunks
    return document._add_object(stream)


def write_page(path: Path, page: Page, metadata: dict[str, str]) -> None:
    layout, space = page.layout, page.space
    points = math.ceil(max(layout.millimetres) / MM_PER["pt"] / _LONGEST_PAGE)
    per_mm, height = 1 / (MM_PER["pt"] * points), layout.millimetres[1]
    document = PdfWriter(clone_from=_drawn_by_cairo(page, per_mm))
    document.pdf_header, document.metadata = "%PDF-1.6", metadata
    sheet: Any = document.pages[0]
    for name, rect in (
        ("mediabox", layout.bled.grown(layout.slug)),
        ("bleedbox", layout.bled),
        ("trimbox", layout.trim),
    ):
        corners = (rect.left, height - rect.bottom, rect.right, height - rect.top)
        setattr(sheet, name, generic.RectangleObject([round(side * per_mm, 4) + 0 for side in corners]))
    if points > 1:
        sheet.update(_object({"UserUnit": points}))

    colours = _declare_colours(document, space)
    drawing, resources = sheet["/Contents"], sheet["/Resources"]
    if space.convert:
        drawing._data = zlib.compress(_recoloured(zlib.decompress(drawing._data), space))
    # Under cairo's drawing, in millimetres from the top left.
    under = [f"q {per_mm:.9f} 0 0 {-per_mm:.9f} 0 {height * per_mm:.6f} cm", *map(_unseen_text, page.words)]
    if page.words:
        font = {"Type": "Font", "Subtype": "Type1", "BaseFont": "Courier", "Encoding": "WinAnsiEncoding"}
        resources.update(_object({"Font": {"Unseen": font}}))
    with tempfile.TemporaryFile(dir=path.parent) as spool:
        if page.backdrop:
            place = page.backdrop.place
            under.append(f"{place.width:.6f} 0 0 {-place.height:.6f} {place.left:.6f} {place.bottom:.6f} cm")
            under.append("/Backdrop Do")
            image = _add_image(document, page, page.backdrop, colours, spool)
            resources.update(_object({"XObject": {"Backdrop": image}}))
        first = _add_stream(document, [zlib.compress("\n".join([*under, "Q\n"]).encode())])
        sheet.update(_object({"Contents": [first, sheet.raw_get("/Contents")]}))
        document.write(path)


def _drawn_by_cairo(page: Page, per_mm: float) -> io.BytesIO:
    drawn = io.BytesIO()
    with cairo.PDFSurface(drawn, *(side * per_mm for side in page.layout.millimetres)) as surface:
        context = cairo.Context(surface)
        context.scale(per_mm, per_mm)
        if page.vectors:
            page.vectors(context)
    return drawn


def _declare_colours(document: PdfWriter, space: Space) -> Any:
    """Tag the page's device colours with the profile, and return the colour space of its image."""
    device = {"L": "Gray", "CMYK": "CMYK"}.get(space.mode, "RGB")
    sheet: Any = document.pages[0]
    if "/Group" in sheet:
        sheet["/Group"].update(_object({"CS": f"Device{device}"}))
    if space.mode == "L":
        return "DeviceGray"
    profile = _add_stream(document, [zlib.compress(space.icc or srgb_profile())], N=len(device))
    if space.icc:
        condition = {"OutputConditionIdentifier": generic.TextStringObject("Custom")}
        intent = {"Type": "OutputIntent", "S": "GTS_PDFX", "DestOutputProfile": profile, **condition}
        document.root_object.update(_object({"OutputIntents": [intent]}))
    if space.mode == "CMYK":  # Presses want plain CMYK under an output intent, so as not to convert it again.
        return "DeviceCMYK"
    sheet["/Resources"].update(_object({"ColorSpace": {"DefaultRGB": ["ICCBased", profile]}}))
    return ["ICCBased", profile]


def _recoloured(drawing: bytes, space: Space) -> bytes:
    """cairo writes only RGB."""
    operator = {"L": "g", "CMYK": "k"}.get(space.mode, "rg")

    @functools.cache
    def converted(numbers: bytes) -> str:
        assert space.convert is not None
        colour = np.array([[numbers.split()]], float)
        if space.mode == "CMYK" and np.allclose(colour, K_ALONE, rtol=0, atol=2e-5):
            return "0 0 0 1"
        levels = np.rint(colour * 255).astype(np.uint8)
        return " ".join(f"{level / 255:.4f}" for level in space.convert(levels)[0, 0])

    def replace(found: re.Match[bytes]) -> bytes:
        return f"{converted(found[1])} {operator if found[2].islower() else operator.upper()}".encode()

    return _RGB_OPERATOR.sub(replace, drawing)


def _add_image(document: PdfWriter, page: Page, backdrop: Backdrop, colours: Any, spool: IO[bytes]) -> Any:
    """Alpha is a second image, which waits in `spool` until the first is written."""
    (width, height), masked = backdrop.pixels, page.space.mode == "RGBA"
    channels = len(page.space.mode) - masked

    def colour_chunks() -> Iterator[bytes]:
        colour, alpha = Deflater(), Deflater()

        def pack(band: Integers) -> bytes:
            if masked:
                spool.write(alpha.pack(band[..., channels:]))
            return colour.pack(band[..., :channels])

        yield from one_behind(pack, backdrop.bands())
        yield colour.finish()
        spool.write(alpha.finish())
        spool.seek(0)

    def add(chunks: Iterable[bytes], colours: Any, channels: int) -> Any:
        depth = {"BitsPerComponent": page.bits}
        packing = {"Predictor": 15, "Colors": channels, "Columns": width, **depth}
        size = {"Width": width, "Height": height, **depth}
        return _add_stream(
            document, chunks, Type="XObject", Subtype="Image", ColorSpace=colours, DecodeParms=packing, **size
        )

    image = add(colour_chunks(), colours, channels)
    if masked:
        mask = add(iter(lambda: spool.read(1 << 20), b""), "DeviceGray", 1)
        image.get_object().update(_object({"SMask": mask}))
    return image


def _unseen_text(words: tuple[str, Rect]) -> str:
    """Invisible text over lettering that is drawn as outlines. Courier's letters are all 0.6 em wide."""
    text, place = words
    matrix = (
        f"{place.width / (0.6 * len(text)):.4f} 0 0 {-place.height:.4f} {place.left:.4f} {place.bottom:.4f}"
    )
    exact, plain = text.encode("utf-16-be").hex(), text.encode("cp1252", "replace").hex()
    return f"q BT /Unseen 1 Tf 3 Tr {matrix} Tm /Span <</ActualText <feff{exact}>>> BDC <{plain}> Tj EMC ET Q"
