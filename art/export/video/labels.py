"""Where each kind of film file keeps its provenance."""

import html
import re
import shutil
import struct
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import ffmpeg
from PIL.GifImagePlugin import GifImageFile
from PIL.WebPImagePlugin import WebPImageFile

from ...files import atomic
from ..page import KEYWORD
from ..wholeness import require_ending, require_length
from .process import running, url_of

_TAG = "comment"
_XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    '<rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:source>{}</dc:source>'
    "</rdf:Description></rdf:RDF></x:xmpmeta>"
)
_HAS_XMP = 4


class Container(NamedTuple):
    name: str
    read_provenance: Callable[[Path], str | None]


def container_of(head: bytes) -> Container | None:
    """The kind of film file that begins with these bytes."""
    if head[4:8] == b"ftyp":
        return Container("MP4 or MOV", _read_mp4)
    if head.startswith(b"\x1a\x45\xdf\xa3"):
        return Container("WebM", _read_webm)
    if head.startswith((b"GIF87a", b"GIF89a")):
        return Container("GIF", _read_gif)
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return Container("WebP", _read_webp)
    return None


def metadata_for(provenance: str) -> str:
    """A file of tags for ffmpeg. A recipe can be too long for a command line."""
    escaped = re.sub(r"[=;#\\]", r"\\\g<0>", provenance)
    return f";FFMETADATA1\n{_TAG}={KEYWORD} {escaped}\n"


def _read_mp4(path: Path) -> str | None:
    with path.open("rb") as file:
        end = 0
        while header := file.read(16):  # Of a box. A size of 1 means that a longer one follows its name.
            size = int.from_bytes(header[8:] if header[:4] == b"\0\0\0\1" else header[:4])
            end += size if size >= 8 else path.stat().st_size - end
            file.seek(end)
    require_length(path, end)
    return _read_tags("mov", path)


def _read_webm(path: Path) -> str | None:
    with path.open("rb") as file:
        segment = re.search(rb"(?s)\x18\x53\x80\x67\x01(?!\xff{7})(.{7})", file.read(128))
    if segment:
        require_length(path, segment.end() + int.from_bytes(segment[1]))
    return _read_tags("matroska", path)


def _read_tags(demuxer: str, path: Path) -> str | None:
    # Naming the demuxer keeps ffmpeg from taking a stranger's file for a playlist.
    command = ffmpeg.input(url_of(path), f=demuxer).output("pipe:", f="ffmetadata")
    with running(command.get_args(), "reading tags") as tags:
        found = re.search(rf"(?mi)^{_TAG}={KEYWORD} (.*)$", tags.read().decode(errors="replace"))
    return found and re.sub(r"\\(.)", r"\1", found[1])


def label_gif(path: Path, provenance: str) -> None:
    """Put a comment after the palette, where readers look for it."""
    text = f"{KEYWORD} {provenance}".encode()
    blocks = (text[start : start + 255] for start in range(0, len(text), 255))
    with atomic(path) as draft, path.open("rb") as source, draft.open("wb") as labelled:
        head = source.read(13)
        labelled.write(head + source.read(6 << (head[10] & 7) if head[10] & 128 else 0))
        labelled.write(b"\x21\xfe" + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0")
        shutil.copyfileobj(source, labelled)


def _read_gif(path: Path) -> str | None:
    require_ending(path, b"\0;", slack=0)
    with GifImageFile(path) as image:
        comment = image.info.get("comment", b"").decode(errors="replace")
    return comment.removeprefix(f"{KEYWORD} ") if comment.startswith(KEYWORD) else None


def label_webp(path: Path, provenance: str) -> None:
    """Append an XMP chunk, and tell the header of it."""
    xmp = _XMP.format(f"{KEYWORD} {html.escape(provenance, quote=False)}").encode()
    with path.open("rb+") as file:
        file.seek(0, 2)
        file.write(b"XMP " + struct.pack("<I", len(xmp)) + xmp + bytes(len(xmp) % 2))
        length = file.tell()
        file.seek(0)
        head = bytearray(file.read(21))
        head[4:8], head[20] = struct.pack("<I", length - 8), head[20] | _HAS_XMP
        file.seek(0)
        file.write(head)


def _read_webp(path: Path) -> str | None:
    with WebPImageFile(path) as image:
        found = re.search(f"<dc:source>{KEYWORD} (.*)</dc:source>", image.info.get("xmp", b"").decode())
    return found and html.unescape(found[1])
