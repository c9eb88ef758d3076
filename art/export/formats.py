"""The table of picture formats."""

from pathlib import Path

from ..errors import PetriError
from .page import Format
from .pdf import PDF
from .raster import JPEG, PNG, TIFF
from .sheet import Layout
from .svg import SVG
from .video.codecs import is_film_file

FORMATS = (PNG, JPEG, TIFF, PDF, SVG)
PICTURE_FORMATS = [suffix[1:] for kind in FORMATS for suffix in kind.suffixes]


def format_for(path: Path) -> Format:
    for candidate in FORMATS:
        if path.suffix.lower() in candidate.suffixes:
            return candidate
    known = ", ".join(candidate.suffixes[0] for candidate in FORMATS)
    film = " For a film, use petri loop." * is_film_file(path)
    raise PetriError(f"out={path} does not name a picture file. End it in one of {known}.{film}")


def format_held_by(path: Path) -> Format | None:
    """By its content, whatever its name."""
    with path.open("rb") as file:
        head = file.read(16)
    return next((candidate for candidate in FORMATS if head.startswith(candidate.signatures)), None)


def check_fits(kind: Format, layout: Layout, bits: int, mode: str = "RGB") -> None:
    width, height = layout.pixels
    if max(width, height) > kind.longest_side or width * height > kind.most_pixels:
        raise PetriError(
            f"The size {width:,} x {height:,} is too large for {kind.name}, which takes "
            f"{kind.longest_side:,} pixels a side and {kind.most_pixels / 1e6:,.0f} megapixels. "
            "Lower size= or dpi=."
        )
    if bits not in kind.depths:
        raise PetriError(f"{kind.name} cannot hold {bits} bits. Use bits=8, or write a .tif or .png.")
    if mode not in kind.modes:
        able = " or ".join(other.suffixes[0] for other in FORMATS if mode in other.modes)
        what = {"RGBA": "a transparent ground", "L": "a separation"}.get(mode, mode)
        raise PetriError(f"{kind.name} cannot hold {what}. End out= in {able}.")
