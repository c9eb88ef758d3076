"""What trails behind a body, and what stands out from it."""

import numpy as np

from ...draw import Places, eased
from .neighbourhood import drawn_together
from .particles import AGES, Particles
from .skin import Skin
from .strands import Strands

_ORGAN, _GATHERING = 1.1, 0.9
"""In cores: how far apart paths may be and still draw together, and the distance that it takes."""
_ALONG = np.linspace(0, 1, 10)


def wake(particles: Particles, carried: Places, skin: Skin, length: float) -> Strands:
    """The particles' paths, which draw together into their organ's path as they age.

    `carried` is the path of the part of the organ round each, and `length` is in cores. Behind a followed
    body the way that it came is foreshortened to that length, so that its strokes show within the frame.
    """
    way = carried - carried[:, :1]
    if particles.followed:
        drift = np.average(way[:, -1], weights=particles.packed * particles.presence + 1e-9)
        way -= (
            drift * (way / (drift + 1e-12)).real * max(1 - length * particles.core / (abs(drift) + 1e-12), 0)
        )
    travelled = np.abs(way) / particles.core
    middles = drawn_together(particles.places, particles.species, _ORGAN * particles.core, particles.presence)
    gathered = 0.95 * (1 - np.exp(-travelled / _GATHERING))
    paths = particles.places[:, None] + way + (middles - particles.places)[:, None] * gathered
    spent = np.maximum(AGES, travelled / (length + 1e-9)) / (0.4 + 0.6 * particles.chance[:, None])
    strength = np.clip(1 - spent, 0, 1) * eased(travelled / 0.3)
    strength *= particles.strength[:, None] * skin.outside_at(paths)
    return Strands.of_rows(paths, strength, particles.species, particles.chance)


def fringe(particles: Particles, carried: Places, skin: Skin, length: float) -> Strands:
    """An organ's tips, carried on into open water and swept back along the way that they came."""
    tip = particles.places - carried[:, 0]
    sharpness = np.minimum(np.abs(tip) / (0.15 * particles.core), 1.25)
    way = tip / (np.abs(tip) + 1e-12)
    ahead = particles.places + way * 0.55 * particles.core
    exposed = eased(-skin.grid.at(skin.height, ahead) / 0.3) * particles.packed
    reach = length * particles.core * sharpness**2.5 * exposed * (0.55 + 0.45 * particles.chance)

    behind = particles.past[:, : len(_ALONG)] - particles.places[:, None]
    behind /= np.abs(behind[:, -1:]) + 0.35 * particles.core
    hairs = particles.places[:, None] + reach[:, None] * (np.outer(way, _ALONG) + 0.9 * _ALONG * behind)
    strength = (eased(reach / (0.5 * particles.core)) * particles.strength)[:, None] * (1 - _ALONG)
    return Strands.of_rows(hairs, strength, particles.species, particles.chance)
