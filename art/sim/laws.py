"""Force laws, and the arithmetic of one pair: the part of the simulator that can never change.

Each pair of species has a few float32 coefficients, prepared here in units of the force quantum.
"""

from dataclasses import dataclass
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from ..arrays import Doubles
from ..jit import helper
from . import lanes

LawName = Literal["tent", "constant", "codeparade", "codeparade_flat"]
TENT, CONSTANT, CODEPARADE, CODEPARADE_FLAT = range(4)
COEFFICIENTS = 4
"""All zero, they give no force under any law."""
QUANTA = 1 << 20
"""The strongest force that a law can exert, in the integer units that forces are summed in."""
f32 = np.float32
SOFTENING = f32(1e-30)
"""Added to every squared distance. Particles on one point then have no offset to push along, and no NaN."""
ROUNDER = f32(3 << 22)
"""Adding this rounds a force to a whole number, which then stands in the low bits of the sum."""
ROUNDER_BITS = int(ROUNDER.view(np.int32))


@dataclass(frozen=True)
class Law:
    code: int
    table: NDArray[np.float32]
    """(moved species, neighbour's species, coefficient)."""
    quantum: float
    reach: Doubles
    """For each pair of species, the distance beyond which there is no force."""


def make_law(name: LawName, matrix: Doubles, radius: Doubles, core: Doubles) -> Law:
    """`core` is each pair's repulsive radius, which must be less than its `radius`."""
    code = get_args(LawName).index(name)
    repulsion = {TENT: 1.0, CONSTANT: 1e-12}.get(code) or (core * core / (core + 2)).max()
    strongest = float(max(np.abs(matrix).max(), repulsion))
    scale = QUANTA / strongest
    peak, slope = matrix * scale, matrix * scale * 2 / (radius - core)
    if code == TENT:
        columns = [radius, core, slope, scale / core]
    elif code == CONSTANT:
        columns = [radius, 0 * peak, peak, 0 * peak]
    else:
        columns = [radius, core, peak if code == CODEPARADE_FLAT else slope, scale * 2 * core / (core + 2)]
    return Law(code, np.stack(columns, axis=-1).astype(f32), strongest / QUANTA, radius)


def pair_arithmetic(compile_: Any, where: Any) -> Any:
    """The laws, for vectors on a CPU or for scalars on a GPU."""

    @compile_
    def pull(law: int, distance: Any, radius: Any, core: Any, outer: Any, inner: Any) -> Any:
        if law == CONSTANT:
            return where(distance < radius, outer, f32(0))
        height = min(distance - core, max(radius - distance, f32(0)))
        if law == TENT:
            return height * where(height < f32(0), inner, outer)
        beyond = where(height > f32(0), outer, f32(0)) if law == CODEPARADE_FLAT else height * outer
        force = where(height < f32(0), height * inner / (distance + f32(2)), beyond)
        return where(distance < f32(0.1), f32(0), force)

    return pull


pull = pair_arithmetic(helper, lanes.where)
