"""Takes: a style's layers at one moment, and several of them joined into one picture."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..draw.camera import Camera
from ..draw.easing import eased
from ..draw.excerpt import Cast, Excerpt, lifetimes
from ..draw.fields import centres
from ..draw.meter import Unmetered
from ..draw.style import Look, Scene
from ..draw.tracks import lot
from ..marks import Dots, Field, Layer, Mark, Mesh, Paths, Wash
from ..recording import Recording
from ..styles.shared.trails import TrailStyle

Weight = Callable[[NDArray[np.float32]], NDArray[np.float32]]
"""How much of a take shows at each of these points on the canvas."""
Role = tuple[str, int]
"""A layer's medium, and its number among the layers of that medium."""
Layers = dict[Role, Layer]
_AT_ONCE = 1e-9
_NIB = np.float32(2.4)
_MOST_ROWS = 4_000_000


@dataclass(frozen=True)
class Stage:
    """All that stays the same from take to take."""

    recording: Recording
    look: Look
    cast: Cast
    trail: int
    """The recorded frames that a trail spans."""
    crowd: int
    pace: float

    def take(self, time: float, camera: Camera, leads: NDArray[np.float64] | None = None) -> Layers:
        """The moment `time`, with trails that fade to nothing."""
        age = np.linspace(0, 1, self.trail + 1) if self.trail else np.ones(1)
        times = time - np.arange(self.trail, -1, -1.0)
        weights = eased(age / 0.45)
        excerpt = Excerpt(self.recording, self.cast, times, weights, leads, self.crowd, self.pace)
        layers = self.drawn(excerpt, camera)
        penned = all(layer.medium == "paint" for layer in layers.values())
        if self.trail and penned and not isinstance(self.look.style, TrailStyle):
            return {role: _bolder(layer) for role, layer in layers.items()}
        return layers

    def drawn(self, excerpt: Excerpt, camera: Camera) -> Layers:
        frames, look = range(len(excerpt)), self.look
        shown = look.style.shown(frames)
        if not len(excerpt.columns["ids"][excerpt.rows(shown[0], shown[-1])]):
            return {}
        return by_role(look.style.layers(Scene(excerpt, frames, camera, look.palette, 2**look.view.exposure)))


def _bolder(layer: Layer) -> Layer:
    """No meter makes up for the ink that a pen's fading strokes lose, so a wider nib does."""
    marks = (
        replace(mark, width=_NIB * mark.width) if isinstance(mark, Paths) else mark for mark in layer.marks
    )
    return replace(layer, marks=tuple(marks))


def by_role(layers: list[Layer]) -> Layers:
    roles, seen = dict[Role, Layer](), Counter[str]()
    for layer in layers:
        roles[layer.medium, seen[layer.medium]] = layer
        seen[layer.medium] += 1
    return roles


def cast_of(recording: Recording, frames: range, fading: float, span: int = 1) -> Cast:
    """Everyone seen in these frames. Those who are born or die there do so over `fading` frames.

    If a take of `span` frames would be too large, they are a fair sample.
    """
    everyone = np.arange(len(recording.individuals["species"]))
    columns = recording.columns
    enters, leaves = lifetimes(columns["ends"], columns["ids"], len(everyone), frames[0], frames[-1])
    rows = recording.rows(frames[0], frames[-1])
    if (size := (rows.stop - rows.start) * min(span / len(frames), 1)) > _MOST_ROWS:
        absent = lot(recording, everyone, "tracks.sample") > _MOST_ROWS / size
        enters[absent], leaves[absent] = np.inf, -np.inf
    born, dies = enters > frames[0], leaves < frames[-1]
    # Births and deaths are spread between the frames, or they would all show in the same instant.
    early = np.where(born, lot(recording, everyone, "film.birth"), 0) + 1e-6
    late = np.where(dies, lot(recording, everyone, "film.death"), 0) + 1e-6
    return Cast(
        enters, leaves, early, late, np.where(born, fading, _AT_ONCE), np.where(dies, fading, _AT_ONCE)
    )


def joined(takes: Iterable[tuple[Layers, Weight]]) -> Layers:
    """One set of layers with each take's share of marks, so that all are exposed and toned together."""
    layers: Layers = {}
    for number, (take, weight) in enumerate(takes):
        for role, layer in take.items():
            marks = tuple(weighted(mark, weight) for mark in layer.marks)
            if layer.gain and not isinstance(layer, Unmetered):  # A gain of its own suits no other take.
                role = (f"{role[0]} {number}", role[1])
            if (earlier := layers.get(role)) is not None:
                marks = (*earlier.marks, *marks)
                if earlier.gain and layer.gain and earlier.gain.values is not layer.gain.values:
                    layer = replace(layer, gain=_blended(earlier.gain, layer.gain, weight))
            layers[role] = replace(layer, marks=marks)
    return layers


def _blended(earlier: Field, later: Field, weight: Weight) -> Field:
    return Field(later.rect, earlier.values + (later.values - earlier.values) * _on_cells(later, weight))


def _on_cells(field: Field, weight: Weight) -> NDArray[np.float32]:
    rows, columns, _ = field.values.shape
    return weight(centres(field.rect, rows, columns)).reshape(rows, columns, 1)


def weighted(mark: Mark, weight: Weight) -> Mark:
    """Lines thin out and dots shrink. Neither turns into a ghost, as a mesh must."""
    if isinstance(mark, Mesh):
        if not len(mark.sketch.points):  # Scenery, such as cloth.
            return mark
        return replace(mark, opacity=mark.opacity * weight(np.ascontiguousarray(mark.points[:, :2])))
    if isinstance(mark, Wash):
        density = mark.density
        return replace(mark, density=Field(density.rect, density.values * _on_cells(density, weight)))
    kept: Any
    if isinstance(mark, Dots):
        shares = weight(mark.centres)
        kept = shares > 0
        radius = (mark.radius * np.sqrt(shares))[kept]
        return Dots(mark.centres[kept], radius, mark.opacity[kept], mark.shade[kept], mark.colours)
    if not len(mark.points):
        return mark
    shares, lengths = weight(mark.points), np.diff(mark.starts)
    scenery = np.zeros(len(shares), bool) if mark.filled is None else mark.width == 0
    whole = np.maximum.reduceat(shares + scenery, mark.starts[:-1].clip(max=len(shares) - 1)) > 0
    kept, starts = whole.repeat(lengths), np.concatenate([[0], np.cumsum(lengths[whole])])
    width = (mark.width * shares)[kept]
    points, filled = mark.points, None
    if mark.filled is not None:
        opposite = (mark.starts[:-1] + mark.starts[1:] - 1).repeat(lengths) - np.arange(len(points))
        inward = ((mark.filled.repeat(lengths) & ~scenery) * (1 - shares) / 2).astype(np.float32)
        points, filled = points + (points[opposite] - points) * inward[:, None], mark.filled[whole]
    return Paths(points[kept], starts, width, mark.opacity[kept], mark.shade[kept], mark.colours, filled)
