"""Inks that stay clean where they overlap, from any palette."""

from typing import NamedTuple

import numpy as np

from ...marks import Floats
from ..colour import from_hex, from_oklab, strongest, to_oklab
from ..palette import Ground, Palette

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


def sea_for(palette: Palette, ground: Ground) -> Floats:
    """The colour of water: the palette's coolest hue, kept between teal and violet."""
    inks = harmony(palette, ground)
    hue = _hue(inks.coolest)
    if ground == "night":
        hue = hue / abs(hue + 1e-9) + 120 * _hue(palette.ground("night"))
    hue = -0.125 * np.exp(1j * np.clip(np.angle(-hue), 0.55, 1.75))
    return from_oklab(np.array([[0.6, hue.real, hue.imag]]))[0].astype(np.float32)


def trio(palette: Palette, ground: Ground) -> Floats:
    """The strongest ink, the lead, and one to set it off."""
    inks = harmony(palette, ground)
    if ground == "paper":
        return np.array([_vivid(inks.shadow, 0.42), _vivid(inks.lead, 0), _vivid(inks.neighbour, 0)])
    # Unlike lights add up to white, which is clean too, so warm and cool can share a body.
    turn = np.angle(_hue(inks.lead))
    other = sea_for(palette, ground) if 0.3 < turn < 2 else inks.warmest
    return np.array([inks.strongest, _vivid(inks.lead, 0.68), _vivid(other, 0.74)])


def _vivid(ink: Floats, lightness: float) -> Floats:
    """The ink, pure and at least this light. A yellow becomes coral, or it would be olive where it thins."""
    hue = _hue(ink) * max(0.16 / (abs(_hue(ink)) + 1e-9), 1)
    if 0.72 < np.angle(hue) < 2.35:
        hue = abs(hue) * np.exp(0.72j)
    return from_oklab(np.array([[max(to_oklab(ink)[0], lightness), hue.real, hue.imag]]))[0].astype(
        np.float32
    )


def toward(inks: Floats, goal: Floats, share: float) -> Floats:
    """A share of the way to the `goal`. It goes round the wheel, as the straight way may be grey."""
    lab, end = to_oklab(inks), to_oklab(goal)
    hues = lab[:, 1] + 1j * lab[:, 2]
    chroma = np.abs(hues) + share * (abs(_hue(goal)) - np.abs(hues))
    # Angles are measured so that the way never leads through olive.
    start, finish = (np.angle(hue * np.exp(1.2j)) for hue in (hues, _hue(goal)))
    hues = chroma * np.exp(1j * (start + share * (finish - start) - 1.2))
    return from_oklab(np.c_[lab[:, 0] + share * (end[0] - lab[:, 0]), hues.real, hues.imag]).astype(
        np.float32
    )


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
