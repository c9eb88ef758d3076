"""Places on the canvas, as complex numbers."""

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.complex128]
