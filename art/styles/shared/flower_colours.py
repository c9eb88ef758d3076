"""A flower's colours, from any palette: a table with a row for each dye, from thin to deep."""

import numpy as np

from ...draw import Amounts, Integers, Palette, Reals, from_hex, from_oklab, helper, to_oklab

LEVELS = 48
LEAD, SISTER, WHITE, LEAF, POLLEN, MOSS = range(6)
_GREEN, _GOLD, _MOSS = -0.058 + 0.014j, 0.03 + 0.15j, -0.052 + 0.066j
"""Hues, as OKLab's a + ib."""


def dyes_of(palette: Palette, paper: bool) -> Reals:
    """Linear RGB: (dyes, levels, 3)."""
    inks = to_oklab(np.roll(from_hex(palette.colours), -palette.shift, axis=0))
    lead = complex(*inks[0, 1:])
    sister = 1.1 * lead * np.exp(0.27j * np.sign(np.sin(0.1 - np.angle(lead))))  # Nearer to crimson.
    green = _GREEN + 0.4 * complex(*to_oklab(palette.ground("night"))[1:])
    rows = [_dye(hue, paper) for hue in (lead, sister, lead, green, _GOLD, _MOSS)]
    rows[WHITE] = rows[LEAD][(LEVELS * 0.8 * np.linspace(0, 1, LEVELS) ** 2).astype(int)]
    return from_oklab(np.array(rows))


def shade_of(dye: Amounts | Integers, depth: Amounts) -> Amounts:
    """The row of the table, laid end to end, for a depth from 0 to 1."""
    return dye * LEVELS + np.minimum(np.maximum(depth, 0), 1) * (LEVELS - 1)


shade_in_kernel = helper(shade_of)


def _dye(hue: complex, paper: bool) -> Reals:
    # As in real petals, thin colour leans toward yellow and thick colour away from it.
    lean = np.clip(np.angle(np.exp(1.6j) / (hue + 1e-9)), -0.34, 0.34)
    if hue.imag < -0.5 * abs(hue.real):
        lean = -0.3
    depth, stops = np.linspace(0, 1, LEVELS), (0, 0.3, 0.65, 1)
    lightness = np.interp(depth, stops, (0.78, 0.64, 0.48, 0.27) if paper else (0.96, 0.83, 0.62, 0.4))
    chroma = np.interp(depth, stops, (0.65, 0.95, 1, 0.6) if paper else (0.1, 0.45, 0.95, 0.85))
    hues = hue * chroma * np.exp(1j * lean * (0.9 - 1.2 * depth)) + (0.004 + 0.022j) * (1 - depth) ** 2
    return np.c_[lightness, hues.real, hues.imag]
