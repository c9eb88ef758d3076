"""Paper: its grain, and the washes that lie on it. Places are complex numbers on the canvas."""

import numpy as np

from ..arrays import Floats, Places, Reals
from ..marks import Field, Mark, Rect, Wash
from ..sampling import bilinear
from .canvas_grid import CanvasGrid
from .easing import eased
from .filters import box_blur
from .meter import small_plate
from .mount import OVERLAP
from .randomness import SeededRandom

_CELLS, _GRAIN_CELLS = 900, 2800
"""Along the longer side."""


class PaperTexture:
    """Every map has the same cells, whatever the size of the picture."""

    def __init__(self, frame: Rect, random: SeededRandom) -> None:
        self.area, self.random = frame.grown(OVERLAP), random
        longer = max(self.area.width, self.area.height)
        grid, fine = (CanvasGrid.over(self.area, cells / longer) for cells in (_CELLS, _GRAIN_CELLS))
        self.cell, self.x, self.y, self.places = (
            longer / _CELLS,
            grid.x,
            grid.y,
            grid.places.astype(np.complex64),
        )
        x, y = fine.x, fine.y
        self._grain = 0.5 * random.noise("tooth", 640 * x, 560 * y) + random.noise("pits", 1900 * x, 1900 * y)

    def grain(self, roughness: float) -> Field:
        """A layer's gain: thin pigment catches only the high points, and thick pigment fills the pits."""
        gain = np.exp(np.float32(roughness) * self._grain)
        return Field(self.area, (gain / gain.mean())[..., None])

    def noise(self, name: str, size: float, octaves: int = 1, stretch: float = 1) -> Floats:
        """Its features are `size` high, and `stretch` times as wide."""
        return self.random.noise(name, self.x / size / stretch + 99, self.y / size + 99, octaves)

    def cover(self, *marks: Mark) -> Floats:
        """The density of these marks."""
        return small_plate(marks, self.area, None, _CELLS)[..., 3]

    def blurred(self, values: Floats, reach: float) -> Floats:
        return np.maximum(box_blur(values, round(reach / self.cell)), 0)

    def at(self, values: Reals, places: Places) -> Reals:
        cells = (places - self.places[0, 0]) / self.cell
        return bilinear(values, cells.imag, cells.real)

    def puddle(self, name: str, wet: Reals) -> Floats:
        """A wash over all where `wet` is above 0. It dries to a dark rim here, and bleeds away there."""
        wet = wet + 0.1 * self.noise(f"{name}.shore", 0.02, 4)
        bleed = eased(0.6 + 1.3 * self.noise(f"{name}.bleed", 0.16, 2))
        inside = eased(wet / (0.03 + 0.9 * bleed**2))
        rim = np.exp(-np.maximum(wet, 0) / 0.09) * (1 - bleed)
        return np.asarray(inside * (0.8 + 0.4 * self.noise(f"{name}.pools", 0.09, 3) + 0.8 * rim))

    def wash(self, *stains: tuple[Reals, Floats]) -> Wash:
        """Each stain is a map of density and its colour."""
        density = np.stack([np.maximum(density, 0) for density, _ in stains], axis=-1, dtype=np.float32)
        return Wash(Field(self.area, density), np.array([colour for _, colour in stains], np.float32))
