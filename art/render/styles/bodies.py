"""Creatures as engraved medusae, at the end of the time window, trailing along the paths that they swam."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...errors import PetriError
from ...marks import Dots, Floats, Layer
from ...params import param
from ...recording import NOBODY, Frame, Recording
from ..anatomy import Medusa
from ..colour import decode, from_oklab, to_oklab
from ..harmony import harmony
from ..palette import Ground
from ..shoal import Shoal, Sizes, Spine
from ..specimens import Specimen, draw, vignette
from ..style import Scene
from ..tracks import lot
from ..trails import TrailStyle
from ..water import water

f32 = np.float32
_GROWING, _FADING = 60, 20
"""Steps in which a body appears after birth and fades before death."""
_RIBS = 4200
"""Round a bell whose radius is one canvas unit."""
_FRY = 0.0009
"""The usual radius of a creature that is drawn as a dot."""
_FAR = 0.33
"""A body that has faded to this takes the water's colour. A blend of the two would be grey."""
_STROKE = 0.3
"""How far across the canvas a creature swims in one beat of its bell."""


class Bodies(TrailStyle):
    name: Literal["bodies"]
    ground: Ground = param("Which of the palette's grounds to draw on.")
    specimens: int = param("The most creatures that get a body.", 1, 2000)
    largest: float = param("The radius of the largest bell.", 0.001, 0.5, "canvas units")
    hierarchy: float = param("How fast the others get smaller; at 0 a still has all alike, given room.", 0, 3)
    length: float = param("How far a body trails behind its apex.", 2, 20, "bell radii")
    heads: Literal["palette", "rgb"] = param(
        "The three ranges of sight mix the three arms' inks, or are red, green and blue as in the original."
    )
    inks: Literal["palette", "harmony"] = param(
        "The arms take the palette's first three colours, or three of like hue that mix cleanly."
    )
    fry: float = param("The share of the creatures without a body that are drawn as dots.", 0, 1)
    haze: float = param("How much the smaller bodies fade, as if they were far away.", 0, 2)
    water: float = param("The strength of a wash of water with shafts of light; 0 for none.", 0, 10)
    wakes: float = param("The strength of the wakes; 0 for none.", 0, 10)
    vector: bool = param("Give each line one width and tone, so that bodies stay vector in PDF and SVG.")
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
        inks = self._inks(scene)
        presence = _presence(recording, scene.frames[-1], frame)
        shoal = Shoal(scene, frame, self.length, self.smoothing)
        sizes = Sizes(self.largest, self.hierarchy, self.specimens)

        def outline(row: int, spine: Spine) -> Any:
            body = replace(self._specimen(scene, frame, row, spine, 1, inks).body, ribs=150)
            return spine.place(np.concatenate([part.points.ravel() for part in body.parts()]))

        placed = shoal.packed(sizes, outline) if scene.camera.shutter is None else shoal.steady(sizes)
        specimens = [self._specimen(scene, frame, row, spine, presence[row], inks) for row, spine in placed]
        marks = [self._fry(scene, frame, presence, specimens, inks)]
        if self.food:
            marks.append(self._morsels(scene, frame, inks))
        sea = harmony(scene.palette, self.on).coolest
        drawn = draw(specimens, inks, sea, self.width, scene.camera.frame)
        layers = self.exposed(scene, medium, self.wakes) if self.wakes else []
        if self.water:
            wash = water(scene.camera.frame, recording.recipe.seed, self.on, self.water * scene.exposure, sea)
            layers.insert(0, Layer(medium, (wash,)))
        return [*layers, Layer("paint" if self.vector else medium, (*marks, *drawn))]

    def _inks(self, scene: Scene) -> Floats:
        if self.inks == "palette":
            return scene.palette.on(self.on, 3)
        inks = harmony(scene.palette, self.on)
        # Unlike lights add up to white, which is clean too.
        return np.array([inks.shadow if self.on == "paper" else inks.strongest, inks.lead, inks.neighbour])

    def _specimen(
        self, scene: Scene, frame: Frame, row: int, spine: Spine, presence: float, inks: Floats
    ) -> Specimen:
        one, traits, apex = int(frame.ids[row]), scene.recording.individuals, spine.places[0]
        body = Medusa(
            scene.recording.recipe.seed,
            one,
            traits["arms"][one].tolist(),
            traits["ranges"][one] / 255,
            frame.channels["hunted"][row],
            frame.channels["courting"][row],
            self.length,
            ribs=16 + int(_RIBS * spine.radius),
            beat=2 * np.pi * (apex.real + apex.imag) / _STROKE + one,
        )
        nearness = (spine.radius / self.largest) ** self.haze
        strength = scene.exposure * presence * (1.15 if self.on == "paper" else 1.3) * nearness
        far = bool(self.water) and nearness < _FAR
        return Specimen(body, spine, self._head_colours(body.sight, inks), strength / (1 + self.vector), far)

    def _head_colours(self, sight: NDArray[Any], inks: Floats) -> Floats:
        if self.heads == "rgb":
            return decode(sight).astype(f32)
        weights = sight**6 + 1e-9
        return from_oklab(weights / weights.sum(axis=-1, keepdims=True) @ to_oklab(inks)).astype(f32)

    def _fry(
        self, scene: Scene, frame: Frame, presence: Any, specimens: list[Specimen], inks: Floats
    ) -> Dots:
        small = ~np.isin(frame.ids, [specimen.body.id for specimen in specimens])
        small &= lot(scene.recording, frame.ids, "bodies.shown") < self.fry
        ids = frame.ids[small]
        size = (_FRY * (0.4 + 1.4 * lot(scene.recording, ids, "bodies.fry") ** 5) * presence[small]).astype(
            f32
        )
        colours = self._head_colours(scene.recording.individuals["ranges"][frame.ids] / 255, inks)
        centres = scene.camera.project(frame.positions[small])
        shade = np.flatnonzero(small).astype(np.int32)
        return Dots(centres, size, vignette(centres @ (1, 1j), scene.camera.frame), shade, colours)

    def _morsels(self, scene: Scene, frame: Frame, inks: Floats) -> Dots:
        rows = np.flatnonzero(frame.fields["morsels"][:, 0] >= 0)
        centres = scene.camera.project(frame.fields["morsels"][rows])
        radius = (self.food * (0.5 + rows * 0.618034 % 1 / 2)).astype(f32)
        return Dots(centres, radius, np.full(len(rows), 0.85, f32), np.ones(len(rows), np.int32), inks)


def _presence(recording: Recording, index: int, frame: Frame) -> NDArray[Any]:
    """How far each body has appeared, or faded toward its death. A film keeps its own account."""
    if "presence" in recording.columns:
        return recording.columns["presence"][recording.rows(index, index)].astype(np.float64)
    step = recording.steps[index]
    birth, death = (recording.individuals[name][frame.ids] for name in ("birth", "death"))
    grown = np.where(birth == 0, 1, (step - birth + 6) / _GROWING).clip(0, 1)
    return np.asarray(grown * np.where(death == NOBODY, 1, (death - step) / _FADING).clip(0, 1))


STYLE = Bodies
