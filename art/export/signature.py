"""A picture's signature: a kilobyte that stays the same under rounding, and changes with the drawing.

It has 16 by 16 cells. Each holds its mean red, green and blue, and how much neighbouring pixels differ.
The spread of each of those four over the whole picture follows, on a scale that resolves faint marks too.
"""

import base64
import binascii

import numpy as np
from PIL import Image

from ..arrays import Integers, Reals

_CELLS = 16
_UNSEEN = 3
_MOST_OFF, _MEAN_OFF = 1, 0.2
"""In levels of 255. Rounding moves a cell's mean by far less than a level, so it tips few of them."""


def signature_of(picture: Integers) -> str:
    """Of sRGB levels, (rows, columns, 3)."""
    levels = picture.astype(np.float32)
    grey = levels.mean(axis=2)
    detail = np.abs(np.diff(grey, axis=0, prepend=grey[:1])) + np.abs(
        np.diff(grey, axis=1, prepend=grey[:, :1])
    )
    planes = (*np.moveaxis(levels, 2, 0), detail)
    spreads = [40 * np.log1p(4 * plane.std(dtype=float)) for plane in planes]
    cells = [
        Image.fromarray(np.ascontiguousarray(plane)).resize((_CELLS, _CELLS), Image.Resampling.BOX)
        for plane in planes
    ]
    return base64.b64encode(
        np.rint(np.append(np.array(cells), spreads)).clip(0, 255).astype(np.uint8).tobytes()
    ).decode()


def is_blank(picture: Integers, bare: Reals) -> bool:
    """Whether marks add nothing to the `bare` ground, in levels, but at most an even tint."""
    return bool(np.ptp(picture - bare, axis=(0, 1)).max() <= _UNSEEN)


def signatures_agree(stored: list[str], ours: list[str]) -> bool:
    """A still has one signature, and a film one for each of a few frames."""
    try:
        first, second = (
            np.frombuffer(b"".join(map(base64.b64decode, texts)), np.uint8).astype(int)
            for texts in (stored, ours)
        )
    except (binascii.Error, ValueError):
        return False
    if first.shape != second.shape:
        return False
    off = np.abs(first - second)
    return bool(off.max() <= _MOST_OFF and off.mean() <= _MEAN_OFF)
