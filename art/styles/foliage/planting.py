"""A stand: all the sprigs of one species, and the nodes on them where leaves and flowers can grow."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...draw import Amounts, Flags, Integers, Numbers, Places, Reals, SeededRandom
from .sprigs import Blades, Form, Sprigs, Stalks, along

RISE = 2e-5
"""The depth between one part of a plant and the next."""


class Nodes(NamedTuple):
    """Places on stems, each with the sprig that it is `on`."""

    on: Sprigs
    at: Places
    heading: Places
    depth: Reals
    number: Integers
    """Counted from the tip."""
    back: Reals
    """Its share of the stem's length, from the tip."""

    @property
    def hand(self) -> Integers:
        return 1 - 2 * (self.number % 2)

    def where(self, chosen: Flags) -> "Nodes":
        columns: tuple[Numbers, ...] = self[1:]
        return Nodes(self.on.where(chosen), *(column[chosen] for column in columns))


@dataclass(frozen=True)
class Planting:
    sprigs: Sprigs
    inside: Callable[[Places], Reals]
    """How far inside the letter places lie."""
    grown: float
    random: SeededRandom

    def chances(self, name: str, like: Reals | Places) -> Reals:
        """From -1 to 1."""
        return self.random.many(name, like.size, -1, 1).reshape(like.shape)

    def nodes(self, apart: float, most: int = 200) -> Nodes:
        """Up to so many on each stem, this many leaf-lengths apart."""
        sprigs = self.sprigs
        back = np.arange(most, dtype=float) * (apart * sprigs.size / sprigs.lengths)[:, None]
        back = back[:, : (back < 1).sum(axis=1).max()]
        sprig, number = np.nonzero(back < 1)
        joints: tuple[Numbers, ...] = sprigs.stems, np.gradient(sprigs.stems, axis=1), sprigs.depths
        at, heading, depth = (along(values, 1 - back)[sprig, number] for values in joints)
        return Nodes(sprigs.where(sprig), at, np.exp(1j * np.angle(heading)), depth, number, back[back < 1])

    def allows(self, nodes: Nodes, *places: Places) -> Flags:
        """Whether what reaches from each node to these places keeps near enough to its side of the letter."""
        slack = nodes.on.size * (0.08 + 0.45 * self.chances("slack", nodes.at) ** 6)
        return np.all([nodes.on.side * self.inside(place) > -slack for place in places], axis=0)

    def stirred(self, nodes: Nodes) -> Places:
        """A film's factor on what grows from each node: a breeze turns it, and a build-up swells it."""
        return np.exp(1j * nodes.on.sway) * (4 * (1.25 * self.grown - 1 + nodes.back)).clip(1e-3, 1)

    def leaves(self, nodes: Nodes, form: Form, spread: Amounts, length: Amounts) -> Blades:
        """On alternate sides. `spread` is in radians, and `length` in usual leaves."""
        on, hand = nodes.on, nodes.hand * (nodes.number > 0)
        axis = nodes.heading * np.exp(1j * hand * spread) * on.size * length
        # One that would trespass on the outline is stunted, or else left out.
        axis *= np.where(self.allows(nodes, nodes.at + axis), 1, 0.55)
        kept = self.allows(nodes, nodes.at, nodes.at + 0.5 * axis, nodes.at + axis)
        bend = -0.12 * hand + 0.14 * self.chances("bend", axis) + 0.4 * on.sway
        light = on.light * (1.08 - 0.3 * nodes.back + 0.13 * self.chances("light", axis) - 0.2 * on.sway)
        depth = nodes.depth + RISE * (1 + nodes.number)
        fields: tuple[Numbers, ...] = (
            nodes.at,
            axis * self.stirred(nodes),
            bend,
            depth,
            on.green,
            light,
            on.strength,
        )
        return Blades(form, *(field[kept] for field in fields))

    def stalks(self, girth: float) -> Stalks:
        """`girth` is in leaf-lengths."""
        sprigs = self.sprigs
        shares = np.linspace(0, min(1.25 * self.grown, 1), sprigs.stems.shape[1])
        lines = along(sprigs.stems, np.broadcast_to(shares, sprigs.stems.shape))
        width = girth * sprigs.size[:, None] * np.interp(shares, (0, 0.15, 1), (0.2, 1.15, 0.55))
        width *= sprigs.side[:, None] * self.inside(lines) > -0.004
        return Stalks(
            lines,
            sprigs.depths,
            width,
            sprigs.green[:, None],
            sprigs.light[:, None],
            sprigs.strength[:, None],
        )
