"""Palettes. Each has a pale and a dark ground, so every palette serves every style."""

from typing import Literal

import numpy as np
from pydantic import field_validator

from ..arrays import Reals
from ..colour import from_hex, from_oklab, to_oklab
from ..params import Colour, Params, param

Ground = Literal["paper", "night"]
SHADES = 64
"""Steps in a colour ramp: too fine to see along a trail."""
_LEAST_CONTRAST = {"paper": 0.19, "night": 0.33}
"""In OKLab lightness."""


class Palette(Params):
    name: str = param("Its name.", max_length=100)
    paper: Colour = param("The pale ground.")
    night: Colour = param("The dark ground.")
    colours: list[Colour] = param(
        "One for each species, in order; further species get blends.", min_length=1, max_length=256
    )
    shift: int = param("Which colour the first species takes; the rest follow round.", 0, 1000)
    exact: bool = param("Whether a colour stays as it is, even if it is near the ground.", before=False)
    named: dict[str, Colour] = param(
        "Exact colours for species, by name. `palette.colours.NAME=` sets one.", before={}, max_length=257
    )

    @field_validator("named", mode="before")
    @classmethod
    def _without_nulls(cls, named: object) -> object:
        """A null takes back a colour that a piece or a recipe gave."""
        return (
            {name: one for name, one in named.items() if one is not None}
            if isinstance(named, dict)
            else named
        )

    def ground(self, ground: Ground) -> Reals:
        return from_hex([getattr(self, ground)])[0].astype(np.float32)

    def on(self, ground: Ground, count: int) -> Reals:
        """`count` colours in linear RGB, each of which shows on the ground.

        A colour too near the ground is reflected away from it in lightness, so the darkest ink of a
        palette becomes its palest light.
        """
        lab = to_oklab(np.roll(from_hex(self.colours), -self.shift, axis=0))
        behind = to_oklab(self.ground(ground))[0]
        away = 1 if behind < 0.55 else -1
        lacking = np.maximum(
            _LEAST_CONTRAST["night" if away > 0 else "paper"] - away * (lab[:, 0] - behind), 0
        )
        if not self.exact:
            lab[:, 0] = np.clip(lab[:, 0] + away * lacking * (2.4 if away > 0 else 1.3), 0.1, 0.96)
            lab[:, 1:] *= 1 + 3 * lacking[:, None]  # The same chroma looks greyer at the other end.
            chroma = np.hypot(lab[:, 1], lab[:, 2]) + 1e-9
            sugary = (lacking > 0) & (away > 0)  # A light that is both very pale and vivid.
            lab[sugary, 1:] *= np.minimum(0.55 * (1 - lab[:, 0]) / chroma, 1)[sugary, None]
        return from_oklab(spread(lab, count) if count > len(lab) else lab[:count]).astype(np.float32)


def spread(stops: Reals, count: int) -> Reals:
    """`count` rows that run evenly from the first of `stops`, through the others, to the last."""
    along = np.linspace(0, len(stops) - 1, count)
    return np.stack([np.interp(along, np.arange(len(stops)), channel) for channel in stops.T], axis=1)


def blends(early: Reals, late: Reals) -> Reals:
    """SHADES colours from each row of `early` to the same row of `late`, laid end to end."""
    share = np.linspace(0, 1, SHADES)[None, :, None]
    lab = to_oklab(early)[:, None] * (1 - share) + to_oklab(late)[:, None] * share
    return from_oklab(lab.reshape(-1, 3)).astype(np.float32)
