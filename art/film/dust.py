"""Motes that hang in the water and show a swimmer's headway. It pushes them aside, and does not feel them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..arrays import Doubles, Floats, Integers
from ..draw.camera import Camera
from ..draw.easing import eased
from ..draw.look import Look
from ..draw.path_builder import strokes
from ..draw.ramps import strongest
from ..marks import Layer, Rect
from ..organisms import scales_of
from ..organisms.lattice import lengths, unit
from ..organisms.point_tree import PointTree
from ..seeds import uniform
from .takes import Take

_CROWD = 130
"""Motes to the square canvas unit."""
_LEAST_HEADWAY = 0.02
"""In radii a second. Round a slower body they would only twinkle."""
_LIFE, _FADING, _STREAK = 5.0, 0.8, 0.06
"""Seconds."""
_FARTHEST = 1.5
"""In canvas units: a mote that passes quickly is not followed further than this."""
_YIELDING = 0.35
"""The share of its way into a particle's core that a mote is pushed back in a frame."""
_PUSHERS = 12
_WIDTHS, _OPACITIES = (0.0016, 0.0042), (0.2, 0.55)


@dataclass(frozen=True)
class Dust:
    """Each mote comes into view at its own moment of the loop, and is gone within one loop."""

    take: Take
    born: Integers
    """In the take's frames, from its first."""
    paths: Floats
    """(frames, motes, 2), as the take's positions are."""
    presence: Floats
    """(frames, motes)."""
    size: Doubles
    """From 0 to 1."""
    colour: Floats

    @classmethod
    def of(cls, take: Take, shown: Rect, amount: float, look: Look) -> Self | None:
        """None unless a flat body swims through empty water."""
        camera, following, count = take.camera, take.camera.following, len(take.frames)
        if not (amount and following and following.alone) or camera.lens or take.fittings is not None:
            return None
        centres, tempo = following.poses.centres[take.frames.start :], count / take.seconds
        headway = float(lengths(centres[count] - centres[0])) / take.seconds
        if round(headway / following.organism.size, 3) < _LEAST_HEADWAY:
            return None
        seconds = min(_LIFE, take.seconds, max(round(_FARTHEST / (headway * camera.scale), 1), 2 * _FADING))
        life, room = max(round(seconds * tempo), 2), shown.grown(round(headway * camera.scale * seconds, 1))
        motes = np.arange(round(amount * _CROWD * room.width * room.height * count / life))
        across, down, moment, size = (
            uniform(take.recording.recipe.seed, f"film.dust.{name}", motes)
            for name in ("x", "y", "t", "size")
        )
        places = np.column_stack([room.left + across * room.width, room.top + down * room.height])
        born = (moment * count).astype(np.intp)
        paths, clear = _carried(take, camera.centre + places / camera.scale, born, life)
        ends = np.minimum(np.arange(life + 1), np.arange(life, -1, -1)) / min(_FADING * tempo, life / 2)
        presence = np.minimum.accumulate(clear) * eased(ends).astype(np.float32)[:, None]
        points = camera.project(paths)
        seen = ((points > shown[:2]) & (points < shown[2:])).all(axis=2).any(axis=0)
        inks = look.inks(len(look.palette.colours))
        colour = inks[strongest(inks, look.ground_colour)]
        return cls(take, born[seen], paths[:, seen], presence[:, seen], size[seen] ** 3, colour)

    def layer(self, phase: float, camera: Camera) -> Layer:
        count, life = len(self.take.frames), len(self.paths) - 1
        age = (phase * self.take.laps * count - self.born) % count
        motes = np.flatnonzero(age < life)
        ages = (age[motes, None] - np.array([1, 0.5, 0]) * _STREAK * count / self.take.seconds).clip(0)
        before, own = ages.astype(np.intp), motes[:, None]
        share, points = (
            ages - before,
            camera.project(self.paths[[before, before + 1], own]) @ np.array([1, 1j]),
        )
        presence = self.presence[before, own] * (1 - share) + self.presence[before + 1, own] * share
        width, opacity = (np.interp(self.size[own], (0, 1), ends) for ends in (_WIDTHS, _OPACITIES))
        places = points[0] + (points[1] - points[0]) * share
        return Layer("paint", (strokes(places, width * [0.3, 0.7, 1], opacity * presence, self.colour),))


def _carried(take: Take, places: Doubles, born: Integers, life: int) -> tuple[Floats, Floats]:
    """Their paths as the body sees them, and how clear of it they are, from 0 within it to 1."""
    recording, following, count = take.recording, take.camera.following, len(take.frames)
    assert following
    core, middle, poses = scales_of(recording).core, np.array(recording.world.size) / 2, following.poses
    paths, clear = np.empty((life + 1, len(born), 2), np.float32), np.ones((life + 1, len(born)), np.float32)
    for time in range(count + life):
        now, alive = take.frames[time % count], np.flatnonzero((born <= time) & (time <= born + life))
        body, here, age = recording.frame(now).positions, places[alive], time - born[alive]
        paths[age, alive] = here
        distances, pushers = PointTree(body, None).nearest(here, _PUSHERS, core)
        depths = (1 - distances / core).clip(0)
        away = (unit(here[:, None] - body[pushers]) * depths[..., None]).sum(axis=1)
        here += away * (_YIELDING * core * depths[:, :1] / (depths.sum(axis=1, keepdims=True) + 1e-12))
        clear[age, alive] = eased(np.where(age, 3.5 - 4 * depths[:, 0], 2 - 4 * depths[:, 0]))
        in_water = (here - middle) @ poses.axes[now] + poses.centres[now]
        places[alive] = (in_water - poses.centres[now + 1]) @ poses.axes[now + 1].T + middle
    return paths, clear
