"""The plants: what each bears along its stem."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

import numpy as np

from ..shared.flower_colours import LEAD, POLLEN, SISTER, WHITE
from .heads import Head, heads, umbels
from .planting import RISE, Planting
from .sprigs import Blades, Form, Stalks

PlantName = Literal[
    "fern", "willow", "laurel", "oak", "myrtle", "ginkgo", "grass", "blossom",
    "lace", "poppy", "peony", "aster", "dahlia",
]  # fmt: skip
Growth = Iterator[Blades | Stalks]
_PINNA, _SEED, _ROSE_LEAF = (
    Form(0.135, True, 0.45, 9, 0.8),
    Form(0.12, False, 1.6),
    Form(0.21, True, 0.8, 11, 0.13),
)
_BLOSSOM = Head(Form(0.36, False, 0.5), petals=5, inner=1, stamens=5, eye=0.25, dyes=(WHITE,))
_POPPY = Head(
    Form(0.55, False, 0.5, 5, 0.06), petals=10, inner=0.75, stamens=70, eye=0.27, dyes=(LEAD, SISTER)
)
_PEONY = Head(Form(0.42, False, 0.5, 4, 0.08), petals=36, inner=0.3, stamens=16, eye=0.1, dyes=(LEAD, WHITE))
_ASTER = Head(Form(0.085, False, 0.7), petals=48, inner=0.75, stamens=60, eye=0.2, dyes=(WHITE, LEAD))
_DAHLIA = Head(Form(0.19, False, 1.5), petals=66, inner=0.2, stamens=0, eye=0, dyes=(LEAD, SISTER, WHITE))


def _leafy(planting: Planting, form: Form, apart: float, spread: float, length: float) -> Growth:
    nodes = planting.nodes(apart)
    ripe = (0.55 + 0.45 * np.minimum(nodes.number / 6, 1)) * (1 + 0.18 * planting.chances("size", nodes.at))
    yield planting.stalks(0.055)
    yield planting.leaves(nodes, form, spread * (1 + 0.3 * planting.chances("turn", nodes.at)), length * ripe)


def _fern(planting: Planting) -> Growth:
    nodes = planting.nodes(0.125)
    length = (0.14 + 1.15 * np.tanh(nodes.number / 22)) * np.minimum(0.5 + 2.5 * (1 - nodes.back), 1)
    yield planting.stalks(0.045)
    yield planting.leaves(nodes, _PINNA, 0.85 + 0.45 * nodes.back**0.5, length)


def _grass(planting: Planting) -> Growth:
    """A bare trail, with an ear of seeds."""
    nodes = planting.nodes(0.09, 22)
    ear = planting.leaves(nodes, _SEED, 0.4, 0.25 + 0.15 * np.sin(nodes.number / 7))
    yield planting.stalks(0.024)
    yield ear._replace(dye=np.full_like(ear.dye, POLLEN))


def _blossom(planting: Planting) -> Growth:
    nodes = planting.nodes(0.2, 13)
    ripe = nodes.on.size * (0.45 + 0.55 * np.minimum(nodes.number / 6, 1))
    twigs = nodes.heading * np.exp(1j * nodes.hand) * ripe * (0.25 + 0.15 * planting.chances("twig", ripe))
    nodes = nodes._replace(at=nodes.at + twigs, depth=nodes.depth + 8 * RISE * nodes.number)
    yield planting.stalks(0.025)
    yield from heads(planting, nodes, 0.28 * ripe, _BLOSSOM)


def _lace(planting: Planting) -> Growth:
    yield from _leafy(planting, Form(0.2, True, 0.6, 4, 0.85), apart=0.7, spread=0.7, length=1.2)
    yield from umbels(planting, planting.nodes(1, 1))


def _flowering(planting: Planting, head: Head) -> Growth:
    yield from _leafy(planting, _ROSE_LEAF, apart=0.55, spread=0.8, length=1.15)
    tips = planting.nodes(1, 1)
    yield from heads(planting, tips, tips.on.bloom, head)


LEAVES: dict[str, Callable[[Planting], Growth]] = {
    "fern": _fern,
    "willow": partial(_leafy, form=Form(0.085, True, 0.8), apart=0.3, spread=0.45, length=1.6),
    "laurel": partial(_leafy, form=Form(0.21, True, 0.8), apart=0.45, spread=0.8, length=1.1),
    "oak": partial(_leafy, form=Form(0.3, True, 1.2, 5, 0.55), apart=0.75, spread=0.7, length=1.7),
    "myrtle": partial(_leafy, form=Form(0.3, True, 0.9), apart=0.24, spread=0.95, length=0.5),
    "ginkgo": partial(_leafy, form=Form(0.6, False, 0.4, 2, 0.2), apart=0.55, spread=0.9, length=0.85),
    "grass": _grass,
    "blossom": _blossom,
}
FLOWERS: dict[str, Callable[[Planting], Growth]] = {
    "lace": _lace,
    "poppy": partial(_flowering, head=_POPPY),
    "peony": partial(_flowering, head=_PEONY),
    "aster": partial(_flowering, head=_ASTER),
    "dahlia": partial(_flowering, head=_DAHLIA),
}
TWINING = ["laurel", "myrtle", "ginkgo", "poppy", "peony", "aster", "dahlia"]
"""Those open enough to cross a letter and not hide it."""
