"""Force laws. A law gives the pull on a particle toward a neighbour; negative pushes.

Each pair of species has a few float32 coefficients, prepared here in units of the force quantum.
"""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..jit import helper
from .lanes import magnitude, where

LawName = Literal["tent", "constant"]
TENT, CONSTANT = range(2)
COEFFICIENTS = 6
QUANTA = 1 << 20
"""The strongest force that a law can exert, in the integer units that forces are summed in."""


@dataclass(frozen=True)
class Law:
    code: int
    table: NDArray[np.float32]
    """(moved species, neighbour's species, coefficient). Coefficient 0 is the squared radius."""
    quantum: float
    reach: NDArray[np.float64]
    """How far each species feels anything."""


def make_law(name: LawName, matrix: NDArray[np.float64], radius: NDArray[np.float64], core: float) -> Law:
    strongest = max(float(np.abs(matrix).max()), 1.0 if name == "tent" else 1e-12)
    scale = QUANTA / strongest
    table = np.zeros((*matrix.shape, COEFFICIENTS))
    table[..., 0] = radius * radius
    table[..., 1] = matrix * scale
    if name == "tent":
        inner = core * radius
        table[..., 2] = inner
        table[..., 3] = scale / inner
        table[..., 4] = (radius + inner) / 2
        table[..., 5] = matrix * scale * 2 / (radius - inner)
    code = TENT if name == "tent" else CONSTANT
    return Law(code, table.astype(np.float32), strongest / QUANTA, radius.max(axis=1))


@helper
def pull(law: int, distance: Any, peak: Any, core: Any, stiffness: Any, middle: Any, slope: Any) -> Any:
    if law == CONSTANT:
        return peak
    return where(distance < core, (distance - core) * stiffness, peak - magnitude(distance - middle) * slope)
