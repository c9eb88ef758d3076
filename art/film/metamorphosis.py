"""A metamorphosis: the matrix glides through others and back, and one being turns into the next."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from ..arrays import Integers
from ..draw.easing import eased
from ..draw.staged import Following, StagedRecording
from ..draw.unrolling import one_of_each
from ..draw.view import View
from ..errors import PetriError
from ..organisms.lattice import means as means_by
from ..organisms.poses import Poses
from ..recipe import MOST_STEPS, Recipe
from ..recording import Recording
from .closing import alive_through, closed, match_of, places_of
from .living import STROKE, Means, beat_of, closing_take
from .motion import FilmPlan
from .takes import Take
from .tracking import fittings

_GLIDING = 0.55
"""The share of each being's time in which the matrix is on its way to the next."""
_STEERING = 0.6
"""The share of the last being's time in which it is steered into the first frame."""
_SWIMS = 0.05
"""In radii: one that goes less far while it is held has no head."""
_FORMING = 0.75
"""Each being is given at least this share of the steps in which the first grew."""


def check_system(recipe: Recipe) -> None:
    if "matrix" not in recipe.rules:
        raise PetriError(
            f"A metamorphosis glides from matrix to matrix, and {recipe.system['name']} has none. "
            "Try piece=cambrian."
        )
    if recipe.rules.get("keyframes"):
        raise PetriError("This run's matrix already glides. Use film=morph, or set rules.keyframes=[].")


def check_metamorphosis(recipe: Recipe, matrices: Sequence[Any] | None) -> None:
    check_system(recipe)
    count = len(recipe.species)
    if not matrices or any([*map(len, matrix or [])] != [count] * count for matrix in matrices):
        raise PetriError(
            f"A metamorphosis needs other matrices of {count} rows of {count}. "
            "Name their seeds, as in through=2,3, and give each as many species."
        )


def metamorphosis(plan: FilmPlan, view: View, means: Means) -> Take:
    """It begins at the still."""
    recording, motion, still = plan.recording, plan.motion, plan.frames[-1]
    recipe, now, beat = recording.recipe, int(recording.steps[still]), beat_of(recording)
    check_metamorphosis(recipe, motion.matrices)
    own = recipe.rules["matrix"]
    matrices = [own, *(motion.matrices or []), own]
    each = motion.seconds / (len(matrices) - 1)
    leg = max(each * (beat or 0) / STROKE, _FORMING * now / recipe.every)
    leg = max(motion.tempo * each if motion.tempo else leg, 8)
    leg = round(math.ceil(leg / beat) * beat if beat else leg)
    stretch, steps = range(still, still + leg * (len(matrices) - 1)), leg * recipe.every
    if (last := (stretch.stop + leg // 2) * recipe.every) > MOST_STEPS:
        raise PetriError(f"This film needs {last:,} steps; the limit is {MOST_STEPS:,}. Lower seconds=.")
    held = round(steps * (1 - _GLIDING) / 4)
    keyframes = [
        {"step": now + steps * index + step, "matrix": matrix, "reach": 1.0}
        for index in range(len(matrices) - 1)
        for step, matrix in ((held, matrices[index]), (held + round(steps * _GLIDING), matrices[index + 1]))
    ]
    recording = means.staged_run(
        recipe.model_copy(update={"rules": recipe.rules | {"keyframes": keyframes}, "steps": last})
    )
    ids = alive_through(recording, stretch)
    if "followed" in recording.individuals:
        ids = ids[recording.individuals["followed"][ids]]
    camera = means.aim_at(recording, range(still, still + 1))  # The still's, which is refitted to the others.
    if camera.following and not camera.lens:
        glides = (np.array([key["step"] for key in keyframes]).reshape(-1, 2) - now) // recipe.every + still
        recording = _head_first(recording, camera.following, stretch, glides, ids)
        camera = replace(camera, following=recording.following)
    paths = closed(recording, match_of(recording, stretch, ids), _STEERING * leg / len(stretch))
    take = closing_take("metamorphosis", plan, means, recording, camera, paths, motion.seconds)
    room = means.shown(camera).grown(-view.margin)
    return replace(
        take, fittings=fittings(take.recording, take.frames, take.camera, room, leg / 6, loops=True)
    )


def _head_first(
    recording: Recording, following: Following, stretch: range, glides: Integers, ids: Integers
) -> StagedRecording:
    """The camera turns half round in each glide after which the being swims tail first.

    The last being is the first again, and is turned to lie as that did.
    """
    poses, middle = following.poses, np.array(recording.world.size) / 2
    went = np.einsum("fij,fj->fi", poses.axes[1:], np.diff(poses.centres, axis=0)) / following.organism.size
    facing = [1]
    for (_, formed), (leaving, _) in pairwise(glides):
        forward = -round(float(went[(formed + leaving) // 2 : leaving, 1].sum()), 2)
        facing.append(int(np.sign(forward)) if abs(forward) > _SWIMS else facing[-1])
    species = recording.individuals["species"][ids]
    first, last = (
        means_by(species, places_of(recording, end, ids) - middle, species.max() + 1)
        for end in (stretch.start, stretch.stop)
    )
    facing.append(-1 if round(float((first * last).sum()) / following.organism.size**2, 3) < 0 else 1)
    frames = np.arange(len(recording))
    shares = eased((frames[:, None] - glides[:, 0]) / np.maximum(glides[:, 1] - glides[:, 0], 1))
    turn = np.exp(0.5j * np.pi * shares @ np.diff(facing))
    axes = np.stack([turn.real, -turn.imag, turn.imag, turn.real], axis=1).reshape(-1, 2, 2)
    turning = Poses(np.tile(middle, (len(frames), 1)), axes)
    turned = StagedRecording(recording, turning, one_of_each(recording), recording.world)
    poses = replace(poses, axes=axes @ poses.axes)
    turned.mark_followed(replace(following, poses=poses), recording.individuals["followed"])
    return turned
