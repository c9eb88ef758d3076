"""Sprigs, and the blades and threads that grow on them. Places on the canvas are complex numbers."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...draw import Amounts, Flags, Integers, Places, Reals, Value, rows_of


class Sprigs(NamedTuple):
    """Each field has a row for each."""

    stems: Places
    """Evenly spaced joints, from root to tip."""
    depths: Reals
    """For each joint. The letter lies at 0, and what is below 0 lies over it."""
    size: Reals
    """The length of a leaf."""
    light: Reals
    """From 0 in deep shade to 1."""
    strength: Reals
    """Below 1 it fades into the ground."""
    side: Reals
    """1 if its blades must keep inside the letter, -1 if outside, and 0 if neither. More is stricter."""
    bloom: Reals
    """The radius of the flower at its tip, or 0."""
    kind: Integers
    green: Integers
    """The dye of its stem and leaves."""
    trail: Integers
    """The one that it was cut from."""
    sway: Reals
    """How far a film's breeze turns its blades, in radians."""

    def where(self, chosen: Integers | Flags) -> "Sprigs":
        return rows_of(self, chosen)

    def having(self, **fields: ArrayLike) -> Self:
        """With these fields replaced. One value serves for all."""
        return self._replace(
            **{name: np.broadcast_to(v, getattr(self, name).shape) for name, v in fields.items()}
        )

    def swayed(self, breeze: Reals) -> "Sprigs":
        """By an angle for each trail. Those that are clear of the letter bow to it."""
        sway = breeze[self.trail]
        bowing = sway * (self.side == 0) * (self.depths > 0).all(axis=1)
        return self._replace(stems=bowed(self.stems, bowing), sway=sway)

    @property
    def lengths(self) -> Reals:
        return np.abs(np.diff(self.stems)).sum(axis=1)


class Form(NamedTuple):
    """The outline of a leaf or petal."""

    breadth: float
    """Half its width over its length."""
    veined: bool
    """Whether its lines run out from a midrib, or else fan out from its foot."""
    taper: float = 1
    """A veined one is widest toward its foot below 1. A fan is rounder the less this is."""
    teeth: int = 0
    cut: float = 0
    """How deep the notches between its teeth are."""


class Blades(NamedTuple):
    """Of one form. The other fields have a value for each."""

    form: Form
    foot: Places
    axis: Places
    """From its foot to its tip."""
    bend: Reals
    depth: Reals
    dye: Integers
    light: Reals
    strength: Reals


class Stalks(NamedTuple):
    """Stalks and stamens. Lines run along the last axis, and the other fields are broadcast against them."""

    lines: Places
    depths: Amounts
    width: Amounts
    dye: Integers | int
    light: Amounts
    strength: Amounts


def joined(*sprigs: Sprigs) -> Sprigs:
    return Sprigs(*map(np.concatenate, zip(*sprigs, strict=True)))


def bowed(stems: Places, turns: Reals) -> Places:
    """Each is bent more and more along its length, until its tip has turned by so many radians."""
    bends = np.exp(1j * turns[:, None] * np.linspace(0, 1, stems.shape[1]) ** 2.5)
    return stems[:, :1] + (np.diff(stems, prepend=stems[:, :1]) * bends).cumsum(axis=1)


def along(values: NDArray[Value], shares: Reals) -> NDArray[Value]:
    """Each row of values at its own row of shares of the way."""
    place = shares.clip(0, 1) * (values.shape[1] - 1)
    before = np.minimum(place.astype(int), values.shape[1] - 2)
    first, second = (np.take_along_axis(values, before + step, axis=1) for step in (0, 1))
    return first + (second - first) * (place - before)
