"""Velocities, from the frames before and after."""

from typing import TYPE_CHECKING

import numpy as np

from .arrays import Floats, Integers

if TYPE_CHECKING:
    from .recording import Recording


def velocities(recording: "Recording", frame: int) -> Floats:
    """In world units a step, for everyone in a frame. One who is in no neighbouring frame is at rest."""
    columns, rows = recording.columns, recording.rows(frame, frame)
    ids, size = columns["ids"][rows], np.array(recording.world.size, np.float32)
    moved, steps = np.zeros_like(columns["positions"][rows]), np.zeros(len(ids), np.float32)
    for way in (-1, 1):
        if not 0 <= frame + way < len(recording):
            continue
        theirs = recording.rows(frame + way, frame + way)
        mine, there = _shared(ids, columns["ids"][theirs])
        step = columns["positions"][theirs][there] - columns["positions"][rows][mine]
        if "wraps" in columns:
            step += (columns["wraps"][theirs][there] - columns["wraps"][rows][mine]).astype(np.float32) * size
        moved[mine] += step if way > 0 else -step
        steps[mine] += abs(int(recording.steps[frame + way] - recording.steps[frame]))
    return moved / np.maximum(steps, 1)[:, None]


def _shared(ids: Integers, others: Integers) -> tuple[Integers | slice, Integers | slice]:
    """Where those who are in both frames lie in each."""
    if np.array_equal(ids, others):
        return slice(None), slice(None)
    return np.intersect1d(ids, others, assume_unique=True, return_indices=True)[1:]
