"""One organism drawn by itself: the look that does it, and the room that its body takes."""

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Doubles, Integers
from ...draw.look import Look
from ...marks import Marks, Rect
from ...organisms import Scales
from ...recording import Recording
from .choice import Specimen
from .outline import along

_SKIN_IN_CORES, _SKIN_IN_LENGTHS = 0.25, 0.13
"""A body is drawn beyond its members by about the lesser of these."""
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
    extent = max(one.length, one.width, scales.gap)
    skin = min(_SKIN_IN_CORES * scales.core, _SKIN_IN_LENGTHS * extent)
    margin = min(round(look.view.margin + skin / (extent + 2 * skin), 2), 0.45)
    alone = {"plate": None, "follow": one.name, "rest": "hidden", "pan": [0.0, 0.0], "margin": margin}
    view = look.view.model_copy(update=alone | {"crop": [0.0, 0.0, 1.0, 1.0], "zoom": 1.0})
    staged, frames, camera = replace(look, view=view).framed(recording)
    frame = staged.frame(one.frame)
    dense = np.isin(frame.ids, one.dense_members)
    points = camera.project(frame.positions[dense])[:, :2].astype(float)
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    cells = _cell_radii(points, frame.species[dense], _SKIN_IN_LENGTHS * extent * camera.scale)
    outline = (along(points - centre) + cells[:, None]).max(axis=0) + skin * camera.scale
    crop = _crop(camera.frame, np.array(camera.body))
    look = replace(look, view=view.model_copy(update={"crop": crop}))
    return Portrait(specimen, look, look.draw_framed(staged, frames, camera), camera.scale, centre, outline)


def _cell_radii(points: Doubles, species: Integers, most: float) -> Doubles:
    """The looser an organ is, the further beyond its members it is drawn."""
    from scipy.spatial import KDTree

    radii = np.empty(len(points))
    for own in (species == kind for kind in np.unique(species)):
        radii[own] = KDTree(points[own]).query(points[own], [3])[0][:, 0]
    return np.minimum(0.8 * radii, most)


def _crop(frame: Rect, needed: Doubles) -> list[float]:
    """A camera's frame has the world's shape, and a portrait takes the body's."""
    kept = np.minimum(np.maximum(needed, _NARROWEST * needed.max()) / (frame.width, frame.height), 1)
    left, top = np.round((1 - kept) / 2, 2).tolist()
    return [left, top, round(1 - left, 2), round(1 - top, 2)]
