"""Telling a picture's figure from its ground. All is in whole numbers, so every machine agrees."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from .. import progress
from .pictures import is_svg, read_picture

Levels = NDArray[np.int64]
_CELLS = 360
_SVG_SIDE = 6 * _CELLS
_CONTRAST = 32
"""Of 255. Less than this may be noise."""


def density_of(path: Path) -> Levels:
    """From 0 to 9."""
    image = _drawing(path) if is_svg(path) else read_picture("mask", path, _CELLS, Image.Resampling.BOX)
    levels, grey = np.asarray(image, np.int64), np.asarray(image.convert("L"), np.int64)
    opacity, colours = levels[..., 3], np.dstack([grey, levels[..., :3]])
    if opacity.min() >= 128:  # The ground is whatever the border mostly shows, so light on dark works too.
        border = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
        strength = _contrast(colours, border) * (255 if colours.max() == 1 else 1)
    elif (on_badge := _on_a_badge(colours, opacity)) is not None:
        progress.note(f"mask={path.name}: the figure is the design on the opaque shape, not that shape.")
        strength = on_badge
    else:
        strength = opacity
    return np.minimum(strength * 10 // max(int(strength.max()), _CONTRAST), 9)


def _drawing(path: Path) -> Image.Image:
    """Without the empty page round it, so that a small drawing keeps its detail."""
    image = read_picture("mask", path, _SVG_SIDE, Image.Resampling.BOX)
    if (box := image.getbbox()) and image.getchannel("A").getextrema()[0] == 0:
        image = image.crop(box)
        image.thumbnail((_CELLS - 2, _CELLS - 2), Image.Resampling.BOX, reducing_gap=None)
        return ImageOps.expand(image, 1, (0, 0, 0, 0))
    image.thumbnail((_CELLS, _CELLS), Image.Resampling.BOX, reducing_gap=None)
    return image


def _contrast(colours: Levels, ground: Levels, seen: NDArray[np.bool_] | bool = True) -> Levels:
    """With the median of `ground`: in grey or, if that shows next to nothing, in any channel."""
    apart = np.abs(colours - np.sort(ground, axis=0)[len(ground) // 2])
    grey, any_channel = apart[..., 0] * seen, apart.max(axis=2) * seen
    return any_channel if grey.max() < _CONTRAST <= any_channel.max() // 2 else grey


def _on_a_badge(colours: Levels, opacity: Levels) -> Levels | None:
    """The design on a plain, convex shape, or a whole picture that has only lost its corners."""
    solid = opacity >= max(int(opacity.max()) * 9 // 10, 128)
    if not solid.any():
        return None
    strength = _contrast(colours, colours[solid], solid)
    area, box = int(solid.sum()), int(solid.any(axis=0).sum()) * int(solid.any(axis=1).sum())
    design = strength >= _CONTRAST
    if 100 * design.sum() < area:
        return None
    if 10 * area >= 9 * solid.size:
        return strength
    convex = all(100 * area >= 98 * _filled(solid, axis).sum() for axis in (0, 1)) and 10 * area >= 7 * box
    rim = solid & ~_inside(solid)
    plain = 2 * design.sum() < area and not 15 * rim.sum() < 100 * design[rim].sum() < 85 * rim.sum()
    # An outline alone is no design.
    inner = design & _inside(solid, max(solid.shape) // 16)
    return strength if convex and plain and 100 * inner.sum() >= area else None


def _filled(solid: NDArray[np.bool_], axis: int) -> NDArray[np.bool_]:
    """With every gap closed along one axis."""
    backwards = np.logical_or.accumulate(np.flip(solid, axis), axis)
    return np.logical_or.accumulate(solid, axis) & np.flip(backwards, axis)


def _inside(solid: NDArray[np.bool_], depth: int = 1) -> NDArray[np.bool_]:
    for _ in range(depth):
        wide = np.pad(solid, 1)
        solid = solid & wide[2:, 1:-1] & wide[:-2, 1:-1] & wide[1:-1, 2:] & wide[1:-1, :-2]
    return solid
