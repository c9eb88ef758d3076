"""Rag paper: its tooth, and the washes that lie on it. Places are complex numbers on the canvas."""

from typing import Any

import numpy as np

from ..arrays import Floats
from ..marks import Field, Mark, Rect, Wash
from .easing import eased
from .meter import small_plate
from .mount import OVERLAP
from .randomness import SeededRandom

_CELLS, _TOOTH_CELLS = 900, 2800
"""Along the longer side."""


class PaperTexture:
    """Every map has the same cells, whatever the size of the picture."""

    def __init__(self, frame: Rect, dice: SeededRandom) -> None:
        self.area, self.dice = frame.grown(OVERLAP), dice
        self.cell = max(self.area.width, self.area.height) / _CELLS
        self.x, self.y = self._axes(_CELLS)
        self.places = (self.x + 1j * self.y[:, None]).astype(np.complex64)
        x, y = self._axes(_TOOTH_CELLS)
        self._grain = 0.5 * dice.noise("tooth", 640 * x, 560 * y) + dice.noise("pits", 1900 * x, 1900 * y)

    def _axes(self, cells: int) -> tuple[Any, Any]:
        area, scale = self.area, cells / max(self.area.width, self.area.height)
        across, down = (max(round(side * scale), 1) for side in (area.width, area.height))
        return (
            area.left + area.width * (np.arange(across) + 0.5) / across,
            area.top + area.height * (np.arange(down) + 0.5) / down,
        )

    def tooth(self, roughness: float) -> Field:
        """A layer's gain: thin pigment catches only the high points, and thick pigment fills the pits."""
        gain = np.exp(np.float32(roughness) * self._grain)
        return Field(self.area, (gain / gain.mean())[..., None])

    def noise(self, name: str, size: float, octaves: int = 1, stretch: float = 1) -> Floats:
        """Its features are `size` high, and `stretch` times as wide."""
        return self.dice.noise(name, self.x / size / stretch + 99, self.y / size + 99, octaves)

    def cover(self, *marks: Mark) -> Floats:
        """The density of these marks."""
        return small_plate(marks, self.area, None, _CELLS)[..., 3]

    def blurred(self, values: Floats, reach: float) -> Floats:
        from scipy import ndimage

        side = 2 * round(reach / self.cell) + 1
        for _ in range(3):
            values = ndimage.uniform_filter(values, side, mode="nearest")
        return np.maximum(values, 0)

    def at(self, values: Any, places: Any) -> Any:
        from scipy import ndimage

        cells = (places - self.places[0, 0]) / self.cell
        return ndimage.map_coordinates(values, [cells.imag, cells.real], order=1, mode="nearest")

    def puddle(self, name: str, wet: Any) -> Floats:
        """A wash over all where `wet` is above 0. It dries to a dark rim here, and bleeds away there."""
        wet = wet + 0.1 * self.noise(f"{name}.shore", 0.02, 4)
        bleed = eased(0.6 + 1.3 * self.noise(f"{name}.bleed", 0.16, 2))
        inside = eased(wet / (0.03 + 0.9 * bleed**2))
        rim = np.exp(-np.maximum(wet, 0) / 0.09) * (1 - bleed)
        return np.asarray(inside * (0.8 + 0.4 * self.noise(f"{name}.pools", 0.09, 3) + 0.8 * rim))

    def wash(self, *stains: tuple[Any, Floats]) -> Wash:
        """Each stain is a map of density and its colour."""
        density = np.stack([np.maximum(density, 0) for density, _ in stains], axis=-1, dtype=np.float32)
        return Wash(Field(self.area, density), np.array([colour for _, colour in stains], np.float32))
