"""Body colour: washes that hide the ground, mixed from a few pots of paint."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ....draw import (
    Field,
    Floats,
    Isolines,
    Longs,
    Palette,
    Paths,
    Reals,
    SeededRandom,
    Wash,
    decode,
    encode,
    from_oklab,
    helper,
    kernel,
    paths_through,
    to_oklab,
)
from .density_grid import DensityGrid

f32 = np.float32
_THICK = 3.0
"""The density of a coat. It hides 95% of the ground."""
_RAMP, _BAND = 1023, 32
"""The steps of a ramp, and the rows that are mixed at a time."""
_OLIVE = 1.85
"""The hue, in radians, at which a darkened colour looks dirtiest."""


class Roles(NamedTuple):
    """A palette's inks, by the parts that they can play."""

    dark: Floats
    lead: Floats
    """The first of the others, so `palette.shift` chooses it."""
    cool: Floats
    rust: Floats
    gold: Floats
    """The darkest and the palest of the warm ones."""


def roles(palette: Palette) -> Roles:
    inks = palette.on("paper", max(len(palette.colours), 3))
    darkest = to_oklab(inks)[:, 0].argmin()
    others = np.delete(inks, darkest, axis=0)
    lab = to_oklab(others)
    warmth = lab[:, 1:] @ (0.8, 1)
    warm = np.flatnonzero(warmth >= min(0.09, warmth.max()))
    rust, *_, gold = others[warm[np.argsort(lab[warm, 0], kind="stable")].repeat(2)]
    return Roles(inks[darkest], others[0], others[(warmth <= max(0, warmth.min())).argmax()], rust, gold)


def toned(ink: Floats, lightness: float, vivid: float = 1) -> Floats:
    """The ink at another OKLab lightness. Yellows turn away from olive as they darken."""
    own, *opposed = to_oklab(ink)
    hue = complex(*opposed)
    off = np.angle(hue) - _OLIVE
    hue *= np.exp(1j * np.sign(off) * 2 * max(own - lightness, 0) * max(1 - abs(off) / 1.3, 0))
    hue *= vivid * min((1 - lightness) / (1 - own + 1e-6), lightness / (own + 1e-6), 1) ** 0.7
    return from_oklab(np.array([lightness, hue.real, hue.imag])).astype(f32)


def ramp(places: Sequence[float], pots: Sequence[int], count: int) -> Floats:
    """How much of each of `count` pots goes into each step of a ramp with these `pots` at these `places`."""
    steps = np.linspace(0, 1, _RAMP + 1)
    return np.stack(
        [np.interp(steps, places, np.equal(pots, pot)) for pot in range(count)], axis=1, dtype=f32
    )


@helper
def row_of(share: np.float32) -> int:
    """In a ramp's table."""
    return min(max(int(share * f32(_RAMP)), 0), _RAMP)


class Coat:
    """How densely each of some pots of paint lies on each cell of a grid."""

    def __init__(self, grid: DensityGrid, pots: int) -> None:
        self.grid, self.whole = grid, f32(_THICK * grid.scene.exposure)
        """The density at which a cell shows a pot's own colour."""
        self.spare = 0 if grid.wraps else 2
        """A wash fades over its last cells, so there are so many more on each side of the grid."""
        self.cells = np.zeros((grid.rows + 2 * self.spare, grid.columns + 2 * self.spare, pots), f32)

    @classmethod
    def mixed(
        cls, grid: DensityGrid, share: Reals, table: Floats, stirred: Mapping[int, Reals], cover: Reals
    ) -> "Coat":
        """From a `ramp`, then with each stirred pot given its share in turn, and thinned to `cover`."""
        coat = cls(grid, table.shape[1])
        for top in range(0, grid.rows, _BAND):
            band = slice(top, top + _BAND)
            left, added = coat.whole * cover[band].astype(f32), []
            for stir in [*stirred.values()][::-1]:
                added.append(left * stir[band])
                left -= added[-1]
            amounts = np.array([share[band], left, *added[::-1]], f32)
            _mix(coat.cells, top + coat.spare, coat.spare, table, np.array([*stirred]), amounts)
        return coat

    @property
    def within(self) -> Floats:
        """The cells that lie on the grid."""
        return self.cells[
            self.spare : self.spare + self.grid.rows, self.spare : self.spare + self.grid.columns
        ]

    def wash(self, pots: Floats, ground: Floats) -> Wash:
        """For an ink layer."""
        # This undoes what `tone` does to ink of that density.
        cover, depth = 1 - np.exp(-_THICK), 1 + 1.2 * _THICK**2 / (_THICK**2 + 24)
        below = np.maximum(encode(ground), 0.02)
        passed = np.maximum(1 + (encode(pots) / below - 1) / cover, 0.02)
        colours, cells = decode(below * passed ** (1 / depth)).astype(f32), self.cells
        for lines in (cells, cells.swapaxes(0, 1)):
            lines[: self.spare], lines[len(lines) - self.spare :] = lines[self.spare], lines[-1 - self.spare]
        return Wash(Field(self.grid.rect.grown(self.spare / self.grid.per_unit), cells), colours)


@kernel
def _mix(cells: Floats, top: int, left: int, table: Floats, pots: Longs, amounts: Floats) -> None:
    """`amounts` has grids of the place on the ramp, how much of that there is, and how much of each pot."""
    for y in range(amounts.shape[1]):
        line = cells[top + y, left:]
        for x in range(amounts.shape[2]):
            if amounts[1, y, x]:
                row, amount = np.uintp(row_of(amounts[0, y, x])), amounts[1, y, x]
                for pot in range(line.shape[1]):
                    line[x, pot] = amount * table[row, pot]
        for stir, pot in enumerate(pots):
            for x in range(amounts.shape[2]):
                line[x, np.uintp(pot)] += amounts[2 + stir, y, x]


def paper_grain(grid: DensityGrid) -> Floats:
    """How unevenly paint settles on the paper, from fine grain to soft clouds. Its deviation is about 1."""
    random, (x, y) = SeededRandom(grid.scene.recording.recipe.seed, "gouache"), grid.axes
    grains = (
        random.noise(f"tooth.{width}", x / width, y[:, 0] / width, 2) for width in (0.0024, 0.012, 0.09)
    )
    fine, mottled, cloudy = grains
    return f32(1.4) * fine + f32(0.4) * mottled + f32(0.9) * cloudy


def inked(lines: Isolines, width: Reals | float, opacity: Reals | float, colour: Floats) -> Paths:
    """Lines that keep the edges of a coat crisp at any size."""
    return paths_through(lines.points, lines.starts, width, opacity, colour)
