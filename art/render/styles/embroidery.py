"""The last moment as bead embroidery: each species is a tier of petals, outlined and filled row by row."""

import math
from collections.abc import Iterator
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...marks import Layer
from ...params import param
from ...seeds import uniform
from ..colour import from_oklab
from ..lustre import GLASS, STONE, Strung, circle, shadows, shining
from ..motifs import Sewing, Wedge, depth_of, places
from ..panel import Panel, Row, rosette
from ..stuffs import FINISHES, Stuff, stuffs_of
from ..style import GroundedStyle, Scene
from ..tiers import Shape, drop, petals, tiers_of
from ..tracks import follow

Array = NDArray[Any]
_MOST_INDIVIDUALS = 100_000
_MOST_TIERS, _FILLERS = 5, 2
_STONES = 0.0105, 0.03
"""The least and greatest radius of a space that takes a stone."""
_EDGING: dict[Stuff, Stuff] = {
    "bright": "gold",
    "accent": "pearl",
    "pearl": "gold",
    "dark": "gold",
    "gold": "pearl",
}
_GEMS: dict[Stuff, Stuff] = {"gold": "bright", "pearl": "bright", "accent": "pearl", "bright": "accent"}
"""The stone that a petal takes."""
_SIZES = {"pearl": 1.05, "gold": 0.92, "dark": 0.9, "cloth": 0.85}
_SHADING = {"bright": 0.085, "accent": 0.085, "dark": 0.04, "cloth": 0.025}
"""The step in lightness from row to row."""
_FINE = 0.74
"""The size of the beads of an outline."""
_SHORT = 0.8
"""A seed bead's length along its thread, over its width."""


class Run(NamedTuple):
    """Like beads. Places and directions are complex numbers."""

    at: Array
    radius: float
    stuff: Stuff
    ahead: Array | None = None
    """Along the thread, for seed beads. Others are round."""
    paler: float = 0


class Embroidery(GroundedStyle):
    GROWS: ClassVar[bool] = False
    ARRANGES: ClassVar[bool] = True

    name: Literal["embroidery"]
    bead: float = param("The radius of a seed bead.", 0.002, 0.02, "canvas units")
    petal: Shape
    jewels: int = param("Every other tier is set with stones, from this many inside the outermost.", 0, 6)
    stuffs: list[Stuff] = param("What each species is worked in.", min_length=1, max_length=256)
    panel: Panel

    def layers(self, scene: Scene) -> list[Layer]:
        panel, size = self.panel, self.panel.size_within(float(np.clip(scene.camera.subject, 0.2, 0.44)))
        runs = [Run(at, radius, stuff) for at, radius, stuff in panel.trimmings(size)]
        runs += self._worked(scene, size)
        colours, frame = stuffs_of(scene.palette, panel.cloth), scene.camera.frame
        middle = complex(frame.left + frame.right, frame.top + frame.bottom) / 2 - panel.middle(size)
        cloth = from_oklab(colours["cloth"] - (0.09, 0, 0))
        meshes = [panel.woven(size, cloth, middle)]
        for large in (False, True):
            if chosen := [run for run in runs if len(run.at) and (run.radius > 0.008) == large]:
                beads = _strung(chosen, colours, middle, 64 if large else 24, scene)
                meshes += [shadows(beads, 0.06 * cloth), shining(beads)]
        return [Layer("solid", tuple(meshes))]

    def _worked(self, scene: Scene, size: float) -> Iterator[Run]:
        tracks = follow(scene.recording, scene.frames[-1:], scene.camera, _MOST_INDIVIDUALS)
        start: Any = scene.recording.recipe.start
        fold = start.get("fold", 1) if start.get("fold", 1) > 2 else self.panel.sides
        wedge, grid = Wedge(math.gcd(fold, self.panel.sides)), places()
        bearings = -np.pi / 2 + np.pi / fold * np.arange(2)
        rims = self.panel.edge(bearings, size)
        species = scene.recording.individuals["species"][tracks.ids]
        room, sewing = self.panel.room(grid, size), Sewing(wedge)
        seam = 0.8 * self.bead
        motifs: list[tuple[Array, Stuff]] = []
        for tier in list(tiers_of(tracks.points @ (1, 1j), species, fold, bearings[rims.argmax()]))[
            :_MOST_TIERS
        ]:
            rim = np.interp(tier.tip**2, (0, 1), (rims.mean(), self.panel.edge(np.array(tier.bearing), size)))
            region = petals(grid, tier, self.petal, fold, 0.97 * float(rim)) & (room > 2 * seam)
            motifs.append((depth_of(region), self.stuffs[tier.species % len(self.stuffs)]))
            room = np.minimum(room, depth_of(~region))
        jewelled = range(len(motifs))[-1 - self.jewels :: -2]
        for number in range(_FILLERS):  # The largest spaces that are left take a leaf or a stone.
            spot = np.argmax(np.where(wedge.holds(grid), room, 0))
            radius = float(room.flat[spot]) - 2 * seam
            if radius < _STONES[0]:
                break
            copies = wedge.copies(wedge.settled(grid.flat[[spot]], 1.7 * radius)).ravel()
            if radius > _STONES[1]:
                region = np.any(
                    [drop(grid, copy, 1.3 * radius) for copy in np.unique(copies.round(5))], axis=0
                ) & (room > 2 * seam)
                motifs.append((depth_of(region), self.stuffs[number % len(self.stuffs)]))
                room = np.minimum(room, depth_of(~region))
            else:
                radius = min(radius, 0.022)
                yield from self._set(copies, radius, "pearl" if number % 2 else "bright")
                room = np.minimum(room, _distance(grid, copies) - radius)
        for number, (depth, stuff) in enumerate([*motifs, (room.clip(0), "cloth")]):
            spot = np.argmax(np.where(wedge.holds(grid), depth, 0))
            if number in jewelled and (radius := min(0.56 * depth.flat[spot], 0.032)) > 1.4 * _STONES[0]:
                copies = wedge.copies(wedge.settled(grid.flat[[spot]], 2 * radius)).ravel()
                yield from self._set(copies, radius, _GEMS.get(stuff, "accent"))
                np.minimum(sewing.free, _distance(grid, copies) - radius + 0.001, out=sewing.free)
            for run in self._rows(depth, stuff, sewing):
                ahead = None if run.ahead is None else wedge.copies(run.ahead).ravel()
                yield run._replace(at=wedge.copies(run.at).ravel(), ahead=ahead)

    def _set(self, centres: Array, radius: float, stuff: Stuff) -> Iterator[Run]:
        """Stones in their settings."""
        setting = Row(radius=max(_FINE * self.bead, 0.002), stuffs=["gold"])
        stone = Row(radius=max(radius - 2 * setting.radius, 0.002), stuffs=[stuff])
        return (
            Run(*run) for centre in np.unique(centres.round(5)) for run in rosette(centre, [stone, setting])
        )

    def _rows(self, depth: Array, stuff: Stuff, sewing: Sewing) -> Iterator[Run]:
        inward, deepest, filling = 0.0, depth.max(), self.bead * _SIZES.get(stuff, 1)
        for number in range(1000):
            edging = number == 0 and stuff in _EDGING
            own, radius = (_EDGING[stuff], _FINE * self.bead) if edging else (stuff, filling)
            if inward + 0.8 * radius > deepest:
                break
            short = 1 if own == "pearl" or edging else _SHORT
            at, ahead = sewing.wedge.row(depth, inward + 0.9 * radius, 2 * radius * short)
            at = sewing.wedge.settled(at, radius)
            sewn = sewing.sew(at, radius, 0.45 if short == 1 else 0.72)
            paler = _SHADING.get(own, 0) * (
                abs(number % 6 - 3) - 1.5 if own == "cloth" else min(number, 5) * 0.62 - 1.6
            )
            yield Run(at[sewn], radius, own, None if short == 1 else ahead[sewn], paler)
            inward += 1.92 * radius
        for share in (0.95, 0.72, 0.5):
            at = sewing.wedge.settled(sewing.gaps(depth, 0.8 * share * filling), share * filling)
            yield Run(at[sewing.sew(at, share * filling, 0.25)], share * filling, stuff)


def _distance(grid: Array, centres: Array) -> Array:
    return np.asarray(np.min([np.abs(grid - centre) for centre in np.unique(centres.round(5))], axis=0))


def _strung(
    runs: list[Run], colours: dict[Stuff, Array], middle: complex, spokes: int, scene: Scene
) -> Strung:
    around = circle(spokes) @ (1, 1j)
    outlines, tints, finishes = [], [], []
    for run in runs:
        reach = np.ones((len(run.at), 1))
        if run.ahead is not None:  # A short barrel.
            own = around * run.ahead.conj()[:, None]
            reach = (np.abs(own.real / _SHORT) ** 2.9 + np.abs(own.imag) ** 2.9) ** (-1 / 2.9) * 0.97
        outlines.append(run.radius * reach * around)
        tints.append(np.tile(colours[run.stuff] + (run.paler, 0, 0), (len(run.at), 1)))
        finishes.append(np.full(len(run.at), FINISHES.get(run.stuff, STONE if run.radius > 0.008 else GLASS)))
    at, edges = np.concatenate([run.at for run in runs]) + middle, np.concatenate(outlines)
    tone = 0.84 + 0.3 * uniform(scene.recording.recipe.seed, "embroidery.tone", np.arange(len(at)))
    return Strung(
        np.c_[at.real, at.imag],
        np.stack([edges.real, edges.imag], axis=-1),
        from_oklab(np.concatenate(tints)) * tone[:, None] * scene.exposure,
        np.concatenate(finishes),
    )


STYLE = Embroidery
