"""Conversions between sRGB, linear RGB and Björn Ottosson's OKLab."""

from collections.abc import Iterable

import numpy as np

from .arrays import Reals

_RGB_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_CONES_TO_LAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)


def decode(srgb: Reals) -> Reals:
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def encode(linear: Reals) -> Reals:
    linear = np.clip(linear, 0, 1)
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


def from_hex(colours: Iterable[str]) -> Reals:
    """Linear RGB, a row for each #rrggbb."""
    return decode(np.array([list(bytes.fromhex(colour[1:])) for colour in colours]) / 255)


def to_oklab(linear: Reals) -> Reals:
    return np.cbrt(linear @ _RGB_TO_CONES.T) @ _CONES_TO_LAB.T


def from_oklab(lab: Reals) -> Reals:
    """Linear RGB, clipped to the gamut."""
    return np.clip((lab @ np.linalg.inv(_CONES_TO_LAB).T) ** 3 @ np.linalg.inv(_RGB_TO_CONES).T, 0, 1)


def strongest(inks: Reals, ground: Reals) -> int:
    """The ink that stands out most: the darkest on paper, the palest at night."""
    return int(np.abs(to_oklab(inks)[:, 0] - to_oklab(ground)[0]).argmax())
