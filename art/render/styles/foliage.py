"""An engraved garden: each trail is the stem of a plant, and a mask that they start from is gilded."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ...marks import Layer, Rect
from ...params import param
from ..burin import GOLD, IVORY, Burin, Places, tones_of
from ..gardens.beds import Bed, BedName
from ..gardens.flowers import FLOWERS, Head, bloom
from ..gardens.garden_inks import GardenInks
from ..gardens.initial import Face, Initial, Tooling
from ..gardens.plants import LEAVES, SPRAYS, Sprig
from ..style import GroundedStyle, Scene
from ..tracks import follow, lot

PlantName = Literal[
    "fern", "willow", "laurel", "oak", "myrtle",
    "tendril", "berry", "blossom", "bell",
    "aster", "dahlia", "peony", "camellia", "anemone", "lotus",
]  # fmt: skip
Number = Annotated[float, Field(ge=-100, le=100)]
_JOINTS, _LONGEST = 41, 0.4
_MAT, _OVER, _BLOOMS, _LETTER = 50.0, 60.0, 120.0, 130.0
"""Heights. Plants that break out of a mount lie over it."""
_SIZES = (1, 0.8, 0.66, 0.56, 0.48, 0.42, 0.36, 0.34, 0.3, 0.27)
"""Of the flowers of a bouquet. The smallest are buds."""
_FACES = {"gold": Face(GOLD, 0.68, 0.32), "ivory": Face(IVORY, 0.85, 0.42)}


class Foliage(GroundedStyle):
    ARRANGES: ClassVar = True

    name: Literal["foliage"]
    plants: list[PlantName] = param(
        "What each species grows as, from back to front.", min_length=1, max_length=40
    )
    stems: int = param("The most trails that are drawn; more individuals are sampled.", 1, 2000)
    leaf: float = param("The length of a leaf.", 0.01, 0.3, "canvas units")
    bed: BedName = param("Where plants grow: the whole `sheet`, or a framed window.")
    mat: Tooling = param("What is tooled in gold round a framed window.")
    bouquets: list[Annotated[list[Number], Field(min_length=3, max_length=3)]] = param(
        "Where flowers open along the stems, as [x, y, radius of the largest] from the middle.",
        unit="canvas units",
        max_length=40,
    )
    twofold: bool = param("Whether the garden's right half, with its bouquets, is turned to make the left.")
    face: Literal["gold", "ivory"] = param(
        "The finish of the mask, if the run starts from one. Against paper it is dark enamel instead."
    )
    scroll: float = param("The radius of the largest scrolls chased on the mask.", 0.005, 1, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        burin, tones, bed = Burin(), tones_of(scene.palette), Bed(self.bed, self.mat)
        seed, initial = scene.recording.recipe.seed, Initial.of(scene.recording, scene.camera)
        inks, paper = (
            GardenInks.of(tones, [plant in LEAVES for plant in self.plants], seed),
            self.ground == "paper",
        )
        self._grow(burin, scene, bed, initial, inks)
        if self.twofold:
            burin.repeat(np.negative)
        enamel = Face(inks.enamel, inks.tone(inks.enamel, 0.38), 0.6)
        if bed.mounted:
            quieter = 0.22 * (self.mat == "scrolls")
            dark = Face(inks.darkest, inks.tone(inks.darkest, 0.3), 0.38 - quieter / 2)
            mat = Face(IVORY, 1, 0.46 + quieter) if paper else dark
            band = enamel if paper else Face(GOLD, 0.5, 0.2)
            bed.mount(burin, scene.camera.frame, Face(inks.darkest, 0.1, 0), mat, band, _MAT)
        if initial:
            on_paper = paper and not bed.mounted
            if not on_paper:
                initial.shade(burin, 0.06, 0.7, _MAT - 1)
                initial.shade(burin, 0.008, 0.6, _LETTER)
            initial.cut(burin, enamel if on_paper else _FACES[self.face], self.scroll, _LETTER)
        return [Layer("paint", (burin.paths(tones),))] if burin.cuts else []

    def _grow(self, burin: Burin, scene: Scene, bed: Bed, initial: Initial | None, inks: GardenInks) -> None:
        recording, camera = scene.recording, scene.camera
        tracks = follow(recording, scene.frames, camera, self.stems, smoothing=12)
        lines = np.split(tracks.points @ (1, 1j), tracks.starts[1:-1])
        trails = np.array([_evenly(line, np.inf, 2 * _JOINTS) for line in lines])
        kinds = recording.individuals["species"][tracks.ids] % len(self.plants)
        flowering = np.isin(self.plants, list(FLOWERS))[kinds]
        near, vigour = (lot(recording, tracks.ids, f"foliage.{name}") for name in ("near", "vigour"))
        heads = dict(self._open(trails, flowering, initial, camera.frame))
        deepest = 0.34 if self.ground == "paper" and not bed.mounted else 0.22
        for i, trail in enumerate(trails):
            plant, ink, height = self.plants[kinds[i]], inks.plants[kinds[i]], kinds[i] + 1.5 * near[i]
            if i in heads:
                stem, over = trail[: heads[i][0] + 1], bed.mounted
            elif not flowering[i]:
                stem, over = self._prune(trail, bed, vigour[i], plant in SPRAYS, camera.frame)
            elif not self.bouquets:
                within = np.abs(trail) <= max(camera.subject - 1.2 * self.leaf, abs(trail[1]))
                stem, over = trail[: np.flatnonzero(within)[-1] + 1], False
            else:
                continue
            if len(stem) < 2 or (self.twofold and i not in heads and stem[-1].real < 0.01):
                continue
            if initial and plant in SPRAYS and initial.depth_at(stem[-1:]) > -1.5 * self.leaf:
                continue  # Beside the letter, only leaves.
            green, forward = (
                ink if plant in LEAVES else inks.stalk,
                0.45 * min(kinds[i] / 2, 1) + 0.55 * near[i],
            )
            # Filler sinks into the dark, and leaves a few sprays and the flowers' own leaves in the light.
            lightness = np.interp(forward**2, (0, 1), (deepest + 0.2 * (over or i in heads), 0.6))
            lift = _OVER if over else 0
            sprig = Sprig(
                stem=_evenly(stem, _LONGEST * (0.6 if over else 1), _JOINTS),
                size=self.leaf * (0.75 + 0.5 * vigour[i]),
                ink=ink,
                green=green,
                tone=inks.tone(green, lightness) * scene.exposure**0.3,
                height=lift + (min(height, 3) if flowering[i] else height),
                seed=f"{recording.recipe.seed}.{tracks.ids[i]}",
            )
            if flowering[i]:
                head = heads[i][1] if i in heads else Head(0.8 * self.leaf, near[i], 0, _BLOOMS + near[i])
                bloom(burin, FLOWERS[plant], sprig, head)
            else:
                (LEAVES | SPRAYS)[plant](burin, sprig)

    def _prune(self, trail: Places, bed: Bed, vigour: float, spray: bool, frame: Rect) -> tuple[Places, bool]:
        """A trail up to where it last leaves the bed or a bouquet's spray, and whether that is a spray."""
        inside = bed.depth_at(trail) > 0.03 * spray
        sprayed = np.zeros(len(trail), bool)
        if bed.mounted and vigour > 0.55:
            for x, y, size in self.bouquets:
                sprayed |= np.abs(trail - complex(x, y)) < abs(size) * (0.6 + 1.7 * vigour + 0.4 * spray)
            sprayed &= _clearance(trail, frame) > 0.06 + self.leaf
        last = np.flatnonzero(inside | sprayed).max(initial=-1)
        return trail[: last + 1], bool(sprayed[last] and bed.depth_at(trail[last]) < self.leaf)

    def _open(
        self, trails: Places, flowering: NDArray[np.bool_], initial: Initial | None, frame: Rect
    ) -> Iterator[tuple[int, tuple[int, Head]]]:
        """The trail, joint and head of each flower. The largest open first, nearest a bouquet's middle."""
        images = np.array([trails, -trails] if self.twofold else [trails])
        room = _clearance(trails, frame) + (0.1 if self.bed == "sheet" else -0.095)
        if initial:
            room = np.minimum(room, -initial.depth_at(images).max(axis=0) / 0.75)
        room[~flowering], room[:, :2] = -1, -1
        for rank, share in enumerate(_SIZES):
            for x, y, size in self.bouquets:
                radius = abs(size) * share
                away = np.where(room >= radius, np.abs(trails - complex(x, y)) / (abs(size) + 1e-9), np.inf)
                trail, joint = np.unravel_index(away.argmin(), away.shape)
                if away[trail, joint] > 1.6 + 0.1 * rank or radius < 0.2 * self.leaf:
                    continue
                shut = float(np.clip((0.037 - radius) / 0.008, 0, 1)) if rank > 1 else 0
                nod = 1.35 if shut else (0.45, 0.8, 0.35, 1.1)[rank % 4]
                head = Head(radius, nod, shut and 0.6 + 0.4 * shut, _BLOOMS - rank - trail / len(trails))
                yield int(trail), (int(joint), head)
                room = np.minimum(room, np.abs(images - trails[trail, joint]).min(axis=0) / 0.8 - radius)
                room[trail] = -1


def _evenly(line: Places, longest: float, joints: int) -> Places:
    """Evenly spaced joints along a line, or the end of a long one. One that never moved points up."""
    line = np.r_[line[0] + 1e-4j, line]
    along = np.r_[0, np.cumsum(np.abs(np.diff(line)))]
    return np.interp(np.linspace(max(along[-1] - longest, 0), along[-1], joints), along, line).astype(complex)


def _clearance(places: Places, frame: Rect) -> Any:
    x, y = places.real, places.imag
    return np.min([x - frame.left, frame.right - x, y - frame.top, frame.bottom - y], axis=0)


STYLE = Foliage
