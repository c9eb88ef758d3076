"""Inks that stay clean where they overlap, from any palette."""

from typing import NamedTuple

import numpy as np

from ..marks import Floats
from .colour import from_hex, from_oklab, to_oklab
from .palette import Ground, Palette
from .triad import strongest

_WIDEST = 1.15
"""Hues farther apart than this many radians turn grey when they mix."""
_WINE = from_hex(["#8c1c2b"])[0].astype(np.float32)
"""The hue that shades an orange."""


class Harmony(NamedTuple):
    strongest: Floats
    lead: Floats
    """The palette's first colour that is neither the strongest nor dull, so `palette.shift` chooses it."""
    neighbour: Floats
    """The nearest to it in hue, and brought nearer if need be."""
    shadow: Floats
    """The strongest, brought near to the lead in hue."""
    warmest: Floats
    coolest: Floats


def harmony(palette: Palette, ground: Ground) -> Harmony:
    inks = palette.on(ground, max(len(palette.colours), 3))
    first = strongest(inks, palette.ground(ground))
    lead, *others = sorted(np.delete(inks, first, axis=0), key=_dull)
    hues = np.array([_hue(ink) for ink in others])
    turns = np.abs(np.angle(hues * np.conj(_hue(lead))))
    neighbour = others[np.argmin(turns + (turns < 0.25) + 2 * (np.abs(hues) < 0.07))]  # No twin, and no grey.
    coolest, *_, warmest = inks[np.argsort(to_oklab(inks)[:, 1:] @ (0.8, 1))]
    strong, shadow = inks[first], _toward(inks[first], lead, _WIDEST / 2)
    if _yellow(shadow):
        shadow = _toward(inks[first], _WINE if _hue(lead).real > 0 else lead, 0)
    if ground == "night":  # Toward ivory, as a pale yellow would be mustard where it thins.
        strong = from_oklab(to_oklab(strong[None]) * (0.4, 0.5, 0.5) + (0.54, 0, 0))[0].astype(np.float32)
    return Harmony(strong, lead, _toward(neighbour, lead, _WIDEST), shadow, warmest, coolest)


def _hue(ink: Floats) -> complex:
    """Its size is the chroma."""
    return complex(*to_oklab(ink)[1:])


def _yellow(ink: Floats) -> bool:
    """Yellows turn olive when they are darkened."""
    return bool(1.1 < np.angle(_hue(ink)) < 2.3)


def _dull(ink: Floats) -> bool:
    return abs(_hue(ink)) < 0.085 or _yellow(ink)


def _toward(ink: Floats, lead: Floats, widest: float) -> Floats:
    """The ink, with a hue at most `widest` from the lead's and nearly as vivid."""
    turn = np.angle(_hue(ink) * np.conj(_hue(lead)))
    chroma = max(abs(_hue(ink)), 0.7 * abs(_hue(lead)))
    hue = chroma * np.exp(1j * (np.angle(_hue(lead)) + np.clip(turn, -widest, widest)))
    return from_oklab(np.array([[to_oklab(ink)[0], hue.real, hue.imag]]))[0].astype(np.float32)
