"""Smoothstep, for arrays and for kernels."""

from typing import overload

import numpy as np
from numpy.typing import NDArray

from ..arrays import Amounts, Real
from ..jit import helper


@overload
def eased(share: NDArray[Real]) -> NDArray[Real]: ...
@overload
def eased(share: float | np.floating) -> float: ...
def eased(share: Amounts) -> Amounts:
    """From 0 at a `share` of 0 or less to 1 at 1 or more, with no slope at either end."""
    within = np.minimum(np.maximum(share, 0), 1)
    return within * within * (3 - 2 * within)


eased_in_kernel = helper(eased)
