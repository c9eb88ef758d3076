"""What binds organs: a fibre from each particle to each other species that it faces and attracts.

Fibres that run side by side are drawn together at the waist, which shows their number at a glance.
"""

import numpy as np

from ...draw import Doubles, Integers, eased
from .neighbourhood import Partners, drawn_together, partners
from .sample import Sample
from .strands import Strands

_NEAR, _FAR = 1.25, 3.0
"""In cores. Neighbouring organs settle a little under one core apart; outliers are held from further."""
_ALONG = np.linspace(0, 1, 9)


def bonds(sample: Sample) -> Strands:
    """Between neighbouring organs."""
    found, length = _facing(sample, np.flatnonzero(sample.packed > 0), _NEAR)
    pull = sample.pulls[sample.species[found.rows], sample.species[found.others]]
    return _fibres(sample, found, np.clip(0.4 + 0.55 * pull, 0, 1.3) * eased((_NEAR - length) / 0.25), 0.24)


def tethers(sample: Sample) -> Strands:
    """To a followed body's outlying organs. In a crowd they would tie strangers together."""
    share = (
        np.clip(8 * sample.lengths.gap / sample.core, 0.25, 1) * sample.followed
    )  # A few stand for the rest.
    found, length = _facing(sample, np.flatnonzero((sample.packed > 0) & (sample.chance < share)), _FAR)
    pull = sample.pulls[sample.species[found.rows], sample.species[found.others]]
    strength = np.clip(0.7 + 0.6 * pull, 0, 1.3) * eased((found.clear - 0.7) / 0.25)
    return _fibres(sample, found, strength * eased((length - 1) / 0.25) * eased((_FAR - length) / 0.4), 0.6)


def _facing(sample: Sample, chosen: Integers, reach: float) -> tuple[Partners, Doubles]:
    """With each bond's length in cores."""
    found = partners(sample.places[chosen], sample.depth[chosen], sample.species[chosen], reach * sample.core)
    rows, others = chosen[found.rows], chosen[found.others]
    length = np.hypot(np.abs(found.ends - sample.places[rows]), sample.depth[others] - sample.depth[rows])
    return found._replace(rows=rows, others=others), length / sample.core


def _fibres(sample: Sample, found: Partners, strength: Doubles, bundle: float) -> Strands:
    """`bundle` is the distance, in cores, over which they are drawn together."""
    strength = strength * eased(found.clear) * (sample.packed * sample.presence)[found.others]
    strength *= (sample.packed * sample.presence)[found.rows]
    kept = strength > 0
    rows, ends, others, _ = (column[kept] for column in found)
    begins, own, other, strength = (
        sample.places[rows],
        sample.species[rows],
        sample.species[others],
        strength[kept],
    )
    pairs = np.minimum(own, other) * len(sample.pulls) + np.maximum(own, other)
    middles = (begins + ends) / 2
    waists = drawn_together(middles, pairs, bundle * sample.core, strength)
    curves = begins[:, None] + np.outer(ends - begins, _ALONG)
    curves += np.outer(0.9 * (waists - middles), 4 * _ALONG * (1 - _ALONG))
    return Strands.of_rows(curves, (strength * sample.clearness[rows])[:, None], own, sample.chance[rows])
