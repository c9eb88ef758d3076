"""Which processor sums pair forces. The choice never changes a result, so it is no part of a recipe."""

import importlib.util
import itertools
from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..errors import PetriError

Device = Literal["cpu", "cuda"]
_CHECKED_FIRST, _CHECKED_EVERY = 3, 500
_chosen: Device = "cpu"


def use_device(device: Device) -> None:
    global _chosen
    if device == "cuda":
        if not importlib.util.find_spec("numba_cuda"):
            raise PetriError("device=cuda needs numba-cuda. In the project's folder: pip install '.[cuda]'")
        from numba import cuda

        if not cuda.is_available():
            raise PetriError("device=cuda found no NVIDIA GPU with a driver. Leave it out to use the CPU.")
    _chosen = device


def force_summer() -> Callable[..., NDArray[np.int64]]:
    """`sum_forces` for one run. A GPU's first sums, and some later ones, are checked against the CPU's."""
    from .forces import sum_forces as on_cpu

    if _chosen == "cpu":
        return on_cpu
    from .cuda_forces import sum_forces as on_gpu

    calls = itertools.count()

    def checked(*arguments: Any) -> NDArray[np.int64]:
        forces, call = on_gpu(*arguments), next(calls)
        if (call < _CHECKED_FIRST or call % _CHECKED_EVERY == 0) and not np.array_equal(
            forces, on_cpu(*arguments)
        ):
            raise PetriError(
                "This GPU's forces differ from the CPU's, so it would make another artwork. Use device=cpu."
            )
        return forces

    return checked
