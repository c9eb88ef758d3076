"""Veins: tracks joined from parent to child into trees, which thicken with all that descends from them."""

from typing import NamedTuple

import numpy as np

from ....draw import Flags, Floats, Ints, Longs, helper, kernel
from .density_grid import DensityGrid

_LONGEST_LEAP = 0.05
"""In canvas units. In a film, a parent on another clock can be far from its child."""


class Veins(NamedTuple):
    """Vein v is `points[starts[v]:starts[v + 1]]`, from its fork to its tip."""

    points: Floats
    starts: Longs
    sighting: Ints
    """For each point."""
    load: Floats
    """For each point, the length of all the veins beyond it, in canvas units."""
    length: float
    """Of them all."""

    @property
    def ends(self) -> Flags:
        """Whether each point is a tip."""
        ends = np.zeros(len(self.points), bool)
        ends[self.starts[1:] - 1] = True
        return ends

    def of(self, chosen: Flags) -> "Veins":
        """The veins that begin at the chosen sightings."""
        kept, lengths = chosen[self.sighting[self.starts[:-1]]], np.diff(self.starts)
        each, starts = kept.repeat(lengths), np.append(0, lengths[kept].cumsum())
        return Veins(
            self.points.compress(each, axis=0), starts, self.sighting[each], self.load[each], self.length
        )


def grow(grid: DensityGrid, smoothing: int, spacing: float) -> Veins:
    """Points are about `spacing` apart at least, and shorter veins are left out."""
    period = np.array(grid.scene.camera.period or (np.inf, np.inf), np.float32)
    parents = grid.scene.recording.individuals["parents"]
    before = _predecessors(grid.ids, grid.ends, parents)
    if grid.scene.camera.lens and grid.scene.recording.world.boundary == "periodic":
        wraps = grid.column("wraps")
        before[(wraps != wraps[before]).any(axis=1)] = -1  # A box in perspective cannot tile the canvas.
    leaps = _leaps(grid.points, before, period)
    before[(leaps > _LONGEST_LEAP) & (grid.ids != grid.ids[before])] = -1
    return joined(grid.points, before, period, smoothing, spacing)


def joined(places: Floats, before: Ints, period: Floats, smoothing: int, spacing: float) -> Veins:
    """The trees in which each place hangs from an earlier one, or from -1."""
    load, heir = _loads(_leaps(places, before, period), before)
    smoothed = _smooth(places, before, heir, period, smoothing)
    points, starts, sighting = _follow_heirs(smoothed, before, heir, load, period, spacing)
    loads = load[sighting]
    loads[starts[:-1]] = loads[starts[:-1] + 1]  # A side vein is no thicker at its fork than just after.
    sighting[starts[:-1]] = sighting[starts[:-1] + 1]
    return Veins(points, starts, sighting, loads, float(load[before < 0].sum()))


@helper
def _offset(points: Floats, start: int, end: int, period: Floats) -> tuple[float, float]:
    """The short way from one sighting to another."""
    dx, dy = points[end, 0] - points[start, 0], points[end, 1] - points[start, 1]
    if 2 * abs(dx) > period[0]:
        dx -= period[0] if dx > 0 else -period[0]
    if 2 * abs(dy) > period[1]:
        dy -= period[1] if dy > 0 else -period[1]
    return dx, dy


@kernel
def _predecessors(ids: Ints, ends: Longs, parents: Ints) -> Ints:
    """For each sighting, the last one in an earlier frame of itself or of its nearest ancestor, or -1."""
    latest, before = np.full(len(parents), -1, np.int32), np.empty(len(ids), np.int32)
    for frame in range(len(ends)):
        begin = ends[frame - 1] if frame else 0
        for i in range(begin, ends[frame]):
            one = ids[i]
            while frame and latest[one] < 0 and parents[one, 0] >= 0:
                one = parents[one, 0]
            before[i] = latest[one]
        for i in range(begin, ends[frame]):
            latest[ids[i]] = i
    return before


@kernel
def _leaps(points: Floats, before: Ints, period: Floats) -> Floats:
    """How far each sighting lies from its predecessor."""
    leaps = np.zeros(len(before), np.float32)
    for i in range(len(before)):
        if before[i] >= 0:
            dx, dy = _offset(points, before[i], i, period)
            leaps[i] = np.sqrt(dx * dx + dy * dy)
    return leaps


@kernel
def _loads(leaps: Floats, before: Ints) -> tuple[Floats, Ints]:
    """The length that hangs from each sighting, and its heir: the successor that carries the most."""
    load, heir = leaps.copy(), np.full(len(before), -1, np.int32)
    for i in range(len(before) - 1, -1, -1):
        earlier = before[i]
        if earlier >= 0:
            load[earlier] += load[i]
            if heir[earlier] < 0 or load[i] > load[heir[earlier]]:
                heir[earlier] = i
    return load, heir


@kernel
def _smooth(points: Floats, before: Ints, heir: Ints, period: Floats, passes: int) -> Floats:
    old, new = points.copy(), points.copy()
    for _ in range(passes):
        for i in range(len(old)):
            if before[i] >= 0 and heir[i] >= 0:
                (ax, ay), (bx, by) = _offset(old, i, before[i], period), _offset(old, i, heir[i], period)
                new[i, 0], new[i, 1] = old[i, 0] + 0.3 * (ax + bx), old[i, 1] + 0.3 * (ay + by)
        old, new = new, old
    return old


@kernel
def _follow_heirs(
    points: Floats, before: Ints, heir: Ints, load: Floats, period: Floats, spacing: float
) -> tuple[Floats, Longs, Ints]:
    path, sighting = np.empty((2 * len(before), 2), np.float32), np.empty(2 * len(before), np.int32)
    starts, veins, used = np.zeros(len(before) + 1, np.int64), 0, 0
    for first in range(len(before)):
        fork = before[first]
        if (fork >= 0 and heir[fork] == first) or load[first] < spacing:
            continue
        here, ahead = (fork, first) if fork >= 0 else (first, heir[first])
        x, y = points[here, 0], points[here, 1]
        path[used, 0], path[used, 1], sighting[used] = x, y, here
        used += 1
        while ahead >= 0:
            dx, dy = _offset(points, here, ahead, period)
            x, y, here, ahead = x + dx, y + dy, ahead, heir[ahead]
            if ahead < 0 or (x - path[used - 1, 0]) ** 2 + (y - path[used - 1, 1]) ** 2 > spacing * spacing:
                path[used, 0], path[used, 1], sighting[used] = x, y, here
                used += 1
        veins += 1
        starts[veins] = used
    return path[:used].copy(), starts[: veins + 1].copy(), sighting[:used].copy()
