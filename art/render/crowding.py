"""How crowded each point is."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..jit import kernel


def spacing(points: NDArray[np.float32], reach: float) -> NDArray[np.float64]:
    """The side of the square that each point has to itself, judged from the others within `reach`."""
    rows = np.floor(points[:, 1] / reach).astype(np.float64)
    width = float(np.ptp(points[:, 0])) + 4 * reach
    along = rows * width + points[:, 0]  # Rows laid end to end, so that one sort serves both axes.
    order = np.argsort(along, kind="stable")
    crowd = np.empty(len(points))
    crowd[order] = _crowd(points[order], along[order], width, reach)
    return reach * np.sqrt(np.pi / 2 / crowd)


@kernel
def _crowd(points: Any, along: Any, width: float, reach: float) -> Any:
    crowd = np.zeros(len(points))
    for shift in (-width, 0.0, width):
        first = stop = 0
        for i in range(len(points)):
            while first < len(points) and along[first] < along[i] + shift - reach:
                first += 1
            while stop < len(points) and along[stop] <= along[i] + shift + reach:
                stop += 1
            stride = 1 + (stop - first) // 256  # A sample of a dense clump is enough.
            for j in range(first, stop, stride):
                squared = (points[j, 0] - points[i, 0]) ** 2 + (points[j, 1] - points[i, 1]) ** 2
                crowd[i] += stride * max(1 - squared / (reach * reach), 0.0)
    return np.maximum(crowd, 1.0)
