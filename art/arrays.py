"""The array types that signatures use."""

from typing import Any, TypeVar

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
Places = NDArray[np.complexfloating[Any, Any]]
"""Points of a plane, as x + iy."""
Amounts = Reals | np.floating[Any] | float
"""One number for all, or an array that broadcasts."""
Spots = Places | complex
"""One place, or an array of them."""
Real = TypeVar("Real", bound=np.floating[Any])
"""For what keeps the precision that it was given: `NDArray[Real]`."""
Value = TypeVar("Value", bound=np.inexact[Any])
"""For what gives back real or complex numbers, as it was given: `NDArray[Value]`."""
Numbers = NDArray[Any]
"""Of any type, or of one that only the caller knows."""
