"""The PDF format. Its writer is loaded on demand, since pypdf is slow to import."""

from pathlib import Path

from .page import MODES, Format, Page
from .sheet import LONGEST_SIDE

_KEY = "/PetriPress"


def _write(path: Path, page: Page) -> None:
    from .pdf_page import write_page

    write_page(path, page, {"/Producer": "Petri Press", _KEY: page.provenance})  # And no creation date.


def _read(path: Path) -> str | None:
    from pypdf import PdfReader

    with path.open("rb") as file:  # Given a path, pypdf would read it all into memory.
        metadata = PdfReader(file, strict=True).metadata
        return str(metadata[_KEY]) if metadata and _KEY in metadata else None


PDF = Format("PDF", (".pdf",), (b"%PDF",), (8, 16), MODES, LONGEST_SIDE, 4e9, _write, _read)
