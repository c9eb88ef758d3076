"""Kinds of tree: how each grows, and what its twigs bear. Places are complex numbers on the canvas."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...seeds import uniform
from ..brush import Brush, mix, shaded
from .pigments import GOLD, Pigments
from .tree import Habit

KindName = Literal["plum", "cherry", "magnolia", "maple", "pine", "wisteria", "persimmon"]
_TURN = 2 * np.pi
_POLLEN, _AMBER = GOLD + np.array([[0.06, 0, 0.03], [0, 0.03, 0.05]])
_UP, _RISE = -1j, 1e-8


@dataclass(frozen=True)
class Nodes:
    """Where twigs bear something. Each array is a column, with a row for each node."""

    name: NDArray[np.int64]
    at: NDArray[np.complex128]
    heading: NDArray[np.complex128]
    back: NDArray[np.int64]
    """How many nodes lie beyond it on its twig."""
    tint: NDArray[np.float64]
    """Its family's colour, from 0 to 1."""
    size: float
    seed: str

    def lot(self, name: str, count: int = 1) -> NDArray[np.float64]:
        """From -1 to 1."""
        return 2 * uniform(self.seed, f"lineage.{name}", self.name, np.arange(count)) - 1

    def only(self, kept: Any) -> "Nodes":
        columns = ("name", "at", "heading", "back", "tint")
        return replace(self, **{column: getattr(self, column)[kept[:, 0]] for column in columns})

    def spaced(self, gap: float) -> "Nodes":
        """As many as can be this far apart, from the tips back."""
        kept = np.zeros(self.at.shape, bool)
        for node in np.argsort((self.back + self.lot("turn"))[:, 0], kind="stable"):
            kept[node] = (np.abs(self.at[kept] - self.at[node]) > gap * self.size).all()
        return self.only(kept)

    @property
    def height(self) -> Any:
        return 0.5 + 0.5 * self.lot("height")

    @property
    def side(self) -> Any:
        return 1 - 2 * (self.back % 2)


def _way(towards: Any) -> Any:
    return np.exp(1j * np.angle(towards))


def _blade(breadth: float, shoulder: float = 1, point: float = 1, points: int = 6) -> NDArray[Any]:
    """From 0 to 1 and back. A `shoulder` over 1 widens it near the tip, and a low `point` rounds it."""
    along = (1 - np.cos(np.linspace(0, np.pi, points + 1))) / 2
    side = along ** (1 / shoulder) + 1j * breadth * np.abs(np.sin(np.pi * along)) ** point
    return np.r_[side, side[-2:0:-1].conj()]


def _laid(form: Any, base: Any, axis: Any, bend: Any = 0, squash: Any = 1) -> Any:
    """The `form` from each `base` along its `axis`, bowed by `bend` and narrowed by `squash`."""
    base, axis, bend, squash = (np.asarray(one)[..., None] for one in (base, axis, bend, squash))
    return base + axis * (form.real + 1j * (squash * form.imag + bend * form.real**2))


def _flowers(brush: Brush, nodes: Nodes, inks: Pigments, radius: Any, petal: Any, pale: Any) -> None:
    """Five petals round a ring of stamens, each flower turned its own way."""
    facing = nodes.heading * np.exp(1j * (1.57 * nodes.side + nodes.lot("facing")))
    centre, tilt = nodes.at + facing * radius * (0.55 + 0.4 * nodes.lot("out")), 0.55 * nodes.lot("tilt") ** 2

    def seen(offsets: Any, lift: float) -> Any:
        cupped = offsets - tilt[..., None] * (offsets.real - lift * np.abs(offsets) ** 2)
        return centre[..., None] + (radius * facing)[..., None] * cupped

    turns = np.exp(1j * (_TURN * np.arange(5) / 5 + 3 * nodes.lot("spin") + 0.08 * nodes.lot("petals", 5)))
    height, petals = nodes.height + _RISE * np.arange(5), turns[..., None] * petal
    colour = mix(inks.lead, inks.white, pale + 0.05 * nodes.lot("tone", 5) - 0.3 * (1 - nodes.height) ** 2)
    brush.shape(seen(petals, 0.5), colour, height, edge=shaded(mix(colour, inks.lead, 0.6), 0.2))
    top, heart = nodes.height + 5 * _RISE, shaded(inks.lead, 0.25 * (1 - pale))
    for reach in (0.62, 0.5, 0.38, 0.26):
        brush.shape(seen(reach * np.exp(1j * _TURN * np.arange(10) / 10), 0.5), heart, top, 0.17)
    stamens = np.exp(1j * _TURN * np.arange(11) / 11) * (0.46 + 0.13 * nodes.lot("stamens", 11))
    stamens = seen(stamens[..., None] * np.array([0.15, 1]), 2.5)
    brush.line(stamens, 0.024 * radius, np.where(pale[..., None] > 0.5, shaded(heart, 0.15), inks.white), top)
    brush.dot(stamens[..., 1], 0.048 * radius, _POLLEN, top)
    brush.dot(centre, 0.09 * radius, GOLD, top)


def _buds(brush: Brush, nodes: Nodes, inks: Pigments, radius: Any, pale: Any) -> None:
    way = nodes.heading * np.exp(0.9j * nodes.side * (nodes.back > 0))
    colour = mix(inks.lead, inks.white, 0.6 * pale)
    bud = _laid(_blade(0.42, 1.1, 0.55), nodes.at, 2.3 * radius * way)
    brush.shape(bud, colour, nodes.height, edge=shaded(inks.lead, 0.25))
    brush.dot(nodes.at + 1.55 * radius * way, 0.5 * radius, inks.white, nodes.height, 0.4)
    brush.dot(nodes.at + 0.25 * radius * way, 0.5 * radius, shaded(inks.lead, 0.5), nodes.height)


def _paleness(nodes: Nodes, inks: Pigments) -> Any:
    """Flowers are white on a dark ground and coloured on a pale one, and some families differ."""
    return (0.72 + 0.35 * nodes.tint) if inks.pale else 0.02 + 0.4 * nodes.tint**2 + 0.45 * nodes.height**4


def _plum(brush: Brush, nodes: Nodes, inks: Pigments) -> None:
    shut = (nodes.back < 1.5 + nodes.lot("shut")) | (nodes.lot("late") > 0.6)
    buds, open_ = nodes.only(shut), nodes.only(~shut)
    _buds(brush, buds, inks, buds.size * (0.0045 + 0.0012 * buds.lot("size")), _paleness(buds, inks))
    radius = open_.size * (0.0195 + 0.004 * open_.lot("size"))
    _flowers(brush, open_, inks, radius, _blade(0.43, 1.45, 0.62), _paleness(open_, inks))


def _cherry(brush: Brush, nodes: Nodes, inks: Pigments) -> None:
    buds, open_ = nodes.only(nodes.back < 2), nodes.only(nodes.back >= 2)
    _buds(brush, buds, inks, buds.size * (0.003 + 0.0006 * buds.back), _paleness(buds, inks))
    petal = _blade(0.35, 1.5, 0.7)
    petal[6] = 0.86
    radius = open_.size * (0.0165 + 0.003 * open_.lot("size")) * np.minimum(0.55 + 0.07 * open_.back, 1)
    _flowers(brush, open_, inks, radius, petal, 0.08 + 0.95 * _paleness(open_, inks))


def _magnolia(brush: Brush, nodes: Nodes, inks: Pigments) -> None:
    nodes = nodes.spaced(0.058)
    ripe = np.clip(0.65 + 0.85 * nodes.lot("ripe"), 0.05, 1)
    axis = _way(nodes.heading + 0.55 * _UP + 0.5 * nodes.lot("lean")) * nodes.size * (0.042 + 0.043 * ripe)
    spread = np.array([-0.25, 0.25, -1.1, 1.1, -0.6, 0.6, 0]) * ripe * (1 + 0.35 * nodes.lot("spread", 7))
    axes = axis * np.exp(1j * spread) * (np.array([1.05, 1.05, 0.9, 0.9, 0.95, 0.95, 0.88]))
    bend, height = -0.3 * spread + 0.1 * nodes.lot("bend", 7), 0.31 + nodes.height + _RISE * np.arange(7)
    axes, form = axes * np.exp(-0.4j * bend), _blade(0.22, 1.35, 0.75, 7)
    colour = mix(inks.lead, inks.white, np.array([0.75, 0.75, 1, 1, 0.95, 0.95, 0.92]) + 0 * ripe)
    brush.shape(
        _laid(form, nodes.at, axes, bend), colour, height, edge=shaded(mix(inks.lead, inks.white, 0.3), 0.2)
    )
    flush = (0.1 if inks.pale else 0.21) + 0.07 * nodes.tint
    for reach in np.linspace(0.97, 0.2, 20):
        stain = form.real * reach + 1j * form.imag * reach**0.8 * 0.9
        brush.shape(_laid(stain[::2], nodes.at, axes, bend), inks.lead, height, 0.45 * flush * (1.6 - reach))
    for lane in np.linspace(-0.7, 0.7, 7):
        vein = form[:5].real * (1 - 0.3 * abs(lane)) + 1j * lane * form[:5].imag
        brush.line(_laid(vein, nodes.at, axes, bend), 0.0004, shaded(inks.lead, 0.1), height, 0.4)
    sepals = _laid(
        _blade(0.2),
        nodes.at - 0.03 * axis,
        0.19 * axis * np.exp(1j * (np.array([-0.7, 0.6]) + 0.6 * nodes.lot("sepals", 2))),
    )
    brush.shape(sepals, mix(inks.green, GOLD, 0.5), height[:, -1:], edge=inks.green)


def _autumn(nodes: Nodes, inks: Pigments, count: int) -> tuple[Any, Any]:
    """The heights and colours of `count` leaves at each node. The lower ones are in shade."""
    height = 0.5 + 0.5 * nodes.lot("heights", count)
    colour = mix(
        inks.lead, inks.mate, 1.5 * nodes.tint - 0.45 + 0.3 * nodes.lot("tone", count) + 0.3 * height
    )
    return height, shaded(colour, 0.3 * (1 - height) ** 2)


def _stalks(brush: Brush, nodes: Nodes, inks: Pigments, ways: Any, length: float, height: Any) -> Any:
    """Returns their ends."""
    stalks = _laid(np.linspace(0, 1, 3), nodes.at, ways * length * nodes.size, 0.15 * nodes.side)
    brush.line(stalks, 0.0008, shaded(inks.lead, 0.35), height)
    return stalks[..., -1]


def _maple(brush: Brush, nodes: Nodes, inks: Pigments) -> None:
    nodes = nodes.spaced(0.02)
    height, colour = _autumn(nodes, inks, 2)
    ways = _way(nodes.heading * np.exp(1j * (np.array([-0.9, 0.9]) + 0.6 * nodes.lot("way", 2))) + 0.7j)
    base = _stalks(brush, nodes, inks, ways, 0.017, height)
    axis, squash = (
        ways * nodes.size * (0.031 + 0.008 * nodes.lot("size", 2)),
        0.9 + 0.15 * nodes.lot("tilt", 2),
    )
    turns = np.arange(-3, 4) * 0.68
    tips = np.exp(1j * turns) * (1 - 0.13 * turns**2)
    lobe = np.array([0.36 - 0.125j, 0.6 - 0.125j, 1, 1, 0.6 + 0.125j, 0.36 + 0.125j])
    bend = 0.15 * nodes.lot("bend", 2)
    outline = _laid(np.r_[0, (tips[:, None] * lobe).ravel()], base, axis, bend, squash)
    brush.shape(outline, colour, height, edge=shaded(colour, 0.28))
    veins = _laid(
        tips[:, None] * np.array([0, 0.45, 0.85]), *(one[..., None] for one in (base, axis, bend, squash))
    )
    brush.line(veins, 0.00045, mix(colour, _POLLEN, 0.6)[..., None, :], height[..., None])


def _pine(brush: Brush, nodes: Nodes, inks: Pigments) -> None:
    nodes = nodes.only(nodes.back < 4)
    at = nodes.at + nodes.size * (0.012 * nodes.lot("x", 2) + 1j * (0.007 * nodes.lot("y", 2) - 0.002))
    height = (
        0.2 + 0.2 * nodes.lot("heights", 2) + 0.1 * (at.imag - nodes.at.imag) / 0.009 + 0.3 * (nodes.back < 2)
    )
    axis = _way(_UP + 0.25 * nodes.heading.real + 0.2 * nodes.lot("lean", 2)) * nodes.size * 0.031
    colour = shaded(
        mix(inks.lead, inks.mate, 0.6 * nodes.tint),
        0.32 - 0.4 * nodes.tint - 0.12 * nodes.lot("tone", 2) - 0.2 * (inks.ground[0] < 0.5),
    )
    turns = np.linspace(-1.45, 1.45, 25)
    fan = 0.8 * np.cos(turns) + 1.15j * np.sin(turns)
    brush.shape(_laid(np.r_[-0.1, 0.84 * fan[::2]], at, axis), shaded(colour, 0.3), height, 0.92)
    needles = _laid(
        (fan * (1 + 0.07 * np.cos(37 * turns)))[:, None] * [0.05, 0.55 + 0.016j, 1.12, 0.55 - 0.016j],
        at[..., None],
        axis[..., None],
    )
    lit = mix(colour, mix(GOLD, inks.white, 0.3), 0.42 + 0.3 * nodes.lot("lit", 2))
    brush.shape(needles[..., 1::2, :], colour[..., None, :], height[..., None])
    brush.shape(needles[..., ::2, :], lit[..., None, :], height[..., None])
    brush.dot(at, 0.0011 * nodes.size, GOLD, height)


def _leaves(brush: Brush, base: Any, axis: Any, bend: Any, breadth: float, colour: Any, height: Any) -> None:
    """Each is folded along its midrib, so that one half is in shade."""
    form = _blade(breadth, 0.9)
    brush.shape(_laid(form, base, axis, bend), colour, height, edge=shaded(colour, 0.4))
    brush.shape(_laid(np.r_[form[:7], form[5:0:-2].real], base, axis, bend), shaded(colour, 0.15), height)
    brush.line(_laid(np.linspace(0, 0.92, 4), base, axis, bend), 0.0005, mix(colour, GOLD, 0.7), height)


def _wisteria(brush: Brush, all_nodes: Nodes, inks: Pigments) -> None:
    nodes = all_nodes.only((all_nodes.back == 0) | (all_nodes.lot("leafy") > 0.6))
    ways = _way(nodes.heading * np.exp(1j * (nodes.side + 0.6 * nodes.lot("way"))) + 0.2 * _UP)
    rib = _laid(np.linspace(0, 1, 6), nodes.at, ways * 0.065 * nodes.size, 0.35 * ways.real)[:, 0]
    green, height = mix(inks.green, GOLD, 0.25 + 0.25 * nodes.lot("green")), nodes.height - 0.2
    brush.line(rib[:, None], 0.0008, shaded(green, 0.2), height)
    node, turns = np.r_[1:6, 1:6, 5], np.r_[[0.9] * 5, [-0.9] * 5, 0]
    axes = _way(np.gradient(rib, axis=1)[:, node]) * np.exp(1j * turns) * 0.023 * nodes.size
    _leaves(brush, rib[:, node], axes, -0.12 * turns, 0.19, green, height)

    nodes = all_nodes.spaced(0.07)
    down = np.linspace(0, 1, 64) ** 0.9
    length = nodes.size * (0.22 + 0.11 * nodes.lot("length"))
    stem = nodes.at + length * (1j * down + (0.05 + 0.04 * nodes.lot("sway")) * down**2)
    brush.line(stem[:, None, ::9], 0.0008, inks.green, nodes.height)
    round_ = 2.4 * np.arange(len(down)) + 0.6 * nodes.lot("round", len(down))
    full = nodes.size * np.tanh(0.5 + 9 * down) * (1.13 - down) ** 0.7
    at, height = stem + 0.021 * full * np.sin(round_), nodes.height + 1e-4 * np.cos(round_)
    pale = (1.0 if inks.pale else 0.7) - 0.7 * down + 0.16 * np.cos(round_) + 0.3 * (nodes.tint - 0.5)
    colour = mix(shaded(inks.lead, 0.25 * (1 - nodes.height)), inks.white, pale - 0.25 * (1 - nodes.height))
    way = 1j * np.exp(-0.9j * np.sin(round_)) * full
    banner = _laid(_blade(0.55, 1.3, 0.55, 4), at + 0.003 * way, -0.016 * way, 0, 1.1 - 0.7 * down)
    brush.shape(banner, colour, height, edge=shaded(mix(colour, inks.lead, 0.6), 0.15))
    brush.dot(at - 0.001 * way, 0.0016 * full * (down < 0.7), GOLD, height)
    brush.shape(
        _laid(_blade(0.3, 1, 0.6, 4), at, 0.012 * way), shaded(mix(colour, inks.lead, 0.85), 0.12), height
    )


def _persimmon(brush: Brush, nodes: Nodes, inks: Pigments) -> None:
    ways = _way(
        nodes.heading * np.exp(1j * (0.8 * nodes.side * (nodes.back > 0) + 0.4 * nodes.lot("way"))) + 0.3j
    )
    colour = mix(shaded(inks.green, 0.3 * (1 - nodes.height)), GOLD, 0.6 * nodes.tint * nodes.height)
    axis, bend = ways * nodes.size * (0.058 + 0.014 * nodes.lot("size")), 0.2 * nodes.lot("bend")
    _leaves(brush, nodes.at, axis, bend, 0.22, colour, nodes.height)
    along = np.linspace(0.12, 0.66, 5)[:, None]
    veins = along + np.array([0, 0.07 + 0.1j, 0.17 + 0.17j]) * np.sin(np.pi * (along + 0.15))
    veins = _laid(np.r_[veins, veins.conj()], nodes.at[..., None], axis[..., None], bend[..., None])
    brush.line(veins, 0.00035, mix(colour, GOLD, 0.5)[..., None, :], nodes.height[..., None])

    nodes = nodes.only(
        (nodes.back > 0) & (np.abs(nodes.tint - 0.5) < 0.3) & (nodes.lot("late") > -0.2)
    ).spaced(0.05)
    radius, height = nodes.size * (0.026 + 0.007 * nodes.lot("fruit")), 0.75 + nodes.height
    hang, turns = 1j * np.exp(0.35j * nodes.lot("hang")) * radius, np.linspace(0, _TURN, 14, endpoint=False)
    form = (0.9 * np.cos(turns) + 1j * np.sin(turns)) * (1 - 0.025 * np.cos(4 * turns))
    colour, middle = mix(shaded(inks.lead, 0.08), inks.mate, 0.4 + 0.5 * nodes.lot("ripe")), nodes.at + hang
    brush.shape(_laid(form, middle, hang), shaded(colour, 0.16), height, edge=shaded(colour, 0.4))
    for share in np.linspace(0.03, 0.9, 36):
        lit = mix(
            mix(shaded(colour, 0.16 * max(1 - 3 * share, 0)), _AMBER, 0.7 * share),
            inks.white,
            0.1 * share,
        )
        brush.shape(_laid(form, middle - (0.3 + 0.3j) * share * radius, hang * (1 - share)), lit, height, 0.6)
    sepals = 0.55 * hang * np.array([0.2 - 1j, 0.65 - 0.35j, 0.6 + 0.45j, 0.15 + 1j])
    sepals = _laid(_blade(0.3, 0.9), nodes.at + 0.12 * hang, sepals)
    brush.shape(sepals, shaded(inks.green, 0.2), height, edge=inks.ink)
    brush.line(_laid(np.array([-0.1, 0.15]), nodes.at, hang), 0.003 * nodes.size, inks.wood, height)


class Kind(NamedTuple):
    habit: Habit
    apart: float
    """Between nodes."""
    colour: str
    """Its colour in nature."""
    paint: Callable[[Brush, Nodes, Pigments], None]


KINDS: dict[KindName, Kind] = {
    "plum": Kind(Habit(0.85, 0.45, -0.7, 0, 0.044, 0.11), 0.021, "#c8203c", _plum),
    "cherry": Kind(Habit(0.75, 0.3, 2.8, 0.5, 0.046, 0.15), 0.0135, "#e0608c", _cherry),
    "magnolia": Kind(Habit(0.8, 0.42, -1, 0, 0.062, 0.085), 0.06, "#b03a7c", _magnolia),
    "maple": Kind(Habit(0.65, 0.3, 0.15, 1.4, 0.052, 0.08), 0.03, "#d8321e", _maple),
    "pine": Kind(Habit(1.1, 0.6, -0.1, 3.5, 0.05, 0.06), 0.02, "#1f8060", _pine),
    "wisteria": Kind(Habit(0.7, 0.55, 0, 1.6, 0.06, 0.08), 0.042, "#7448c4", _wisteria),
    "persimmon": Kind(Habit(0.8, 0.45, 0.5, 0.3, 0.055, 0.085), 0.027, "#ec6418", _persimmon),
}
