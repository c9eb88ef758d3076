"""Descent as a bough on a painted screen: every limb is a line of ancestors, and every fork a birth."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from ...errors import PetriError
from ...marks import Layer
from ...params import Params, param
from ...recording import NOBODY
from ...seeds import uniform
from ..brush import Brush
from ..mount import mount
from ..palette import Ground
from ..screens import backdrop
from ..screens.bark import paint_limb
from ..screens.blossom import KINDS, KindName, Nodes
from ..screens.descent import Descent, descent_of
from ..screens.pigments import Pigments, Setting, pigments
from ..screens.scenery import SCENERY
from ..screens.tree import STEP, Grower, Limb
from ..style import Scene, Style

Share = Annotated[float, Field(ge=-1, le=2)]
Point = Annotated[list[Share], Field(min_length=2, max_length=2)]
Course = Annotated[list[Point], Field(min_length=2, max_length=20)]
_THREADS = 50_000
"""More lines of descent than this are sampled."""
_STRAY = 0.03
_SMALL_DISC = 0.25
"""Branches keep clear of a smaller disc, which they would hide."""
_GREEN_WOOD = 0.0042
"""Only limbs of less than this radius bear anything."""


class Design(Params):
    """Where things lie. A point is [x, y], from [0, 0] at the top left to [1, 1]."""

    boughs: list[Course] = param(
        "Points for each bough to pass, from its base. The founders' line takes the first, "
        "and the largest clans the others.",
        min_length=1,
        max_length=6,
    )
    girth: float = param("The radius of the first bough at its base.", 0.002, 0.15, "canvas units")
    reach: float = param("The longest that a branch may be.", 0.05, 1, "canvas units")
    scale: float = param("The size of flowers and leaves.", 0.5, 2)
    disc: Point = param("The middle of the sun or moon.")
    radius: float = param("Its radius; 0 for none.", 0, 1, "canvas units")
    view: Literal["none", "sea", "peaks", "grass"] = param("What lies in the distance.")
    horizon: float = param("Its height above the foot.", 0.05, 1, "canvas units")


class Lineage(Style):
    name: Literal["lineage"]
    ground: Setting = param("The palette's paper or night, gold leaf, or a dye that sets off the foliage.")
    kind: KindName = param("The tree: how it grows and what it bears.")
    design: Design
    mirror: bool = param("Swap the design's left and right.")
    sunset: bool = param("Prefer a red sun, or in a dark sky a new moon, to a full moon.")
    dust: float = param("How much gold is sprinkled on the ground.", 0, 3)

    @property
    def on(self) -> Ground:
        return "night" if self.ground == "night" else "paper"

    def layers(self, scene: Scene) -> list[Layer]:
        recording, design = scene.recording, self.design
        if not (recording.individuals["parents"] != NOBODY).any():
            raise PetriError(
                "The style lineage draws descent, and nobody in this recording has a parent. "
                "Use a system with births, such as piece=descent, and enough steps for them."
            )
        seed, kind = recording.recipe.seed, KINDS[self.kind]
        # Pale foliage would be lost against a large disc, and small pale flowers against gold.
        backlit = design.radius >= _SMALL_DISC or (self.kind, self.ground) == ("cherry", "gold")
        inks = pigments(scene.palette, self.ground, kind.colour, backlit, self.sunset)
        descent = descent_of(recording, _THREADS)
        limbs, until, brush = self._limbs(scene, descent), recording.steps[scene.frames[-1]], Brush()
        shades = scene.colours(self.on, descent.tip.astype(np.int32))[1]
        tints = np.searchsorted(np.sort(shades[[limb.thread for limb in limbs]]), shades) / len(limbs)
        for far in (True, False):
            if some := [limb for limb in limbs if limb.far == far]:
                kind.paint(brush, self._nodes(some, tints, until, seed), inks)
            if far:
                brush.recede(inks.hazed)
        brush.scenery = True  # In a loop the wood stays, or it would break wherever it thinned.
        for limb in limbs:
            if (grown := (limb.time <= until).sum()) > 1:
                paint_limb(
                    brush, limb._replace(places=limb.places[:grown], radius=limb.radius[:grown]), inks, seed
                )
        return [
            *self._backdrop(scene, inks),
            Layer("paint", (brush.paths(),)),
            mount(scene.camera.frame, scene.palette.ground(self.on)),
        ]

    def _limbs(self, scene: Scene, descent: Descent) -> list[Limb]:
        design, habit, seed = self.design, KINDS[self.kind].habit, scene.recording.recipe.seed
        habit = habit._replace(spacing=habit.spacing * design.scale, shoots=habit.shoots * design.scale)
        courses = [self._placed(scene, course) for course in design.boughs]
        for bough, course in enumerate(courses):  # No two seeds take quite the same course.
            turns = uniform(seed, "lineage.stray", bough, np.arange(1, len(course)))
            course[1:] += _STRAY * np.exp(2j * np.pi * turns)
        grower = Grower(descent, habit, design.reach, scene.camera.frame, seed)
        if 0 < design.radius < _SMALL_DISC:
            grower.room.reserve(self._placed(scene, design.disc), design.radius)
        return grower.grow(courses, design.girth)

    def _placed(self, scene: Scene, points: Any) -> Any:
        frame = scene.camera.frame
        return (np.array(points) - 0.5) @ (frame.width * (-1 if self.mirror else 1), 1j * frame.height)

    def _nodes(self, limbs: list[Limb], tints: Any, until: int, seed: str) -> Nodes:
        """Counted back from each tip, on the wood that has grown by the step `until`."""
        scale, columns = self.design.scale, []
        for limb in limbs:
            back = np.arange(len(limb.places))
            gaps = KINDS[self.kind].apart * scale * (0.5 + uniform(seed, "lineage.nodes", limb.thread, back))
            joint = back[-1] - np.rint((np.cumsum(gaps) - gaps[0]) / STEP).astype(int)
            joint = joint[joint > 2]
            back = np.flatnonzero((limb.radius[joint] < _GREEN_WOOD * scale) & (limb.time[joint] <= until))
            at, behind = limb.places[joint[back]], limb.places[joint[back] - 3]
            heading = np.exp(1j * np.angle(at - behind))
            columns.append(
                (1000 * limb.thread + back, at, heading, back, np.full(len(back), tints[limb.thread]))
            )
        name, at, heading, back, tints = (np.concatenate(one)[:, None] for one in zip(*columns, strict=True))
        return Nodes(name, at, heading, back, tints, scale, seed)

    def _backdrop(self, scene: Scene, inks: Pigments) -> list[Layer]:
        frame, seed, design = scene.camera.frame, scene.recording.recipe.seed, self.design
        under, over, disc = (
            Brush(scenery=True),
            Brush(scenery=True),
            complex(self._placed(scene, design.disc)),
        )
        if self.ground in ("gold", "dyed"):
            backdrop.paint_ground(under, frame, inks)
        sky = [backdrop.patina(frame, self.ground, disc, inks, seed, scene.exposure)]
        if self.sunset and inks.ground[0] < 0.6 and 0 < design.radius < 0.19 and disc.imag < 0.08:
            backdrop.paint_crescent(over, disc, design.radius, inks)
        elif design.radius:
            sky.append(backdrop.disc(disc, design.radius, inks, seed))
        if self.dust:
            backdrop.paint_dust(over, frame, self.dust, inks, seed)
        if design.view != "none":
            SCENERY[design.view](over, frame, design.horizon, inks, seed)
        first, last = ([Layer("paint", (brush.paths(),))] if brush.marks else [] for brush in (under, over))
        return [*first, *sky, *last]


STYLE = Lineage
