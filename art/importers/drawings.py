"""Reading a user's SVG. resvg draws the same pixels on every machine."""

import io
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from ..errors import PetriError
from ..text_files import LARGEST_TEXT

_SVG = "http://www.w3.org/2000/svg"


def read_svg(where: str, path: Path, side: int) -> Image.Image:
    """With `side` pixels along its longer side. It may use no other file, and no typeface of this machine."""
    if path.stat().st_size > LARGEST_TEXT:
        raise PetriError(f"{where} is larger than {LARGEST_TEXT // 10**6} MB. Export it as a PNG.")
    try:
        root = ElementTree.parse(path).getroot()
        for element in root.iter():
            if not element.tag.startswith("{"):  # Copied out of a web page, it has no namespace.
                element.tag = f"{{{_SVG}}}{element.tag}"
            _refuse_outside_parts(element, where)
        png = resvg_py.svg_to_bytes(
            ElementTree.tostring(root, "unicode"), width=side, height=side, dpi=96, skip_system_fonts=True
        )
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        raise PetriError(f"{where} cannot be read as SVG ({error}). Export it again, or as a PNG.") from None
    return Image.open(io.BytesIO(png))


def _refuse_outside_parts(element: ElementTree.Element, where: str) -> None:
    name = element.tag.removeprefix(f"{{{_SVG}}}")
    if name in ("text", "flowPara") and "".join(element.itertext()).strip():
        raise PetriError(
            f"{where} has text, whose typeface is not in the file. Convert the text to outlines."
        )
    links = [link for key, link in element.items() if key.rpartition("}")[2] == "href"]
    inside = ("data:",) if name == "image" else ("data:", "#")
    if name in ("image", "feImage") and not all(link.startswith(inside) for link in links):
        raise PetriError(f"{where} links to a picture in another file. Embed that, or export a PNG.")
