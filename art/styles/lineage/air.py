"""What a tree stands in: a wash that thins into mist, or worn gold leaf."""

from typing import Any

import numpy as np

from ...arrays import Floats
from ...colour import from_hex
from ...draw.easing import eased
from ...draw.paper_texture import PaperTexture
from ...marks import Wash
from ...params import Colour, Params, param

Stains = list[tuple[Any, Floats]]
SOOT, SHELL, _GOLD, _TARNISH = from_hex(["#17151a", "#fff8ec", "#d2ab58", "#5c4020"]).astype(np.float32)
_LEAF = 0.135
"""The side of a square of gold."""


class Air(Params):
    dye: Colour | None = param("The colour of the wash behind the tree; null for gold leaf.")
    depth: float = param("How deep that wash is, or how tarnished the gold.", 0, 6)
    moon: float = param("The radius of a moon that is left unpainted; 0 for none.", 0, 0.45, "canvas units")
    blush: float = param("How much colour flowers have; near 0 they are white.", 0, 3)

    @property
    def dark(self) -> float:
        """From 0 to 1: how much white a thing needs to show against it."""
        return float(eased(self.depth / 3))


def backdrop(
    rag: PaperTexture, air: Air, tree: Floats, beyond: Floats, buds: Any, foot: complex | None
) -> Wash:
    """`tree` and `beyond` are how much of the paper the tree covers, and the trees in the mist."""
    glow = rag.blurred(tree, 0.09)
    clearing, moon = 0.55 * glow / (glow.max() + 1e-6), np.zeros_like(glow)
    if air.moon:
        away = (
            np.abs(rag.places - _moonrise(rag, buds, air.moon))
            - air.moon
            + 0.001 * rag.noise("limb", 0.01, 2)
        )
        veil = eased(rag.noise("veil", 0.07, 3, 5) + 0.2)
        moon = eased(-away / 0.004) * (1 - 0.2 * veil)
        clearing = np.maximum(0.5 * clearing + 0.55 * np.exp(-np.abs(away) / 0.16), 1.22 * moon)
    if air.dye is None:
        stains = _gold_leaf(rag, air.depth, np.minimum(1.6 * clearing, 1))
    else:
        stains = _sky(rag, from_hex([air.dye])[0].astype(np.float32), air.depth, clearing)
    wet = eased(0.1 + rag.noise("wet", 0.2, 2))
    ink = ((1 - wet) * beyond + wet * rag.blurred(beyond, 0.002)) * eased(
        0.8 + rag.noise("veils", 0.12, 2, 4)
    )
    ink *= 0.27 * (1 + air.dark) * foot_mist(rag, foot) * (1 - 0.8 * eased(3 * rag.blurred(tree, 0.03)))
    return rag.wash(*stains, (ink if foot is None else ink + _bank(rag, foot), SOOT))


def foot_mist(rag: PaperTexture, foot: complex | None) -> Floats:
    """How much of the wood shows. A trunk that stands on the sheet rises out of mist."""
    if foot is None:
        return np.ones(rag.places.shape, np.float32)
    return eased((foot.imag + 0.02 - rag.y[:, None]) / 0.06 + 0.5 * rag.noise("mist", 0.012, 3, 6))


def _moonrise(rag: PaperTexture, buds: Any, radius: float) -> complex:
    """A place high on the sheet where a few twigs cross it."""
    area, places = rag.area.grown(-radius - 0.09), rag.places[::24, ::24].ravel()
    outside = (np.abs(places.real) - area.right).clip(0) + (np.abs(places.imag) - area.bottom).clip(0)
    hidden = np.exp(-((np.abs(places[:, None] - buds[:: 1 + len(buds) // 500]) / radius) ** 2)).mean(axis=1)
    cost = np.abs(hidden / (hidden.max() + 1e-9) - 0.3) + 10 * outside + np.abs(places.imag + 0.17)
    return complex(places[np.argmin(cost)])


def _sky(rag: PaperTexture, dye: Floats, depth: float, clearing: Floats) -> Stains:
    """Three coats, brushed across. They leave the paper paler where `clearing` nears 1."""
    density = 0.4 + 0.07 * rag.noise("brushing", 0.008, 3, 30)
    for coat in range(3):
        wet = 1.5 * rag.noise(f"cloud.{coat}", 0.3, 3, 2.6) + 0.55 - 0.3 * coat - 1.2 * clearing
        density = density + 0.26 * rag.puddle(f"sky.{coat}", wet)
    return [(depth * density * (1 - 0.8 * clearing), dye)]


def _bank(rag: PaperTexture, root: complex) -> Any:
    """The ground at a tree's foot, as two sweeps of a wide brush that fade away below."""
    aside, density = np.abs(rag.x - root.real - 0.1), 0
    for sweep in range(2):
        top = (
            root.imag
            - 0.05
            + 0.035 * sweep
            + 0.1 * aside**1.5
            + 0.02 * rag.noise(f"bank.{sweep}", 0.09, 4, 2)
        )
        below = rag.y[:, None] - top
        hairs = rag.noise(f"sweep.{sweep}", 0.005, 3, 16) + rag.noise(f"load.{sweep}", 0.03, 2, 5)
        wet = np.minimum(below / 0.03, 0.8 - below / 0.09 - 1.1 * aside) + 0.4 * hairs
        density = density + eased(wet / 0.6) * np.exp(-np.maximum(below, 0) / 0.05 - 2 * aside)
    return density


def _gold_leaf(rag: PaperTexture, age: float, clearing: Floats) -> Stains:
    """Squares laid by hand. They are doubled where they overlap, and rubbed through in places."""
    across, down = (
        axis / _LEAF + 20 + rag.dice(name, 0, 1) + 0.025 * rag.noise(name, 0.09, 3)
        for name, axis in (("columns", rag.x), ("rows", rag.y[:, None]))
    )
    across = across + rag.dice.many("courses", 64, 0, 0.12)[down.astype(int) % 64]
    leaf = rag.dice.many("leaves", 4096, -1, 1)[(64 * down.astype(int) + across.astype(int)) % 4096]
    seams = np.maximum(*(eased((0.045 - part % 1) / 0.012) for part in (across, down)))
    seams = seams * eased(0.5 + rag.noise("seams", 0.07, 3))
    sheen = np.maximum(eased(0.5 + 0.6 * rag.noise("sheen", 0.4, 3)), clearing)
    burnish = np.where(leaf > 0, rag.noise("rub", 0.003, 2, 9), rag.noise("wipe", 0.025, 2, 0.12))
    worn = eased((rag.noise("wear", 0.2, 6) + 0.3 * burnish + 0.25 * seams - 0.45) / 0.25)
    gold = (2 - 1.35 * sheen) * (1 + 0.17 * leaf + 0.17 * burnish)
    return [
        (gold, _GOLD),
        (0.42 * age * (1 - sheen) ** 2 + 0.12 * seams + 0.22 * worn * (1.2 - sheen), _TARNISH),
    ]
