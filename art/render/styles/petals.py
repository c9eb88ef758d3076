"""Flowers in the round: each trail of the first species is a stamen, and every other the rib of a petal."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np

from ...marks import Field, Layer, Mesh, Rect, Wash
from ...params import param
from ...seeds import uniform
from ..bouquets.arrangement import Pose, arranged
from ..bouquets.blades import Cut
from ..bouquets.daylight import Sheets, lit
from ..bouquets.dyes import Dyes, dyes_of
from ..bouquets.flower import BUD, Flower, Habit
from ..bouquets.greenery import Greenery
from ..bouquets.ribs import ribs_of
from ..colour import from_oklab
from ..lens import Lens
from ..meter import blur
from ..style import GroundedStyle, Scene

_FILL = {"paper": 0.55, "night": 0.42}
_AIR, _AIR_CELLS = 1.2, 480
"""How far the backcloth reaches from the middle, in canvas units."""


class Petals(GroundedStyle, Habit):
    name: Literal["petals"]
    tilt: float = param("How far the flowers are turned from upright to face the eye.", -90, 90, "degrees")
    flowers: int = param("How many open flowers there are.", 1, 12)
    buds: int = param("How many buds stand among them.", 0, 12)
    sprays: int = param("How many leafy shoots stand behind them.", 0, 24)
    spray: Cut
    spread: float = param("The width of them all together. Above 1 they are cropped.", 0.1, 4, "canvas units")

    def layers(self, scene: Scene) -> list[Layer]:
        ribs, dyes, seed = ribs_of(scene), dyes_of(scene.palette, self.on), scene.recording.recipe.seed
        lens, frame = scene.camera.lens or Lens(1, 0, 0, 0, 0, 0, 0), scene.camera.frame
        poses = arranged(self.flowers, self.buds, self.spread, seed)
        widths = np.array([pose.width for pose in poses])
        depths = 0.7 * (0.84 * (widths.cumsum() - widths / 2 - widths[0] / 2)) ** 0.8
        depths = depths / max(depths[-1] / 0.8, 1) - 0.4 * min(depths[-1], 0.8)
        sweep, bow = uniform(seed, "petals.stems", np.arange(2))
        root = float(np.copysign(0.3 * sweep, poses[0].x))
        cropped = self.spread > 1  # Greenery would show only in scraps.
        plants: list[list[Sheets]] = []
        for number, (x, y, width, lean, tilt, opened) in enumerate(poses):
            own = ribs.of_a_bud(self.petal.width) if opened < BUD else ribs
            flower = Flower(self, own, dyes.paler() if number % 2 else dyes, seed, number, opened)
            greenery = Greenery(dyes, self.leaf, root, 0.14 * (bow - 0.5) + 0.2 * root, flower.chance)
            farther = 1 + lens.perspective * depths[number]
            # Broad petals swell a head as they nest, and a bud most of all.
            width *= farther / (
                1 + self.petal.width * (0.4 if opened < BUD else 0.14 * (not ribs.stamen.any()))
            )
            centre = np.array([x * farther, y * farther, depths[number]])
            lean, tilt = np.radians([lean - 30 * root, min(self.tilt + tilt, 80)])
            plants.append(list(flower.grow(centre, width, lean, tilt, None if cropped else greenery)))
        sprays = 0 if cropped else min(self.sprays, 1 + 2 * len(poses))
        for number in range(sprays):
            chance = replace(flower, number=len(plants)).chance
            reach, shift, haze = chance(np.arange(3), "spray").ravel()
            bearing = 3.6 * ((number + 0.2 + 0.6 * shift) / sprays - 0.5) - 1.3 * root
            depths = np.append(depths, depths[len(poses) - 1] + 0.25 + 0.1 * haze)
            out = (0.37 + 0.07 * reach) * (1 + lens.perspective * depths[-1])
            tip = np.array([out * np.sin(bearing), out * (0.1 - 1.05 * np.cos(bearing)), depths[-1]])
            plants.append(list(replace(greenery, chance=chance).spray(tip, self.spray, 0.3 + 0.35 * haze)))
        plants = [[part._replace(points=part.points @ lens.rotation) for part in plant] for plant in plants]
        middle = np.array([frame.left + frame.right, frame.top + frame.bottom]) / 2
        shade = from_oklab((dyes.vivid + dyes.deep) / 2)
        mesh = lit([part for plant in plants for part in plant], _FILL[self.on] * scene.exposure, shade)
        return [
            self._air(dyes, poses[0], middle, seed),
            Layer("solid", (_seen(mesh, plants, depths, lens, middle),)),
        ]

    def _air(self, dyes: Dyes, first: Pose, middle: Any, seed: str) -> Layer:
        """A mottled tone behind the first flower, like a painted backcloth."""
        paper = self.on == "paper"
        x, y = np.meshgrid(*[np.linspace(-_AIR, _AIR, _AIR_CELLS)] * 2)
        glow = (0.7 if paper else 0.24) * np.exp(
            -((x - first.x / 2 - 0.08) ** 2 + (y - first.y / 2 - 0.05) ** 2) / 0.2
        )
        speckle = uniform(seed, "petals.air", np.arange(x.size)).reshape(x.shape)
        for radius in (1, 3, 9):
            cloud = blur(speckle, radius, True)
            glow *= np.exp((0.022 if paper else 0.04) * radius**0.5 * (cloud - cloud.mean()) / cloud.std())
        field = Field(Rect(*middle.tolist() * 2).grown(_AIR), glow[..., None].astype(np.float32))
        return Layer(
            "ink" if paper else "light", (Wash(field, from_oklab(dyes.air[None]).astype(np.float32)),)
        )


def _seen(mesh: Mesh, plants: list[list[Sheets]], depths: Any, lens: Lens, middle: Any) -> Mesh:
    """In perspective. Each plant is wholly before or behind another, so that no stem pierces a petal."""
    counts = [sum(part.points.size // 3 for part in plant) for plant in plants]
    places = np.argsort(np.argsort(depths * lens.rotation[2, 2], kind="stable"))

    def moved(points: Any, behind: Any = 0) -> Any:
        flat = points[:, :2] * lens.magnification(points[:, 2:].clip(-1.1)) + middle
        return np.c_[flat, points[:, 2] + behind].astype(np.float32)

    sketch = replace(mesh.sketch, points=np.ascontiguousarray(moved(mesh.sketch.points)[:, :2]))
    return replace(mesh, points=moved(mesh.points, 3 * places.repeat(counts)), sketch=sketch)


STYLE = Petals
