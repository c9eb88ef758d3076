"""A recording that repeats, spliced from a run that does not."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Doubles, Integers, Numbers
from ..draw.unrolling import unwrapped
from ..organisms.poses import Poses
from ..recipe import digest
from ..recording import NOBODY, Recording
from .closing import ClosedPaths, period_of, rows_of
from .exchange import Exchange


class SplicedRecording(Recording):
    """It shows `frames`, counted from the start of the `stretch`, and repeats as often as that is long.

    Those on closed paths keep their ids. The rest have a new id in each generation, which is the run played
    a whole number of loops ahead or behind, and the channel `presence` tells how much of each shows.
    The trait `chances` holds the id whose random numbers each takes. Those on closed paths do not grow
    older, and have a `fixed_age` of 0 or more.
    """

    def __init__(
        self,
        source: Recording,
        stretch: range,
        frames: range,
        paths: Sequence[ClosedPaths],
        exchange: Exchange | None,
    ) -> None:
        self.recipe, self.world = source.recipe, source.world
        self.fingerprint = digest(
            [source.fingerprint, stretch.start, stretch.stop, frames.start, frames.stop]
        )
        length, count = len(stretch), len(source.individuals["species"])
        times = stretch.start + np.array(frames)
        shifts = np.zeros(0, int)
        if exchange:
            first, last = exchange.frames[0] - times[-1], exchange.frames[-1] - times[0]
            shifts = np.arange(-(-first // length), last // length + 1) * length
        self.individuals = _generations(source, np.array([0, *shifts]) * source.recipe.every)
        closed = np.concatenate([np.zeros(0, np.intp), *(one.match.ids for one in paths)])
        ages = self.individuals["fixed_age"] = np.full(len(self.individuals["birth"]), -1)
        ages[closed] = source.steps[stretch.start] - self.individuals["birth"][closed]
        order, laid = np.argsort(closed, kind="stable"), [one.over(frames) for one in paths]
        none = np.zeros((0, len(source.world.size)))
        parts: dict[str, list[Numbers]] = {}
        for index, time in enumerate(times.tolist()):
            whose = np.concatenate([closed[:0], *(whose[index] for _, whose in laid)])[order]
            ids, rows = [closed[order]], [rows_of(source, stretch[(time - stretch.start) % length], whose)]
            places = [np.concatenate([none, *(places[index] for places, _ in laid)])[order]]
            presence = [np.ones(len(closed))]
            for generation, shift in enumerate(shifts.tolist(), 1):
                if exchange and time + shift in exchange.frames:
                    shown, shares, moves = exchange.at(time + shift)
                    ids.append(source.columns["ids"][shown] + generation * count)
                    rows.append(shown)
                    places.append(unwrapped(source, shown) + moves)
                    presence.append(shares)
            new = _rows(source, np.concatenate(ids), np.concatenate(rows), np.concatenate(places))
            if exchange:
                new["channel.presence"] = np.concatenate(presence).astype(np.float32)
            for name, data in new.items():
                parts.setdefault(name, []).append(data)
        within = stretch.start + (times - stretch.start) % length
        self.steps = source.steps[0] + times * source.recipe.every
        self.census = {name: data[within] for name, data in source.census.items()}
        self.columns = {name: data for name, data in source.columns.items() if name == "room"}
        self.columns |= {"steps": self.steps, "ends": np.cumsum([len(ids) for ids in parts["ids"]])}
        self.columns |= {name: np.concatenate(parts.pop(name)) for name in list(parts)}
        self.columns |= {f"individual.{name}": data for name, data in self.individuals.items()}
        self.columns |= {f"census.{name}": data for name, data in self.census.items()}
        for name, data in source.group("field").items():
            self.columns[f"field.{name}"] = exchange.field(data, times) if exchange else data[within]
        for data in self.columns.values():
            data.flags.writeable = False  # As on disk, so that kernels need no second version.


def _rows(source: Recording, ids: Integers, rows: Integers, places: Doubles) -> dict[str, Numbers]:
    new: dict[str, Numbers] = {
        f"channel.{name}": data[rows] for name, data in source.group("channel").items()
    }
    if (period := period_of(source)) is not None:
        new["wraps"] = np.floor(places / period).astype(np.int32)
        places = places - new["wraps"] * period
    return new | {"ids": ids.astype(np.int32), "positions": places.astype(np.float32)}


def _generations(source: Recording, ahead: Integers) -> dict[str, Numbers]:
    """Everyone's traits, once for each generation, which is so many steps `ahead`."""
    traits, count = source.individuals, len(source.individuals["species"])
    traits = {"chances": traits.get("orbit", np.arange(count))} | traits
    tiled = {name: np.concatenate([data] * len(ahead)) for name, data in traits.items()}
    offsets, steps = np.arange(len(ahead)).repeat(count) * count, ahead.repeat(count)
    tiled["birth"] = (tiled["birth"] - steps).astype(np.int32)
    for name, change in (("death", -steps), ("parents", offsets[:, None]), ("orbit", offsets)):
        if name in tiled:
            tiled[name] = np.where(tiled[name] == NOBODY, NOBODY, tiled[name] + change).astype(np.int32)
    return tiled


def repeated(poses: Poses, stretch: range, frames: range) -> Poses:
    """For `frames`, counted from the stretch's start. Each lap sets out from where the one before ended."""
    dimensions = poses.centres.shape[1]
    placings = np.tile(np.eye(dimensions + 1), (len(stretch) + 1, 1, 1))
    placings[:, :-1, :-1] = poses.axes[stretch.start : stretch.stop + 1]
    placings[:, -1, :-1] = poses.centres[stretch.start : stretch.stop + 1]
    lap = np.linalg.solve(placings[0], placings[-1])
    laps, within = np.divmod(frames, len(stretch))
    carried = {count: np.linalg.matrix_power(lap, count) for count in set(laps.tolist())}
    placed = placings[within] @ np.array([carried[count] for count in laps.tolist()])
    return Poses(placed[:, -1, :-1], placed[:, :-1, :-1])
