"""Colour by distance from the centre. Trails that overlap are then alike in hue, and cannot make mud."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .colour import Floats, from_oklab, to_oklab
from .palette import Ground, Palette

_STEPS = 256
_CLASH = 1.5
"""A blend of hues this many radians apart passes through grey."""
_GOLD = 1.4
"""The hue that belongs at the heart."""
_AFTER_GOLD = {"paper": (0.5, 0.13, 0.09), "night": (0.94, 0.005, 0.07)}
"""In OKLab. Gold darkens through rust and pales through cream, and not through olive or taupe."""


def heart_to_rim(palette: Palette, ground: Ground) -> Floats:
    """One ramp through all the palette's colours, the short way round the hues. `shift` rearranges it."""
    lab = to_oklab(palette.on(ground, max(len(palette.colours), 3)))
    boldest = np.abs(lab[:, 0] - to_oklab(palette.ground(ground))[0]).argmax()
    others = np.delete(lab, boldest, axis=0)
    hues = np.arctan2(others[:, 2], others[:, 1])
    order = np.argsort(hues, kind="stable")
    order = np.roll(order, -1 - np.diff(hues[order], append=hues.min() + 2 * np.pi).argmax())
    gaps = np.diff(hues[order]) % (2 * np.pi)
    if np.cos(hues[order[0]] - _GOLD) < np.cos(hues[order[-1]] - _GOLD):
        order, gaps = order[::-1], gaps[::-1]
    # The darkest ink, or palest light, parts colours that clash.
    free = len(others) - palette.shift % 2 if ground == "paper" else palette.shift % 2
    place = gaps.argmax() + 1 if gaps.max() > _CLASH else free
    stops = np.insert(others[order], place, lab[boldest], axis=0)
    if ground == "paper":
        stops[place, 1:] *= 1.4  # Thin lines of a dark ink would look grey.
    if place and np.cos(hues[order[place - 1]] - _GOLD) > 0.75:
        stops = np.insert(stops, place, _AFTER_GOLD[ground], axis=0)
    along = np.linspace(0, len(stops) - 1, _STEPS)
    if palette.shift % 4 > 1:
        along = along[::-1]
    ramp = np.stack([np.interp(along, np.arange(len(stops)), channel) for channel in stops.T], axis=1)
    return from_oklab(ramp).astype(np.float32)


def zone_of(distance: NDArray[Any], species: NDArray[Any], stagger: float) -> NDArray[np.int32]:
    """Rows of the ramp. `distance` is 1 at the rim. Each species is up to `stagger` ahead or behind."""
    lead = (2 * ((species * 0.618 + 0.5) % 1) - 1) * stagger
    return (np.clip(1.25 * distance - 0.15 + lead, 0, 1) * (_STEPS - 1)).astype(np.int32)
