"""What a run did, from ids and positions alone, so that it holds for any system and in 3D."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...recording import Frame, Recording

_MOMENTS = 12
_WITNESSES = 2000
_SMALLEST_ORGANISM = 0.01
"""As a share of the population."""


@dataclass(frozen=True)
class Behaviour:
    survival: float
    """The last population over the largest."""
    renewal: float
    """The share of the last population that was born since the first frame."""
    motion: float
    """The mean distance travelled, in widths of the subject."""
    persistence: float
    """The share of nearest neighbours that stay together through the last third."""
    organisms: int
    """Separate bodies in the last frame."""
    spread: float
    """The width of the last frame's middle nine tenths, over the greatest width of the population."""


def behaviour_of(recording: Recording, frames: range) -> Behaviour:
    world = recording.world
    period = np.array(world.size) if world.boundary == "periodic" else None
    moments = np.unique(np.linspace(frames[0], frames[-1], _MOMENTS).round().astype(int)).tolist()
    widths = [_width(recording.frame(index).positions, 0.99) for index in moments]
    width = max(*widths, 1e-9) if world.boundary == "open" else min(world.size)
    populations = np.diff(recording.columns["ends"], prepend=0)[frames[0] : frames[-1] + 1]
    strides = [
        _stride(recording.frame(index - 1), recording.frame(index), period) for index in moments if index
    ]
    earlier, last = recording.frame(frames[2 * len(frames) // 3]), recording.frame(frames[-1])
    return Behaviour(
        survival=float(populations[-1] / max(populations.max(), 1)),
        renewal=1 - len(_in_both(recording.frame(frames[0]), last)[1]) / max(len(last.ids), 1),
        motion=float(np.mean(strides or [0])) * max(len(frames) - 1, 1) / width,
        persistence=_persistence(earlier, last, width, period),
        organisms=count_organisms(last.positions, width, period),
        spread=_width(last.positions, 0.9) / max(*widths, 1e-9),
    )


def _width(positions: NDArray[Any], share: float) -> float:
    if not len(positions):
        return 0.0
    points = positions.astype(np.float64)
    return 2 * float(np.quantile(np.linalg.norm(points - points.mean(axis=0), axis=1), share))


def _in_both(first: Frame, second: Frame) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    _, here, there = np.intersect1d(first.ids, second.ids, assume_unique=True, return_indices=True)
    return first.positions[here].astype(np.float64), second.positions[there].astype(np.float64)


def _lengths(offsets: NDArray[Any], period: NDArray[Any] | None) -> NDArray[np.float64]:
    return np.linalg.norm(
        offsets if period is None else offsets - period * np.round(offsets / period), axis=1
    )


def _stride(first: Frame, second: Frame, period: NDArray[Any] | None) -> float:
    before, after = _in_both(first, second)
    return float(_lengths(after - before, period).mean()) if len(before) else 0.0


def _persistence(first: Frame, second: Frame, width: float, period: NDArray[Any] | None) -> float:
    from scipy.spatial import KDTree

    before, after = _in_both(first, second)
    survivors, stride = len(before), len(before) // _WITNESSES + 1
    before, after = before[::stride], after[::stride]
    if len(before) < 2:
        return 0.0
    distance, nearest = KDTree(before).query(before, k=2)
    together = _lengths(after - after[nearest[:, 1]], period) <= 1.5 * distance[:, 1] + 0.005 * width
    return float(together.mean()) * survivors / len(first.ids)


def count_organisms(positions: NDArray[Any], width: float, period: NDArray[Any] | None) -> int:
    """Groups joined by gaps well under the spacing that the population would have as an even gas."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components
    from scipy.spatial import KDTree

    count, dimensions = positions.shape
    if not count:
        return 0
    link = 0.6 * width / count ** (1 / dimensions)
    # One point stands for each small cell, or a dense clump would have pairs by the billion.
    _, firsts, members = np.unique(
        np.floor(positions / (link / 3)), axis=0, return_index=True, return_counts=True
    )
    points = positions[firsts].astype(np.float64)
    tree = KDTree(points) if period is None else KDTree(points % period % period, boxsize=period)
    pairs = tree.query_pairs(link, output_type="ndarray")
    links = coo_array((np.ones(len(pairs), bool), tuple(pairs.T)), shape=(len(points), len(points)))
    sizes = np.bincount(connected_components(links, directed=False)[1], members)
    return int((sizes >= _SMALLEST_ORGANISM * count).sum())
