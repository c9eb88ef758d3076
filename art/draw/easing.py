"""Smoothstep, for arrays and for kernels."""

from typing import Any

import numpy as np

from ..jit import helper


def eased(share: Any) -> Any:
    """From 0 at a `share` of 0 or less to 1 at 1 or more, with no slope at either end."""
    share = np.minimum(np.maximum(share, 0), 1)
    return share * share * (3 - 2 * share)


eased_in_kernel = helper(eased)
