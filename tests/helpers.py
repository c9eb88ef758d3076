from pathlib import Path

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

import art
from art.sim.simulation import steps_of

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
CASES = ROOT / "tests/importers/cases"
"""Made-up files in other programs' formats. One with .right. in its name is the clean twin of another."""
PIECES = ROOT / "tests/pieces"
SMALL = (f"piece={PIECES / 'colony.yaml'}",)
HERD = (f"piece={PIECES / 'herd.yaml'}",)
TREE = (f"piece={PIECES / 'tree.yaml'}",)
MICROBES = ("piece=_bare", "system=microbes")
PLAIN = ("piece=_bare", "species={a:90,b:70,c:40}")
"""Every default, with few particles and no symmetry."""


def frames_of(*overrides, **keys):
    return [step.frame for step in steps_of(art.recipe_for(*overrides, **keys)) if step.frame]


def pixels_of(*overrides, **keys):
    return np.asarray(art.still(*overrides, **keys).image())


def each_line(lines):
    return np.split(lines.points, lines.starts[1:-1])


def red_spot(pixels):
    pixels[20:26, 20:26] = 255, 0, 0


def retouch(path, change=red_spot):
    """Edit a PNG or TIFF with Pillow, which keeps its recipe."""
    with Image.open(path) as image:
        pixels, notes = np.array(image), PngInfo()
        for key, text in getattr(image, "text", {}).items():
            notes.add_text(key, text)
        change(pixels)
        image.paste(Image.fromarray(pixels))
        image.save(path, pnginfo=notes)
