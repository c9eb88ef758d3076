"""The blocks of a colour woodcut: a wiped ground, a block of lines for each ink, and the plank's grain."""

import functools
from typing import NamedTuple, Self

import numpy as np

from ...draw import (
    Field,
    Floats,
    Layer,
    Palette,
    Paths,
    Reals,
    Rect,
    SeededRandom,
    Wash,
    decode,
    encode,
    from_hex,
    from_oklab,
    mix,
    strewn_specks,
    tint_layer,
    to_oklab,
)
from .cuts import Cuts

f32 = np.float32
_WIPED = (0, 0.22, 0.5, 0.72, 1)
"""The tone at which the ground is each ink."""
_DENSITY, _DEEPENING = 5, 1.61
"""The ground is laid so thickly that no paper shows, and the plate deepens such ink by this power."""


class BlockInks(NamedTuple):
    night: Floats
    dark: Floats
    middle: Floats
    glint: Floats
    paper: Floats

    @classmethod
    def of(cls, palette: Palette, middle: int, glint: int) -> Self:
        colours, paper = to_oklab(from_hex(palette.colours)), to_oklab(palette.ground("paper"))
        dark, water, light = colours[(np.array([0, middle, glint]) + palette.shift) % len(colours)]
        light = mix(light, paper, (0.74 - light[0]) / max(paper[0] - light[0], 1e-9))
        lab = np.array([dark * (0.72, 0.75, 0.75), dark, water * (0.94, 0.8, 0.8), light, paper])
        return cls(*from_oklab(lab).astype(f32))

    def ground(self, tone: Reals, frame: Rect) -> Layer:
        shares = np.stack([np.interp(tone, _WIPED, row) for row in _DENSITY * np.eye(len(self))], axis=-1)
        thinned = decode(
            encode(self.paper) ** (1 - 1 / _DEEPENING) * encode(np.array(self)) ** (1 / _DEEPENING)
        )
        return Layer("ink", (Wash(Field(frame, shares.astype(f32)), thinned.astype(f32)),))

    def lights(self, cuts: Cuts, tone: Reals, share: Reals) -> list[Paths]:
        """Each ink swells as the tone nears its own, and the next begins within it. `share` thins all."""
        blocks = (
            (self.middle, (-0.2, 0.1, 0.4, 0.5), (0, 0.28, 0.7, 0)),
            (self.glint, (0.25, 0.62, 0.9), (0, 0.8, 0)),
            (self.paper, (0.55, 1, 1.5), (0, 0.8, 1)),
        )
        return [cuts.printed(share * np.interp(tone, tones, cover), ink) for ink, tones, cover in blocks]

    def key(self, cuts: Cuts, tone: Reals, share: Reals) -> Paths:
        cover = np.interp(tone, (0.2, 0.3, 0.6, 1.05), (0, 0.38, 0.26, 0))
        return cuts.printed(share * cover, self.dark)


@functools.lru_cache(1)
def woodgrain(seed: str, frame: Rect, paper: str) -> list[Layer]:
    """Paper shows where the plank's rings stand low, or the printer rubbed lightly."""
    random, colour = SeededRandom(seed, "woodgrain"), from_hex([paper])[0].astype(f32)
    across = np.linspace(0, 1, 1200)
    rings = (7 * random.noise("plank", 1.3 * across, 7 * across, 2) + 70 * across[:, None]) % 1
    bare = 0.12 + 0.5 * rings**2 + 0.2 * random.noise("rubbing", 5 * across, 9 * across, 2)
    return [
        tint_layer("light", frame, 0.035 * rings, colour),
        Layer("light", (strewn_specks(random, "bare", frame, bare, 420_000, 0.00015, 0.25, colour),)),
    ]
