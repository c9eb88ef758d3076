"""A sea chart, engraved and tinted. Lines of descent are valleys, and the greatest drown as fjords."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np

from ...draw import (
    BreathingStyle,
    Floats,
    Ground,
    Isolines,
    Layer,
    Paths,
    Rect,
    Scene,
    SeededRandom,
    param,
)
from ..shared.colonies.density_grid import DensityGrid
from ..shared.colonies.gouache import Coat, inked, paper_grain, ramp, toned
from ..shared.colonies.regions import greatest_near, patch_sizes
from ..shared.colonies.topography import distance_from
from ..shared.colonies.veins import Veins
from . import engraving, tints
from .hills import Hills
from .ranges import carved
from .tints import Scheme

f32 = np.float32
_FINE, _MODEL, _COARSE = 1400, 680, 350
_SWING, _RIPPLE_SECONDS = 0.8, 2
"""In a loop: how far the light swings each way, in radians, and the time between ripples."""
_BANKS = ((0.22, 0.42), (0.06, 0.2), (0.018, 0.07))
"""The width of banks of each size, and how much they change the depth."""
_POND, _ROSE = 0.012, 0.085
"""The width of the smallest lake and the radius of the largest rose, in canvas units."""


class Relief(BreathingStyle):
    name: Literal["relief"]
    scheme: Scheme = param(
        "Warm or dark land on a sea of paper; dark land on gold; or pale land in a washed or a deep sea."
    )
    land: float = param(
        "The most that stays dry. The sea rises, and drowns valleys, to cover the rest.",
        0.01,
        1,
        "shares of the picture",
    )
    scale: float = param("How large its mountains and fjords are drawn.", 0.5, 3)
    fjords: float = param("How far the sea follows the lines of descent inland.", 0.05, 8)
    ripples: int = param("How many water lines follow the coast.", 0, 100)
    rhumbs: int = param("How many lines spread from a compass rose in open water; 0 for no rose.", 0, 128)
    nib: float = param("The width of the finest lines.", 1e-5, 0.002, "canvas units")

    @property
    def on(self) -> Ground:
        return "paper"

    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        """In a loop the light swings round the mountains, and ripples run in to the coast."""
        fine, coarse = DensityGrid(scene, self.on, _FINE), DensityGrid(scene, self.on, _COARSE)
        heights, rivers = self._terrain(fine)
        ashore, offshore = np.minimum(heights, fine.depth), distance_from(fine, heights > 0)
        dry, fathoms = fine.beyond(ashore, f32(0)), self._fathoms(fine, coarse, offshore)
        water, earth, ink = tints.chart_pots(scene.palette, self.scheme)
        paper, grain, pale = (
            scene.palette.ground(self.on),
            paper_grain(fine),
            self.scheme in ("washed", "deep"),
        )
        sea = self._sea(fine, fathoms, grain, 1 - dry).wash(water, paper)
        hills = Hills(fine, heights, dry, grain, self.nib)
        count = np.minimum((offshore / f32(0.0022)) ** f32(0.75), self.ripples + 0.5)
        outlines = (
            self._rivers(fine, rivers, ashore, toned(water[tints.THICK], 0.36, 1.5)),
            inked(fine.isolines(np.clip(1 + heights, 0.5, 1.5), shortest=8), 2 * self.nib, 3, ink),
            *self._border(fine, ink),
        )
        sea_ink = paper if pale else toned(water[tints.THICK], 0.3, 1.3)
        navigation = self._navigation(fine, offshore, fathoms, sea_ink)

        def layers(phase: float) -> list[Layer]:
            sun = np.pi / 4 + _SWING * np.sin(2 * np.pi * phase)
            wash, shading = hills.lit(sun, earth, paper, ink)
            ripples = self._ripples(
                fine, count, phase * max(round(seconds / _RIPPLE_SECONDS), 1) % 1, sea_ink
            )
            return [
                Layer("ink", (sea, wash)),
                Layer("ink", (*outlines, *shading)),
                Layer("light" if pale else "ink", (*navigation, ripples)),
            ]

        return layers

    def _terrain(self, grid: DensityGrid) -> tuple[Floats, Veins]:
        """Heights and rivers. They are made on a smaller canvas and enlarged, which sets their scale."""
        camera, scale = grid.scene.camera, f32(self.scale)
        smaller = replace(
            camera,
            scale=camera.scale / self.scale,
            frame=Rect(*(side / self.scale for side in camera.frame)),
            period=camera.period and (camera.period[0] / self.scale, camera.period[1] / self.scale),
        )
        model = DensityGrid(replace(grid.scene, camera=smaller), self.on, round(_MODEL / np.sqrt(self.scale)))
        heights, rivers = carved(model, self.land, self.fjords)
        heights = grid.blur(grid.resampled(heights * scale), 0.0004)
        # Its load becomes the area that it drains.
        rivers = rivers._replace(load=rivers.load * f32(self.scale / model.per_unit))
        return _without_ponds(grid, heights), rivers._replace(points=rivers.points * scale)

    def _fathoms(self, fine: DensityGrid, coarse: DensityGrid, offshore: Floats) -> Floats:
        away = coarse.resampled(offshore)
        away = 0.6 * away + 0.4 * coarse.blur(away, 0.025)
        banks = coarse.octaves("relief.banks", _BANKS)
        return np.maximum(fine.blur(fine.resampled(99 * np.tanh(3.6 * away * np.exp(banks))), 0.0015), 0)

    def _sea(self, grid: DensityGrid, fathoms: Floats, grain: Floats, wet: Floats) -> Coat:
        """A wash for each step of depth, which dries darkest along its edge."""
        steps = _steps(fathoms)
        if self.scheme in ("coloured", "indigo"):  # These tint the shoals, and leave deep water bare.
            steps = 7 - steps
        laid = grid.whole(steps)
        depth = f32(0.105) * laid + f32(0.03) * steps + f32(0.07) * np.exp(f32(-7) * np.abs(steps - laid))
        depth += grain * (f32(0.02) + f32(0.05) * depth)
        depths = ramp((0, 0.5, 1), (tints.THIN, tints.WASH, tints.THICK), tints.MARGIN + 1)
        return Coat.mixed(
            grid,
            depth,
            depths,
            {tints.MARGIN: np.clip(f32(0.5) - grid.depth * f32(grid.per_unit), 0, 1)},
            wet,
        )

    def _ripples(self, grid: DensityGrid, count: Floats, onward: float, ink: Floats) -> Paths:
        """They open out and fade from the coast. At an `onward` of 1, each has the next one's place.

        `count` is how many lie between each cell and the coast.
        """
        lines = grid.isolines(count + f32(onward))
        away = lines.level - onward
        fading = 1 - away / (self.ripples + 0.5)
        return inked(lines, self.nib * (0.8 + fading), 1.6 * fading * np.minimum(away, 1), ink)

    def _navigation(self, grid: DensityGrid, offshore: Floats, fathoms: Floats, ink: Floats) -> list[Paths]:
        """Soundings and lines of depth, and either a graticule or a rose in the most open water."""
        random, (x, y) = SeededRandom(grid.scene.recording.recipe.seed, "relief"), grid.axes
        water = np.minimum(offshore, grid.depth)
        depths = grid.isolines(_steps(fathoms), np.minimum(grid.depth, offshore - f32(0.03)))
        room, marks = water - f32(0.008), [inked(depths, self.nib, 0.6, ink)]
        row, column = np.unravel_index(np.minimum(offshore, grid.depth - 0.04).argmax(), grid.shape)
        hub, radius = complex(x[column], y[row, 0]), min(0.7 * float(water[row, column]), _ROSE)
        if self.rhumbs and radius > _ROSE / 2:
            room = np.minimum(room, np.hypot(x - hub.real, y - hub.imag) - f32(radius))
            ruled = engraving.rhumbs(hub, self.rhumbs, grid.rect.width + grid.rect.height)
            marks.append(inked(engraving.rose(hub, radius), self.nib, 1.8, ink))
        else:
            ruled = engraving.graticule(grid.rect, 0.24, random)
        ruled = ruled.cut(np.where(grid.at_points(water, ruled.points) > 0.001, 0, -1))[0]
        figures = engraving.soundings(grid, fathoms, room, random)
        return [*marks, inked(ruled, self.nib, 1.1, ink), inked(figures, self.nib, 1.5, ink)]

    def _rivers(self, grid: DensityGrid, rivers: Veins, ashore: Floats, ink: Floats) -> Paths:
        """Each point's level is its number, by which its flow is found after the cut."""
        flow = np.sqrt(rivers.load / f32(0.0006)) - 1
        reach = np.minimum(greatest_near(ashore, 3), grid.depth)  # So that each meets the sea.
        lines = Isolines(rivers.points, rivers.starts, np.arange(len(flow), dtype=np.int32))
        lines = lines.cut(np.where((flow > 0) & (grid.at_points(reach, rivers.points) > 0), 0, -1))[0]
        width = self.nib * np.minimum(0.8 + 0.9 * flow[lines.level], 4)
        return inked(lines, width, 2.5 * (grid.at_points(ashore, lines.points) > 0), ink)

    def _border(self, grid: DensityGrid, ink: Floats) -> list[Paths]:
        world, camera = grid.scene.recording.world, grid.scene.camera
        if not grid.walled or world.boundary == "dish":
            return [
                inked(
                    grid.isolines(np.clip(1 + grid.depth, 0.5, 1.5), grid.depth + 1),
                    3 * self.nib,
                    3,
                    ink,
                )
            ]
        across, down = (np.array(world.size) * camera.scale / 2).tolist()
        neatline = Rect(-across, -down, across, down)
        return [
            inked(engraving.rules(neatline), 2 * self.nib, 3, ink),
            inked(engraving.minutes(neatline.grown(0.003), 0.03), 0.002, 3, ink),
            inked(engraving.rules(neatline.grown(0.006)), 1.5 * self.nib, 3, ink),
            inked(engraving.rules(neatline.grown(0.014)), 0.0016, 3, ink),
        ]


def _steps(fathoms: Floats) -> Floats:
    """From 0 to 7. Each whole number is the edge of a wash."""
    return np.sqrt(fathoms) * f32(0.7)


def _without_ponds(grid: DensityGrid, heights: Floats) -> Floats:
    ponds = (heights <= 0) & (patch_sizes(heights <= 0) < (_POND * grid.per_unit) ** 2)
    return np.where(ponds, f32(3e-5), heights)


STYLE = Relief
