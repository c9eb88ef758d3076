"""PDF and SVG, through cairo: vectors where the style has them, and otherwise one embedded image."""

import io
import re
from html import escape, unescape
from pathlib import Path

import cairo
import numpy as np

from .page import KEYWORD, Format, Page
from .sheet import MM_PER

_CAIRO_LONGEST_SIDE = 32_767
_PDF_KEY = "/PetriPress"


def _draw(surface: cairo.Surface, page: Page, width: float, height: float) -> None:
    columns, rows = page.layout.pixels
    context = cairo.Context(surface)
    context.scale(width / columns, height / rows)
    if page.vectors:
        page.vectors(context)
    else:
        pixels, top = np.zeros((rows, columns, 4), np.uint8), 0
        for band in page.bands():
            pixels[top : top + len(band), :, :3] = band[..., ::-1]
            top += len(band)
        context.set_source_surface(
            cairo.ImageSurface.create_for_data(pixels.data, cairo.FORMAT_RGB24, columns, rows)
        )
        context.paint()
    surface.finish()


def _write_pdf(path: Path, page: Page) -> None:
    from pypdf import PdfWriter
    from pypdf.generic import RectangleObject

    width, height, bleed = (length / MM_PER["pt"] for length in (*page.layout.millimetres, page.layout.bleed))
    drawn = io.BytesIO()
    _draw(cairo.PDFSurface(drawn, width, height), page, width, height)
    document = PdfWriter(clone_from=drawn)
    document.pages[0].bleedbox = RectangleObject((0, 0, width, height))
    document.pages[0].trimbox = RectangleObject((bleed, bleed, width - bleed, height - bleed))
    document.metadata = {"/Producer": "Petri Press", _PDF_KEY: page.provenance}  # And no creation date.
    document.write(path)


def _read_pdf(path: Path) -> str | None:
    from pypdf import PdfReader

    metadata = PdfReader(path, strict=True).metadata
    return str(metadata[_PDF_KEY]) if metadata and _PDF_KEY in metadata else None


def _write_svg(path: Path, page: Page) -> None:
    drawn = io.BytesIO()
    surface = cairo.SVGSurface(drawn, *page.layout.pixels)
    _draw(surface, page, *page.layout.pixels)
    head, body = re.split(r"(?<=\">)", drawn.getvalue().decode().partition("?>")[2].lstrip(), maxsplit=1)
    width, height = page.layout.millimetres
    head = re.sub(r'width="[^"]*" height="[^"]*"', f'width="{width:.6g}mm" height="{height:.6g}mm"', head)
    # cairo numbers these ids by a counter of the whole process.
    body = re.sub(r'(id="|href="#)(surface|image|source-)\d+', r"\1\2", body)
    metadata = f'<metadata id="{KEYWORD}">{escape(page.provenance, quote=False)}</metadata>'
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{head}\n{metadata}{body}', "utf-8")


def _read_svg(path: Path) -> str | None:
    found = re.search(rf'<metadata\s+id="{KEYWORD}"\s*>([^<]*)'.encode(), path.read_bytes())
    return unescape(found[1].decode()) if found else None


PDF = Format("PDF", (".pdf",), (b"%PDF",), (8,), _CAIRO_LONGEST_SIDE, 3e8, _write_pdf, _read_pdf)
SVG = Format("SVG", (".svg",), (b"<?xml", b"<svg"), (8,), _CAIRO_LONGEST_SIDE, 3e8, _write_svg, _read_svg)
