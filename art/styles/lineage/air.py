"""What a tree stands in: a wash that thins into mist, or worn gold leaf."""

import numpy as np

from ...draw import Colour, Floats, PaperTexture, Params, Places, Reals, Wash, eased, from_hex, param

Stains = list[tuple[Reals, Floats]]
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
    texture: PaperTexture, air: Air, tree: Floats, beyond: Floats, buds: Places, foot: complex | None
) -> Wash:
    """`tree` and `beyond` are how much of the paper the tree covers, and the trees in the mist."""
    glow = texture.blurred(tree, 0.09)
    clearing, moon = 0.55 * glow / (glow.max() + 1e-6), np.zeros_like(glow)
    if air.moon:
        away = (
            np.abs(texture.places - _moonrise(texture, buds, air.moon))
            - air.moon
            + 0.001 * texture.noise("limb", 0.01, 2)
        )
        veil = eased(texture.noise("veil", 0.07, 3, 5) + 0.2)
        moon = eased(-away / 0.004) * (1 - 0.2 * veil)
        clearing = np.maximum(0.5 * clearing + 0.55 * np.exp(-np.abs(away) / 0.16), 1.22 * moon)
    if air.dye is None:
        stains = _gold_leaf(texture, air.depth, np.minimum(1.6 * clearing, 1))
    else:
        stains = _sky(texture, from_hex([air.dye])[0].astype(np.float32), air.depth, clearing)
    wet = eased(0.1 + texture.noise("wet", 0.2, 2))
    ink = ((1 - wet) * beyond + wet * texture.blurred(beyond, 0.002)) * eased(
        0.8 + texture.noise("veils", 0.12, 2, 4)
    )
    ink *= (
        0.27 * (1 + air.dark) * foot_mist(texture, foot) * (1 - 0.8 * eased(3 * texture.blurred(tree, 0.03)))
    )
    return texture.wash(*stains, (ink if foot is None else ink + _bank(texture, foot), SOOT))


def foot_mist(texture: PaperTexture, foot: complex | None) -> Floats:
    """How much of the wood shows. A trunk that stands on the sheet rises out of mist."""
    if foot is None:
        return np.ones(texture.places.shape, np.float32)
    return eased((foot.imag + 0.02 - texture.y[:, None]) / 0.06 + 0.5 * texture.noise("mist", 0.012, 3, 6))


def _moonrise(texture: PaperTexture, buds: Places, radius: float) -> complex:
    """A place high on the sheet where a few twigs cross it."""
    area, places = texture.area.grown(-radius - 0.09), texture.places[::24, ::24].ravel()
    outside = (np.abs(places.real) - area.right).clip(0) + (np.abs(places.imag) - area.bottom).clip(0)
    hidden = np.exp(-((np.abs(places[:, None] - buds[:: 1 + len(buds) // 500]) / radius) ** 2)).mean(axis=1)
    cost = np.abs(hidden / (hidden.max() + 1e-9) - 0.3) + 10 * outside + np.abs(places.imag + 0.17)
    return complex(places[np.argmin(cost)])


def _sky(texture: PaperTexture, dye: Floats, depth: float, clearing: Floats) -> Stains:
    """Three coats, brushed across. They leave the paper paler where `clearing` nears 1."""
    density = 0.4 + 0.07 * texture.noise("brushing", 0.008, 3, 30)
    for coat in range(3):
        wet = 1.5 * texture.noise(f"cloud.{coat}", 0.3, 3, 2.6) + 0.55 - 0.3 * coat - 1.2 * clearing
        density = density + 0.26 * texture.puddle(f"sky.{coat}", wet)
    return [(depth * density * (1 - 0.8 * clearing), dye)]


def _bank(texture: PaperTexture, root: complex) -> Reals:
    """The ground at a tree's foot, as two sweeps of a wide brush that fade away below."""
    aside, density = np.abs(texture.x - root.real - 0.1), np.zeros(texture.places.shape)
    for sweep in range(2):
        top = (
            root.imag
            - 0.05
            + 0.035 * sweep
            + 0.1 * aside**1.5
            + 0.02 * texture.noise(f"bank.{sweep}", 0.09, 4, 2)
        )
        below = texture.y[:, None] - top
        bristles = texture.noise(f"sweep.{sweep}", 0.005, 3, 16) + texture.noise(f"load.{sweep}", 0.03, 2, 5)
        wet = np.minimum(below / 0.03, 0.8 - below / 0.09 - 1.1 * aside) + 0.4 * bristles
        density = density + eased(wet / 0.6) * np.exp(-np.maximum(below, 0) / 0.05 - 2 * aside)
    return density


def _gold_leaf(texture: PaperTexture, age: float, clearing: Floats) -> Stains:
    """Squares laid by hand. They are doubled where they overlap, and rubbed through in places."""
    across, down = (
        axis / _LEAF + 20 + texture.random(name, 0, 1) + 0.025 * texture.noise(name, 0.09, 3)
        for name, axis in (("columns", texture.x), ("rows", texture.y[:, None]))
    )
    across = across + texture.random.many("courses", 64, 0, 0.12)[down.astype(int) % 64]
    leaf = texture.random.many("leaves", 4096, -1, 1)[(64 * down.astype(int) + across.astype(int)) % 4096]
    seams = np.maximum(*(eased((0.045 - part % 1) / 0.012) for part in (across, down)))
    seams = seams * eased(0.5 + texture.noise("seams", 0.07, 3))
    sheen = np.maximum(eased(0.5 + 0.6 * texture.noise("sheen", 0.4, 3)), clearing)
    burnish = np.where(leaf > 0, texture.noise("rub", 0.003, 2, 9), texture.noise("wipe", 0.025, 2, 0.12))
    worn = eased((texture.noise("wear", 0.2, 6) + 0.3 * burnish + 0.25 * seams - 0.45) / 0.25)
    gold = (2 - 1.35 * sheen) * (1 + 0.17 * leaf + 0.17 * burnish)
    return [
        (gold, _GOLD),
        (0.42 * age * (1 - sheen) ** 2 + 0.12 * seams + 0.22 * worn * (1.2 - sheen), _TARNISH),
    ]
