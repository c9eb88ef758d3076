"""The `system` section of particle life."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from ....params import Params, param
from ....recording import Boundary
from ...boundaries import Wall
from ...force_curves import Curve, Points, core_of
from ...laws import Law, LawName, make_law
from ...rules import ChangingRules
from ...starts import Start

Vector = Annotated[list[Annotated[float, Field(ge=-1e6, le=1e6)]], Field(min_length=2, max_length=3)]
Pass = Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=2, max_length=2)]


class Physics(Params):
    name: Literal["particle_life"]
    law: LawName = param(
        "`tent` repels within the core and peaks midway beyond it; `constant` is flat and has no core; "
        "CodeParade's two have a harder core, in pixels; `curve` follows `system.curve`."
    )
    curve: Curve | None = param(
        "Points [distance, force], with distance as a share of the pair's radius. An opening repulsion is "
        "the core, and the matrix scales the rest. Null is the tent.",
        before=None,
    )
    core: float = param(
        "The repulsive core, as a share of each pair's radius, unless `rules.core` is set.", 0.01, 0.99
    )
    order: Literal["summed", "passes", "sequential"] = param(
        "`summed` moves everyone at once; `passes` moves a species once for each rule, in place; "
        "`sequential` moves one particle at a time."
    )
    passes: list[Pass] | None = param(
        "The rules in order, as [moved, by] names or indices. Null is every pair, row by row.",
        max_length=65_536,
    )
    boundary: Boundary = param("`dish` is the largest circle that fits the size; `open` has no edge.")
    size: list[Annotated[float, Field(ge=1e-3, le=1e6)]] = param(
        "Width and height, and depth for a 3D world.", unit="world units", min_length=2, max_length=3
    )
    wall: Wall = param(
        "What a `bounce` wall does. `reflect` mirrors; `rebound` stops and reverses; `clamp` only stops. "
        "The soft walls let particles pass: `flip` reverses any motion outside, `turn` only outward motion."
    )
    wall_margin: float = param("How far from a wall its repulsion begins.", 0, 1e6, "world units")
    wall_push: float = param("Velocity gained in a move for each unit inside that margin.", 0, 1e3)
    friction: float = param("Viscosity: the share of velocity lost in each move, before forces act.", 0, 1)
    force: float = param("Velocity gained in a move from a force of 1; with `pace`, the most.", 0, 1e6)
    dt: float = param("Each move is the velocity times this.", 1e-6, 1e3)
    pace: float | None = param(
        "If set, forces are scaled to hold the RMS speed near this.", 0, 1e6, "world units per step"
    )
    gravity: Vector = param("Velocity gained in each move; y points down.")
    wind: Vector = param("The velocity of the medium, felt through `drag`.")
    drag: float = param("The share by which velocity approaches the wind, after forces act.", 0, 1)
    max_speed: float | None = param("A cap on speed.", 0, 1e6, "world units per unit of time")
    probability: float = param("The chance that a particle takes part in a move at all.", 0, 1)
    skip: float = param("The share of particles, in rotation, that feel no others in a step.", 0, 1)
    swirl: float = param("A current that turns everything about the centre.", -0.25, 0.25, "turns per step")

    @model_validator(mode="after")
    def _no_depth_in_a_plane(self) -> Self:
        if len(self.size) == 2 and any((*self.gravity[2:], *self.wind[2:])):
            raise ValueError("gravity or wind has a z part in a 2D world; give system.size a depth")
        return self

    @property
    def points(self) -> Points:
        tent: list[list[float]] = [[0, -1], [self.core, 0], [(1 + self.core) / 2, 1], [1, 0]]
        return tuple(tuple(point) for point in self.curve or tent)

    @property
    def core_share(self) -> float:
        """The share of its radius that is a pair's core, unless the rules say otherwise."""
        return (core_of(self.points) or self.core) if self.law == "curve" else self.core

    def law_under(self, rules: ChangingRules) -> Law:
        radius = rules.radius
        core = radius * self.core_share if rules.core is None else np.minimum(rules.core, 0.999 * radius)
        return make_law(self.law, rules.matrix, radius, core, self.points)

    def allows_symmetry(self, start: Start) -> bool:
        if start.order == 1:
            return True
        pulls = [self.gravity, *([self.wind] if self.drag else [])]
        upright = start.fold == 1 and not self.swirl
        if self.order != "summed" or any(x or (y and not upright) for x, y, *_ in pulls):
            return False
        if self.boundary in ("open", "dish"):
            return True
        folds = (1, 2, 4) if self.size[0] == self.size[1] else (1, 2)
        return start.fold in folds and not (start.mirror and self.swirl)
