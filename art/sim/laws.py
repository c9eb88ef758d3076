"""Force laws, and the arithmetic of one pair: the part of the simulator that can never change.

Each pair of species has a few float32 coefficients, prepared here in units of the force quantum.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

import numpy as np

from ..arrays import Doubles, Floats
from ..jit import helper
from . import lanes
from .force_curves import INNER, OUTER, SAMPLES, Points, core_of, sampled

LawName = Literal["tent", "constant", "codeparade", "codeparade_flat", "curve"]
TENT, CONSTANT, CODEPARADE, CODEPARADE_FLAT, CURVE = range(5)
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
_NO_SAMPLES = np.zeros(SAMPLES, f32)


@dataclass(frozen=True)
class Law:
    code: int
    table: Floats
    """(moved species, neighbour's species, coefficient)."""
    quantum: float
    reach: Doubles
    """For each pair of species, the distance beyond which there is no force."""
    samples: Floats
    """Of the law `curve`."""

    @cached_property
    def farthest(self) -> Doubles:
        """How far each species feels any other."""
        return self.reach.max(axis=1)

    def between(self, moved: int, by: int) -> "Law":
        """One pair's rule, as the law of a single species."""
        pair = np.s_[moved : moved + 1, by : by + 1]
        return Law(self.code, self.table[pair], self.quantum, self.reach[pair], self.samples)

    def forces_at(self, distances: Doubles) -> Doubles:
        """(moved species, neighbour's species, distance), by the kernels' arithmetic. Positive attracts."""
        pull_on_arrays = pair_arithmetic(
            lambda plain: plain, np.where, _sample_arrays, np.minimum, np.maximum
        )
        coefficients = np.moveaxis(self.table, -1, 0)[..., None]
        return pull_on_arrays(self.code, distances.astype(f32), *coefficients, self.samples) * self.quantum


def make_law(name: LawName, matrix: Doubles, radius: Doubles, core: Doubles, curve: Points = ()) -> Law:
    """`core` is each pair's repulsive radius, which must be less than its `radius`."""
    code = get_args(LawName).index(name)
    if code == CURVE:
        return _curve_law(curve, matrix, radius, core)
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
    return Law(code, _table(columns), strongest / QUANTA, radius, _NO_SAMPLES)


def _table(columns: list[Doubles]) -> Floats:
    return np.array(columns, f32).transpose(1, 2, 0).copy()


def _curve_law(curve: Points, matrix: Doubles, radius: Doubles, core: Doubles) -> Law:
    """Its coefficients are a pair's strength, its core, and its samples for each unit outside and inside."""
    samples, has_core = sampled(curve), core_of(curve) > 0
    outer, inner = np.abs(samples[:OUTER]).max(), np.abs(samples[-INNER:]).max()
    strongest = float(max(np.abs(matrix).max() * outer, inner, 1e-12))
    core = np.maximum(core, 1e-12) * has_core
    density = INNER / core if has_core else core
    columns = [matrix, core, (OUTER - 0.5) / (radius - core), density]
    table, scaled = _table(columns), (samples * (QUANTA / strongest)).astype(f32)
    return Law(CURVE, table, strongest / QUANTA, radius, scaled)


def pair_arithmetic(
    compile_: Callable[..., Any],
    where: Callable[..., Any],
    sample: Callable[..., Any],
    least: Callable[..., Any] = min,
    most: Callable[..., Any] = max,
) -> Any:
    """The laws, for vectors on a CPU, scalars on a GPU or NumPy's arrays.

    `sample(samples, rounded)` reads the sample whose index stands in the low bits of `rounded`.
    """

    @compile_
    def pull(law: int, distance: Any, first: Any, core: Any, outer: Any, inner: Any, samples: Floats) -> Any:
        if law == CURVE:
            beyond = distance - core
            within = beyond < f32(0)
            place = least(beyond * where(within, inner, outer), f32(OUTER))
            return sample(samples, place + ROUNDER) * where(within, f32(1), first)
        radius = first
        if law == CONSTANT:
            return where(distance < radius, outer, f32(0))
        height = least(distance - core, most(radius - distance, f32(0)))
        if law == TENT:
            return height * where(height < f32(0), inner, outer)
        beyond = where(height > f32(0), outer, f32(0)) if law == CODEPARADE_FLAT else height * outer
        force = where(height < f32(0), height * inner / (distance + f32(2)), beyond)
        return where(distance < f32(0.1), f32(0), force)

    return pull


def _sample_arrays(samples: Floats, rounded: Floats) -> Floats:
    return samples[rounded.view(np.int32) & (SAMPLES - 1)]


@helper
def _sample_lanes(samples: Floats, rounded: Any) -> Any:
    return lanes.gather(samples, lanes.bits_of(rounded), SAMPLES - 1)


pull = pair_arithmetic(helper, lanes.where, _sample_lanes)
