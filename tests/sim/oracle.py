"""Pair forces by brute force in float64, written from the laws' definitions."""

import numpy as np


def brute_forces(positions, species, matrix, radius, law, core=0.3, period=None, curve=None):
    offsets = positions[None].astype(float) - positions[:, None]
    if period is not None:
        offsets -= period * np.round(offsets / period)
    distance = np.linalg.norm(offsets, axis=2)
    strength, reach = (np.asarray(table)[species[:, None], species[None]] for table in (matrix, radius))
    r = distance / reach
    force = strength
    if law == "tent":
        force = np.where(r < core, r / core - 1, strength * (1 - np.abs(2 * r - 1 - core) / (1 - core)))
    if law == "curve":
        force = np.interp(r, *np.transpose(curve), right=0) * np.where(r < core, 1, strength)
    force = np.where((distance > 0) & (r < 1), force / np.maximum(distance, 1e-300), 0)
    return (offsets * force[..., None]).sum(axis=1)
