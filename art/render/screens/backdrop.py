"""Ornament behind a bough: a gilded or dyed ground, a disc and gold dust."""

from typing import Any

import numpy as np

from ...marks import Dots, Field, Layer, Rect, Wash
from ...seeds import uniform
from ..brush import Brush, mix
from ..colour import from_oklab
from ..mount import OVERLAP
from .pigments import GOLD, Pigments, Setting

_CELLS = 560
_LEAF = 0.125
"""The side of a square of gold leaf."""


def clouds(seed: str, name: str, places: Any, size: float, flat: float = 1) -> Any:
    """Smooth noise from about -1 to 1, in patches `flat` times as wide as they are high."""
    total = np.zeros(np.shape(places))
    for wave, (turn, phase) in enumerate(
        2 * np.pi * uniform(seed, name, np.arange(7)[:, None], np.arange(2))
    ):
        along = places.real * np.cos(turn) / flat + places.imag * np.sin(turn)
        total += np.sin(along * 3 * 1.3**wave / size + phase + total) * 0.6 * 0.78**wave
    return total


def paint_ground(brush: Brush, frame: Rect, inks: Pigments) -> None:
    left, top, right, bottom = frame.grown(0.1)
    brush.shape(
        np.repeat([left + 1j * top, right + 1j * top, right + 1j * bottom, left + 1j * bottom], 2),
        inks.ground,
        0,
    )


def disc(centre: complex, radius: float, inks: Pigments, seed: str) -> Layer:
    """Grained and blotched like pigment, and veiled by level mists toward its foot."""
    area, cell = Rect(centre.real, centre.imag, centre.real, centre.imag).grown(radius), np.arange(_CELLS)
    across = np.linspace(-1, 1, _CELLS)
    places = across + 1j * across[:, None]
    seas = np.tanh(
        2 * clouds(seed, "lineage.seas", places, 0.9) + clouds(seed, "lineage.craters", places, 0.16)
    )
    mists = np.clip(0.5 * clouds(seed, "lineage.mists", places, 0.42, 9) + 0.6 * places.imag + 0.1, 0, 1)
    grain = uniform(seed, "lineage.tooth", cell[:, None], cell)
    gain = np.exp(0.2 * seas - 1.5 * mists**1.5 + 0.3 * (grain - 0.5))
    light, one = inks.disc[0] > inks.ground[0], np.ones(1, np.float32)
    colour = from_oklab(inks.disc[None]).astype(np.float32)
    dot = Dots(
        np.array([[centre.real, centre.imag]], np.float32),
        radius * one,
        2.4 * one,
        np.zeros(1, np.int32),
        colour,
    )
    return Layer("light" if light else "ink", (dot,), Field(area, gain[..., None].astype(np.float32)))


def paint_crescent(brush: Brush, centre: complex, radius: float, inks: Pigments) -> None:
    """A new moon, with its horns toward the middle."""
    turns = np.linspace(-1, 1, 60)
    rim = np.exp(2.05j * turns)
    hollow = rim * (1 - 0.3 * (1 - turns**2) ** 1.3)
    way = 0.72 * radius * (0.55j + np.copysign(0.83, centre.real))
    brush.shape(centre + way * np.r_[rim, hollow[::-1]], mix(GOLD, inks.white, 0.6), 0)


def paint_dust(brush: Brush, frame: Rect, amount: float, inks: Pigments, seed: str) -> None:
    """Cut and powdered gold, sprinkled in drifts like mist."""
    x, y, chance, size, turn = uniform(
        seed, "lineage.dust", np.arange(int(90_000 * amount)), np.arange(5)[:, None]
    )
    at = frame.left + x * frame.width + 1j * (frame.top + y * frame.height)
    kept = chance < np.clip(1.3 * (clouds(seed, "lineage.drifts", at, 0.26, 4) - 0.3), 0, 1) ** 2
    at, size, turn = at[kept], size[kept], turn[kept]
    colour = mix(GOLD, inks.white, 0.8 * turn if inks.ground is GOLD else 0.4 * turn - 0.1)
    cut = size > 0.994
    brush.dot(at[~cut], 0.0004 + 0.0008 * size[~cut] ** 4, colour[~cut], 0, 0.85)
    corners = (
        np.repeat(1j ** np.arange(4), 2)
        * ((0.002 + 0.004 * chance[kept] ** 0.5) * np.exp(40j * turn))[cut, None]
    )
    brush.shape(at[cut, None] + corners, colour[cut], 0, 0.9)


def patina(frame: Rect, setting: Setting, glow: complex, inks: Pigments, seed: str, strength: float) -> Layer:
    """A wash over the ground: the squares of the leaf, or a sky that deepens away from the `glow`."""
    area = frame.grown(OVERLAP)
    x, y = (np.linspace(low, high, _CELLS) for low, high in (area[::2], area[1::2]))
    places, cell = x + 1j * y[:, None], np.arange(_CELLS)
    away, mottle = np.abs(places - glow), clouds(seed, "lineage.mottle", places, 0.3, 3)
    grain = uniform(seed, "lineage.grain", cell[:, None], cell)
    if setting == "night":
        density = (0.03 + 0.5 * np.exp(-np.square(away / 0.6))) * (0.9 + 0.15 * mottle + 0.15 * grain)
        colour = np.r_[0.42, 2.2 * inks.ground[1:] + (-0.012, -0.04)]
    elif setting == "gold":
        row, down = np.divmod((y[:, None] - area.top) / _LEAF + 0.3, 1)
        column, across = np.divmod((x - area.left) / _LEAF + 0.5 * (row % 2), 1)
        tone, slope = (uniform(seed, f"lineage.leaf{n}", row, column) for n in range(2))
        seams = np.maximum(down < 0.035, across < 0.035)
        density = (
            0.12 * tone + 0.12 * slope * across + 0.1 * seams + 0.1 * grain + 0.45 * away**2 + 0.06 * mottle
        )
        colour = np.array([0.66, 0.035, 0.085])
    else:
        sky = np.exp(-(y[:, None] - frame.top) / 0.33) * (1 + 0.2 * mottle)
        density = (0.9 if setting == "dyed" else 0.3) * sky + 0.15 * away**2 + 0.05 * grain
        colour = np.r_[0.62, 0.9 * inks.ground[1:]] if setting == "dyed" else np.r_[0.74, 1.1 * inks.deep[1:]]
    wash = Wash(
        Field(area, (strength * density.clip(0))[..., None].astype(np.float32)),
        from_oklab(colour[None]).astype(np.float32),
    )
    return Layer("light" if setting == "night" else "ink", (wash,))
