"""What `view.follow`, `view.pan` and `view.turn` do to a recording before any style sees it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from ..arrays import Doubles
from ..errors import PetriError
from ..organisms import Organism
from ..organisms.choosing import choose
from ..organisms.cuts import best_cut
from ..organisms.poses import Poses, members_through_time, poses_of
from ..recording import Recording
from .staged import Following, StagedRecording
from .unrolling import copies_near, one_of_each, unwrapped
from .view import View

_OVERLAP = 1.1
"""A turned tiling reaches this far, as a share of its frame, so that no style sees its edge."""


def staging(recording: Recording, frames: range, view: View) -> Callable[[Recording], Recording]:
    """It decides from the last of these frames, and then applies to this recording or a longer run of it."""
    world, size = recording.world, np.array(recording.world.size)
    if view.follow is not None:
        return partial(
            _followed, one=choose(recording, frames, view.follow), last_frame=frames[-1], view=view
        )
    if view.turn and len(size) == 3:
        raise PetriError("view.turn is for flat worlds. Turn a 3D one with view.yaw and view.pitch.")
    centre = size / 2
    if world.boundary == "periodic" and view.pan == "auto":
        centre += best_cut(recording, frames[-1])
    elif world.boundary == "periodic":
        shown = np.abs(_turn(view.turn, 2)) @ size[:2] if view.turn % 90 == 0 else size[:2]
        centre[:2] += (np.array(view.pan) * shown) @ _turn(view.turn, 2)
    if not view.turn and (centre == size / 2).all():
        return lambda recording: recording
    return partial(_turned, centre=centre, degrees=view.turn, frame=frames[-1])


def _turn(degrees: float, dimensions: int) -> Doubles:
    """Clockwise on the page. Quarter turns are exact."""
    cos, sin = np.round([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))], 15)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])[:dimensions, :dimensions]


def _followed(recording: Recording, one: Organism, last_frame: int, view: View) -> Recording:
    world, size = recording.world, np.array(recording.world.size)
    poses, kin = poses_of(recording, one), members_through_time(recording, one)
    poses = replace(poses, axes=_turn(view.turn, len(size)) @ poses.axes)
    copies = one_of_each(recording)
    if world.boundary == "periodic":
        wanted = kin.copy() if view.rest == "hidden" else np.ones_like(kin)
        wanted[one.members] = False
        copies = copies_near(recording, poses.centres, size / 2, one.frame, wanted)
        # The body has one copy, which is whole even if it is longer than half the world.
        rows = recording.rows(one.frame, one.frame)
        places = unwrapped(
            recording, rows.start + np.searchsorted(recording.columns["ids"][rows], one.members)
        )
        copies.shift[one.members] = np.rint((one.positions - places) / size) * size
        copies.first[one.members], copies.last[one.members] = 0, len(recording) - 1
    members = kin[copies.origin]
    if view.rest == "hidden":
        copies.last[~members] = -1
    staged = StagedRecording(recording, poses, copies, world.model_copy(update={"boundary": "open"}))
    alone = view.rest == "hidden" or world.boundary == "open"
    staged.mark_followed(Following(one, poses, last_frame, view.trails, alone), members)
    return staged


def _turned(recording: Recording, centre: Doubles, degrees: float, frame: int) -> Recording:
    """Edges that are no longer level cannot be the frame's, so such a world is drawn as an open one."""
    world, size = recording.world, np.array(recording.world.size)
    axes, copies = _turn(degrees, len(size)), one_of_each(recording)
    poses = Poses(np.tile(centre, (len(recording), 1)), np.tile(axes, (len(recording), 1, 1)))
    tiled = world.boundary == "periodic" and degrees % 90 != 0
    if degrees % 90 == 0:
        world = world.model_copy(update={"size": (np.abs(axes) @ size).tolist()})
    elif world.boundary != "dish":
        world = world.model_copy(update={"boundary": "open"})
    if tiled:
        reach, everyone = _OVERLAP * size @ np.abs(axes) / 2, np.ones(len(copies.origin), bool)
        copies = copies_near(recording, poses.centres, reach, frame, everyone)
    staged = StagedRecording(recording, poses, copies, world)
    staged.fills_frame = tiled
    return staged
