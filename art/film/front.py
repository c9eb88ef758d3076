"""The slow front that crosses the picture once in a loop, and behind which the world is renewed."""

import numpy as np

from ..arrays import Floats
from ..draw.camera import Camera
from ..draw.tracks import is_symmetric
from ..recording import Recording
from ..seeds import uniform

_CELLS = 192


def arrivals(recording: Recording, frames: range, camera: Camera) -> Floats:
    """For a grid over the frame, the share of the loop at which the front arrives."""
    frame = camera.frame
    across, down = np.meshgrid(*[(np.arange(_CELLS) + 0.5) / _CELLS] * 2)
    waves = np.array([(1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (1, -2)])
    shifts = uniform(recording.recipe.seed, "film.tide", np.arange(len(waves)))
    height = np.zeros_like(across)
    for (x, y), shift in zip(waves, shifts, strict=True):
        height += np.cos(2 * np.pi * (x * across + y * down + shift)) / (x * x + y * y)
    if recording.world.boundary in ("open", "dish"):  # Colonies are renewed from the middle, as they grew.
        outward = np.hypot((across - 0.5) * frame.width, (down - 0.5) * frame.height)
        height = outward + (0 if is_symmetric(recording) else 0.03) * height
    # The front passes equally many individuals in each instant, and hurries over empty ground.
    sample = np.linspace(frames[0], frames[-1], 12).astype(int)
    points = np.concatenate([camera.project(recording.frame(index).positions)[:, :2] for index in sample])
    bounds = [(frame.top, frame.bottom), (frame.left, frame.right)]
    crowd = np.histogram2d(points[:, 1], points[:, 0], _CELLS, bounds)[0].ravel()
    order = np.argsort(height, axis=None, kind="stable")
    passed = np.cumsum((crowd + 0.3 * max(crowd.mean(), 1e-9))[order])
    levels = np.linspace(height.min(), height.max(), 12)
    shares = np.interp(levels, height.ravel()[order], passed / passed[-1])
    return np.asarray(np.interp(height, levels, shares), np.float32)
