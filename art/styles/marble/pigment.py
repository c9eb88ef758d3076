"""What tells floated ink from a flat fill: an unsteady hand, a rocked sheet, and pigment that settles."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...draw import (
    CanvasGrid,
    Layer,
    Palette,
    Places,
    Reals,
    Rect,
    SeededRandom,
    blur,
    eased,
    spline_at,
    strewn_specks,
    tint_layer,
)

_SPAN = 2.0
_CLOUD_CELLS, _RIPPLE_CELLS = 330, 1500


def unevenness(random: SeededRandom, name: str, scale: float) -> Callable[[Places], Places]:
    """Smooth noise, within about 1 each way, whose features are `scale` across."""
    cells = int(2 * _SPAN / scale) + 3
    x, y = random.many(name, 2 * cells**2, -1.5, 1.5).reshape(2, cells, cells)
    lattice = x + 1j * y
    return lambda places: spline_at(lattice, (places + _SPAN * (1 + 1j)) * (1 / scale))


@dataclass(frozen=True)
class Ripple:
    """Spanish marbling: the sheet is rocked as it is laid, and takes up the ink in folds."""

    gap: float
    random: SeededRandom

    def moved(self, places: Places) -> Places:
        turns = 2 * np.pi * self._turns(places)
        return places + 0.12 * self.gap * (1 + 1j) * self._way * np.arctan2(
            np.sin(turns), 1.25 - np.cos(turns)
        )

    def shading(self, bath: Rect, area: Rect, palette: Palette) -> list[Layer]:
        fold = self._turns(CanvasGrid(bath, _RIPPLE_CELLS, _RIPPLE_CELLS).places).astype(np.float32) % 1
        # A fold's edge spans a few cells. Any sharper, it would print as steps.
        edge = eased(np.minimum(fold, 1 - fold) * self.gap * _RIPPLE_CELLS / (2 * bath.height))
        light, shade = 0.5 + edge * ((1 - fold) ** 3 - 0.5), 0.5 + edge * (fold**2 - 0.5)
        return [
            tint_layer("light", area, 0.26 * light, palette.ground("paper")),
            tint_layer("ink", area, 0.16 * shade, palette.ground("night")),
        ]

    @property
    def _way(self) -> complex:
        return complex(np.exp(1j * (np.pi / 2 + self.random.sign("lean") * self.random("way", 0.4, 0.9))))

    def _turns(self, places: Places) -> Reals:
        along = places / self._way
        sway = np.sin(self.random("sways", 7, 12) * along.imag + 4 * along.real + self.random.angle("sway"))
        return (
            along.real + 0.035 * sway * (1 + np.sin(5 * along.real)) + 0.02 * np.sin(11 * along.real)
        ) / self.gap


def grain(
    random: SeededRandom,
    carry: Callable[[Places], Places],
    bath: Rect,
    area: Rect,
    palette: Palette,
    strength: float,
) -> list[Layer]:
    """Pigment lies thin in clouds that are drawn out with the ink, and there the paper shows through it."""
    laid = CanvasGrid(bath, 2 * _CLOUD_CELLS, 2 * _CLOUD_CELLS).places.ravel()
    depth = (unevenness(random, "cloud", 0.07)(laid) + 0.8 * unevenness(random, "mottle", 0.012)(laid)).real
    at, clouds = carry(laid), CanvasGrid(bath, _CLOUD_CELLS, _CLOUD_CELLS)
    total, count = (blur(clouds.summed(at, weights), 1, False) for weights in (np.exp(0.8 * depth), None))
    thin, size = (total + 0.1) / (count + 0.1), 0.00013 * area.width
    paper, night = palette.ground("paper"), palette.ground("night")
    bare = strewn_specks(random, "bare", area, 0.27 * thin**1.5, 800_000, size, 0.3 * strength, paper)
    settled = strewn_specks(random, "settled", area, 0.35 / thin, 450_000, size, 0.085 * strength, night)
    return [
        tint_layer("light", area, 0.04 * strength * thin, paper),
        Layer("light", (bare,)),
        Layer("ink", (settled,)),
    ]
