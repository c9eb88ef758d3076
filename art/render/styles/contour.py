"""Contour lines, as on a survey map: of a recorded field, of crowding, or of the time when life arrived."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...marks import Floats, Layer, Mark, Paths
from ...params import param
from ...seeds import uniform
from ..isolines import Isolines
from ..style import GroundedStyle, Scene
from ..survey import Survey
from ..topography import Topography, offshore, slopes, topography_of

f32 = np.float32
_CELLS = 800
_HALVINGS = 2
"""How many times an engraving may halve a wide gap with finer lines."""
_LIGHT = (-0.6, -0.8)
"""It comes from the upper left."""


class Contour(GroundedStyle):
    name: Literal["contour"]
    field: str = param(
        "What is mapped: a field of the recording, such as `nutrient`; `density`; `arrival`, the time when "
        "life first came; or `auto`, which is the first field or, with none, density.",
        max_length=100,
    )
    interval: float = param("The usual gap between lines.", 0.001, 0.2, "canvas units")
    softness: float = param("How far the field is smoothed.", 0.001, 0.1, "canvas units")
    nib: float = param("The usual width of a line.", 1e-5, 0.02, "canvas units")
    index: int = param("Every line of this many is bolder; 0 for none.", 0, 100)
    ripples: int = param("With `field: arrival`, lines in the empty ground round each island.", 0, 100)
    relief: float = param(
        "How much lines swell on slopes in shadow. Above 0, the picture is not vector.", 0, 1
    )
    terraces: float = param(
        "The depth of the washes between lines. Above 0, the picture is not vector.", 0, 4
    )

    def shown(self, frames: range) -> range:
        return frames[len(frames) // 2 :]

    def layers(self, scene: Scene) -> list[Layer]:
        survey = Survey(scene, self.on, _CELLS)
        terrain = topography_of(survey, self.field, self.softness, self.interval)
        shores = self._shores(survey, terrain) if terrain.land.min() < 1 else []
        if not self.relief and not self.terraces:
            return [Layer("paint", (self._strokes(survey, terrain), *shores))]
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        washes = [Layer(medium, (self._terraces(survey, terrain),))] if self.terraces else []
        return [*washes, Layer(medium, (self._engraving(survey, terrain), *shores))]

    def _widths(self, level: NDArray[Any], every: int) -> Floats:
        bold = level % every == 0 if every else np.zeros(len(level), bool)
        return np.where(bold, f32(2.2 * self.nib), f32(self.nib))

    def _strokes(self, survey: Survey, terrain: Topography) -> Mark:
        lines = _on_land(survey, terrain, 1)
        return self._penned(survey, terrain, lines, self._widths(lines.level, self.index))

    def _penned(self, survey: Survey, terrain: Topography, lines: Isolines, width: Floats) -> Mark:
        """Each stroke has one ink and one width, as a pen's has."""
        ink = survey.at(terrain.shares, lines.points).argmax(axis=1).astype(np.int32)
        lines, owner = lines.cut(ink)
        width = width[owner] * f32(survey.scene.exposure)
        return Paths(lines.points, lines.starts, width, self._full_ink(len(width)), ink[owner], survey.inks)

    def _full_ink(self, count: int) -> Floats:
        return np.full(count, 3.6 if self.relief or self.terraces else 1, f32)

    def _shores(self, survey: Survey, terrain: Topography) -> list[Mark]:
        """The coast, and water lines that open out and thin away from it."""
        coast = survey.isolines(np.clip(terrain.land, 0.5, 1.5))
        marks = [self._penned(survey, terrain, coast, np.full(len(coast.level), 1.8 * self.nib, f32))]
        away = survey.blur(offshore(survey, terrain.land), 0.003)
        rings = (np.maximum(away, 0) / f32(self.interval)) ** f32(0.75)
        lines = survey.isolines(np.clip(rings, 0.5, self.ripples + 0.5))
        width = (self.nib * survey.scene.exposure * (0.22 + 0.6 * 0.8**lines.level)).astype(f32)
        ink = np.full(len(width), survey.darkest, np.int32)
        return [*marks, Paths(lines.points, lines.starts, width, self._full_ink(len(ink)), ink, survey.inks)]

    def _engraving(self, survey: Survey, terrain: Topography) -> Mark:
        """Lines that swell in shadow. Finer ones taper in where gaps are wide, which evens the tone."""
        parts = 1 << _HALVINGS
        lines = _on_land(survey, terrain, parts)
        down, across = (survey.at(slope, lines.points) for slope in slopes(survey, terrain.heights))
        steepness = np.hypot(down, across) * f32(self.interval) + f32(1e-6)
        shadow = (_LIGHT[0] * across + _LIGHT[1] * down) * self.interval / np.hypot(steepness, f32(0.1))
        rank = np.gcd(lines.level, parts).astype(f32) / parts
        room = np.where(
            rank == 1, np.minimum(1 / steepness, 1), np.clip(2.5 * rank / steepness - 1.2, 0, 0.7)
        )
        width = self._widths(lines.level, self.index * parts) * room * (1 + 0.75 * self.relief * shadow)
        lines, owner = lines.cut(np.where(room > 0, 0, -1))
        ink = survey.at(terrain.shares, lines.points).argmax(axis=1).astype(np.int32)
        width = (width[owner] * survey.scene.exposure).astype(f32)
        return Paths(lines.points, lines.starts, width, self._full_ink(len(ink)), ink, survey.inks)

    def _terraces(self, survey: Survey, terrain: Topography) -> Mark:
        """Bands of unequal depth, like an agate's, that deepen from one bold line to the next."""
        levels, span = np.arange(int(terrain.heights.max()) + 2), self.index or 5
        luck = uniform(survey.scene.recording.recipe.seed, "contour.bands", levels)
        tones = 0.06 + 2.2 * (0.65 * (levels % span + 1) / span + 0.35 * luck) ** 2.5
        tones *= 0.5 + 1.3 * levels / len(levels)
        rise = np.hypot(*slopes(survey, terrain.heights)) / f32(survey.per_unit) + f32(1e-6)
        nearest = np.rint(terrain.heights).astype(np.intp)
        above = np.clip((terrain.heights - nearest) / rise + 0.5, 0, 1)  # A step is one cell wide.
        depth = tones[nearest] * above + tones[nearest - 1] * (1 - above)
        depth *= np.clip((terrain.land - 0.8) / 0.4, 0, 1) * (
            1 + 0.07 * survey.noise("contour.grain", 0.0014)
        )
        depth *= self.terraces * survey.scene.exposure * (1 if self.on == "paper" else 0.8)
        return survey.wash(terrain.shares * depth.astype(f32)[..., None], survey.inks)


def _on_land(survey: Survey, terrain: Topography, parts: int) -> Isolines:
    """Contours at every `parts`th of a level."""
    return survey.isolines(terrain.heights * f32(parts), np.minimum(terrain.land - 1, survey.depth))


STYLE = Contour
