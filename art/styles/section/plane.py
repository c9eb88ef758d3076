"""Places in the plane, which this package keeps as complex numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def pairs(places: Array) -> Array:
    return np.stack([places.real, places.imag], axis=-1)


def spokes(count: int) -> Array:
    return np.exp(2j * np.pi * np.arange(count) / count)


def middle_of(places: Array) -> complex:
    return complex(places.real.min() + places.real.max(), places.imag.min() + places.imag.max()) / 2


def centred(places: Array) -> Array:
    """Fitted to the unit circle."""
    places = places - middle_of(places)
    return places / max(np.abs(places).max(), 1e-6)


def outward(ring: Array) -> Array:
    """The direction out of a closed line, at each of its points."""
    ahead = np.roll(ring, -1) - np.roll(ring, 1)
    return -1j * np.sign((ring.conj() * ahead).imag.sum()) * np.exp(1j * np.angle(ahead))


def beyond(rings: list[Array], places: Array) -> Array:
    """Each place's distance from the nearest of these closed lines, negative inside it."""
    from scipy.spatial import KDTree

    edge, out = np.concatenate(rings), np.concatenate([outward(ring) for ring in rings])
    distance, nearest = KDTree(pairs(edge)).query(pairs(places))
    return np.asarray(distance * np.sign(((places - edge[nearest]) / out[nearest]).real))
