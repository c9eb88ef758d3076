"""A folder of numbered PNG frames, each of which carries the recipe."""

import re
from functools import partial
from pathlib import Path

from ..page import Page, Space
from ..raster import PNG
from ..sheet import MM_PER, Layout
from .footage import Footage

_DPI = 72


def frames_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if re.fullmatch(r"frame-\d{6}\.png", file.name))


def write_sequence(folder: Path, footage: Footage) -> None:
    width, height = (side / _DPI * MM_PER["in"] for side in footage.size)
    layout = Layout(footage.size, (width, height), _DPI, 0)
    folder.mkdir()
    for index, frame in enumerate(footage.frames):
        page = Page(
            layout,
            8,
            partial(iter, [frame]),
            None,
            footage.provenance,
            Space("RGBA" if footage.alpha else "RGB"),
        )
        PNG.write(folder / f"frame-{index:06}.png", page)
