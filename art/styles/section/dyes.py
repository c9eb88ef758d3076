"""A palette as four dyes, which absorb light or, on a dark ground, give it off."""

from dataclasses import dataclass
from typing import Literal, Self, get_args

import numpy as np
from numpy.typing import ArrayLike

from ...draw import Ground, Palette, Reals, decode, encode, strongest, to_oklab

Dye = Literal["ink", "main", "counter", "accent"]
PURE: dict[Dye, Reals] = dict(zip(get_args(Dye), np.eye(4), strict=True))


@dataclass(frozen=True)
class Dyes:
    colours: Reals
    ground: Reals
    glows: bool
    exposure: float

    @classmethod
    def of(cls, palette: Palette, on: Ground, exposure: float) -> Self:
        """The ink stands out most. `main` is the first of the rest, and `counter` the least like it."""
        colours, ground = palette.on(on, max(len(palette.colours), 4)), palette.ground(on)
        ink = strongest(colours, ground)
        main, *rest = np.delete(np.arange(len(colours)), ink)
        hues = np.exp(1j * np.angle(to_oklab(colours)[:, 1:] @ (1, 1j)))
        counter, accent, *_ = sorted(rest, key=lambda one: -abs(hues[one] - hues[main]))
        return cls(colours[np.array([ink, main, counter, accent])], ground, on == "night", exposure)

    @property
    def medium(self) -> Literal["light", "ink"]:
        return "light" if self.glows else "ink"

    def seen(self, amounts: Reals, strength: ArrayLike = 1) -> Reals:
        """Linear RGB. The last axis of `amounts` has a number for each dye."""
        ground = np.maximum(encode(self.ground), 0.02)
        strength = self.exposure * np.asarray(strength, np.float32)[..., None]
        if self.glows:
            bright = self.colours / np.maximum(self.colours.max(axis=1, keepdims=True), 1e-3) ** 0.7
            light = (amounts @ (-1.25 * np.log(1 - 0.93 * encode(bright)))).astype(np.float32)
            return decode(1 - (1 - ground) * np.exp(-light * strength)).astype(np.float32)
        absorbed = (amounts @ np.log(ground / np.maximum(encode(self.colours), 0.08))).astype(np.float32)
        return decode(ground * np.exp(-absorbed * strength)).astype(np.float32)
