"""How large each creature is drawn. Every rule is smooth in time, so that nobody jumps in a film."""

import numpy as np

from ...draw import Doubles, Places, Rect, eased
from .herd import Herd

REACH = 1.7
"""No part of a body lies further from its centre, in arm lengths."""
_HATCHING, _SHRIVELLING, _GIVING_WAY = 15, 12, 36
"""The steps that it takes to hatch, to shrink after death, and to make room."""
_OLD_AGE = 0.1
"""The last share of a lifespan, in which the old wither."""
_TIE = 0.03
"""Two whose standings are closer than this share their ranks."""
_LEADERS = 64
"""Only so many are ranked, and made room for."""
_ROUNDS = 4
_SQUEEZED = 0.022
"""Crowding makes no arm shorter than this, in canvas units."""


def arm_lengths(herd: Herd, largest: float, hierarchy: float, frame: Rect) -> Doubles:
    """They rank by age, open water and variety of arms. None leaves the frame, and the lesser give way."""
    age, dead_for = (herd.moment - herd.born) * herd.every, (herd.now - herd.moment) * herd.every
    hatched = np.where(herd.has_parents, eased(age / _HATCHING), herd.born <= herd.now)
    lived = age / herd.recording.recipe.system["lifespan"]
    vigour = hatched * eased(1 - dead_for / _SHRIVELLING) * eased((1 - lived) / _OLD_AGE)
    lately = herd.places(herd.moment[:, None] - np.linspace(0, _GIVING_WAY / herd.every, 7))
    open_water = _to_edge(lately, frame).mean(axis=1) / (REACH * largest)
    kinds = np.count_nonzero(herd.arm_counts, axis=1)
    standing = vigour * (1 + 0.1 * kinds) * np.cbrt(lived.clip(0) + 0.01) * np.tanh(1.2 * open_water)
    room = np.maximum(_to_edge(lately[:, 0], frame) / REACH, 0.004)
    for _ in range(_ROUNDS):
        standing /= standing.max(initial=1e-9)
        leaders = np.argsort(-standing, kind="stable")[:_LEADERS]
        ahead = (standing[leaders] - standing[:, None]) / _TIE
        rank = np.maximum(0.5 + eased(0.5 + ahead).sum(axis=1), 1)
        due = np.minimum(largest / rank**hierarchy, room)
        gaps = sum(np.abs(then[:, None] - then[leaders]) for then in lately.T) / lately.shape[1]
        lacking = (due[:, None] - np.maximum(gaps - 0.9 * due[leaders], _SQUEEZED)).clip(0)
        length = due - (lacking * eased(ahead) * vigour[leaders]).max(axis=1, initial=0)
        standing *= np.sqrt(length / due)  # The rank that one cannot use passes to the next.
    return hatched * length


def _to_edge(places: Places, frame: Rect) -> Doubles:
    x, y = places.real, places.imag
    return np.min([x - frame.left, frame.right - x, y - frame.top, frame.bottom - y], axis=0).clip(0)
