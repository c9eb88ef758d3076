"""Masks: grids of density, from 0 to 9, that a start fills."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import PetriError

FIT = "fit"
"""As `start.radius`, it lets the mask choose that and the shape of the world."""


def as_start(key: str, density: NDArray[Any], config: dict[str, Any]) -> dict[str, Any]:
    """The overrides that make a piece start from this mask, trimmed of its empty border."""
    if "start" not in config:
        raise PetriError(f"{key}= shapes a start, and this system has none. Use a piece of particle life.")
    rows, columns = np.nonzero(density)
    if not len(rows):
        raise PetriError(f"{key}= is blank. Give something with a shape.")
    trimmed = density[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    text = "".join("".join(map(str, row)) + "\n" for row in trimmed.tolist())
    start = {"start.shape": "mask", "start.mask": text, "start.fold": 1, "start.mirror": False}
    return start | _fitted(*trimmed.shape) if config["start"].get("radius") == FIT else start


def _fitted(rows: int, columns: int) -> dict[str, Any]:
    """An upright world for an initial and a wide one for a word, and the radius that leaves a border."""
    width, height = (1.5, 1) if columns > 1.45 * rows else (1, 1.25)
    cell = min(0.72 * width / columns, 0.53 * height / rows)
    return {"system.size": [width, height], "start.radius": round(cell * max(rows, columns) / 2, 4)}
