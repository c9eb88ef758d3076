"""The skeleton's parts as lit surfaces: lattice, membrane and rods."""

from typing import NamedTuple

import numpy as np

from ....draw import Amounts, Places, Reals, eased
from .plan import BEARINGS, Outline
from .pores import Fences

_LAMP, _LAMP_HEIGHT = complex(-0.45, -0.6), 0.66
_BEVEL = np.array([-0.4, 0, 0.5, 1, np.pi / 2])[:, None]
"""Angles round a bar, from under a pore's lip to the bar's crest."""
_ACROSS = 1 - np.cos(_BEVEL).round(6)
_LIMB = 1.4
"""The angle from a dome's crown to its foot."""


class Surface(NamedTuple):
    """Patches of quadrilaterals. All but `lines` are, or broadcast to, (patches, rows, columns)."""

    places: Places
    height: Reals
    tone: Reals
    opacity: Amounts
    lines: Places
    """What a pen would draw."""


def domed(flat: Places, outline: Outline) -> tuple[Places, Reals]:
    """The unit disc on a dome, which is round at its crown and has the outline at its foot; and latitudes."""
    latitude = np.abs(flat) * _LIMB
    out, least = np.sin(latitude) / np.sin(_LIMB), outline.radii.min()
    return np.exp(1j * np.angle(flat)) * out * (least + (outline(flat) - least) * out**3.5), latitude


def lattice(pores: Places, outline: Outline, bar: float, aperture: float, sides: int) -> Surface:
    """Bars are `bar` of the way between pores in half width. The crown is cut away out to `aperture`."""
    fences = Fences.round(pores, sides)
    size = 1.8 * fences.reach().mean(axis=1, keepdims=True)
    # A soft maximum rounds the corners.
    squares = fences.nearness**2
    hole = fences.spokes * np.maximum(
        np.vecdot(squares * squares, fences.nearness) ** -0.2 - bar * size, 0.1 * size
    )
    closed = np.arange(sides + 1) % sides
    spokes, hole, crest = (one[:, closed] for one in (fences.spokes, hole, 1.02 * fences.outlines()))
    crest = np.where(_ACROSS < 1, (spokes * fences.reach()[:, closed])[:, None], crest[:, None])
    flat = pores[:, None, None] + hole[:, None] + (crest - hole[:, None]) * _ACROSS
    outward = np.exp(1j * np.angle(flat))
    kept = (np.abs(flat) >= aperture).any(axis=(1, 2))
    places, latitude = domed(outward * np.maximum(np.abs(flat), aperture), outline)
    up, lean = np.sin(_BEVEL), -spokes[:, None] * np.cos(_BEVEL) * outward.conj()
    normal = outward * (up * np.sin(latitude) + lean.real * np.cos(latitude) + 1j * lean.imag)
    lit = _lit(normal, up * np.cos(latitude) - lean.real * np.sin(latitude))
    broad = _lit(outward * np.sin(latitude), np.cos(latitude))
    tone = (0.22 + 0.4 * up + 0.45 * lit) * (0.74 + 0.26 * broad)
    height = np.cos(latitude) + bar * size[..., None] * up
    return Surface(places[kept], height[kept], tone[kept], 1, places[kept, 1])


def membrane(outline: Outline, aperture: float) -> Surface:
    """It lines a lattice, and is clearest where it is seen squarely."""
    out = np.linspace(0, 1, 14)[None, :, None]
    places, latitude = domed((aperture + (1 - aperture) * out) * np.r_[BEARINGS[::2], 1], outline)
    broad = _lit(np.exp(1j * np.angle(places)) * np.sin(latitude), np.cos(latitude))
    return Surface(places, np.cos(latitude), broad, 0.1 + 0.68 * eased(latitude / 1.3), places[:0, 0])


def rods(lines: Places, girth: Amounts) -> Surface:
    """Three-bladed rods along lines, with a half width at each point."""
    side = np.exp(1j * np.angle(np.gradient(lines, axis=1) * 1j))[:, None]
    across = np.array([-1, -0.7, -0.2, 0, 0.2, 0.7, 1])[:, None]
    slope = np.array([-0.98, -0.5, -0.75, 0, 0.75, 0.5, 0.98])[:, None]
    tone = (0.42 + 0.6 * _lit(side * slope, np.sqrt(1 - slope**2))) * np.where(np.abs(across) == 1, 0.45, 1)
    width = np.broadcast_to(girth, lines.shape)[:, None]
    return Surface(lines[:, None] + side * width * across, width * (1 - np.abs(across)), tone, 1, lines)


def _lit(normal: Places, facing: Reals) -> Reals:
    return np.clip(0.25 + 0.75 * ((normal * _LAMP.conjugate()).real + facing * _LAMP_HEIGHT), 0, 1)
