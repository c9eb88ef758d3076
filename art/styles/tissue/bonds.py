"""What binds organs: a fibre from each particle to each other species that it faces and attracts.

Fibres that run side by side are drawn together at the waist, which shows their number at a glance.
"""

import numpy as np

from ...draw import Doubles, Integers, eased
from .neighbourhood import drawn_together
from .particles import Particles
from .partners import Partners, partners
from .strands import Strands

_NEAR, _FAR = 1.25, 3.0
"""In cores. Neighbouring organs settle a little under one core apart; outliers are held from further."""
_ALONG = np.linspace(0, 1, 9)


def bonds(particles: Particles) -> Strands:
    """Between neighbouring organs."""
    found, length = _facing(particles, np.flatnonzero(particles.packed > 0), _NEAR)
    pull = particles.pulls[particles.species[found.rows], particles.species[found.others]]
    return _fibres(
        particles, found, np.clip(0.4 + 0.55 * pull, 0, 1.3) * eased((_NEAR - length) / 0.25), 0.24
    )


def tethers(particles: Particles) -> Strands:
    """To a followed body's outlying organs. In a crowd they would tie strangers together."""
    # A few particles stand for the rest.
    share = np.clip(8 * particles.lengths.gap / particles.core, 0.25, 1) * particles.followed
    found, length = _facing(
        particles, np.flatnonzero((particles.packed > 0) & (particles.chance < share)), _FAR
    )
    pull = particles.pulls[particles.species[found.rows], particles.species[found.others]]
    strength = np.clip(0.7 + 0.6 * pull, 0, 1.3) * eased((found.clear - 0.7) / 0.25)
    return _fibres(
        particles, found, strength * eased((length - 1) / 0.25) * eased((_FAR - length) / 0.4), 0.6
    )


def _facing(particles: Particles, chosen: Integers, reach: float) -> tuple[Partners, Doubles]:
    """With each bond's length in cores."""
    found = partners(
        particles.places[chosen], particles.depth[chosen], particles.species[chosen], reach * particles.core
    )
    rows, others = chosen[found.rows], chosen[found.others]
    length = np.hypot(
        np.abs(found.ends - particles.places[rows]), particles.depth[others] - particles.depth[rows]
    )
    return found._replace(rows=rows, others=others), length / particles.core


def _fibres(particles: Particles, found: Partners, strength: Doubles, bundle: float) -> Strands:
    """`bundle` is the distance, in cores, over which they are drawn together."""
    strength = strength * eased(found.clear) * (particles.packed * particles.presence)[found.others]
    strength *= (particles.packed * particles.presence)[found.rows]
    kept = strength > 0
    rows, ends, strength = found.rows[kept], found.ends[kept], strength[kept]
    begins, own, other = (
        particles.places[rows],
        particles.species[rows],
        particles.species[found.others[kept]],
    )
    pairs = np.minimum(own, other) * len(particles.pulls) + np.maximum(own, other)
    middles = (begins + ends) / 2
    waists = drawn_together(middles, pairs, bundle * particles.core, strength)
    curves = begins[:, None] + np.outer(ends - begins, _ALONG)
    curves += np.outer(0.9 * (waists - middles), 4 * _ALONG * (1 - _ALONG))
    return Strands.of_rows(
        curves, (strength * particles.clearness[rows])[:, None], own, particles.chance[rows]
    )
