"""The `system` section of particle life."""

from typing import Annotated, Literal

from pydantic import Field

from ....params import Params, param
from ....recording import Boundary
from ...laws import LawName
from ...starts import Start


class Physics(Params):
    name: Literal["particle_life"]
    law: LawName = param("`tent` repels within the core and peaks midway beyond it; `constant` is flat.")
    core: float = param("The tent's repulsive core, as a share of each pair's radius.", 0.01, 0.99)
    boundary: Boundary = param("`dish` is the largest circle that fits the size; `open` has no edge.")
    size: list[Annotated[float, Field(ge=1e-3, le=1e6)]] = param(
        "Width and height.", unit="world units", min_length=2, max_length=2
    )
    friction: float = param("The share of velocity lost in each step.", 0, 1)
    force: float = param("Velocity gained in a step from a force of 1; with `pace`, the most.", 0, 1e6)
    dt: float = param("Each step moves a particle by its velocity times this.", 1e-6, 1e3)
    pace: float | None = param(
        "If set, forces are scaled to hold the RMS speed near this.", 0, 1e6, "world units per step"
    )
    swirl: float = param("A current that turns everything about the centre.", -0.25, 0.25, "turns per step")

    def allows_symmetry(self, start: Start) -> bool:
        if self.boundary in ("open", "dish"):
            return True
        folds = (1, 2, 4) if self.size[0] == self.size[1] else (1, 2)
        return start.fold in folds and not (start.mirror and self.swirl)
