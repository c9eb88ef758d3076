"""Marks whose pictures are known, and ways to read files back."""

import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from art.colour import from_hex
from art.compose.catalogue import Catalogue
from art.compose.plan import plan
from art.marks import Dots, Field, Layer, Marks, Paths, Rect, Wash
from art.products.still import StillSettings

UNIT = Rect(0, 0, 1, 1)
RED_BLUE = from_hex(["#c02020", "#2040c0"]).astype("f4")
CREAM = from_hex(["#f4efe0"])[0].astype("f4")


def sheet(**keys):
    return plan({"piece": "_bare", **keys}, StillSettings, Catalogue()).settings


def paths(curves, width, opacity=1.0, shade=0):
    points = np.concatenate(curves).astype("f4")
    same, starts = np.ones(len(points), "f4"), np.cumsum([0, *map(len, curves)])
    return Paths(points, starts, same * width, same * opacity, np.full(len(points), shade, "i4"), RED_BLUE)


def dot(x, y, radius, shade=1):
    one = np.ones(1, "f4")
    return Dots(np.array([[x, y]], "f4"), one * radius, one, np.array([shade], "i4"), RED_BLUE)


def wash(densities):
    """Red, with these densities from left to right."""
    values = np.tile(np.array(densities, "f4")[None, :, None], (32, 1, 1))
    return Wash(Field(UNIT, values), RED_BLUE[:1])


def mixed(period=None):
    """A red stain that deepens to the right, under a blue dot of paint."""
    layers = (Layer("ink", (wash(np.linspace(0, 2, 32)),)), Layer("paint", (dot(0.5, 0.5, 0.2),)))
    return Marks(UNIT, CREAM, layers, period)


def poppler(*command):
    if not shutil.which(command[0]):
        pytest.skip("poppler-utils is not installed")
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)
    assert not done.stderr
    return done.stdout


def rendered(pdf, dpi):
    poppler("pdftoppm", "-r", dpi, "-png", "-singlefile", pdf, "rendered")
    return np.asarray(Image.open("rendered.png"), int)
