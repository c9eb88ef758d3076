"""An engraved garden: each trail is the stem of a plant, and a mask that they start from is gilded."""

from itertools import cycle
from typing import Any, ClassVar, Literal

import numpy as np

from ...marks import Layer
from ...params import param
from ...seeds import uniform
from ..burin import TONES, Burin, Places, tones_of
from ..colour import to_oklab
from ..initial import Face, Initial
from ..plants import FLOWERS, PLANTS, SPRAYS, PlantName, Sprig
from ..style import GroundedStyle, Scene
from ..tracks import follow, lot

_JOINTS, _LONGEST, _EDGE = 41, 1.0, 0.05
_GOLD, _COOL, _DULL = (0.73, 0.015, 0.13), 0.025, 0.085
"""In OKLab: a colour, the most redness of a leaf, and the least chroma of a petal."""
_LETTER = 50.0
"""The height of the mask: above every plant, unless that is lifted over it."""
_DISC = np.sqrt(np.arange(60) / 60) * np.exp(2.399963j * np.arange(60))


class Foliage(GroundedStyle):
    ARRANGES: ClassVar = True

    name: Literal["foliage"]
    plants: list[PlantName] = param(
        "What each species grows as, from back to front.", min_length=1, max_length=40
    )
    stems: int = param("The most trails that are drawn; more individuals are sampled.", 1, 2000)
    leaf: float = param("The length of a leaf.", 0.01, 0.3, "canvas units")
    flower: float = param("The radius of the largest flowers.", 0.005, 0.3, "canvas units")
    face: Literal["gold", "ivory", "enamel"] = param("The finish of the mask, if the run starts from one.")
    scroll: float = param("The radius of the largest scrolls chased on the mask.", 0.005, 1, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        recording, burin, tones = scene.recording, Burin(), tones_of(scene.palette)
        tracks = follow(recording, scene.frames, scene.camera, self.stems, smoothing=12)
        stems = np.array([_evenly(line) for line in np.split(tracks.points @ (1, 1j), tracks.starts[1:-1])])
        kinds = recording.individuals["species"][tracks.ids] % len(self.plants)
        plants = [self.plants[kind] for kind in kinds]
        near, vigour = (lot(recording, tracks.ids, f"foliage.{name}") for name in ("near", "vigour"))
        gilt, enamel, green, inks = self._inks(scene)
        if initial := Initial.of(recording, scene.camera):
            gold = Face(gilt, 0.65, 0.2)
            faces = {
                "gold": gold,
                "ivory": Face(len(scene.palette.colours), 0.84, 0.36),
                "enamel": Face(enamel, 0.39, 0.76) if enamel != gilt else gold,
            }
            initial.cut(burin, gilt, faces[self.face], self.scroll, _LETTER)
        flowers = np.isin(plants, FLOWERS)
        tips, frame = stems[:, -1], scene.camera.frame
        sides = [
            tips.real - frame.left,
            frame.right - tips.real,
            tips.imag - frame.top,
            frame.bottom - tips.imag,
        ]
        clear = np.full(len(tips), np.inf) if scene.camera.period else np.min(sides, axis=0) - _EDGE
        heads, crowns = _open(tips, flowers * vigour, clear, self.flower, initial)
        # Leaves are paler on paper, and dark ones must not sink into the night.
        lift = (
            np.full(len(tones), 0.08)
            if self.ground == "paper"
            else np.maximum(0.5 - to_oklab(tones)[:, TONES // 2, 0], 0) * 0.6
        )
        for i in np.flatnonzero(~flowers | (heads > 0)):
            stem, ink, height = stems[i], inks[kinds[i]], kinds[i] + 1.5 * near[i]
            twines = (
                plants[i] in SPRAYS
                and ink != gilt
                and near[i] > 0.75
                and initial
                and initial.depth.max() > self.leaf / 2
            )
            if initial and twines and (outside := initial.depth_at(stem) < 0)[: _JOINTS // 2].any():
                # It comes out from behind the letter, and passes in front of any stroke that it meets later.
                stem, height = _evenly(stem[outside.argmax() :]), height + _LETTER
            sprig = Sprig(
                stem=stem,
                size=self.leaf * (0.7 + 0.6 * vigour[i]),
                head=heads[i],
                ink=ink,
                green=green if flowers[i] or plants[i] in SPRAYS else ink,
                gold=gilt,
                tone=(0.42 + 0.22 * near[i] + lift[ink] * (not flowers[i])) * scene.exposure**0.3,
                height=height,
                shadow=initial.shadow_at if initial else lambda _: 0,
                crown=crowns[i],
                seed=f"{recording.recipe.seed}.{tracks.ids[i]}",
            )
            PLANTS[plants[i]](burin, sprig)
        return [Layer("paint", (burin.paths(tones),))]

    def _inks(self, scene: Scene) -> tuple[int, int, int, list[int]]:
        """The ink nearest to gold, one for enamel, one for stalks, and one for each plant.

        Leaves take the darkest and the cool colours. Flowers and fruit take the warm ones, and ivory or gold.
        """
        lab = to_oklab(scene.palette.on("paper", len(scene.palette.colours)))
        gilt, ivory = int(np.linalg.norm(lab - _GOLD, axis=1).argmin()), len(lab)
        darkest, *others = np.argsort(lab[:, 0], kind="stable").tolist()
        cool = [ink for ink in others if ink != gilt and lab[ink, 1] < _COOL]
        warm = [ink for ink in others if ink not in (gilt, *cool) and np.hypot(*lab[ink, 1:]) > _DULL]
        leaves = cycle([darkest, *cool, *cool[::-1]])
        pale = [gilt] if self.ground == "paper" else [ivory] if warm else [ivory, gilt]
        petals = np.array([*warm, *pale])
        order = np.argsort(uniform(scene.recording.recipe.seed, "foliage.petals", petals))
        blooms = cycle(petals[order].tolist())
        inks = [
            gilt if plant == "tendril" else next(blooms if plant in FLOWERS + SPRAYS else leaves)
            for plant in self.plants
        ]
        return gilt, (warm or [darkest if self.ground == "paper" else gilt])[0], (cool or [darkest])[0], inks


def _evenly(line: Places) -> Places:
    """Evenly spaced joints along a trail, or the end of a long one. One that never moved points up."""
    line = np.r_[line[0] + 1e-4j, line]
    along = np.r_[0, np.cumsum(np.abs(np.diff(line)))]
    joints = np.linspace(max(along[-1] - _LONGEST, 0), along[-1], _JOINTS)
    return np.interp(joints, along, line).astype(np.complex128)


def _open(tips: Places, vigour: Any, clear: Any, largest: float, initial: Initial | None) -> tuple[Any, Any]:
    """The radius and height of each flower.

    The most vigorous open first, and widest. The rest shrink to fit beside them and within `clear`, or stay
    shut, as do any that would hide the letter or be hidden by it.
    """
    radii, heights = np.zeros(len(tips)), np.zeros(len(tips))
    for one in np.argsort(-vigour, kind="stable")[: np.count_nonzero(vigour)]:
        rank = np.count_nonzero(radii)
        wanted = largest * (0.3 + 0.7 * 0.8**rank)
        room = (np.abs(tips - tips[one]) / 0.75 - radii)[radii > 0].min(initial=clear[one])
        radius, height = min(wanted, room), _LETTER - 1 - rank / len(tips)
        covered = (initial.depth_at(tips[one] + radius * _DISC) > 0).mean() if initial else 0
        if initial and covered * radius**2 < 0.35 * initial.depth.max() ** 2:
            height += 2 * _LETTER
        elif covered > 0.12:
            continue
        if radius > 0.7 * wanted and covered < 0.33:
            radii[one], heights[one] = radius, height
    return radii, heights


STYLE = Foliage
