"""What trails behind a body, and what stands out from it."""

import numpy as np

from ...draw import Places, eased
from .sample import MOMENTS, Sample
from .skin import Skin
from .strands import Strands

_AGE = np.linspace(0, 1, MOMENTS)
_ALONG = np.linspace(0, 1, 10)


def wake(sample: Sample, carried: Places, skin: Skin, length: float) -> Strands:
    """The particles' paths, which draw together into their organ's path as they age.

    `carried` is the path of the part of the organ round each, and `length` is in cores.
    """
    travelled = np.abs(np.diff(carried, axis=1, prepend=carried[:, :1])).cumsum(axis=1) / sample.core
    paths = sample.past + (carried - sample.past) * 0.93 * eased(travelled / (0.55 * length + 1e-9))
    lasting = length * (0.45 + 0.55 * sample.chance[:, None])
    strength = (1 - _AGE**2) * np.clip(1 - travelled / (lasting + 1e-9), 0, 1) * eased(travelled / 0.3)
    strength *= sample.strength[:, None] * skin.outside_at(paths)
    return Strands.of_rows(paths, strength, sample.species, sample.chance)


def fringe(sample: Sample, carried: Places, skin: Skin, length: float) -> Strands:
    """An organ's tips, carried on into open water and swept back along the way that they came."""
    tip = sample.places - carried[:, 0]
    sharpness = np.minimum(np.abs(tip) / (0.15 * sample.core), 1.25)
    way = tip / (np.abs(tip) + 1e-12)
    ahead = sample.places + way * 0.55 * sample.core
    exposed = eased(-skin.grid.at(skin.height, ahead) / 0.3) * sample.packed
    reach = length * sample.core * sharpness**2.5 * exposed * (0.55 + 0.45 * sample.chance)

    behind = sample.past[:, : len(_ALONG)] - sample.places[:, None]
    behind /= np.abs(behind[:, -1:]) + 0.35 * sample.core
    hairs = sample.places[:, None] + reach[:, None] * (np.outer(way, _ALONG) + 0.9 * _ALONG * behind)
    strength = (eased(reach / (0.5 * sample.core)) * sample.strength)[:, None] * (1 - _ALONG)
    return Strands.of_rows(hairs, strength, sample.species, sample.chance)
