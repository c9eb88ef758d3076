"""The loop for pictures that are maps of a history, such as a stained colony or a family tree.

The still is drawn once, and a few unfinished states of it tell when each part appeared. Generations then
grow through it in that order, one behind another, each fading away ahead of the next. A ripple is the
same for a picture with no such history: its generations go outward.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from .. import progress
from ..arrays import Doubles, Floats, Reals
from ..draw.camera import Camera
from ..draw.easing import eased
from ..draw.fields import at_points, centres, resampled
from ..draw.filters import blur
from ..draw.look import StyleLayer
from ..draw.meter import small_plate
from ..draw.style import Scene
from ..errors import PetriError
from ..marks import Field, Layer, Wash
from ..parallel import in_threads
from ..render.cost import cost_of
from .blending import Layers, by_role, weighted
from .motion import FilmPlan

_BACKDROP, _FILLING = ("ink", -2), ("ink", -1)
_STATES, _CELLS = 20, 400
_AT_ONCE = 3
"""How many states are drawn at a time. Each holds as much memory as the still."""
_GENERATIONS = 2
"""How many are growing at once."""
_TAIL = 0.96
"""The share of the loop for which a part lasts."""
_FRONT, _FLUSH = 0.07, 1.1
"""The share of the loop in which a part appears, and how much deeper than the still it is at first."""


class Growth:
    def __init__(self, plan: FilmPlan, layer: StyleLayer, camera: Camera, traced: bool) -> None:
        """Unless its history is `traced`, it is a ripple, which goes outward."""
        motion = plan.motion
        self.frame, self.wraps = camera.frame, camera.period is not None
        self.tail = _TAIL if motion.tail is None else float(np.clip(motion.tail / motion.seconds, 0.15, 1))
        scene = layer.scene(plan.recording, plan.frames, camera)
        drawn = layer.draw(scene)
        self.still, self.scenery = _subject(drawn), _scenery(drawn)
        cost_of(self.still.values(), self.frame, camera.period).check(layer.called)
        self.arrival, self.lasting = self._history(scene, layer, traced)

    def layers(self, phase: float, camera: Camera) -> Layers:
        age = (np.float32(phase) - _GENERATIONS * self.arrival) % 1
        depth = eased(age / _FRONT) * eased((self.tail - age) / (0.6 * self.tail))
        depth *= 1 + _FLUSH * np.exp(-age / 0.2)
        shown = Field(self.frame, (depth + (1 - depth) * self.lasting)[..., None])
        capped = Field(self.frame, np.minimum(shown.values, 1))
        layers = dict(self.scenery)
        if layers:  # Opaque paint cannot deepen, and as it fades the backdrop takes its place.
            shown = capped
            layers[_FILLING] = replace(layers[_FILLING], gain=Field(self.frame, 1 - capped.values))
        for role, layer in self.still.items():
            if layer.medium in ("paint", "solid"):
                weight = partial(at_points, capped, self.wraps)
                layers[role] = replace(layer, marks=tuple(weighted(mark, weight) for mark in layer.marks))
            else:
                gain = self._times(layer.gain, shown) if layer.gain else shown
                layers[role] = replace(
                    layer, gain=gain, bloom=layer.bloom and self._times(layer.bloom, capped)
                )
        return layers

    def _times(self, field: Field, factor: Field) -> Field:
        rows, columns = self.arrival.shape
        return Field(self.frame, resampled(field, self.frame, rows, columns, self.wraps) * factor.values)

    def _history(self, scene: Scene, layer: StyleLayer, traced: bool) -> tuple[Floats, Floats]:
        """For each cell: when in the growth it appeared, and how far it is scenery that never grew."""
        final = self._density(self.still, scene.camera) + 1e-6
        broad = blur(final, 3, self.wraps)
        stays, age, about = np.ones_like(final), np.zeros_like(final), np.zeros_like(final)
        shares = np.linspace(1, 0, _STATES, endpoint=False)[1:] ** 1.3
        for density in self._unfinished(scene, layer, shares) if traced else []:
            stays = np.minimum(stays, eased(density / final / 0.6))
            age += stays / len(shares)
            about += np.minimum(blur(density, 3, self.wraps) / broad, 1) / len(shares)
        ink = np.minimum(final / max(float(np.quantile(final, 0.9)), final.mean()), 1)
        lasting = eased((about - 0.5) / 0.25) * eased((0.4 - ink) / 0.2)
        lasting = np.maximum(lasting, eased((age - 0.93) / 0.05))  # It was there all along.
        if not traced:
            age, lasting = np.zeros_like(age), eased((0.4 - ink) / 0.2)
        growing = ink * (1 - lasting) + 1e-6
        # Where the history tells nothing, growth goes outward.
        outward = np.hypot(*centres(self.frame, *final.shape).T).reshape(final.shape)
        when = 0.1 * outward - self._spread(age, growing * ink + 1e-6)
        # Ranked by ink, equally much is appearing at every instant.
        order = np.argsort(when, axis=None, kind="stable")
        passed, levels = np.cumsum(growing.ravel()[order]), np.linspace(when.min(), when.max(), 48)
        arrival = np.interp(when, levels, np.interp(levels, when.ravel()[order], passed / passed[-1]))
        return np.asarray(arrival, np.float32), lasting.astype(np.float32)

    def _unfinished(self, scene: Scene, layer: StyleLayer, shares: Doubles) -> list[Doubles]:
        """The density of the picture when it is drawn from each of these shares of the window."""

        def drawn_to(share: float) -> Doubles | None:
            frames = scene.frames[: max(round(share * len(scene.frames)), 2)]
            try:
                return self._density(_subject(layer.draw(replace(scene, frames=frames))), scene.camera)
            except PetriError:  # Too early for this style to have anything to draw.
                return None
            finally:
                meter.update()

        with progress.bar("tracing", len(shares)) as meter:
            return [density for density in in_threads(drawn_to, shares, _AT_ONCE) if density is not None]

    def _density(self, layers: Layers, camera: Camera) -> Doubles:
        marks = tuple(mark for layer in layers.values() for mark in layer.marks)
        return blur(small_plate(marks, camera.frame, camera.period, _CELLS)[..., 3], 1, self.wraps)

    def _spread(self, values: Reals, weights: Reals) -> Doubles:
        """A weighted blur, which reaches farther where there is little weight."""
        total, weight = np.zeros(values.shape), np.zeros(values.shape)
        for radius, share in ((1, 1), (4, 0.05), (16, 1e-3)):
            total += share * blur(values * weights, radius, self.wraps)
            weight += share * blur(weights, radius, self.wraps)
        return total / weight


def _has_backdrop(layers: list[Layer]) -> bool:
    return bool(layers) and any(isinstance(mark, Wash) and mark.backdrop for mark in layers[0].marks)


def _subject(layers: list[Layer]) -> Layers:
    """The layers that grow: all but a backdrop in the first."""
    return by_role([Layer("ink", layers[0].marks[1:]), *layers[1:]] if _has_backdrop(layers) else layers)


def _scenery(layers: list[Layer]) -> Layers:
    """A backdrop, and the paint that closes over it where the subject has faded."""
    if not _has_backdrop(layers):
        return {}
    backdrop, subject = layers[0].marks
    assert isinstance(backdrop, Wash) and isinstance(subject, Wash)
    hidden = Field(subject.density.rect, np.einsum("...i->...", subject.density.values)[..., None])
    return {
        _BACKDROP: Layer("ink", (backdrop,)),
        _FILLING: Layer("ink", (Wash(hidden, backdrop.colours[:1]),)),
    }
