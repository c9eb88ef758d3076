"""The array types that signatures use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Reals = NDArray[np.floating[Any]]
"""Of either precision."""
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Places = NDArray[np.complex128]
"""Points of a plane, as x + iy."""
