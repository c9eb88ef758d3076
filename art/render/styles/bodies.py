"""Creatures as engraved medusae, at the end of the time window, trailing along the paths that they swam."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ...errors import PetriError
from ...marks import Dots, Floats, Layer, Mark
from ...params import param
from ...recording import NOBODY, Frame, Recording
from ..colour import decode, from_oklab, to_oklab
from ..mount import mount
from ..palette import Ground
from ..shoals.anatomy import Medusa
from ..shoals.harmony import sea_for, trio
from ..shoals.medusae import FORMS, FormName
from ..shoals.shoal import Place, Shoal, Sizes, inside
from ..shoals.specimens import Specimen, draw
from ..shoals.tableau import Tableau
from ..shoals.veil import Veil
from ..shoals.water import water
from ..style import Scene
from ..tracks import lot
from ..trails import TrailStyle

f32 = np.float32
_GROWING, _FADING = 60, 20
"""Steps in which a body appears after birth and fades before death."""
_RIBS = 4200
"""Round a bell whose radius is one canvas unit."""
_FRY = 0.0009
"""The usual radius of a creature that is drawn as a dot."""
_STROKE = 0.3
"""How far across the canvas a creature swims in one beat of its bell."""


Station = tuple[
    Annotated[float, Field(ge=-2, le=2)],
    Annotated[float, Field(ge=-2, le=2)],
    Annotated[float, Field(ge=0.006, le=0.6)],
]


class Bodies(TrailStyle):
    name: Literal["bodies"]
    ground: Ground = param("Which of the palette's grounds to draw on.")
    form: FormName = param("The kind of medusa.")
    stations: list[Station] = param(
        "The leading bodies, from the nearest: how far each bell lies ahead of the middle on the current, "
        "how far aside, and its radius.",
        unit="canvas units",
        max_length=30,
    )
    specimens: int = param("The most creatures that get a body in the crowd behind them.", 0, 2000)
    largest: float = param("The radius of the crowd's largest bell.", 0.001, 0.5, "canvas units")
    hierarchy: float = param("How fast the others get smaller; at 0 all are alike.", 0, 3)
    blur: float = param("How far the crowd is out of focus.", 0, 0.05, "canvas units")
    heads: Literal["palette", "rgb"] = param(
        "The three ranges of sight mix the three arms' inks, or are red, green and blue as in the original."
    )
    inks: Literal["palette", "harmony"] = param(
        "The arms take the palette's first three colours, or three that mix cleanly."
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
        area, sea = scene.camera.frame, sea_for(scene.palette, self.on)
        if scene.camera.shutter is not None:  # In a film, a body fades before it can be seen to hit a wall.
            presence *= np.clip(
                inside(scene.camera.project(frame.positions) @ (1, 1j), area) / 0.1 - 0.1, 0, 1
            )
        placed, veil = self._placed(scene, frame), Veil(area)
        specimens = [self._specimen(scene, frame, place, presence[place.row], inks) for place in placed]
        marks: list[Mark] = [self._fry(scene, frame, presence, specimens, inks)]
        if self.food:
            marks.append(self._morsels(scene, frame, inks))
        leaders = sum(place.leads for place in placed)
        for one in specimens[:leaders]:
            marks.extend(veil.behind(*draw([one], inks, sea, self.width)))
        glow = veil.glow()
        marks.extend(self._crowd(specimens[leaders:], veil, inks, sea))
        layers = self.exposed(scene, medium, self.wakes) if self.wakes else []
        layers.append(Layer("paint" if self.vector and not self.blur else medium, tuple(marks)))
        if self.water:
            washed = water(glow, recording.recipe.seed, self.on, self.water * scene.exposure, sea, inks[1])
            layers = [Layer(medium, washed), *layers, mount(area, scene.palette.ground(self.on))]
        return layers

    def _crowd(self, crowd: list[Specimen], veil: Veil, inks: Floats, sea: Floats) -> Iterator[Mark]:
        """In two planes. Out of focus, they take the water's colour."""
        for plane, group in enumerate((crowd[: len(crowd) // 3], crowd[len(crowd) // 3 :])):
            if group and self.blur:
                yield veil.blurred(draw(group, inks, sea, self.width), self.blur * (1 + plane), sea[None])
            elif group:
                yield from veil.behind(*draw(group, inks, sea, self.width))

    def _placed(self, scene: Scene, frame: Frame) -> list[Place]:
        """The leaders and then the crowd, each from the nearest."""
        shoal = Shoal(scene, frame, FORMS[self.form].length, self.smoothing)
        size = FORMS[self.form].size
        stations = [(ahead, aside, radius * size) for ahead, aside, radius in self.stations]
        crowd = Sizes(self.largest * size, self.hierarchy, self.specimens)
        if scene.camera.shutter is None:
            return Tableau(shoal).pose(stations, crowd)
        return sorted(shoal.steady(stations, crowd), key=lambda place: (not place.leads, -place.spine.radius))

    def _inks(self, scene: Scene) -> Floats:
        if self.inks == "palette":
            return scene.palette.on(self.on, 3)
        return trio(scene.palette, self.on)

    def _specimen(self, scene: Scene, frame: Frame, place: Place, presence: float, inks: Floats) -> Specimen:
        row, spine, leads = place
        one, traits, apex = int(frame.ids[row]), scene.recording.individuals, spine.places[0]
        detail = 1 if leads or not self.blur else 0.5
        body = Medusa(
            scene.recording.recipe.seed,
            one,
            traits["arms"][one].tolist(),
            traits["ranges"][one] / 255,
            frame.channels["hunted"][row],
            frame.channels["courting"][row],
            FORMS[self.form],
            ribs=16 + int(_RIBS * spine.radius * detail),
            beat=2 * np.pi * (apex.real + apex.imag) / _STROKE + one,
        )
        nearest = FORMS[self.form].size * max([self.largest, *(radius for *_, radius in self.stations)])
        nearness = (spine.radius / nearest) ** self.haze
        strength = scene.exposure * presence * (1.0 if self.on == "paper" else 1.75) * nearness
        strength *= 1 if leads or not self.blur else 0.3
        sunk = (1 - min(nearness, 1)) ** 1.5 if self.water else 0
        return Specimen(
            body, spine, self._head_colours(body.sight, inks), strength / (1 + self.vector) / detail, sunk
        )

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
        return Dots(centres, size, np.full(len(ids), 0.9, f32), shade, colours)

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
