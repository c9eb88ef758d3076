"""Averages over each particle's neighbours. They change smoothly as particles move, so films are steady."""

import numpy as np

from ...draw import Doubles, Floats, Integers, Places, helper, kernel
from .buckets import Buckets

f32 = np.float32


def local_means(places: Places, groups: Integers, radius: float, values: Places, weights: Doubles) -> Places:
    """Each row of `values` averaged over its own group within `radius`, the nearest counting most."""
    order, starts, runs = Buckets.of(places, radius, groups)
    rows = np.ascontiguousarray(values[order], np.complex64).view(f32)
    xs, ys = ((axis[order] / radius).astype(f32) for axis in (places.real, places.imag))
    means = np.empty(values.shape, np.complex64)
    average = _short_means if values.shape[1] == 1 else _long_means
    means[order] = average(xs, ys, starts, runs, rows, (weights[order] + 1e-6).astype(f32)).view(np.complex64)
    return means


def drawn_together(places: Places, groups: Integers, radius: float, weights: Doubles) -> Places:
    """Each place moved toward the middle of the crowd round it, by a few rounds of mean shift."""
    for _ in range(4):
        places = local_means(places, groups, radius, places[:, None], weights)[:, 0].astype(complex)
    return places


@helper
def _nearness(across: np.float32, down: np.float32) -> np.float32:
    """The distances are in radii."""
    near = max(f32(1) - across * across - down * down, f32(0))
    return near * near * near


@kernel
def _short_means(
    xs: Floats, ys: Floats, starts: Integers, runs: Integers, values: Floats, weights: Floats
) -> Floats:
    """For rows of two. Each is added to all its neighbours' sums, which can be done several at once."""
    firsts, seconds, totals = np.zeros(len(xs), f32), np.zeros(len(xs), f32), np.zeros(len(xs), f32)
    for bucket in range(len(runs)):
        for j in range(starts[bucket], starts[bucket + 1]):
            x, y, own, first, second = xs[j], ys[j], weights[j], values[j, 0], values[j, 1]
            for run in range(3):
                for i in range(runs[bucket, run, 0], runs[bucket, run, 1]):
                    weight = own * _nearness(xs[i] - x, ys[i] - y)
                    firsts[i] += weight * first
                    seconds[i] += weight * second
                    totals[i] += weight
    means = np.empty(values.shape, f32)
    for i in range(len(xs)):
        means[i, 0], means[i, 1] = firsts[i] / totals[i], seconds[i] / totals[i]
    return means


@kernel
def _long_means(
    xs: Floats, ys: Floats, starts: Integers, runs: Integers, values: Floats, weights: Floats
) -> Floats:
    means = np.zeros(values.shape, f32)
    for bucket in range(len(runs)):
        for i in range(starts[bucket], starts[bucket + 1]):
            total = f32(0)
            for run in range(3):
                for j in range(runs[bucket, run, 0], runs[bucket, run, 1]):
                    weight = weights[j] * _nearness(xs[i] - xs[j], ys[i] - ys[j])
                    if weight > 0:
                        total += weight
                        for column in range(values.shape[1]):
                            means[i, column] += weight * values[j, column]
            for column in range(values.shape[1]):
                means[i, column] /= total
    return means
