"""A lab's ICC profile: conversion to it, a soft proof of it, and the colours that it cannot reach."""

import functools
import io
from typing import Literal

import numpy as np
from PIL import Image, ImageCms

from ..arrays import Flags, Integers
from ..colour import decode, to_oklab
from ..errors import PetriError
from ..jit import kernel

Intent = Literal["relative", "perceptual", "saturation", "absolute"]
Levels = Integers
_RELATIVE = ImageCms.Intent.RELATIVE_COLORIMETRIC
_INTENTS = {
    "relative": _RELATIVE,
    "perceptual": ImageCms.Intent.PERCEPTUAL,
    "saturation": ImageCms.Intent.SATURATION,
    "absolute": ImageCms.Intent.ABSOLUTE_COLORIMETRIC,
}
_NODES = 86
"""Along each side of the table for 16 bits: every third 8-bit level."""
VISIBLE_SHIFT = 0.03
"""In OKLab. A colour that a round trip through the profile moves further is out of gamut."""
WARNING = (0, 255, 0)
"""Itself outside every printer's gamut, so it is never mistaken for a colour that prints."""


class Profile:
    """Its methods take sRGB levels of 8 or 16 bits, (rows, columns, 3), and keep their depth."""

    def __init__(self, icc: bytes, intent: Intent) -> None:
        self.icc = icc
        try:
            device, srgb = ImageCms.ImageCmsProfile(io.BytesIO(icc)), ImageCms.createProfile("sRGB")
            self.mode: str = device.profile.xcolor_space.strip()
            if self.mode not in ("RGB", "CMYK"):
                raise PetriError(f"profile= is for {self.mode}. Ask the lab for an RGB or CMYK profile.")
            self.name: str = (device.profile.profile_description or "").strip()
            keep_shadows, plain = ImageCms.Flags.BLACKPOINTCOMPENSATION, ImageCms.Flags.NONE
            to_device = functools.partial(ImageCms.buildTransform, srgb, device, "RGB", self.mode)
            to_screen = functools.partial(ImageCms.buildTransform, device, srgb, self.mode, "RGB", _RELATIVE)
            self._out = to_device(_INTENTS[intent], plain if intent == "absolute" else keep_shadows)
            self._as_printed = to_screen(plain)
            self._round_trip = (to_device(_RELATIVE, keep_shadows), to_screen(keep_shadows))
        except (OSError, ImageCms.PyCMSError):
            raise PetriError(
                "profile= is not an ICC profile that pictures can be converted to. Use the lab's .icc file."
            ) from None
        self._tables: dict[tuple[ImageCms.ImageCmsTransform, ...], Levels] = {}

    def convert(self, levels: Levels) -> Levels:
        """The device's levels: three channels or four."""
        return self._through(levels, self._out)

    def soft_proof(self, levels: Levels) -> Levels:
        """How the print will look, its weaker black included, with the paper's white as white."""
        return self._through(levels, self._out, self._as_printed)

    def out_of_gamut(self, levels: Levels) -> Flags:
        coarse = levels if levels.itemsize == 1 else (levels >> 8).astype(np.uint8)
        return self._unreachable[tuple(np.moveaxis((coarse + np.uint16(1)) // 3, 2, 0))]

    def with_warning(self, levels: Levels) -> Levels:
        """The soft proof, with colours that are out of gamut painted flat green."""
        proof = self.soft_proof(levels).copy()
        proof[self.out_of_gamut(levels)] = np.multiply(WARNING, np.iinfo(levels.dtype).max // 255)
        return proof

    @functools.cached_property
    def _unreachable(self) -> Flags:
        linear = decode(np.arange(256) / 255)
        # Stray light lifts the blacks; without it OKLab makes much of one level among them.
        asked, got = (
            to_oklab(linear[table] + 0.02) for table in (self._table(), self._table(*self._round_trip))
        )
        return np.linalg.norm(got - asked, axis=3) > VISIBLE_SHIFT

    def _through(self, levels: Levels, *transforms: ImageCms.ImageCmsTransform) -> Levels:
        if levels.itemsize == 2:  # Pillow reaches Little CMS only in 8 bits.
            return _interpolate(levels, self._table(*transforms))
        image = Image.fromarray(levels)
        for transform in transforms:
            image = transform.apply(image)
        return np.asarray(image)

    def _table(self, *transforms: ImageCms.ImageCmsTransform) -> Levels:
        if transforms not in self._tables:
            nodes = np.moveaxis(np.indices((_NODES,) * 3, np.uint8) * 3, 0, 3).reshape(_NODES, -1, 3)
            self._tables[transforms] = self._through(nodes, *transforms).reshape(_NODES, _NODES, _NODES, -1)
        return self._tables[transforms]


@kernel
def _interpolate(levels: Levels, table: Levels) -> Levels:
    result = np.empty((levels.shape[0], levels.shape[1], table.shape[3]), np.uint16)
    per_level, last = (len(table) - 1) / 65535, len(table) - 2
    for y in range(levels.shape[0]):
        for x in range(levels.shape[1]):
            red, green = levels[y, x, 0] * per_level, levels[y, x, 1] * per_level
            blue = levels[y, x, 2] * per_level
            r, g, b = min(int(red), last), min(int(green), last), min(int(blue), last)
            for channel in range(table.shape[3]):
                total = 0.0
                for i in range(2):
                    for j in range(2):
                        low, high = table[r + i, g + j, b, channel], table[r + i, g + j, b + 1, channel]
                        weight = (1 - abs(red - r - i)) * (1 - abs(green - g - j))
                        total += weight * (low * (1 - blue + b) + high * (blue - b))
                result[y, x, channel] = int(total * 257 + 0.5)
    return result
