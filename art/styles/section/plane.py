"""Places in the plane, which this package keeps as complex numbers."""

import numpy as np

from ...draw import Places, Reals, points_of


def spokes(count: int) -> Places:
    return np.exp(2j * np.pi * np.arange(count) / count)


def middle_of(places: Places) -> complex:
    return complex(places.real.min() + places.real.max(), places.imag.min() + places.imag.max()) / 2


def centred(places: Places) -> Places:
    """Fitted to the unit circle."""
    places = places - middle_of(places)
    return places / max(np.abs(places).max(), 1e-6)


def outward(ring: Places) -> Places:
    """The direction out of a closed line, at each of its points."""
    ahead = np.roll(ring, -1) - np.roll(ring, 1)
    return -1j * np.sign((ring.conj() * ahead).imag.sum()) * np.exp(1j * np.angle(ahead))


def beyond(rings: list[Places], places: Places) -> Reals:
    """Each place's distance from the nearest of these closed lines, negative inside it."""
    from scipy.spatial import KDTree

    edge, out = np.concatenate(rings), np.concatenate([outward(ring) for ring in rings])
    distance, nearest = KDTree(points_of(edge)).query(points_of(places))
    return np.asarray(distance * np.sign(((places - edge[nearest]) / out[nearest]).real))
