"""A watercolourist's four pigments, taken from a palette, and how each hour of the day mixes them."""

from typing import Literal, NamedTuple

import numpy as np

from ...draw import Floats, Palette, from_hex, from_oklab, to_oklab

Hour = Literal["dawn", "pearl", "gold", "ember", "dusk", "night"]
Mix = tuple[float, float, float, float]
"""Amounts of ochre, red, blue and the dark."""
GRANULATION = (0.08, 0.09, 0.16, 0.13)
OCHRE, BLUE, DARK = 0, 2, 3


class Light(NamedTuple):
    glow: Mix
    """Round the sun."""
    flush: Mix
    """Along the horizon, and on the lit side of a cloud."""
    blue: Mix
    """The open sky."""
    shade: Mix
    """Clouds and the distance."""


LIGHTS = {
    "dawn": Light((0.16, 0.03, 0, 0), (0.05, 0.17, 0, 0), (0, 0, 0.45, 0), (0, 0.09, 0.42, 0.13)),
    "pearl": Light((0.09, 0, 0, 0), (0.05, 0.02, 0, 0.01), (0, 0, 0.08, 0.06), (0, 0, 0.14, 0.46)),
    "gold": Light((0.42, 0.03, 0, 0), (0.24, 0.08, 0, 0), (0, 0.03, 0.1, 0.05), (0.08, 0.15, 0.04, 0.36)),
    "ember": Light((0.34, 0.06, 0, 0), (0.16, 0.42, 0, 0), (0, 0.05, 0.1, 0.08), (0, 0.13, 0.24, 0.3)),
    "dusk": Light((0.34, 0.04, 0, 0), (0.12, 0.18, 0, 0), (0, 0.01, 0.5, 0.03), (0, 0.03, 0.42, 0.33)),
    "night": Light((0.03, 0, 0.05, 0), (0, 0, 0.22, 0.04), (0, 0, 0.85, 0.25), (0, 0, 0.45, 0.5)),
}


def pigments_of(palette: Palette) -> Floats:
    """Ochre, red, blue, the dark, and the paper. Each hue is the palette's nearest, held to a real sky's."""
    hues = to_oklab(from_hex(palette.colours))[:, 1:] @ (1, 1j)

    def nearest(hue: float, leeway: float) -> complex:
        turns = np.angle(hues * np.exp(-1j * hue))
        return complex(np.exp(1j * (hue + turns[np.abs(turns).argmin()].clip(-leeway, leeway))))

    blue = nearest(-1.8, 0.25)
    tints = np.array(
        [0.14 * nearest(1.27, 0.07), 0.17 * nearest(0.5, 0.2), 0.085 * blue, 0.035 * nearest(-1.5, 0.4)]
    )
    colours = from_oklab(np.column_stack([(0.79, 0.6, 0.5, 0.27), tints.real, tints.imag]))
    return np.vstack([colours, palette.ground("paper")]).astype(np.float32)


def ink_of(pigments: Floats) -> Floats:
    """For birds and branches."""
    return np.asarray(0.9 * pigments[DARK] + 0.1 * pigments[BLUE])
