"""Creatures as engraved specimens, at the end of the time window, over their wakes and their food."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...errors import PetriError
from ...jit import kernel
from ...marks import Dots, Field, Layer
from ...params import param
from ...recording import NOBODY, Frame, Recording
from ..colour import decode, from_oklab, to_oklab
from ..palette import Ground
from ..specimens import Specimens, draw
from ..style import Scene
from ..tracks import lot
from ..trails import TrailStyle

f32 = np.float32
_GROWING, _FADING = 60, 20
"""Steps in which a body swells after birth and shrinks before death."""
_DETAILS = np.array([4, 7, 12, 18, 26, 36])
_RIB = 0.0028
"""A specimen gets a rib for each such length of its radius."""
_FRY = 0.0014
"""The usual radius of a creature that is drawn as a dot."""
_CLEARINGS = 150
"""This many of the largest specimens have the ground behind them cleared."""
_STROKE = 0.2
"""How far across the canvas a creature swims in one beat of its arms."""


class Bodies(TrailStyle):
    name: Literal["bodies"]
    ground: Ground = param("Which of the palette's grounds to draw on.")
    specimens: int = param("The most creatures that get a body; the rest are dots.", 1, 20_000)
    largest: float = param("The radius of the largest specimen.", 0.001, 0.5, "canvas units")
    hierarchy: float = param("How fast the others get smaller; at 0 all are alike, given room.", 0, 1)
    heads: Literal["palette", "rgb"] = param(
        "The three ranges of sight mix the three arms' inks, or are red, green and blue as in the original."
    )
    wakes: float = param("The strength of the wakes. At 0 the whole picture is vector.", 0, 10)
    food: float = param("The radius of a morsel of food; 0 for none.", 0, 0.02, "canvas units")

    @property
    def on(self) -> Ground:
        return self.ground

    def layers(self, scene: Scene) -> list[Layer]:
        recording = scene.recording
        if "arms" not in recording.individuals:
            raise PetriError("The style bodies draws only creatures. Use piece=plankton, or another style.")
        frame = recording.frame(scene.frames[-1])
        if not len(frame.ids):
            death = recording.individuals["death"]
            last = int(death[death <= recording.steps[scene.frames[-1]]].max())
            raise PetriError(
                f"The creatures died out at step {last:,}, so there are no bodies to draw. "
                "End view.window earlier, raise system.food.rate, or use style=lineage."
            )
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        inks = scene.palette.on(self.on, 3)
        ground = scene.palette.ground(self.on)
        specimens, fry = self._arrange(scene, frame, inks)
        marks = [fry, *draw(specimens, inks, ground)]
        if self.food:
            marks.insert(0, self._morsels(scene, frame, inks, specimens))
        wakes = self.exposed(scene, medium, self.wakes) if self.wakes else []
        return [*(_parted(layer, specimens) for layer in wakes), Layer("paint", tuple(marks))]

    def _morsels(self, scene: Scene, frame: Frame, inks: NDArray[Any], specimens: Specimens) -> Dots:
        rows = np.flatnonzero(frame.fields["morsels"][:, 0] >= 0)
        centres = scene.camera.project(frame.fields["morsels"][rows])
        radius = (self.food * (0.5 + rows * 0.618034 % 1 / 2) * _clear(centres, specimens)).astype(f32)
        return Dots(centres, radius, np.full(len(rows), 0.85, f32), np.ones(len(rows), np.int32), inks)

    def _arrange(self, scene: Scene, frame: Frame, inks: NDArray[Any]) -> tuple[Specimens, Dots]:
        """Give each creature a size by a lifelong lot, and shrink it until it clears its betters."""
        recording, traits = scene.recording, scene.recording.individuals
        # The trails' own lot, so that the largest bodies have the boldest wakes.
        order = np.argsort(lot(recording, frame.ids, "trails.weight"), kind="stable")
        ids, points = frame.ids[order], scene.camera.project(frame.positions[order])
        presence = _presence(recording, scene.frames[-1], frame)[order]
        edge = scene.camera.frame
        room = np.minimum(edge.right - np.abs(points[:, 0]), edge.bottom - np.abs(points[:, 1])) - 0.035
        radius = np.zeros(len(ids))
        some = slice(self.specimens)
        radius[some] = _pack(
            points[some], presence[some], room[some].clip(0.006) / 1.15, self.largest, self.hierarchy
        )

        sight = traits["ranges"][ids] / 255
        if self.heads == "rgb":
            colours = decode(sight)
        else:
            weights = sight**3 + 1e-9
            colours = from_oklab(weights / weights.sum(axis=1, keepdims=True) @ to_oklab(inks))
        shown = radius > self.largest / 14
        beat = (points.sum(axis=1) / _STROKE + lot(recording, ids, "bodies.beat"))[:, None] + (
            0,
            0.42,
            0.2,
            0.75,
        )
        specimens = Specimens(
            place=(points @ (1, 1j))[shown],
            heading=np.exp(1j * np.angle(frame.channels["heading"][order] @ (1, 1j)))[shown],
            radius=radius[shown],
            detail=_DETAILS[np.searchsorted(_DETAILS[:-1], radius[shown] / _RIB)],
            arms=traits["arms"][ids[shown]],
            sway=0.35 * np.sin(2 * np.pi * beat[shown]),
            sight=sight[shown],
            head_colour=colours[shown],
            hunted=frame.channels["hunted"][order][shown],
            courting=frame.channels["courting"][order][shown],
        )
        small = np.flatnonzero(~shown).astype(np.int32)
        size = _FRY * (0.5 + lot(recording, ids[small], "bodies.fry") ** 4) * presence[small]
        size = (size * _clear(points[small], specimens)).astype(f32)
        return specimens, Dots(points[small], size, np.ones_like(size), small, colours.astype(f32))


def _presence(recording: Recording, index: int, frame: Frame) -> NDArray[Any]:
    """How far each body has grown, or dwindled toward its death. A film keeps its own account."""
    if "presence" in recording.columns:
        return recording.columns["presence"][recording.rows(index, index)].astype(np.float64)
    step = recording.steps[index]
    birth, death = (recording.individuals[name][frame.ids] for name in ("birth", "death"))
    grown = np.where(birth == 0, 1, (step - birth + 6) / _GROWING).clip(0, 1)
    return np.asarray(grown * np.where(death == NOBODY, 1, (death - step) / _FADING).clip(0, 1))


def _clear(points: NDArray[Any], specimens: Specimens) -> NDArray[np.float64]:
    """A factor on the size of dots, which would otherwise speckle the specimens."""
    factor, places = np.ones(len(points)), points @ (1, 1j)
    for place, radius in zip(specimens.place[:_CLEARINGS], specimens.radius, strict=False):
        factor = np.minimum(factor, 0.3 + 0.7 * np.square(np.abs(places - place) / radius))
    return factor


def _parted(wakes: Layer, specimens: Specimens) -> Layer:
    """The wakes, held back behind the larger specimens so that their fine lines read."""
    if wakes.gain is None:
        return wakes
    rect, gain = wakes.gain.rect, wakes.gain.values.copy()
    x = rect.left + rect.width * (np.arange(gain.shape[1]) + 0.5) / gain.shape[1]
    y = rect.top + rect.height * (np.arange(gain.shape[0]) + 0.5) / gain.shape[0]
    for place, radius in zip(specimens.place[:_CLEARINGS], specimens.radius, strict=False):
        down, across = (np.exp(-np.square(away / radius / 0.85)) for away in (y - place.imag, x - place.real))
        gain[..., 0] *= np.square(1 - 0.75 * np.outer(down, across))
    return replace(wakes, gain=Field(rect, gain))


@kernel
def _pack(points: Any, presence: Any, room: Any, largest: float, hierarchy: float) -> Any:
    """Radii in order of rank. They change smoothly as creatures move, appear and vanish."""
    radius, rank = np.zeros(len(points)), 1.0
    for i in range(len(points)):
        wanted = largest * rank**-hierarchy
        fits = min(wanted * presence[i], room[i])
        for j in range(i):
            if radius[j] > 0:
                apart = np.sqrt((points[i, 0] - points[j, 0]) ** 2 + (points[i, 1] - points[j, 1]) ** 2)
                fits = min(fits, 1.05 * apart - radius[j])
        radius[i] = max(fits, 0.0)
        rank += radius[i] / wanted
    return radius


STYLE = Bodies
