"""A camera that keeps its subject in the picture: by zooming as it grows, or by panning as it roams."""

from dataclasses import replace

import numpy as np

from ..arrays import Doubles, Floats
from ..draw.camera import Camera
from ..marks import Rect
from ..recording import Recording

_STRAGGLERS = 0.01
_NEAREST = 2.5


def fittings(
    recording: Recording, frames: range, camera: Camera, room: Rect, ease: float, loops: bool
) -> Doubles:
    """For each frame, the move across and down the canvas and the doublings at which the subject fits `room`.

    They change over about `ease` frames, and make room before that is needed.
    """
    from scipy.ndimage import gaussian_filter1d, maximum_filter1d

    if recording.world.boundary != "open" or camera.tiled:
        return np.zeros((len(frames), 3))
    followed, ends = recording.individuals.get("followed"), "wrap" if loops else "nearest"
    bounds = np.zeros((len(frames), 2, 2))
    for index, frame in enumerate(map(recording.frame, frames)):
        if len(points := frame.positions if followed is None else frame.positions[followed[frame.ids]]):
            bounds[index] = np.quantile(camera.project(points)[:, :2], [_STRAGGLERS, 1 - _STRAGGLERS], axis=0)
    outward = np.array([[-1], [1]])
    bounds = maximum_filter1d(bounds * outward, 2 * int(ease) + 1, axis=0, mode=ends) * outward
    middles = np.zeros((len(frames), 2)) if camera.lens else bounds.mean(axis=1)
    reach = np.abs(bounds - middles[:, None]).max(axis=1) / (
        np.array([room.width, room.height]).clip(0.1) / 2
    )
    doublings = -np.log2(reach.max(axis=1).clip(1 / _NEAREST))
    return np.asarray(
        gaussian_filter1d(np.column_stack([middles, doublings]), max(ease, 0.1), axis=0, mode=ends)
    )


def fitted(camera: Camera, fitting: Doubles) -> Camera:
    """By one row of `fittings`."""
    centre = camera.centre if camera.lens else camera.centre + fitting[:2] / camera.scale
    return replace(camera, centre=centre, scale=camera.scale * 2 ** float(fitting[2]))


def pans(
    recording: Recording, frames: range, camera: Camera, frame: Rect, window: Rect, ease: float
) -> Doubles:
    """For each frame of a loop, how far to move a window on the canvas, within `frame`, to hold the most."""
    from scipy.ndimage import gaussian_filter1d

    sides = np.array([window.width, window.height])
    low, high = np.subtract(frame[:2], window[:2]).clip(max=0), np.subtract(frame[2:], window[2:]).clip(0)
    middle, axis = np.add(window[:2], sides / 2), int((high - low).argmax())
    stops = np.linspace(low[axis], high[axis], 49)
    held = np.zeros((len(frames), len(stops)))
    for index, seen in enumerate(map(recording.frame, frames)):
        along: Floats = camera.project(seen.positions)[:, axis] - middle[axis]
        counts, edges = np.histogram(along, 96, weights=seen.channels.get("presence"))
        offsets = ((edges[1:] + edges[:-1]) / 2 - stops[:, None]) / sides[axis]
        held[index] = np.exp(-np.square(offsets / 0.4)) @ counts
    held = gaussian_filter1d(held, ease, axis=0, mode="wrap")
    # It leans to the fullest view without leaping between two that are nearly as full.
    weights = (held / held.max(axis=1, keepdims=True).clip(1e-300)) ** 12 + 1e-12
    moves = np.zeros((len(frames), 2))
    moves[:, axis] = gaussian_filter1d(weights @ stops / weights.sum(axis=1), ease, mode="wrap")
    return moves
