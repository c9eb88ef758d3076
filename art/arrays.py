"""The array types that signatures use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Reals = NDArray[np.floating[Any]]
"""Of either precision."""
Bytes = NDArray[np.uint8]
Ints = NDArray[np.int32]
Longs = NDArray[np.int64]
Integers = NDArray[np.integer[Any]]
"""Of any width."""
Flags = NDArray[np.bool_]
Places = NDArray[np.complex128]
"""Points of a plane, as x + iy."""
Numbers = NDArray[Any]
"""Of any type, or of one that only the caller knows."""
