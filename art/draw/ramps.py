"""Ramps through all of a palette's colours, in an order that never passes through grey."""

import numpy as np

from ..arrays import Floats, Reals
from ..colour import from_hex, from_oklab, strongest, to_oklab
from .palette import Ground, Palette, spread

STEPS = 256
_CLASH = 1.5
"""A blend of hues this many radians apart passes through grey."""
_GOLD = 1.4
"""The hue at a ramp's warm end."""
_AFTER_GOLD = {"paper": (0.5, 0.13, 0.09), "night": (0.94, 0.005, 0.07)}
"""In OKLab. Gold darkens through rust and pales through cream, and not through olive or taupe."""


def heart_to_rim(palette: Palette, ground: Ground) -> Reals:
    """From warm to cool. `palette.shift` moves the boldest colour, and at 2 or 3 reverses the ramp."""
    boldest, others, clash = _by_hue(palette, ground)
    place = clash or (len(others) - palette.shift % 2 if ground == "paper" else palette.shift % 2)
    # Thin lines of a dark ink would look grey.
    stops = np.insert(others, place, boldest * (1, 1.4, 1.4) if ground == "paper" else boldest, axis=0)
    if place and _is_gold(others[place - 1]):
        stops = np.insert(stops, place, _AFTER_GOLD[ground], axis=0)
    ramp = from_oklab(spread(stops, STEPS)).astype(np.float32)
    return ramp[::-1].copy() if palette.shift % 4 > 1 else ramp


def quiet_to_bold(palette: Palette, ground: Ground) -> Floats:
    """Through its three most vivid colours, and steadily away from the ground, so more shows as more."""
    lab, behind = to_oklab(from_hex(palette.colours)), to_oklab(palette.ground(ground))[0]
    lab = lab[np.argsort(-np.hypot(lab[:, 1], lab[:, 2]), kind="stable")[:3]]
    lab = spread(lab[np.argsort(np.abs(lab[:, 0] - behind), kind="stable")], STEPS)
    lab[:, 0] = np.linspace(*((behind + 0.3, 0.92) if behind < 0.55 else (behind - 0.17, 0.3)), STEPS)
    lab[:, 1:] *= np.interp(np.arange(STEPS), (0, STEPS / 3, 2 * STEPS / 3, STEPS), (0.6, 1, 1, 0.75))[
        :, None
    ]
    return from_oklab(lab).astype(np.float32)


def hue_ring(palette: Palette, ground: Ground) -> Floats:
    """Round the palette's colours in order of hue, and back to the first."""
    lab = to_oklab(palette.on(ground, max(len(palette.colours), 3)))
    lab = lab[np.argsort(np.arctan2(lab[:, 2], lab[:, 1]), kind="stable")]
    return from_oklab(spread(np.vstack([lab, lab[:1]]), STEPS)).astype(np.float32)


def _by_hue(palette: Palette, ground: Ground) -> tuple[Reals, Reals, int]:
    """In OKLab, the boldest colour; the others from warm to cool; and where two of them clash, or 0."""
    inks = palette.on(ground, max(len(palette.colours), 3))
    lab, boldest = to_oklab(inks), strongest(inks, palette.ground(ground))
    others = np.delete(lab, boldest, axis=0)
    hues = np.arctan2(others[:, 2], others[:, 1])
    order = np.argsort(hues, kind="stable")
    order = np.roll(order, -1 - np.diff(hues[order], append=hues.min() + 2 * np.pi).argmax())
    gaps = np.diff(hues[order]) % (2 * np.pi)
    if np.cos(hues[order[0]] - _GOLD) < np.cos(hues[order[-1]] - _GOLD):
        order, gaps = order[::-1], gaps[::-1]
    return lab[boldest], others[order], int(gaps.argmax()) + 1 if gaps.max() > _CLASH else 0


def _is_gold(lab: Reals) -> bool:
    return bool(np.cos(np.arctan2(lab[2], lab[1]) - _GOLD) > 0.75)
