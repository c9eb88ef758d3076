"""What is known of one organism, and of all in a recording."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, overload

import numpy as np
from pydantic import JsonValue

from ..arrays import Doubles, Integers
from ..errors import PetriError
from .scales import Scales

Symmetry = Literal["round", "radial", "bilateral", "none"]
_DIGITS = 5
_TINY, _MOST = 0.006, 0.75
"""Shares of a body's members."""


@dataclass(frozen=True, eq=False)
class Organ:
    """A connected part of a body that is all of one species."""

    species: str
    members: Integers = field(repr=False)
    centre: Doubles


@dataclass(frozen=True, eq=False, repr=False)
class Organism:
    """A body as it was last seen. Lengths are in world units, and times in steps."""

    name: str
    """`o` and the id of a member at its centre. `view.follow` takes it."""
    kind: int
    """Its place in `Organisms.kinds`, or -1 for one that is gone."""
    fineness: float
    """Higher for a body that is large, has many organs and species, is solid and orderly, and lasts."""
    frame: int
    members: Integers
    """Ids, in order."""
    positions: Doubles
    """Of the members, with the body whole even where it lies across an edge."""
    organs: tuple[Organ, ...]
    """The largest first."""
    shares: Doubles
    """The share of its members in each species."""

    centre: Doubles
    size: float
    """The radius about the centre that holds 98% of its members."""
    axes: Doubles
    """Rows for its right, its tail and, in 3D, its depth: x, y and z in its portrait."""
    length: float
    width: float
    elongation: float
    """Its spread along its longest axis over its spread across that: 1 for a disc."""
    solidity: float
    """The share of its length by its width that it fills. It is low for one in parts far apart."""
    segregation: float
    """0 if its species are mixed or it has only one; 1 if each keeps to itself."""
    symmetry: Symmetry
    mirror: float
    """How well it matches its mirror image, from 0 to 1."""
    fold: int
    """How many times it repeats round its centre: 1 if it does not, and 0 if it is round."""
    whole: bool
    """False if it runs all the way round a world that wraps, or is pressed against a wall."""

    moving: bool
    heading: Doubles
    """A unit vector: the way that it moves or, at rest, the way that is up in its portrait."""
    speed: float
    spin: float
    """Radians a step. In 2D, positive is clockwise on the page."""
    inner_motion: float
    """The root mean square speed of its members, apart from its own shift and spin."""

    born: int
    """The step at which it was first seen."""
    lifetime: int
    constancy: float
    """The share of its members that it usually keeps from one examined frame to the next."""
    path_frames: Integers
    path: Doubles
    """Its centre in each of those frames, without jumps at the edges."""
    split_from: str | None
    merged_into: str | None

    @property
    def count(self) -> int:
        return len(self.members)

    @property
    def dense_members(self) -> Integers:
        """The ids of those that a portrait must hold: all in its organs, but for a few tiny ones."""
        least = _TINY * self.count / max(self.fold, 1)  # A radial body's organs come in sets.
        organs = [one.members for one in self.organs if len(one.members) >= least]
        return np.concatenate(organs) if sum(map(len, organs)) >= _MOST * self.count else self.members

    def plain(self) -> dict[str, JsonValue]:
        """Its measures, as JSON holds them."""
        left_out = ("members", "positions", "organs", "axes", "path", "path_frames")
        measures = {key: _plain(value) for key, value in vars(self).items() if key not in left_out}
        organs: JsonValue = [{"species": one.species, "count": len(one.members)} for one in self.organs]
        return measures | {"count": self.count, "organs": organs}

    def __repr__(self) -> str:
        parts = f"{self.count} members, {len(self.organs)} organs, symmetry {self.symmetry}"
        return f"<Organism {self.name}: {parts}, {'moving' if self.moving else 'at rest'}>"


def _plain(value: Doubles | float | str | None) -> JsonValue:
    if isinstance(value, float):
        return float(f"{value:.{_DIGITS}g}")
    return value if isinstance(value, int | str | None) else [_plain(item) for item in value.tolist()]


@dataclass(frozen=True, eq=False, repr=False)
class Organisms(Sequence[Organism]):
    """Those alive in the last frame examined, the finest first."""

    living: tuple[Organism, ...]
    gone: tuple[Organism, ...]
    """Those that merged into another or fell apart before then."""
    kinds: tuple[tuple[Organism, ...], ...]
    """The living, grouped by likeness. Each kind's finest is its first, and kinds are in that order."""
    scales: Scales
    dust: float
    """The share of individuals that are in no body."""

    def __len__(self) -> int:
        return len(self.living)

    @overload
    def __getitem__(self, index: int) -> Organism: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Organism]: ...
    def __getitem__(self, index: int | slice) -> Organism | Sequence[Organism]:
        return self.living[index]

    def named(self, name: str) -> Organism:
        """The organism of that name or, failing that, the living one that holds the member it names."""
        for one in (*self.living, *self.gone):
            if one.name == name:
                return one
        if name[:1] == "o" and name[1:].isdecimal():
            for one in self.living:
                if int(name[1:]) in one.members:
                    return one
        known = ", ".join(one.name for one in self.living[:5])
        raise PetriError(
            f"No organism here is named {name}." + (f" The finest are {known}." if known else "")
        )

    def __repr__(self) -> str:
        return f"<{len(self)} organisms of {len(self.kinds)} kinds, and {self.dust:.0%} dust>"
