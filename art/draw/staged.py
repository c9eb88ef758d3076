"""A recording as seen from a moving or turned standpoint, which a style draws as it would any other."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Doubles, Flags, Numbers
from ..organisms import Organism
from ..organisms.poses import Poses
from ..recipe import digest
from ..recording import Recording, World
from .derived import DerivedRecording
from .unrolling import Copies, unwrapped

Trails = Literal["own", "world"]


@dataclass(frozen=True, eq=False)
class Following:
    """What a camera knows of the organism that it follows."""

    organism: Organism
    """As it was found, in the world's own coordinates."""
    poses: Poses
    """For each frame of the source."""
    last_frame: int
    """Of the still's window."""
    trails: Trails
    alone: bool
    """Whether nothing but stragglers lies round it."""


class StagedRecording(DerivedRecording):
    """In each frame the pose's centre is in the middle of `world`, and its axes are x, y and z.

    Lengths are unchanged. If `world` is open and the source's is not, the column `room` holds the source's
    area or volume. When an organism is followed, the trait `followed` marks its members.
    """

    following: Following | None = None
    fills_frame = False
    """Whether it is a tiling that runs beyond the world's edges."""

    def __init__(self, source: Recording, poses: Poses, copies: Copies, world: World) -> None:
        self.recipe, self.world = source.recipe, world
        self.steps, self.census = source.steps, source.census
        self.fingerprint = digest(
            [
                source.fingerprint,
                *(part.tolist() for part in (poses.centres[-1], poses.axes[-1], copies.last.sum())),
            ]
        )
        self.individuals = {name: data[copies.origin] for name, data in source.individuals.items()}
        size, channels = np.array(world.size), source.group("channel")
        seen = np.flatnonzero(copies.first <= copies.last)
        origin, first, last = copies.origin[seen], copies.first[seen], copies.last[seen]
        parts: dict[str, list[Numbers]] = {}
        for frame, (centre, axes) in enumerate(zip(poses.centres, poses.axes, strict=True)):
            rows = source.rows(frame, frame)
            row_of = np.full(len(source.individuals["species"]), -1)
            row_of[source.columns["ids"][rows]] = np.arange(rows.start, rows.stop)
            here = np.flatnonzero((row_of[origin] >= 0) & (first <= frame) & (frame <= last))
            ids, taken = seen[here], row_of[origin[here]]
            places = unwrapped(source, taken) + copies.shift.take(ids, 0)
            places = (places - centre) @ axes.T + size / 2
            new = {f"channel.{name}": data[taken] for name, data in channels.items()}
            if world.boundary == "periodic":
                new["wraps"] = np.floor(places / size).astype(np.int32)
                places -= new["wraps"] * size
            new |= {"ids": ids.astype(np.int32), "positions": places.astype(np.float32)}
            new["origin"] = taken
            for name, data in source.group("field").items():
                new[f"field.{name}"] = _moved_field(data[frame], source.world, world, centre, axes)[None]
            for name, data in new.items():
                parts.setdefault(name, []).append(data)
        self.copy_rows(source, np.concatenate(parts.pop("origin")))
        self.columns = {name: data for name, data in source.columns.items() if name != "wraps"}
        self.columns["ends"] = np.cumsum([len(ids) for ids in parts["ids"]])
        self.columns |= {name: np.concatenate(parts.pop(name)) for name in list(parts)}
        self.columns |= {f"individual.{name}": data for name, data in self.individuals.items()}
        if world.boundary == "open" != source.world.boundary:
            self.columns["room"] = np.array([np.prod(source.world.size)])
        for data in self.columns.values():
            data.flags.writeable = False  # As on disk, so that kernels need no second version.

    def mark_followed(self, following: Following, members: Flags) -> None:
        self.following = following
        self.individuals["followed"] = self.columns["individual.followed"] = members


def _moved_field(values: Numbers, old: World, new: World, centre: Doubles, axes: Doubles) -> Numbers:
    """One frame of a grid that spans a flat world, or of a list of places."""
    from scipy import ndimage

    before, after, wraps = np.array(old.size), np.array(new.size), old.boundary == "periodic"
    if values.ndim < 2 or len(before) == 3:
        return values
    if values.ndim == 2 and values.shape[1] <= 3:
        offsets, moved = values[:, :2] - centre, values.copy()
        moved[:, :2] = (offsets - wraps * before * np.rint(offsets / before)) @ axes.T + after / 2
        return moved
    cells = np.array(values.shape[1::-1])
    across, down = (((np.arange(n) + 0.5) / n - 0.5) * side for n, side in zip(cells, after, strict=True))
    places = (np.stack(np.meshgrid(across, down), axis=-1) @ axes + centre) / before * cells - 0.5
    planes = np.moveaxis(values.reshape(*values.shape[:2], -1), -1, 0).astype(np.float32)
    mode = "grid-wrap" if wraps else "nearest"
    sampled = [ndimage.map_coordinates(one, places.T[::-1], order=1, mode=mode).T for one in planes]
    return np.stack(sampled, axis=-1).reshape(values.shape).astype(values.dtype)


class Wake(DerivedRecording):
    """A followed recording as it looks from the pose in one frame, so the others show where the body was."""

    def __init__(self, own: Recording, poses: Poses, frame: int) -> None:
        vars(self).update(vars(own))
        self.fingerprint = digest([own.fingerprint, frame])
        middle, positions = np.array(own.world.size) / 2, np.empty_like(own.columns["positions"])
        for index, (centre, axes) in enumerate(zip(poses.centres, poses.axes, strict=True)):
            rows, turn = own.rows(index, index), axes @ poses.axes[frame].T
            shift = (centre - poses.centres[frame]) @ poses.axes[frame].T + middle - middle @ turn
            positions[rows] = own.columns["positions"][rows] @ turn + shift
        positions.flags.writeable = False
        self.copy_rows(own, np.arange(len(positions)))
        self.columns = own.columns | {"positions": positions}
