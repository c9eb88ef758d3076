"""How large each creature is drawn. Sizes change slowly, so that nobody jumps in a film."""

import numpy as np

from ...draw import Doubles, Places, Rect, eased
from .herd import Herd

MEMORY = 90
"""The steps of a creature's past on which its size depends."""
_SETTLING, _HATCHING, _SHRIVELLING = 33, 15, 12
"""The steps that it takes to grow into a rank, to hatch, and to shrink after death."""
_REACH = 1.7
"""No part of a body lies further from its centre, in arm lengths."""
_OLD_AGE = 0.1
"""The last share of a lifespan, in which the old wither."""
_LEADERS, _ROUNDS = 64, 4
"""Only so many are ranked and made room for, and so often is that done again."""
_SQUEEZED, _HUSK = 0.022, 0.04
"""In canvas units, the shortest that crowding makes an arm, and the longest that the dead have."""


def arm_lengths(herd: Herd, largest: float, hierarchy: float, frame: Rect) -> Doubles:
    """A mean of what each has lately been due, which keeps it inside the frame."""
    span = max(_SETTLING / herd.every, 2)
    frames = np.arange(np.floor(herd.now - span) + 1, np.floor(herd.now) + 1)
    weights = np.sin(np.pi * (herd.now - frames) / span) ** 2
    dues = [_due(herd, max(then, 0), largest, hierarchy, frame) for then in frames]
    length = np.minimum(
        np.average(dues, axis=0, weights=weights), _room(herd.places(herd.moment[:, None]), frame)
    )
    age, dead_for = (herd.moment - herd.born) * herd.every, (herd.now - herd.moment) * herd.every
    length -= (length - _HUSK).clip(0) * eased(dead_for / _SHRIVELLING)
    length *= np.sqrt(herd.presence(herd.now))
    return length * np.where(herd.has_parents, eased(age / _HATCHING), herd.born <= herd.now)


def _due(herd: Herd, then: float, largest: float, hierarchy: float, frame: Rect) -> Doubles:
    """They rank by age, open water and variety of arms, and the lesser give way. Ties go by id."""
    lived = (then - herd.born) * herd.every / herd.lifespan
    vigour = eased((1 - lived) / _OLD_AGE) * (herd.born <= then) * (then < herd.died) * herd.presence(then)
    past = np.linspace(0, (MEMORY - _SETTLING) / herd.every, 9)
    lately = herd.places(np.tile(then - past, (len(lived), 1)))
    standing = vigour * np.cbrt(lived.clip(0) + 0.01) * np.minimum(_room(lately, frame) / largest, 1) ** 1.5
    standing *= 1 + 0.05 * np.count_nonzero(herd.arm_counts, axis=1)
    for _ in range(_ROUNDS):
        order = np.argsort(-standing.round(6), kind="stable")
        rank, leaders = np.argsort(order, kind="stable"), order[:_LEADERS]
        due = np.minimum(largest / (1 + rank.clip(0, _LEADERS)) ** hierarchy, _room(lately[:, :1], frame))
        gaps = np.abs(lately[:, None, 0] - lately[leaders, 0]) - 0.9 * due[leaders]
        yields = (rank[:, None] > rank[leaders]) & (vigour[leaders] > 0)
        length = np.minimum(due, gaps.min(axis=1, where=yields, initial=np.inf).clip(_SQUEEZED))
        standing *= length / due  # The rank that one cannot use passes to the next.
    return length


def _room(places: Places, frame: Rect) -> Doubles:
    """The longest arms that fit in the frame, as a mean over each row of places."""
    x, y = places.real, places.imag
    to_edge = np.min([x - frame.left, frame.right - x, y - frame.top, frame.bottom - y], axis=0)
    return np.maximum(to_edge.mean(axis=1) / _REACH, 0.004)
