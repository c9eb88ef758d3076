"""What embroidery is worked in. Colours are in OKLab."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..colour import from_hex, to_oklab
from ..palette import Palette
from .lustre import METAL, PEARL

Stuff = Literal["pearl", "gold", "bright", "accent", "dark", "cloth"]
FINISHES: dict[Stuff, int] = {"pearl": PEARL, "gold": METAL}
"""The rest are glass."""


def stuffs_of(palette: Palette, cloth: Stuff) -> dict[Stuff, NDArray[Any]]:
    """They differ in lightness whatever the palette, so that a design reads from afar.

    The cloth is a deeper shade of one of the glasses, or of the dark one where that would be mud.
    """
    inks = to_oklab(from_hex(palette.colours))
    hues = np.roll(inks[:, 1] + 1j * inks[:, 2], -palette.shift)
    golden = np.abs(np.angle(hues) - 1.4) < 0.42
    bright = hues[np.argmin(golden + (np.abs(hues) < 0.085))]
    accent = hues[np.argmax(np.abs(hues - bright) * (np.abs(hues) > 0.06) - golden)]
    contrasts = abs(np.angle(accent * bright.conjugate())) > 0.8
    dark = complex(*inks[np.argmin(inks[:, 0]), 1:])
    tones: dict[Stuff, tuple[float, complex]] = {
        "pearl": (0.95, 0.004 + 0.016j),
        "gold": (0.85, 0.02 + 0.135j),
        "bright": (0.61, bright * min(1.1, 0.18 / (abs(bright) + 1e-9))),
        "accent": (0.57 if contrasts else 0.46, accent * max(1.1, 0.11 / (abs(accent) + 0.01))),
        "dark": (0.28, 1.2 * dark) if abs(dark) > 0.03 else (0.19, dark),
    }
    for glass in ("bright", "accent"):  # An orange as deep as the other glasses would be brown.
        tone, hue = tones[glass]
        orange = float(np.exp(-(((np.angle(hue) - 0.95) / 0.33) ** 2)))
        tones[glass] = tone + (0.7 - tone) * orange, hue * (1 + orange * (0.18 / (abs(hue) + 0.02) - 1))
    colours = {name: np.array([tone, hue.real, hue.imag]) for name, (tone, hue) in tones.items()}
    muddy = cloth == "dark" or 0.45 < np.angle(tones[cloth][1]) < 2
    return colours | {"cloth": colours["dark"] if muddy else colours[cloth] * 0.6}
