"""Descent as a tree: every line of ancestors is a thread, and boughs are bundles of them."""

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import PetriError
from ...marks import Field, Floats, Layer, Paths
from ...params import param
from ...recording import NOBODY
from ...seeds import uniform
from ..backdrop import Land
from ..descent import descent_of
from ..grove import Plant, Stand, plant
from ..harmony import Harmony, harmony
from ..palette import SHADES, ramps
from ..strands import strands_of
from ..style import GroundedStyle, Scene
from ..tracks import lot
from ..tree import Habit, Tree
from ..veil import cover

f32 = np.float32
_HUES = 16
_FOLIAGE = 2.4
"""How many times over the twigs' ink would cover the box round their crown."""
_STRETCH = 1.2
"""The most that a tree is stretched to fill its frame."""


class _Drawn(NamedTuple):
    foliage: tuple[Paths, ...]
    wood: Paths


class Lineage(GroundedStyle):
    name: Literal["lineage"]
    threads: int = param("The most lines of descent that are drawn; more are sampled.", 1, 50_000)
    width: float = param("The usual width of a thread.", 1e-5, 0.02, "canvas units")
    trunk: float = param("The width of the bundle that they all come from.", 0, 0.2, "canvas units")
    habit: Habit
    stand: Stand
    buds: float = param("Half the width of the leaf that ends a thread; 0 for none.", 0, 0.02, "canvas units")
    hills: float = param("The strength of the hills that the trees stand on; 0 for none.", 0, 10)
    sun: float = param("The radius of the sun behind them; 0 for none.", 0, 0.5, "canvas units")
    inset: float = param("Empty ground round the tree.", 0, 0.4, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        if not (scene.recording.individuals["parents"] != NOBODY).any():
            raise PetriError(
                "The style lineage draws descent, and nobody in this recording has a parent. "
                "Use a system with births, such as piece=descent, and enough steps for them."
            )
        plants, frame = self._fitted(scene, self._plants(scene)), scene.camera.frame
        inks = harmony(scene.palette, self.on)
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        layers, nearer = [], np.zeros((1, 1), f32)

        def behind(density: Floats) -> Field:
            return Field(frame, np.exp(-density)[..., None])

        for one in plants:
            drawn = [self._drawn(scene, one, tree, inks) for tree in (one.crown, one.roots) if tree]
            wood = tuple(part.wood for part in drawn)
            boughs = sum(cover(paths, frame, 0.0008) for paths in wood) * f32(
                2.5 / scene.exposure / one.size**1.5
            )
            layers.append(Layer(medium, wood, behind(nearer)))
            nearer = nearer + boughs
            layers.append(
                Layer(medium, tuple(paths for part in drawn for paths in part.foliage), behind(nearer))
            )
            nearer = nearer + cover(drawn[0].foliage[0], frame, 0.003) * f32(4.5 / scene.exposure)
        if backdrop := self._backdrop(scene, plants, inks):
            layers.append(Layer(medium, backdrop, behind(nearer)))
        return layers[::-1]

    def _plants(self, scene: Scene) -> list[Plant]:
        recording = scene.recording
        key = (
            recording.fingerprint,
            self.threads,
            *self.habit.plain().values(),
            *self.stand.plain().values(),
        )
        if key not in _latest:
            _latest.clear()
            _latest[key] = plant(
                descent_of(recording, self.threads), self.habit, self.stand, recording.recipe.seed
            )
        return _latest[key]

    def _fitted(self, scene: Scene, plants: list[Plant]) -> list[Plant]:
        """On the canvas, which the whole stand fills whatever the window."""
        frame = scene.camera.frame.grown(-self.inset)
        points = _pairs(
            np.concatenate([tree.place for one in plants for tree in (one.crown, one.roots) if tree])
        )
        scale = (frame.width, frame.height) / np.maximum(np.ptp(points, axis=0), 1e-9)
        scale = np.minimum(scale, _STRETCH * scale.min())
        middle = (points.min(axis=0) + points.max(axis=0)) / 2 * scale
        if self.hills:  # In a landscape it stands low, and to one side.
            side = 0.4 * np.cos(np.pi * uniform(scene.recording.recipe.seed, "lineage.side"))
            middle += ((frame.width, frame.height) - np.ptp(points, axis=0) * scale) * (side, -0.3)
        return [one.moved(scale, -complex(*middle)) for one in plants]

    def _drawn(self, scene: Scene, one: Plant, tree: Tree, inks: Harmony) -> _Drawn:
        buried, ids = tree is one.roots, one.ids[: len(tree.tips)]
        since, until = _window(scene)
        shown = (tree.time >= since) & (tree.time <= until)
        rank = lot(scene.recording, ids, "lineage.depth").argsort().argsort()
        trunk = self.trunk * one.size * (-1 if buried else 1)
        starts, place, joint, thread, lane = strands_of(tree, shown, rank, trunk, self.width)
        points, heirs = _pairs(place), tree.heirs[joint]
        woody = np.clip(np.log(heirs / 2) / np.log(8 if buried else 40), 0, 1)
        width = (self.width * (0.6 + 0.8 * (rank[thread] * 0.754878 % 1) ** 2)).astype(f32)
        width[starts[:-1]] *= 0.4
        width[starts[1:] - 1] *= np.where(joint[starts[1:] - 1] == 0, 1, 0.2)
        # Light burns out sooner than ink, and distance pales both.
        strength = scene.exposure * (1 if self.on == "paper" else 0.72) * one.size**1.5
        colours, hue = self._colours(
            scene, ids, inks._replace(lead=inks.coolest, neighbour=inks.coolest) if buried else inks
        )
        shade = hue[thread] * SHADES + (woody * (SHADES - 1)).astype(np.int32)

        twigs = np.abs(tree.place - tree.place[tree.below])[tree.heirs == 1].sum()
        room = np.ptp(_pairs(tree.place[tree.tips]), axis=0).prod() * (0.3 if buried else 1)
        density = np.clip(_FOLIAGE * room / (self.width * twigs + 1e-9), 0.15, 3.5) * strength / one.size**0.7
        tone = density * (0.15 + 2.5 * lot(scene.recording, ids, "lineage.tone") ** 3)
        foliage = [Paths(points, starts, width, (tone[thread] * (1 - woody)).astype(f32), shade, colours)]
        if self.buds and not buried:
            ended = shown[tree.tips]
            size = one.size * self.buds * (0.3 + 1.3 * lot(scene.recording, ids[ended], "lineage.bud") ** 5)
            foliage.append(
                _leaves(tree, tree.tips[ended], size, 1.2 * strength, hue[ended] * SHADES, colours)
            )
        opacity = 1.7 * strength * woody * (1 + 0.7 * lane)
        if not self.habit.stalk:  # With no trunk, boughs come out of nothing.
            opacity *= np.clip(np.abs(place - tree.place[0]) / 0.05 - 0.2, 0, 1) ** 2
        wood = Paths(points, starts, width, opacity.astype(f32), shade, colours)
        return _Drawn(tuple(foliage), _where(wood, woody > 0))

    def _colours(self, scene: Scene, ids: NDArray[Any], inks: Harmony) -> tuple[Floats, NDArray[np.int32]]:
        """Ramps from each hue of twig to the wood, and each thread's hue: its colour's rank among them."""
        rows = scene.colours(self.on, ids)[1]
        rank = np.searchsorted(np.sort(rows), rows) / len(rows)
        hues = ramps(inks.lead[None], inks.neighbour[None])[:: SHADES // _HUES]
        season = 1.5 * uniform(scene.recording.recipe.seed, "lineage.season")
        return ramps(hues, inks.strongest[None]), (np.clip(1.9 * rank - season, 0, 0.999) * _HUES).astype(
            np.int32
        )

    def _backdrop(self, scene: Scene, plants: list[Plant], inks: Harmony) -> tuple[Paths, ...]:
        frame = scene.camera.frame
        marks: list[Paths] = []
        feet = [one.crown.place[0] + 0.3j * self.trunk * one.size * bool(one.roots) for one in plants]
        land = Land(feet, frame, scene.recording.recipe.seed)
        night, strength = self.on == "night", self.hills * scene.exposure
        if self.hills:
            marks.extend(land.hills(strength * (0.24 if night else 0.75), inks.coolest))
            marks.append(
                land.sky(strength * (0.33 if night else 0.25), inks.coolest if night else inks.warmest)
            )
        if self.sun:
            crowns = np.concatenate([one.crown.place for one in plants])
            colour = inks.strongest if night else inks.warmest
            marks.append(
                land.sun(self.sun, frame.grown(-0.07), crowns, (1.4 + 1.2 * night) * scene.exposure, colour)
            )
        return tuple(marks)


_latest: dict[Any, list[Plant]] = {}
"""A film asks for the same trees in every frame."""


def _window(scene: Scene) -> tuple[float, float]:
    """In steps. A film's window is a short trail, but a tree keeps its trunk."""
    since, until = scene.recording.steps[[scene.frames[0], scene.frames[-1]]].tolist()
    whole = scene.camera.shutter is not None or scene.frames[0] == 0 or since == until
    return 0 if whole else since, until


def _pairs(places: NDArray[Any]) -> Floats:
    return np.column_stack([places.real, places.imag]).astype(f32)


def _leaves(tree: Tree, tips: Any, size: Any, opacity: float, shade: Any, colours: Floats) -> Paths:
    """Each is a stroke that swells and comes to a point, and carries on from its twig."""
    way = np.exp(1j * np.angle(tree.place[tips] - tree.place[tree.below[tips]]))
    along = np.linspace(0, 9, 16)
    swell = 0.05 + 1.8 * np.sin(np.pi * along / 9)
    points = _pairs((tree.place[tips][:, None] + np.outer(size * way, along)).ravel())
    width, starts = np.outer(size, swell).ravel().astype(f32), np.arange(len(tips) + 1) * len(along)
    return Paths(points, starts, width, np.full(len(width), opacity, f32), shade.repeat(len(along)), colours)


def _where(paths: Paths, kept: NDArray[Any]) -> Paths:
    """Only the `kept` points, which are together in each path."""
    counts = np.diff(np.append(0, np.cumsum(kept))[paths.starts])
    kept = kept & (counts > 1).repeat(np.diff(paths.starts))
    starts = np.append(0, np.cumsum(counts[counts > 1]))
    return Paths(
        paths.points[kept], starts, paths.width[kept], paths.opacity[kept], paths.shade[kept], paths.colours
    )


STYLE = Lineage
