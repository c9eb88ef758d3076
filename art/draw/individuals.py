"""Everyone in a picture, one at a time, in the terms that a cairo context takes."""

from dataclasses import dataclass, field

import numpy as np

from ..arrays import Floats
from ..colour import encode
from ..errors import PetriError, suggest
from .style import Scene
from .tracks import follow, lot

_SMOOTHING = 2


@dataclass(frozen=True)
class Individual:
    id: int
    species: str
    x: float
    y: float
    heading: float
    """In radians on the canvas, as `context.rotate` takes them."""
    colour: tuple[float, float, float, float]
    """For `context.set_source_rgba`. Its alpha falls with fog in 3D, and as it comes and goes in a film."""
    scale: float
    """A factor on its size: 1, but for perspective in 3D, and as it comes and goes in a film."""
    chance: float
    """A random number from 0 to 1 that is its own for life. Symmetric copies share theirs."""
    trail: Floats = field(repr=False)
    """Its places on the canvas, a row for each frame, ending at x, y."""


def individuals(scene: Scene, *species: str, most: int = 20_000) -> list[Individual]:
    """Those alive at the end of the scene, of these species or of all. Past `most`, a fair sample."""
    recording, camera = scene.recording, scene.camera
    names = recording.world.species
    for name in species:
        if name not in names:
            raise PetriError(f"There is no species {name!r}. {suggest(name, names)}")
    tracks = follow(recording, scene.frames, camera, most, _SMOOTHING)
    kinds, lengths = recording.individuals["species"][tracks.ids], np.diff(tracks.starts)
    wanted = (tracks.first + lengths == len(scene.frames)) & np.isin(names, species or names)[kinds]
    chosen = np.flatnonzero(wanted)
    if tracks.depth is not None:  # The nearest come last, and so lie on top.
        chosen = chosen[np.argsort(-tracks.depth[tracks.ends[chosen]], kind="stable")]
    ids, firsts, ends = tracks.ids[chosen], tracks.starts[chosen], tracks.ends[chosen]
    places = tracks.points[ends]
    step = places - tracks.points[np.maximum(ends - 2, firsts)]
    shifts = np.zeros_like(places)
    if camera.period:
        shifts += np.floor((places - camera.frame[:2]) / camera.period) * camera.period
    colours, shade = scene.colours(scene.ground, ids)
    wider, fainter = (np.broadcast_to(factor, len(ids)) for factor in tracks.in_depth(camera, ends))
    rows = zip(
        ids.tolist(),
        [names[kind] for kind in kinds[chosen]],
        *(places - shifts).T.tolist(),
        np.arctan2(step[:, 1], step[:, 0]).tolist(),
        map(tuple, np.column_stack([encode(colours)[shade], fainter]).tolist()),
        wider.tolist(),
        lot(recording, ids, "individuals").tolist(),
        [
            tracks.points[first : end + 1] - shift
            for first, end, shift in zip(firsts, ends, shifts, strict=True)
        ],
        strict=True,
    )
    return [Individual(*row) for row in rows]
