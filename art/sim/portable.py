"""Functions that give the same bits on every machine, unlike the C library's and NumPy's.

They use only + - * / sqrt and floor, and take scalars or arrays, in Python or in kernels.
"""

from typing import Any

import numpy as np
from numba.extending import register_jitable
from numpy.typing import ArrayLike, NDArray

from ..jit import helper
from ..seeds import uniform, unit_interval

TAU = 6.283185307179586
_LN2 = 0.6931471805599453
_unit_interval = helper(unit_interval)


@register_jitable
def sin_turns(turns: Any) -> Any:
    """The sine of an angle in whole turns. Quarter turns give exactly 0 and 1."""
    centred = turns - np.floor(turns + 0.25)
    folded = 0.25 - np.abs(centred - 0.25)
    angle = folded * TAU
    series = 1.0
    for n in range(22, 0, -2):
        series = 1.0 - series * angle * angle / (n * (n + 1))
    peak = (np.abs(folded) == 0.25) * folded
    return np.minimum(np.maximum(series * angle + peak, -1.0), 1.0)


@register_jitable
def cos_turns(turns: Any) -> Any:
    return sin_turns(turns + 0.25)


def log(values: Any) -> Any:
    mantissa, exponent = np.frexp(values)
    ratio = (mantissa - 1.0) / (mantissa + 1.0)
    series = 0.0
    for n in range(35, 0, -2):
        series = series * ratio * ratio + 1.0 / n
    return 2.0 * ratio * series + exponent * _LN2


def cube_root(values: Any) -> Any:
    """For values from 0 to 1. A third is 1/4 + 1/16 + 1/64 and so on, and each is two square roots."""
    root, factor = 1.0, values
    for _ in range(14):
        factor = np.sqrt(np.sqrt(factor))
        root = root * factor
    return root


def normal(seed: str, name: str, index: ArrayLike = 0) -> NDArray[np.float64]:
    """Standard normal numbers, one for each index."""
    radius = np.sqrt(np.maximum(-2.0 * log(1.0 - uniform(seed, name, index, 0)), 0.0))
    return np.asarray(radius * cos_turns(uniform(seed, name, index, 1)))


@helper
def chance(key: np.uint64, index: int, step: int) -> float:
    """`seeds.uniform` for kernels, with `key` from `seeds.stream_key`."""
    return float(_unit_interval(np.uint64(key), np.uint64(index), np.uint64(step)))
