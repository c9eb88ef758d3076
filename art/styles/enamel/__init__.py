"""A culture plate in body colour: branching swarms, velvet moulds, fans and beads, on a stained medium."""

from dataclasses import replace
from typing import Literal

import numpy as np

from ...draw import (
    Dots,
    Field,
    Floats,
    Ground,
    Layer,
    Mark,
    Paths,
    Rect,
    Scene,
    SeededRandom,
    Style,
    Wash,
    param,
)
from ..shared.colonies.density_grid import DensityGrid
from ..shared.colonies.families import ColonyRanks, colonies_of, firsts_of
from ..shared.colonies.veins import grow
from .habits import MODELLINGS, Colony, Habit, beads
from .media import Medium
from .painting import CulturePainting

f32 = np.float32
_CELLS, _COARSE = 1500, 400
_FINEST = 1.4
"""A close-up has at most so many times as many cells each way."""
_MOST_MODELLED, _MOST_COLONIES = 40, 1000
_BEAD = 0.018
"""A colony of smaller radius is a bead, whatever its habit."""
_WARM_SWARMS = {"dark": 0.6, "wine": 1, "amber": 0, "clear": 0}
"""On each medium, the chance that the greatest swarm is gold or red. Most other colonies are the opposite."""


class Enamel(Style):
    LOOPS = ("growth",)

    name: Literal["enamel"]
    medium: Medium = param("The colour of the agar.")
    table: Ground = param("Which of the palette's grounds the dish stands on.")
    habits: list[Habit] = param(
        "How the colonies of each species are modelled, in order.", min_length=1, max_length=64
    )
    closeness: float = param("How much the part round the first colony is enlarged to fill the sheet.", 1, 4)
    nib: float = param("The width of outlines, and of the finest veins.", 1e-5, 0.005, "canvas units")

    @property
    def on(self) -> Ground:
        return "paper"

    def layers(self, scene: Scene) -> list[Layer]:
        """The whole plate is painted even in a close-up, since a sheet of another shape shows more of it."""
        coarse, cells = (
            DensityGrid(scene, self.on, _COARSE),
            round(_CELLS * min(self.closeness**0.7, _FINEST)),
        )
        painting = CulturePainting(DensityGrid(scene, self.on, cells), coarse, self.medium, self.nib)
        self._inoculate(painting, colonies_of(coarse))
        part, frame = self._close_up(scene), scene.camera.frame
        return [
            Layer(layer.medium, tuple(_enlarged(mark, part, frame) for mark in layer.marks))
            for layer in painting.layers(self.table)
        ]

    def _close_up(self, scene: Scene) -> Rect:
        """It lies toward the first founder, however far growth has got. A world that wraps is shown whole."""
        frame = scene.camera.frame
        if scene.camera.period:
            return frame
        first = scene.camera.project(scene.recording.columns["positions"][:1])[0]
        toward, spare = np.exp(1j * np.arctan2(first[1], first[0])), 1 - 1 / self.closeness
        # It keeps to an edge or to the middle, so that the rim never grazes the sheet's edge.
        left = frame.left + frame.width * spare * (1 + round(1.2 * toward.real)) / 2
        top = frame.top + frame.height * spare * (1 + round(1.2 * toward.imag)) / 2
        return Rect(left, top, left + frame.width * (1 - spare), top + frame.height * (1 - spare))

    def _inoculate(self, painting: CulturePainting, colonies: ColonyRanks) -> None:
        grid, recording = painting.grid, painting.grid.scene.recording
        random, veins = SeededRandom(recording.recipe.seed, "enamel"), grow(grid, 3, 0.0015)
        first = firsts_of(colonies.rank)[:_MOST_COLONIES]
        radii, species = colonies.radius[first], recording.individuals["species"][grid.ids[first]]
        habits = np.array(self.habits)[species % len(self.habits)]
        small = (habits == "bead") | (radii < _BEAD) | (np.arange(len(radii)) >= _MOST_MODELLED)
        warm_swarm, swarms, guests = random("swarms", 0, 1) < _WARM_SWARMS[self.medium], 0, 0
        for rank in np.flatnonzero(~small).tolist():
            chosen, habit = colonies.rank == rank, habits[rank]
            colony = Colony(
                grid.narrowed(chosen, 0.03),
                veins.of(chosen),
                colonies.side[chosen],
                colonies.ripeness[chosen],
                colonies.heart[rank],
                SeededRandom(recording.recipe.seed, f"enamel.{rank}"),
            )
            form = MODELLINGS[habit](colony)
            if habit in ("coral", "fern"):
                painting.swarm(colony, form, warm_swarm != (swarms % 2 == 1))
                swarms += 1
            else:
                warm = guests % 3 == 2 if warm_swarm else guests % 3 == 1 or habit == "fan"
                {"mould": painting.mould, "down": painting.down, "fan": painting.fan}[habit](
                    colony, form, warm
                )
                guests += 1
        hearts = colonies.heart[: len(small)][small]
        painting.beads(beads(grid, hearts, np.clip(0.85 * radii[small], 0.0025, 0.05), random))


def _enlarged(mark: Mark, part: Rect, frame: Rect) -> Mark:
    """The mark as it lies when `part` is made to fill `frame`."""
    scale = f32(frame.width / part.width)

    def moved(points: Floats) -> Floats:
        return (points - np.array(part[:2], f32)) * scale + np.array(frame[:2], f32)

    if isinstance(mark, Wash):
        rect = Rect(*moved(np.reshape(mark.density.rect, (2, 2))).ravel().tolist())
        return replace(mark, density=Field(rect, mark.density.values))
    assert isinstance(mark, Paths | Dots)
    if isinstance(mark, Paths):
        return replace(mark, points=moved(mark.points), width=mark.width * scale**0.5)
    return replace(mark, centres=moved(mark.centres), radius=mark.radius * scale)


STYLE = Enamel
