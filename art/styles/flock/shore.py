"""The land under a flock: hills and woods that sink into mist, water, and banks of mud. All is ornament."""

from typing import Literal, NamedTuple

import numpy as np

from ...draw import Amounts, Floats, Reals, Rect, SeededRandom, eased
from .sky import Sky

Land = Literal["lake", "marsh", "sea", "estuary", "fields", "hills"]
_EARTH = np.array([0.12, 0.05, 0.08, 0.75])
_HAZE = np.array([0, 0, 0.2, 0])


class Lie(NamedTuple):
    depth: float
    """From the horizon to the foot of the picture."""
    hills: float
    woods: float
    """The heights of both."""
    water: float
    """About what share of the plain lies under it."""


LIES = {
    "lake": Lie(depth=0.24, hills=0.11, woods=0.014, water=1),
    "marsh": Lie(depth=0.19, hills=0.012, woods=0.022, water=0.45),
    "sea": Lie(depth=0.16, hills=0, woods=0, water=0.9),
    "estuary": Lie(depth=0.25, hills=0.04, woods=0.008, water=0.62),
    "fields": Lie(depth=0.13, hills=0.025, woods=0.03, water=0.12),
    "hills": Lie(depth=0.15, hills=0.1, woods=0, water=0),
}


def horizon_of(land: Land, frame: Rect, random: SeededRandom) -> float:
    return frame.bottom - LIES[land].depth * random("horizon", 0.85, 1.2)


class Shore:
    def __init__(self, sky: Sky, land: Land, side: int) -> None:
        """The land is highest on the side away from `side`."""
        self.sky, self.paper, self.lie, self.random = sky, sky.paper, LIES[land], sky.random
        rect = self.paper.rect
        self.across = 0.5 + side * (self.paper.x - rect.left - rect.width / 2) / rect.width
        self.up = sky.horizon - self.paper.y
        self.near = (-self.up / (rect.bottom - sky.horizon)).clip(0)
        """From 0 at the horizon to 1 at the foot of the picture."""
        self.shade = np.array(sky.light.shade)

    def paint(self) -> None:
        self._lay_hills()
        if self.lie.woods:
            self._lay_woods("far", 0, 0.6 * self.lie.woods, 0.55)
            self._lay_woods("near", 0, self.lie.woods, 1.1)
        ripples = self._plain("ripples", 0.1, 0.05, 3) * (0.3 if self.lie.water == 1 else 1)
        self.paper.mirror(self.sky.horizon, 0.12 * ripples, 0.75)
        if self.lie.water:
            self._lay_water()
            self._lay_banks()
        else:
            self._lay_ridges()

    def _plain(self, name: str, wide: float, deep: float, octaves: int) -> Floats:
        """Noise that lies on the ground, in perspective."""
        across = (self.across - 0.5) / (0.45 + 0.8 * self.near)
        return self.paper.noise(name, across / wide + 30, np.log(self.near + 0.14) / deep, octaves)

    def _rolling(self, name: str, width: float, octaves: int = 5) -> Reals:
        return self.random.noise(name, self.across[0] / width + 9, octaves=octaves)

    def _damp(self, name: str, widest: float) -> Reals:
        return widest * eased(self._rolling(f"{name}.damp", 0.15, 2) + self.sky.weather.mist - 0.3) ** 2

    def _misted(self, name: str, below: Reals, reach: float) -> Reals:
        """A load that is full at a crest, and is lost in mist beneath it."""
        drift = self.paper.noise(f"{name}.mist", self.across / 0.13, self.up / 0.03, 4)
        clear = 0.6 - 0.5 * self.sky.weather.mist
        return (clear + (1 - clear) * np.exp(-below.clip(0) / reach * (1 + 0.6 * drift))) * (1 + 0.35 * drift)

    def _lay_hills(self) -> None:
        for ridge, load in enumerate((0.3, 0.42, 0.65) if self.lie.hills else ()):
            name = f"hill.{ridge}"
            slope = eased(1.1 - 1.25 * (1 - self.across if ridge == 1 else self.across) - 0.15 * ridge)
            rise = (
                self.lie.hills
                * (slope + 0.25 - 0.15 * ridge)
                * (1 - 0.22 * ridge)
                * (1 + 0.5 * self._rolling(name, 0.14, 6))
            )
            below = rise - self.up
            self.paper.lift(np.minimum(below, self.up), 0.3, self._damp(name, 0.012))
            loads = load * self._misted(name, below, 0.03) * eased(self.up / 0.003)
            self.paper.glaze(below, loads, self.shade + _HAZE, self._damp(name, 0.012))

    def _lay_woods(self, name: str, foot: Amounts, height: float, load: float) -> None:
        """Crowns dabbed along a line, in clumps."""
        up = self.up + foot
        clumps = eased(1.3 * self._rolling(f"woods.{name}", 0.11, 3) + 0.75 - 0.7 * self.across)
        crowns = np.abs(self._rolling(f"crowns.{name}", 0.6 * height, 2)) ** 0.6
        leaves = self.paper.noise(
            f"leaves.{name}", self.paper.x / (0.3 * height), self.up.clip(-0.3, 0.1) / (0.24 * height), 2
        )
        below = height * (0.08 + clumps * (0.55 + 0.7 * crowns + 0.3 * leaves)) - up
        loads = load * self._misted(name, below, height) * (1 + 0.25 * leaves) * eased(up / 0.005 + 0.5)
        self.paper.glaze(below, loads, 0.5 * (self.shade + _EARTH), self._damp(name, 0.008), 0.0012)

    def _lay_water(self) -> None:
        paper, sky = self.paper, self.sky
        wet = eased(-self.up / 0.003)
        paper.wet(wet * (0.04 + 0.25 * self.near**2), self.shade)
        for stroke in range(2):
            swell = (
                self._plain(f"swell.{stroke}", 0.7, 0.16, 4) - 0.5 - 0.3 * self.lie.water**8 + 0.3 * self.near
            )
            paper.glaze(swell, wet * (0.12 + 0.2 * self.near), self.shade, 0, 0.002)
        path = np.exp(-np.square((paper.x - sky.sun.real) / (0.035 + 0.09 * self.near)))
        glitter = (
            self._plain("glitter", 0.12, 0.05, 3)
            + 0.95 * path
            + 0.4 * self._plain("breeze", 0.9, 0.2, 2)
            - 0.8
        )
        paper.lift(glitter, wet * (0.55 + 0.35 * path), 0, 0.0022)

    def _lay_banks(self) -> None:
        if self.lie.water == 1:
            return
        paper, ashore = self.paper, eased(-self.up / 0.003)
        banks = (
            self._plain("banks", 0.6, 0.5, 6)
            + 1.5 * (0.5 - self.lie.water)
            + 0.9 * (0.4 - self.across) * self.near
            + 0.25 * self.near
        )
        tone = self._plain("tone", 0.3, 0.2, 5)
        paper.glaze(
            banks,
            ashore * (0.35 + 0.4 * self.near) * (1 + 0.6 * tone),
            0.4 * _EARTH + 0.6 * (self.shade + _HAZE),
            0,
            0.0012,
        )
        paper.glaze(
            banks - 0.25 + 0.5 * tone,
            ashore * (0.1 + 0.5 * self.near) * (1 - 0.8 * tone),
            _EARTH,
            0.012 * eased(tone * 2),
            0.003,
        )
        if self.lie.water < 0.5:
            tufts = self.paper.noise(
                "tufts", (paper.x + 0.2 * self.up) / 0.004, self.up.clip(-0.4, 0) / 0.02, 2
            )
            paper.glaze(
                np.minimum(banks, self._plain("grass", 0.2, 0.12, 2) + 0.6 * tufts - 0.2),
                0.4 * self.near,
                _EARTH,
                0,
                0.002,
            )
        if self.lie.water < 0.3:
            self._lay_woods("hedge", 0.04 + 0.03 * self._rolling("hedge", 0.6, 1), 0.8 * self.lie.woods, 0.9)

    def _lay_ridges(self) -> None:
        """Wooded ridges, each nearer and darker than the last."""
        for ridge in range(4):
            name, near = f"ridge.{ridge}", (ridge + 1) / 4
            rise = (
                0.035
                - near * self.lie.depth
                + 0.03 * self._rolling(name, 0.25, 6)
                + 0.09 * (0.5 - self.across) * (-1) ** ridge * near
            )
            firs = (
                0.016
                * near
                * np.abs(self._rolling(f"{name}.firs", 0.006 * near + 0.002, 2))
                * eased(3 * self._rolling(f"{name}.forest", 0.1, 2) + 0.6)
            )
            below = rise - self.up
            self.paper.lift(below, 0.6, self._damp(name, 0.008))
            self.paper.glaze(
                below + firs,
                (0.5 + 1.2 * near**2) * self._misted(name, below, 0.03),
                self.shade + near * (_EARTH - 0.5 * self.shade),
                self._damp(name, 0.008),
            )
