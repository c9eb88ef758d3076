"""Descent as a tree in sumi ink. Every fork is a birth, and the living are the blossom."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

import numpy as np

from ...draw import (
    NOBODY,
    SHADES,
    Amounts,
    BreathingStyle,
    Field,
    Floats,
    Ground,
    Integers,
    Layer,
    Mark,
    PaperTexture,
    PathBuilder,
    Paths,
    PetriError,
    Reals,
    Scene,
    SeededRandom,
    Wash,
    blends,
    eased,
    from_oklab,
    mount_around,
    param,
    rows_of,
    to_oklab,
)
from .air import SHELL, SOOT, Air, backdrop, foot_mist
from .blossom import Blossom
from .kinds import KINDS, KindName
from .pedigree import pedigree
from .stand import Stand, nearness, placed, plant
from .sumi import Sumi
from .sway import Swaying
from .tree import Buds

_SOAKING = 0.05
"""The share of the run."""
_BEYOND = 0.4
"""The share of the blossom that the trees in the mist have."""


class Lineage(BreathingStyle):
    CYCLE = 5

    name: Literal["lineage"]
    kind: KindName = param("The tree: how it grows and what it bears.")
    stand: Stand
    air: Air
    wind: float = param("How far the twigs stream away to the right.", 0, 2)
    blossoms: int = param("The most of the living that are drawn, at a scale of 1.", 10, 20_000)
    mirror: bool = param("Swap left and right.")

    @property
    def on(self) -> Ground:
        return "paper"

    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        if not (scene.recording.individuals["parents"] != NOBODY).any():
            raise PetriError(
                "The style lineage draws descent, and nobody in this recording has a parent. "
                "Use a system with births, such as piece=descent, and enough steps for them."
            )
        frame, random = scene.camera.frame, SeededRandom(scene.recording.recipe.seed, "lineage")
        texture, root = PaperTexture(frame, random), placed(frame, self.stand.root)
        sumi, buds = self._planted(scene, self.stand, self.blossoms, random)
        foot = root if self.stand.rooted else None
        shown = foot_mist(texture, foot)
        dry, wet = (builder.paths(SOOT[None]) for builder in (sumi.dry, sumi.wet))
        dry, wet = (_fainter(one, texture.at(shown, one.points @ (1, 1j))) for one in (dry, wet))
        wood = texture.cover(wet)
        # Blossom keeps behind the great limbs, which would else seem severed.
        hidden = (buds.depth > 0.3 * self.stand.scale - 0.2) | (
            texture.at(texture.blurred(wood, 0.005), buds.at) > 0.55
        )
        (far_white, far), (near_white, near) = (
            self._blossom(scene, rows_of(buds, chosen), self.stand.scale) for chosen in (hidden, ~hidden)
        )
        far_white, far = (
            _fainter(one, np.exp(-2.5 * texture.at(wood, one.points @ (1, 1j)))) for one in (far_white, far)
        )
        foliage = 1 - np.exp(-texture.cover(far_white, near_white))
        tree = np.maximum(foliage, 1 - np.exp(-texture.cover(dry) - wood))
        behind = backdrop(texture, self.air, tree, self._beyond(scene, texture), buds.at, foot)
        haze, bleeding = self._bleeding(scene, texture, foliage)
        moonlit = replace(_fainter(wet, 1.1 * self.air.dark), colours=SHELL[None])
        fine, coarse = texture.grain(0.26), texture.grain(0.75)
        still = [
            Layer("ink", (behind,), fine),
            Layer("light", (haze, far_white, moonlit), coarse),
            Layer("ink", (bleeding, far, dry, _fainter(wet, 0.3)), coarse),
            Layer("light", (near_white,), coarse),
            Layer("ink", (near,), fine),
        ]
        if self.mirror:
            still = [replace(layer, marks=tuple(map(_mirrored, layer.marks))) for layer in still]
            root = -root.conjugate()
        swaying, margin = (
            [Swaying(layer, root) for layer in still],
            mount_around(frame, scene.palette.ground("paper")),
        )
        return lambda phase: [*(layer.at(phase) for layer in swaying), margin]

    @property
    def _pigment(self) -> float:
        bloom = KINDS[self.kind].bloom
        return bloom.pigment * (self.air.blush if bloom.is_flower else 1)

    def _planted(
        self, scene: Scene, stand: Stand, blossoms: float, random: SeededRandom
    ) -> tuple[Sumi, Buds]:
        recording, frames = scene.source, scene.source_frames
        most = blossoms * KINDS[self.kind].habit.plenty / stand.scale**2.1
        family = pedigree(recording, int(recording.steps[frames[-1]]), max(int(most), 2))
        return plant(
            stand,
            family,
            KINDS[self.kind].habit,
            self.wind,
            scene.camera.frame,
            random,
            partial(_grown, scene),
        )

    def _blossom(self, scene: Scene, buds: Buds, scale: float) -> tuple[Paths, Paths]:
        """Its shell white, and its colour."""
        recording, bloom, white, colour = (
            scene.recording,
            KINDS[self.kind].bloom,
            PathBuilder(),
            PathBuilder(),
        )
        if len(buds.ids):
            traits = recording.individuals["birth"][buds.ids], scene.palette_colours("paper", buds.ids)[1]
            youth, tint = (np.searchsorted(np.sort(one), one) / len(one) for one in traits)
            blossom = Blossom(bloom, buds, scale, eased(4 * youth - 2.8), self.wind, recording.recipe.seed)
            near, grown = nearness(buds.depth), _grown(scene, traits[0])
            strength = scene.exposure * self._pigment * near**0.7 * grown
            blossom.paint(white, colour, near * grown, strength, 1 + (SHADES - 1) * tint)
        pale, deep = _tints(scene)
        return white.paths(SHELL[None]), colour.paths(np.r_[[SOOT], blends(pale[None], deep[None])])

    def _beyond(self, scene: Scene, texture: PaperTexture) -> Floats:
        """The silhouette of the same family, grown again in the distance."""
        if self.stand.root[1] < 0.9 or self.stand.root[0] < 0:  # A bough has only sky behind it.
            return np.zeros(texture.places.shape, np.float32)
        stand = self.stand.beyond()
        sumi, buds = self._planted(
            scene, stand, _BEYOND * self.blossoms, SeededRandom(texture.random.seed, "lineage.beyond")
        )
        wood = (builder.paths(SOOT[None]) for builder in (sumi.dry, sumi.wet))
        return 1 - np.exp(-texture.cover(*wood, _fainter(self._blossom(scene, buds, stand.scale)[0], 0.4)))

    def _bleeding(self, scene: Scene, texture: PaperTexture, foliage: Floats) -> tuple[Wash, Wash]:
        """The blossom's white and its colour, where they have run into wet paper."""
        mass = texture.blurred(foliage, 0.024)
        mass /= max(float(np.quantile(mass, 0.96)), 0.02)
        cloud = texture.puddle(
            "cloud", 1.3 * mass + 0.75 * texture.noise("drift", 0.07, 3) * eased(5 * mass) - 0.3
        )
        heart = texture.puddle("heart", 1.2 * mass + 0.5 * texture.noise("heart", 0.05, 3) - 0.8)
        wash, (pale, deep) = KINDS[self.kind].bloom.wash, _tints(scene)
        tinted = wash * min(self._pigment, 1) ** 0.6
        return (
            texture.wash((0.36 * wash * self.air.dark * cloud * (0.3 + mass), SHELL)),
            texture.wash((0.3 * tinted * cloud, pale), (0.45 * tinted * heart, deep)),
        )


def _grown(scene: Scene, steps: Reals | Integers) -> Reals:
    """In a film, what is born at these steps soaks in shortly before."""
    recording = scene.recording
    return eased(1 + (recording.steps[scene.frames[-1]] - steps) / (_SOAKING * recording.recipe.last_step))


def _tints(scene: Scene) -> Floats:
    """The palette's second colour, paler and yellower, and deeper."""
    light, *hue = to_oklab(scene.palette.on("paper", 2)[1])
    hues = complex(*hue) * np.exp(np.array([0.2j, -0.1j]) * np.sign(hue[0])) * (0.85, 0.88)
    return from_oklab(np.c_[light + np.array([0.08, -0.1]), hues.real, hues.imag]).astype(np.float32)


def _fainter(paths: Paths, share: Amounts) -> Paths:
    return replace(paths, opacity=paths.opacity * share)


def _mirrored(mark: Mark) -> Paths | Wash:
    if isinstance(mark, Wash):
        return replace(mark, density=Field(mark.density.rect, mark.density.values[:, ::-1].copy()))
    assert isinstance(mark, Paths)
    return replace(mark, points=mark.points * np.array([-1, 1], np.float32))


STYLE = Lineage
