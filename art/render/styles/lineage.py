"""Descent as a tree: every line of ancestors is a thread, and boughs are bundles of them."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...errors import PetriError
from ...jit import kernel
from ...marks import Dots, Floats, Layer, Mark, Paths
from ...params import param
from ...recording import NOBODY
from ..descent import descent_of
from ..palette import SHADES, ramps
from ..style import GroundedStyle, Scene
from ..tracks import lot
from ..tree import Habit, Tree, grow
from ..triad import triad

f32 = np.float32
_HUES = 12
_TAPER = 0.56
"""A bough's width goes as its threads to this power."""
_COVER = 2.4
"""How many times over the strands of a bough cover it."""
_FOLIAGE = 0.75
"""The area that all the twigs' ink would cover, in square canvas units."""
_STRETCH = 1.25
"""The most that a tree is stretched to fill its frame."""
_SPACING = 0.003
"""The least between the points of a strand, in canvas units."""


class Lineage(GroundedStyle):
    name: Literal["lineage"]
    threads: int = param("The most lines of descent that are drawn; more are sampled.", 1, 50_000)
    width: float = param("The usual width of a thread.", 1e-5, 0.02, "canvas units")
    trunk: float = param("The width of the bundle that they all come from.", 0, 0.2, "canvas units")
    habit: Habit
    buds: float = param("The radius of the dot that ends a thread; 0 for none.", 0, 0.02, "canvas units")
    inset: float = param("Empty ground round the tree.", 0, 0.4, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        recording = scene.recording
        if not (recording.individuals["parents"] != NOBODY).any():
            raise PetriError(
                "The style lineage draws descent, and nobody in this recording has a parent. "
                "Use a system with births, such as piece=descent, and enough steps for them."
            )
        key = (recording.fingerprint, self.threads, tuple(self.habit.plain().values()))
        if key not in _latest:
            descent = descent_of(recording, self.threads)
            _latest.clear()
            _latest[key] = descent.tip, grow(descent, self.habit, recording.recipe.seed)
        ids, tree = _latest[key]
        tree = tree._replace(place=self._fitted(scene, tree.place))
        since, until = _window(scene)
        shown = (tree.time >= since) & (tree.time <= until)
        colours, hue = self._colours(scene, ids)
        medium: Literal["ink", "light"] = "ink" if self.on == "paper" else "light"
        marks: list[Mark] = [self._threads(scene, tree, ids, shown, colours, hue)]
        if self.buds:
            ended = np.flatnonzero(shown[tree.tips])
            size = self.buds * (0.35 + 1.3 * lot(recording, ids[ended], "lineage.bud") ** 5)
            centres, opacity = (
                _pairs(tree.place[tree.tips[ended]]),
                np.full(len(ended), 1.2 * scene.exposure, f32),
            )
            marks.append(Dots(centres, size.astype(f32), opacity, hue[ended] * SHADES, colours))
        return [Layer(medium, tuple(marks))]

    def _colours(self, scene: Scene, ids: NDArray[Any]) -> tuple[Floats, NDArray[np.int32]]:
        """Ramps from each hue of twig to the wood, and each thread's hue: its colour's rank among them."""
        inks = triad(scene.palette.on(self.on, len(scene.palette.colours)), scene.palette.ground(self.on))
        rows = scene.colours(self.on, ids)[1]
        rank = np.searchsorted(np.sort(rows), rows) / len(rows)
        hues = ramps(inks[1:2], inks[2:])[:: SHADES // _HUES][:_HUES]
        return ramps(hues, inks[:1]), (np.clip(3 * rank - 1.4, 0, 0.999) * _HUES).astype(np.int32)

    def _threads(
        self, scene: Scene, tree: Tree, ids: NDArray[Any], shown: NDArray[Any], colours: Floats, hue: Any
    ) -> Paths:
        """Each runs down from its tip, and merges into the wood when there are enough others to carry on."""
        depth, lane, girth, foot = (
            lot(scene.recording, ids, f"lineage.{name}") for name in ("depth", "lane", "width", "foot")
        )
        to_root = _COVER * self.trunk / self.width / len(ids)  # The share of threads that get so far.
        limit = len(ids) * (to_root / (depth + 1e-9)) ** (1 / (1 - _TAPER))
        joint, starts, thread = _strands(tree, shown, limit)
        up = np.abs(tree.place[joint] - tree.place[0])
        lanes = np.sin(2 * np.pi * lane[thread] + 6 * up)
        aside = 0.5 * self.trunk * lanes * (tree.heirs[joint] / len(ids)) ** _TAPER
        if self.habit.stalk:  # The foot spreads into roots.
            roots = 0.9 * np.exp(-up / 0.05) + 7 * girth[thread] ** 2 * np.exp(-up / 0.013)
            place = _laid_side_by_side(tree.place[joint], starts, aside) + roots * aside
            place += 0.02j * (foot[thread] - 0.3) * np.exp(-up / 0.02)
        else:
            place = _laid_side_by_side(tree.place[joint], starts, aside * (1 - 0.6 * np.exp(-up / 0.05)))
        wood = np.clip(np.log(tree.heirs[joint] / 2) / np.log(40), 0, 1)
        width = self.width * (0.6 + 0.8 * girth[thread] ** 2)
        width[starts[:-1]] *= 0.4
        width[starts[1:] - 1] *= 0.2
        twigs = np.abs(tree.place - tree.place[tree.below])[tree.heirs == 1].sum()
        foliage = np.clip(_FOLIAGE / (self.width * twigs + 1e-9), 0.3, 2.5) * (0.15 + 2.5 * lane[thread] ** 3)
        opacity = foliage * (1 - wood) + 1.7 * wood * (1 + 0.7 * lanes)
        opacity *= scene.exposure * (1 if self.on == "paper" else 0.72)  # Light burns out sooner than ink.
        shade = hue[thread] * SHADES + (wood * (SHADES - 1)).astype(np.int32)
        return Paths(_pairs(place), starts, width.astype(f32), opacity.astype(f32), shade, colours)

    def _fitted(self, scene: Scene, places: NDArray[Any]) -> NDArray[np.complex128]:
        """On the canvas, which the whole tree fills whatever the window."""
        frame = scene.camera.frame.grown(-self.inset)
        points = np.column_stack([places.real, places.imag])
        scale = (frame.width, frame.height) / np.maximum(np.ptp(points, axis=0), 1e-9)
        points -= (points.min(axis=0) + points.max(axis=0)) / 2
        return np.asarray(points * np.minimum(scale, _STRETCH * scale.min()) @ (1, 1j))


_latest: dict[Any, tuple[NDArray[np.int64], Tree]] = {}
"""A film asks for the same tree in every frame."""


def _window(scene: Scene) -> tuple[float, float]:
    """In steps. A film's window is a short trail, but a tree keeps its trunk."""
    since, until = scene.recording.steps[[scene.frames[0], scene.frames[-1]]].tolist()
    whole = scene.camera.shutter is not None or scene.frames[0] == 0 or since == until
    return 0 if whole else since, until


def _pairs(places: NDArray[Any]) -> Floats:
    return np.column_stack([places.real, places.imag]).astype(f32)


@kernel
def _strands(tree: Any, shown: Any, limit: Any) -> Any:
    """The joints of all strands, where each strand starts, and the thread of each joint.

    A strand ends on wood that is already drawn, once that has more heirs than its `limit`.
    """
    drawn = np.zeros(len(shown), np.bool_)
    joints, threads, starts = [0][:0], [0][:0], [0]
    for thread in range(len(limit)):
        at = tree.tips[thread]
        while at >= 0:
            ends = tree.below[at] < 0 or (drawn[at] and tree.heirs[at] > limit[thread])
            fresh = len(joints) == starts[-1]
            if shown[at] and (ends or fresh or abs(tree.place[at] - tree.place[joints[-1]]) > _SPACING):
                joints.append(at)
                threads.append(thread)
            drawn[at] = True
            at = -1 if ends else tree.below[at]
        if len(joints) == starts[-1] + 1:
            joints.pop()
            threads.pop()
        elif len(joints) > starts[-1]:
            starts.append(len(joints))
    return np.array(joints), np.array(starts), np.array(threads)


@kernel
def _laid_side_by_side(place: Any, starts: Any, aside: Any) -> Any:
    """Strands moved `aside` from the middle of their boughs. They ease out of a bough at each fork."""
    moved = place.copy()
    for strand in range(len(starts) - 1):
        offset, last = 0j, starts[strand + 1] - 1
        for i in range(last, starts[strand] - 1, -1):
            along = place[max(i - 1, starts[strand])] - place[min(i + 1, last)]
            wanted = 1j * along / (abs(along) + 1e-12) * aside[i]
            offset += (wanted - offset) * (
                1 if i == last else 1 - np.exp(-abs(along) / (0.004 + 3 * abs(offset)))
            )
            moved[i] += offset
    return moved


STYLE = Lineage
