"""The last moment as bead embroidery: each species is a tier of petals, outlined and filled row by row."""

import math
from collections.abc import Iterator
from itertools import count, islice
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...marks import Layer
from ...params import param
from ...seeds import uniform
from ..beading.lustre import GLASS, STONE, Strung, circle, shadows, shining
from ..beading.motifs import Sewing, Wedge, depth_of, distance_to, places, summits, without_slivers
from ..beading.panel import Panel, Row, rosette
from ..beading.stuffs import FINISHES, Stuff, stuffs_of
from ..beading.tiers import Shape, drop, petals, tiers_of
from ..colour import from_oklab
from ..style import GroundedStyle, Scene
from ..tracks import follow

Array = NDArray[Any]
_MOST_INDIVIDUALS = 100_000
_MOST_TIERS, _FILLERS = 5, 2
_STONES = 0.0115, 0.032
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
_CORES: dict[Stuff, Stuff] = {"pearl": "accent", "gold": "accent", "bright": "pearl", "accent": "gold"}
_SEAM = 0.8
"""Half the space between two motifs, in beads' radii."""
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
                meshes += [shadows(beads, 0.06 * cloth, 0 if large else 0.32), shining(beads)]
        return [Layer("solid", tuple(meshes))]

    def _worked(self, scene: Scene, size: float) -> Iterator[Run]:
        tracks = follow(scene.recording, scene.frames[-1:], scene.camera, _MOST_INDIVIDUALS)
        start: Any = scene.recording.recipe.start
        fold = start.get("fold", 1) if start.get("fold", 1) > 2 else self.panel.sides
        wedge, grid = Wedge(math.gcd(fold, self.panel.sides)), places()
        room, sewing = self.panel.room(grid, size), Sewing(wedge)
        motifs: list[tuple[Array, Stuff]] = []
        species = scene.recording.individuals["species"][tracks.ids]
        for region, stuff in self._tiers(tracks.points @ (1, 1j), species, fold, size, room):
            depth = depth_of(region & (room > 2 * _SEAM * self.bead))
            depth = without_slivers(depth, 2.6 * self.bead)
            motifs.append((depth, stuff))
            room = np.minimum(room, depth_of(depth <= 0))
        jewelled = range(len(motifs) - self.jewels)[::-2]
        for depth, stuff in (motifs[number] for number in jewelled):
            for summit, height in summits(depth, wedge):
                if (radius := min(0.58 * height, 0.028)) > _STONES[0]:
                    yield from self._set(summit, radius, _GEMS.get(stuff, "accent"), sewing)
        for number in range(_FILLERS):  # The largest spaces that are left take a leaf or a stone.
            spot = np.argmax(np.where(wedge.holds(grid), room, 0))
            radius = float(room.flat[spot]) - 2 * _SEAM * self.bead
            copies = wedge.distinct(grid.flat[spot], 1.7 * radius)
            if radius > _STONES[1] and not number:
                region = np.any([drop(grid, copy, min(0.97 * radius, 0.05)) for copy in copies], axis=0)
                motifs.append((depth_of(region & (room > 0)), "gold"))
                room = np.minimum(room, depth_of(~region))
            elif radius > _STONES[0]:
                radius = min(radius, 0.02)
                yield from self._set(copies[0], radius, "pearl" if number else "bright", sewing)
                room = np.minimum(room, distance_to(copies) - radius)
        for number, (depth, stuff) in enumerate([*motifs, (room.clip(0), "cloth")]):
            for run in self._rows(depth, stuff, number not in jewelled, sewing):
                ahead = None if run.ahead is None else wedge.copies(run.ahead).ravel()
                yield run._replace(at=wedge.copies(run.at).ravel(), ahead=ahead)

    def _tiers(
        self, colony: Array, species: Array, fold: int, size: float, room: Array
    ) -> Iterator[tuple[Array, Stuff]]:
        """The cells of each tier, which is shrunk until the border cuts none of its petals."""
        bearings, grid = -np.pi / 2 + np.pi / fold * np.arange(2), places()
        edges = self.panel.edge(bearings, size)
        beyond = grid[::4, ::4][
            (room < 2 * _SEAM * self.bead)[::4, ::4] & (np.abs(grid[::4, ::4]) > edges.min() / 2)
        ]
        for tier in islice(tiers_of(colony, species, fold, bearings[edges.argmax()]), _MOST_TIERS):
            rims = self.panel.edge(tier.bearing + 2 * np.pi / fold * np.arange(fold), size)
            rims += (edges.mean() - rims) * (1 - tier.tip**2)
            for _ in range(12):
                rims *= 0.975 if petals(beyond, tier, self.petal, rims).any() else 1
            yield petals(grid, tier, self.petal, rims), self.stuffs[tier.species % len(self.stuffs)]

    def _set(self, centre: complex, radius: float, stuff: Stuff, sewing: Sewing) -> Iterator[Run]:
        """A stone in its setting, and its copies."""
        centres = sewing.wedge.distinct(centre, 2 * radius)
        np.minimum(sewing.free, distance_to(centres) - radius, out=sewing.free)
        setting = Row(radius=max(_FINE * self.bead, 0.002), stuffs=["gold"])
        stone = Row(radius=max(radius - 2 * setting.radius, 0.002), stuffs=[stuff])
        return (Run(*run) for copy in centres for run in rosette(copy, [stone, setting]))

    def _bands(self, stuff: Stuff, deepest: float) -> Iterator[tuple[Stuff, float, float]]:
        """The stuff, radius and change of lightness of each row, from the edge. A large petal has a core."""
        for own in (stuff, _CORES.get(stuff, stuff)):
            radius, step = self.bead * _SIZES.get(own, 1), _SHADING.get(own, 0)
            if own not in _EDGING:
                yield from ((own, radius, step * (abs(row % 6 - 3) - 1.5)) for row in count())
            rows = 2 if own in FINISHES else 4
            cored = own == stuff and deepest > (2 * rows + 6) * self.bead
            yield "gold" if own == "pearl" else _EDGING[stuff], _FINE * self.bead, 0
            yield from (
                (own, radius, step * (0.7 * min(row, 4) - 1.1)) for row in (range(rows) if cored else count())
            )

    def _rows(self, depth: Array, stuff: Stuff, inlaid: bool, sewing: Sewing) -> Iterator[Run]:
        inward, deepest, sewn_rows = 0.0, depth.max(), []
        for own, radius, paler in self._bands(stuff, deepest * inlaid):
            if inward + 0.8 * radius > deepest:
                break
            barrels = own != "pearl" and radius > _FINE * self.bead
            at, ahead = sewing.wedge.row(
                depth, inward + 0.9 * radius, 2 * radius * (_SHORT if barrels else 1)
            )
            at = sewing.wedge.settled(at, radius)
            sewn = sewing.sew(at, radius, 0.55 if barrels else 0.3)
            yield Run(at[sewn], radius, own, ahead[sewn] if barrels else None, paler)
            sewn_rows.append((inward, own, paler))
            inward += 1.92 * radius
        for radius in self.bead * np.array(
            [0.9, 0.7, 0.5]
        ):  # Smaller beads stop the gaps, each like its row.
            at, depths = sewing.gaps(depth, 0.7 * radius)
            at = sewing.wedge.settled(at, radius)
            row = np.where(
                sewing.sew(at, radius, 0.35), np.searchsorted([each[0] for each in sewn_rows], depths), 0
            )
            for number, (_, own, paler) in enumerate(sewn_rows, 1):
                yield Run(at[row == number], radius, own, None, paler)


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
