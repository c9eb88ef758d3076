"""An organism's state, the laws that it lives under, and where it stands in the world."""

from typing import Any, NamedTuple

import numpy as np

from ....jit import helper
from ...boundaries import BOUNDARIES, DISH, PERIODIC
from ...portable import cos_turns, sin_turns
from .culture import Culture
from .genome import GENES
from .medium import QUANTA

ORGANISM = np.dtype(
    [
        *((name, np.float32) for name in ("x", "y", "vx", "vy", "tint")),
        *((name, np.int32) for name in ("id", "parent", "energy", "last_checked", "age", "cell")),
        *((name, np.int32) for name in ("wraps_x", "wraps_y")),
        ("genome_number", np.uint32),
        *((name, np.uint8) for name in ("heading", "pointer", "deed", "operand", "strain", "dormant")),
        ("genes", np.uint8, (GENES,)),
    ],
    align=True,
)
HEADINGS = 256
COMPASS = np.stack([turned(np.arange(HEADINGS) / HEADINGS) for turned in (cos_turns, sin_turns)], axis=1)
VACANT = UNNAMED = -1
"""The tenant of an empty cell, and the id of a newcomer that has yet to survive its first step."""
_CLEARANCE = 1 / 256
"""From the world's far edges, so that rounding to float32 stays inside."""


class Laws(NamedTuple):
    """A culture's numbers as kernels take them, with energy in quanta."""

    boundary: int
    width: int
    height: int
    patches_across: float
    patches_down: float
    instructions: int
    thrust: float
    top_speed: float
    viscosity: float
    agility: float
    repulsion: float
    bite: float
    """As a share of a whole patch."""
    capacity: int
    digestion: float
    lifespan: int
    spores: float
    upkeep: int
    motion: int
    division: int
    secretion: int
    mutation: float
    conserved: int
    """How many genes at the start never mutate."""
    reach: float
    """How far away an organism samples the medium."""


def laws_of(culture: Culture) -> Laws:
    (width, height), (rows, columns) = culture.size, culture.patch_shape
    energies = culture.costs.plain() | {"capacity": culture.body.capacity}
    quanta: dict[str, Any] = {name: round(amount * QUANTA) for name, amount in energies.items()}
    body: dict[str, Any] = (
        culture.body.plain() | quanta | {"bite": culture.body.bite / culture.medium.grain**2}
    )
    return Laws(
        BOUNDARIES[culture.boundary],
        width,
        height,
        columns / width,
        rows / height,
        **body,
        mutation=culture.mutation,
        conserved=max(map(len, culture.instincts)) * culture.founders.conserved,
        reach=1.5 * culture.medium.grain,
    )


@helper
def patch_at(laws: Laws, x: float, y: float) -> tuple[int, int]:
    """The row and column of the patch that holds a point, which may lie a little outside the world."""
    if laws.boundary == PERIODIC:
        x += laws.width * ((x < 0) - (x >= laws.width))
        y += laws.height * ((y < 0) - (y >= laws.height))
    x, y = min(max(x, 0.0), laws.width - _CLEARANCE), min(max(y, 0.0), laws.height - _CLEARANCE)
    return int(y * laws.patches_down), int(x * laws.patches_across)


@helper
def put(laws: Laws, one: Any, x: float, y: float) -> None:
    """Place an organism. It wraps round a periodic world, and a wall stops it and turns it back."""
    if laws.boundary == PERIODIC:
        if not (0 <= x < laws.width and 0 <= y < laws.height):
            across, down = np.floor(x / laws.width), np.floor(y / laws.height)
            x, y = x - across * laws.width, y - down * laws.height
            one.wraps_x += int(across)
            one.wraps_y += int(down)
    else:
        blocked = not (0 <= x < laws.width and 0 <= y < laws.height)
        if laws.boundary == DISH:
            dx, dy = x - laws.width / 2, y - laws.height / 2
            radius = min(laws.width, laws.height) / 2 - _CLEARANCE
            blocked = dx * dx + dy * dy > radius * radius
            if blocked:
                inward = radius / np.sqrt(dx * dx + dy * dy)
                x, y = laws.width / 2 + dx * inward, laws.height / 2 + dy * inward
        if blocked:
            one.vx = one.vy = 0
            one.heading = (one.heading + HEADINGS // 2) % HEADINGS
    one.x, one.y = min(max(x, 0.0), laws.width - _CLEARANCE), min(max(y, 0.0), laws.height - _CLEARANCE)
    one.cell = int(one.y) * laws.width + int(one.x)


@helper
def pay(one: Any, cost: int) -> int:
    """Spend `cost` quanta, or all that is left. Returns what was spent."""
    paid = min(cost, int(one.energy))
    one.energy -= paid
    return paid
