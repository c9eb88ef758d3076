"""Flowers in the round: each trail of the first species is a stamen, and every other the rib of a petal."""

from dataclasses import replace
from typing import Literal

import numpy as np

from ...draw import Field, GroundedStyle, Layer, Lens, Reals, Rect, Scene, SeededRandom, Wash, param
from ..shared.flower_colours import LEAD, LEAF, dyes_of
from ..shared.translucent import REACH
from .blades import unit
from .engraving import Engraving, Marking
from .flower import FlowerHabit, Part, flower
from .leaves import Leaves, leaves
from .ribs import ribs_of
from .staging import Staging, staged

_AIR_CELLS = 900


class Petals(GroundedStyle, FlowerHabit):
    name: Literal["petals"]
    staging: Staging = param(
        "One flower on its stem (`whole`, `profile`, `behind`, `bowing`), one seen close (`within`, `edge`, "
        "`rising`, `falling`), or several (`pair`, `meeting`, `stand`, `bed`)."
    )
    marking: Marking = param(
        "Where a petal is dyed: from its `heart`, at its `tip`, in a `flame`, all over like `velvet`, "
        "or hardly at all, like `snow`."
    )
    leaves: Leaves = param("What grows in the shade behind the flowers.")
    sheer: float = param("How much shows through a petal.", 0, 1)

    def layers(self, scene: Scene) -> list[Layer]:
        ribs, seed, paper = ribs_of(scene), scene.recording.recipe.seed, self.on == "paper"
        random, dyes = SeededRandom(seed, "petals"), dyes_of(scene.palette, paper)
        lens, frame = scene.camera.lens or Lens(1, 0, 0, 0, 0, 0, 0), scene.camera.frame
        poses = staged(self.staging, random)
        flowers = scene.once(
            "flowers",
            lambda: [
                flower(self, ribs, pose, SeededRandom(seed, f"petals.{n}")) for n, pose in enumerate(poses)
            ],
        )
        parts = [part for one in flowers for part in one.parts(ribs)]
        parts += scene.once("leaves", lambda: leaves(self.leaves, poses[0].root or 0, seed))
        middle = np.array([frame.left + frame.right, frame.top + frame.bottom], np.float32) / 2
        above = 0.15 if poses[0].axis[1] > 0.4 else -0.7  # A flower that hangs is lit from the side.
        window = unit(np.array([np.copysign(0.7, poses[0].lean) * random("side", -0.2, 1.2), above, -0.45]))
        engraving = Engraving(dyes, paper, self.marking, self.sheer, scene, random)
        marks = engraving.marks([_seen(part, lens) for part in parts], window)
        air = scene.once("air", lambda: self._air(dyes, window, middle, random), frame)
        moved = (replace(mark, points=np.add(mark.points, middle, dtype=np.float32)) for mark in marks)
        return [Layer("ink" if paper else "light", (air, *moved))]

    def _air(self, dyes: Reals, window: Reals, middle: Reals, random: SeededRandom) -> Wash:
        """The tone that a wiped plate leaves, with the grain of aquatint."""
        paper = self.on == "paper"
        at = np.linspace(-REACH, REACH, _AIR_CELLS, dtype=np.float32)
        toward = (at * window[0] + at[:, None] * window[1]) * (-1 if paper else 1)
        tone = np.exp(1.6 * toward + 0.45 * random.noise("cloud", 3 * at, 3 * at, 4))
        tone *= 1 + 0.55 * random.many("grain", tone.size, -1, 1).reshape(tone.shape)
        field = Field(Rect(*middle.tolist() * 2).grown(REACH), (0.045 * tone[..., None]).astype(np.float32))
        return Wash(field, (0.7 * dyes[LEAF, 30] + 0.3 * dyes[LEAD, 40])[None].astype(np.float32))


def _seen(part: Part, lens: Lens) -> Part:
    """Each plant turns about its own head, so that the picture holds together from any side."""
    points = (part.points - part.pose.centre) @ lens.rotation
    points[..., :2] *= lens.magnification(points[..., 2:].clip(-1.1))
    return part._replace(points=(points + part.pose.centre).astype(np.float32))


STYLE = Petals
