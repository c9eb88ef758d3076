"""What binds organs: a fibre from each particle to each other species that it faces and attracts."""

import numpy as np

from ...draw import eased
from .neighbourhood import local_means, partners
from .sample import Sample
from .strands import Strands

_REACH = 1.25
"""In cores. Neighbouring organs settle a little under one core apart."""
_ALONG = np.linspace(0, 1, 9)
_BUNDLING_ROUNDS = 4


def bonds(sample: Sample) -> Strands:
    """Fibres that run side by side are drawn together at the waist, which shows their number at a glance."""
    packed = np.flatnonzero(sample.packed > 0)
    reach = _REACH * sample.core
    found = partners(sample.places[packed], sample.depth[packed], sample.species[packed], reach)
    rows, others = packed[found.rows], packed[found.others]
    begins, own, other = sample.places[rows], sample.species[rows], sample.species[others]
    length = np.hypot(np.abs(found.ends - begins), sample.depth[others] - sample.depth[rows])
    strength = np.clip(0.4 + 0.55 * sample.pulls[own, other], 0, 1.3) * eased(found.clear)
    strength *= eased((1 - length / reach) / 0.2) * sample.packed[rows] * sample.packed[others]
    strength *= sample.presence[others] * sample.strength[rows]

    middles = waists = (begins + found.ends) / 2
    pairs = np.minimum(own, other) * len(sample.pulls) + np.maximum(own, other)
    for _ in range(_BUNDLING_ROUNDS):
        waists = local_means(waists, pairs, 0.24 * sample.core, waists[:, None], found.clear)[:, 0]
    curves = begins[:, None] + np.outer(found.ends - begins, _ALONG)
    curves += np.outer(0.9 * (waists - middles), 4 * _ALONG * (1 - _ALONG))
    return Strands.of_rows(curves, strength[:, None], own, sample.chance[rows])
