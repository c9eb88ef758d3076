"""Lists of colours: GIMP's .gpl, Adobe's .ase, hex codes, and Coolors' addresses."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np

from .. import progress
from ..colour import encode
from ..errors import PetriError
from ..text_files import LARGEST_TEXT, read_text

_MOST = 256
_ENDINGS = (".gpl", ".ase", ".hex", ".txt", ".csv", ".tsv")
_CODE = r"(?:(?:#|0x)?[0-9a-f]{6}|#[0-9a-f]{3})(?!\w)"
_CODES = re.compile(rf"""[\s"'\[,|]*(?:{_CODE}[\s"',;|-]*)+""", re.IGNORECASE)
_ASE_COLOUR = 1
_ASE_CHANNELS = {b"RGB ": 3, b"CMYK": 4, b"LAB ": 3, b"Gray": 1}
_D50 = np.array([0.96422, 1, 0.82521])
_XYZ_TO_RGB = np.array(
    [
        [3.1338561, -1.6168667, -0.4906146],
        [-0.9787684, 1.9161415, 0.0334540],
        [0.0719453, -0.2289914, 1.4052427],
    ]
)
"""To linear sRGB from D50, which is the white of Adobe's Lab."""


def listed_colours(source: str) -> list[str] | None:
    """As #rrggbb, in order. None if the source is not a list, and so may be a picture."""
    path = Path(source).expanduser()
    if re.match(r"https?://|(www\.)?coolors\.co/", source, re.IGNORECASE):
        colours = _from_address(source)
    elif path.suffix.lower() == ".ase":
        colours = _from_ase(path)
    elif path.suffix.lower() in _ENDINGS:
        lines = read_text(path, "a palette").split("\n")
        is_gimp = path.suffix.lower() == ".gpl" or lines[0].startswith("GIMP Palette")
        colours = [*_from_gpl(lines, path)] if is_gimp else _from_cells(lines) or [*_from_codes(lines, path)]
        if not colours:
            raise PetriError(f"palette_from={source} lists no colours. Write one on each line, like d1495b.")
    else:
        return None
    if not 1 <= len(colours) <= _MOST:
        raise PetriError(f"palette_from={source} lists {len(colours):,} colours. A palette has 1 to {_MOST}.")
    return colours


def _from_address(address: str) -> list[str]:
    try:
        last = urlsplit(address).path.rstrip("/").rpartition("/")[2]
    except ValueError:
        last = ""
    if not re.fullmatch(r"[0-9a-fA-F]{6}(-[0-9a-fA-F]{6})*", last):
        raise PetriError(
            f"palette_from={address}: nothing is fetched, so the address must spell out its colours, "
            "as in coolors.co/d1495b-edae49-00798c. Otherwise download the file."
        )
    return [f"#{code}" for code in last.lower().split("-")]


def _from_gpl(lines: list[str], path: Path) -> Iterator[str]:
    for number, line in enumerate(map(str.strip, lines), 1):
        if re.match(r"$|#|GIMP Palette|\w+:", line):
            continue
        found = re.match(r"(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(?!\S)", line)
        if not found or max(levels := [*map(int, found.groups())]) > 255:
            raise PetriError(
                f"{path}, line {number}: {line[:30]!r} is not red, green and blue from 0 to 255."
            )
        yield f"#{bytes(levels).hex()}"


def _from_codes(lines: list[str], path: Path) -> Iterator[str]:
    """Lines that begin with codes. A name may follow them, and a title may stand above."""
    begun = False
    for number, line in enumerate(map(str.strip, lines), 1):
        if found := _CODES.match(line):
            begun = True
            yield from _spelled_out(re.findall(_CODE, found[0].lower()))
        elif not re.match(r"[\W_]*$|;|//|#\s", line) and (begun or re.fullmatch(r"#\w+|[\da-fA-F.+]+", line)):
            raise PetriError(f"{path}, line {number}: {line[:30]!r} is not a colour. Write it like d1495b.")


def _from_cells(lines: list[str]) -> list[str]:
    """Those of a table that has its codes after a name or a number, or else none."""
    rows = [[cell.strip(" \"'") for cell in re.split(r"[,;\t|:=]", line.lower())] for line in lines]
    coded = [row for row in rows if any(re.fullmatch(_CODE, cell) for cell in row[1:])]
    if 2 * len(coded) < sum(map(any, rows)) or all(_CODES.match(row[0]) for row in coded):
        return []
    return _spelled_out([cell for row in coded for cell in row if re.fullmatch(_CODE, cell)])


def _spelled_out(codes: list[str]) -> list[str]:
    codes = [code for code in codes if code[0] == "#"] or codes  # A name may be all a to f.
    digits = [code.removeprefix("#").removeprefix("0x") for code in codes]
    return ["#" + (one if len(one) == 6 else "".join(2 * digit for digit in one)) for one in digits]


def _from_ase(path: Path) -> list[str]:
    """After a header of 12 bytes, blocks of a kind and a length. A colour is a name, a model and floats."""
    if not path.is_file():
        raise PetriError(f"palette_from={path}: there is no such file.")
    with path.open("rb") as file:
        data = file.read(LARGEST_TEXT)
    if not data.startswith(b"ASEF"):
        raise PetriError(
            f"{path} is not an Adobe Swatch Exchange file. From Aseprite, save the palette as .gpl."
        )
    swatches, place = [], 12
    try:
        for _ in range(struct.unpack_from(">I", data, 8)[0]):
            kind, length = struct.unpack_from(">HI", data, place)
            if kind == _ASE_COLOUR:
                start = place + 8 + 2 * struct.unpack_from(">H", data, place + 6)[0]
                model = data[start : start + 4]
                swatches.append((model, struct.unpack_from(f">{_ASE_CHANNELS[model]}f", data, start + 4)))
            place += 6 + length
        colours = [_from_model(*swatch) for swatch in swatches[: 40 * _MOST]]
    except (struct.error, KeyError, ValueError):
        raise PetriError(f"{path} is damaged or cut short. Export the swatches again.") from None
    if any(model == b"CMYK" for model, _ in swatches):
        progress.note(
            f"{path.name} has CMYK swatches and no profile, so they are approximate. RGB ones are exact."
        )
    return colours


def _from_model(model: bytes, values: tuple[float, ...]) -> str:
    if model == b"LAB ":
        roots = (100 * values[0] + 16) / 116 + np.array([values[1] / 500, 0, -values[2] / 200])
        xyz = _D50 * np.where(roots > 6 / 29, roots**3, (roots - 4 / 29) * 108 / 841)
        values = tuple(encode(_XYZ_TO_RGB @ xyz))
    if model == b"CMYK":
        values = tuple((1 - ink) * (1 - values[3]) for ink in values[:3])
    return "#" + bytes(round(255 * min(max(share, 0), 1)) for share in (values * 3)[:3]).hex()
