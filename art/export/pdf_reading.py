"""What one of our PDFs holds. Streams are read from the file, since pypdf would load them whole."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from pypdf import PdfReader, generic

from .raster_reading import Raster, inflated, unpacked

_CHUNK = 1 << 20
_DEEPEST_GROUP = 4
_LONGEST_CONTENT = 1000
"""Chunks: several times the most vectors that a page is given."""


@dataclass(frozen=True)
class PdfContents:
    size: tuple[float, float]
    outline: tuple[object, ...]
    """The number of pages, and the first one's boxes, turn and annotations."""
    operators: bytes
    opacities: dict[bytes, float]
    images: list[Raster]
    """The backdrop, and its alpha."""
    icc: bytes | None
    """A lab's profile."""


def read_pdf(path: Path) -> PdfContents:
    with path.open("rb") as file:
        reader = PdfReader(file)
        page: Any = reader.pages[0]
        resources, contents = page["/Resources"], page.raw_get("/Contents")
        listed = contents.get_object()
        streams = listed if isinstance(listed, list) else [contents]
        intents: Any = reader.root_object.get("/OutputIntents")
        boxes = [round(side, 2) for box in (page.mediabox, page.bleedbox, page.trimbox) for side in box]
        images, image = [], resources.get("/XObject", {}).get("/Backdrop")
        while image is not None:
            header, chunks = _stream(path, reader, image)
            size, bits = (header["/Width"], header["/Height"]), header["/BitsPerComponent"]
            channels = header["/DecodeParms"]["/Colors"]
            bands = partial(unpacked, chunks, size[0], channels, bits)
            images.append(Raster(size, {1: "L", 3: "RGB", 4: "CMYK"}[channels], bits, bands))
            image = header.get("/SMask")
        return PdfContents(
            (float(page.mediabox.width), float(page.mediabox.height)),
            (len(reader.pages), *boxes, page.rotation, len(page.annotations or ())),
            b"\n".join([*(_whole(path, reader, stream) for stream in streams), *_forms(resources)]),
            {
                name.encode(): float(state.get_object().get("/ca", 1))
                for name, state in resources.get("/ExtGState", {}).items()
            },
            images,
            _whole(path, reader, intents[0].raw_get("/DestOutputProfile")) if intents else None,
        )


def _forms(resources: Any, depth: int = 0) -> Iterator[bytes]:
    """The operators of groups, such as a layer that is faded as one."""
    for name, reference in resources.get("/XObject", {}).items() if depth < _DEEPEST_GROUP else ():
        if name != "/Backdrop" and (form := reference.get_object())["/Subtype"] == "/Form":
            yield b"q " + form.get_data() + b" Q"
            yield from _forms(form["/Resources"], depth + 1)


@dataclass(frozen=True)
class _Chunks:
    path: Path
    start: int
    length: int

    def __iter__(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            file.seek(self.start)
            for done in range(0, self.length, _CHUNK):
                yield file.read(min(_CHUNK, self.length - done))


def _stream(path: Path, reader: PdfReader, reference: Any) -> tuple[Any, _Chunks]:
    """A stream's dictionary, and its data as stored."""
    start = reader.xref[reference.generation][reference.idnum]
    text = next(iter(_Chunks(path, start, 4096)))
    opening, ending = text.index(b"<<"), text.index(b"stream")
    header: Any = generic.DictionaryObject.read_from_stream(io.BytesIO(text[opening:ending]), reader)
    return header, _Chunks(path, start + text.index(b"\n", ending) + 1, header["/Length"])


def _whole(path: Path, reader: PdfReader, reference: Any) -> bytes:
    header, chunks = _stream(path, reader, reference)
    pieces = inflated(chunks, _CHUNK) if "/Filter" in header else iter(chunks)
    return b"".join(piece for piece, _ in zip(pieces, range(_LONGEST_CONTENT), strict=False))
