"""One organism drawn by itself: the look that does it, and the room that its body takes."""

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Doubles
from ...draw.camera import Camera, aim
from ...draw.look import Look
from ...draw.neighbours import nearest
from ...draw.view import View
from ...marks import Marks
from ...organisms import Organism, Scales
from ...recording import Recording
from .choice import Specimen
from .outline import DOWN, LEFT, RIGHT, UP, along

_SKIN_IN_CORES, _SKIN_IN_LENGTHS = 0.2, 0.35
"""The skin lies beyond the organs by about the lesser of these."""
_NARROWEST = 0.8
"""A portrait's shorter side, as a share of its longer."""


@dataclass(frozen=True)
class Portrait:
    specimen: Specimen
    look: Look
    marks: Marks
    scale: float
    """Canvas units per world unit."""
    centre: Doubles
    outline: Doubles
    """Of the body, about `centre`."""


def portrait_of(specimen: Specimen, look: Look, recording: Recording, scales: Scales) -> Portrait:
    one = specimen.organism
    alone = {"plate": None, "follow": one.name, "rest": "hidden", "pan": [0.0, 0.0]}
    view = look.view.model_copy(update=alone | {"crop": [0.0, 0.0, 1.0, 1.0], "zoom": 1.0})
    staged, frames, camera = replace(look, view=view).framed(recording)
    view = _with_room(view, camera, *_body(one, staged, camera, scales))
    look, camera = replace(look, view=view), aim(staged, look.shown(frames), view)
    marks = look.draw_framed(staged, frames, camera)
    return Portrait(specimen, look, marks, camera.scale, *_body(one, staged, camera, scales))


def _body(one: Organism, staged: Recording, camera: Camera, scales: Scales) -> tuple[Doubles, Doubles]:
    """Its centre and outline on the canvas. A loose organ is drawn well beyond its members."""
    frame = staged.frame(one.frame)
    points = camera.project(frame.positions[np.isin(frame.ids, one.members)])[:, :2].astype(float)
    gaps = nearest(points, 3, np.inf, None)[0].mean(axis=1)
    loosest = 1.4 * float(np.quantile(gaps, 0.9))
    core = max(scales.core * camera.scale, 1.2 * loosest)
    points, cells = points[gaps <= core], 0.7 * np.minimum(gaps[gaps <= core], loosest)  # The rest are dust.
    centre, extent = (points.min(axis=0) + points.max(axis=0)) / 2, max(one.length, one.width, scales.gap)
    skin = min(_SKIN_IN_CORES * core, _SKIN_IN_LENGTHS * extent * camera.scale)
    return centre, (along(points - centre) + cells[:, None]).max(axis=0) + skin


def _with_room(view: View, camera: Camera, centre: Doubles, outline: Doubles) -> View:
    """A camera frames a body's organs in the world's shape. A portrait has all of it, in its own shape."""
    frame = np.reshape(camera.frame, (2, 2))
    sides, offset = frame[1] - frame[0], centre - frame.mean(axis=0)
    needed = 2 * np.maximum(outline[[RIGHT, DOWN]] + offset, outline[[LEFT, UP]] - offset)
    shrink = min(float(((sides - 2 * view.margin) / needed).min()), 1)
    organs = np.array(camera.body) - 2 * view.margin
    margin = min(round(float((sides - organs * shrink).min()) / 2, 2), 0.45)
    needed = needed * shrink + 2 * view.margin
    kept = np.minimum(np.maximum(needed, _NARROWEST * needed.max()) / sides, 1)
    left, top = np.round((1 - kept) / 2, 2).tolist()
    return view.model_copy(
        update={"margin": margin, "crop": [left, top, round(1 - left, 2), round(1 - top, 2)]}
    )
