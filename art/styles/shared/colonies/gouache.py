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
_RAMP, _BAND = 1023, 16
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


def mixed(share: Reals, table: Floats, stirred: Mapping[int, Reals], cover: Reals) -> Floats:
    """Each cell's mix of pots: from a `ramp`, then with each stirred pot given its share, times `cover`."""
    mix = np.empty((*share.shape, table.shape[1]), f32)
    for top in range(0, len(mix), _BAND):
        band = slice(top, top + _BAND)
        shares = np.stack([one[band] for one in (share, cover, *stirred.values())], dtype=f32)
        _mix(
            mix[band].reshape(-1, mix.shape[2]), table, np.array([*stirred]), shares.reshape(len(shares), -1)
        )
    return mix


@kernel
def _mix(mix: Floats, table: Floats, pots: Longs, shares: Floats) -> None:
    for i in range(len(mix)):
        left, row = shares[1, i], row_of(shares[0, i])
        for stir in range(len(pots)):
            left *= f32(1) - shares[2 + stir, i]
        for pot in range(mix.shape[1]):
            mix[i, pot] = left * table[row, pot]
        left = shares[1, i]
        for stir in range(len(pots) - 1, -1, -1):
            mix[i, pots[stir]] += left * shares[2 + stir, i]
            left *= f32(1) - shares[2 + stir, i]


def paper_grain(grid: DensityGrid) -> Floats:
    """How unevenly paint settles on the paper, from fine grain to soft clouds. Its deviation is about 1."""
    random, (x, y) = SeededRandom(grid.scene.recording.recipe.seed, "gouache"), grid.axes
    grains = (
        random.noise(f"tooth.{width}", x / width, y[:, 0] / width, 2) for width in (0.0024, 0.012, 0.09)
    )
    fine, mottled, cloudy = grains
    return f32(1.4) * fine + f32(0.4) * mottled + f32(0.9) * cloudy


def coat(grid: DensityGrid, mix: Floats, pots: Floats, ground: Floats) -> Wash:
    """For an ink layer. A cell shows a pot's own colour where `mix` gives it a share of 1."""
    # This undoes what `tone` does to ink of that density.
    cover, depth = 1 - np.exp(-_THICK), 1 + 1.2 * _THICK**2 / (_THICK**2 + 24)
    below = np.maximum(encode(ground), 0.02)
    passed = np.maximum(1 + (encode(pots) / below - 1) / cover, 0.02)
    colours = decode(below * passed ** (1 / depth)).astype(f32)
    density = f32(_THICK * grid.scene.exposure)
    if grid.wraps:
        return Wash(Field(grid.rect, mix * density), colours)
    # A wash fades over its last cells, so those lie outside the frame.
    spare = np.empty((mix.shape[0] + 4, mix.shape[1] + 4, mix.shape[2]), f32)
    np.multiply(mix, density, out=spare[2:-2, 2:-2])
    spare[:, :2], spare[:, -2:] = spare[:, 2:3], spare[:, -3:-2]
    spare[:2], spare[-2:] = spare[2], spare[-3]
    return Wash(Field(grid.rect.grown(2 / grid.per_unit), spare), colours)


def inked(lines: Isolines, width: Reals | float, opacity: Reals | float, colour: Floats) -> Paths:
    """Lines that keep the edges of a coat crisp at any size."""
    return paths_through(lines.points, lines.starts, width, opacity, colour)
