"""The ways in which trails make a letter: which stretch of each becomes a sprig, and how it is lit."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from ...draw import Reals
from ..shared.flower_colours import POLLEN
from .garden import JOINTS, Garden
from .plants import FLOWERS, TWINING
from .sprigs import Sprigs, joined

Way = Literal["grown", "gilt", "clearing", "twined", "wild"]
INSIDE, FREE, OUTSIDE = 1, 0, -1
_VINES = 9


def _grown(garden: Garden) -> Sprigs:
    """Every trail begins as a sprig within the letter, and some that make for the open run on."""
    far, out = garden.chances("far"), garden.last(garden.letter.depth_at(garden.trails) > 0)
    last = np.minimum(out + 0.06 + 0.4 * far, garden.last(garden.margin_at(garden.trails) > 0.06))
    runners = garden.sprigs(out - 0.05, last, 0.5 * garden.small_leaf + 0.6 * garden.leaf * far, FREE, 2.4)
    tips = runners.stems[:, -1]
    clear = (garden.letter.depth_at(tips) < -0.55 * runners.lengths) & ~garden.letter.encloses(tips)
    runners = runners.having(depths=runners.depths + 1, strength=(0.75 if garden.paper else 0.48) * 0.5**far)
    runners = runners.where(clear & garden.some("runs", 400))
    hedge = _in_flower(garden, _hedge(garden), garden.random("plenty", 1.8, 3))
    return joined(hedge, runners.where(garden.apart(runners, 0.7)))


def _gilt(garden: Garden) -> Sprigs:
    """Sprigs within the letter are gold, and those that have left it are in deep shade."""
    thicket = _thicket(garden, 0.42)
    shaded = _opened(garden, thicket, -garden.letter.depth_at(thicket.stems[:, -1]), 2.2 * garden.leaf, 10)
    hedge = _in_flower(garden, _hedge(garden), 0.7).having(green=POLLEN)
    return joined(
        hedge.having(light=hedge.light + 0.1), shaded.having(strength=thicket.strength, depths=thicket.depths)
    )


def _clearing(garden: Garden) -> Sprigs:
    """Every trail begins to grow where it leaves the letter. The short ones draw its outline."""
    far = garden.chances("far") ** 2.2
    out = garden.last(np.minimum.accumulate(garden.letter.depth_at(garden.trails) > -0.002, axis=1))
    edge = garden.last(garden.margin_at(garden.trails) > garden.chances("edge", 0.03, 0.1)[:, None])
    size = garden.small_leaf * 0.5 + garden.leaf * (0.5 * far**0.7 + 0.4 * garden.chances("size") ** 4)
    halo = garden.sprigs(out - 0.01, np.minimum(out + 0.04 + 0.5 * far, edge), size, 1.6 * OUTSIDE, 1.2)
    halo = halo.having(strength=1 - 0.75 * far).where(garden.some("halo", 780))
    halo = _picked_out(garden, halo, 0.75)
    # Beside the letter, they are as unlike the ground as can be.
    rim = np.maximum(0.74 - 2 * halo.lengths, halo.light)
    halo = halo.having(light=halo.light - 0.24 + 0.4 * halo.lengths if garden.paper else rim)
    tips = halo.stems[:, -1]
    room = np.minimum(-garden.letter.depth_at(tips) / 0.9, garden.margin_at(tips) - 0.02)
    return _opened(garden, halo, room, 2.3 * garden.leaf, 28)


def _twined(garden: Garden) -> Sprigs:
    """The letter is solid, and tooled with sprigs. Vines pass over and under it by turns."""
    sprigs = joined(_vines(garden), _thicket(garden, 0.55))
    tips = sprigs.stems[:, -1]
    room = np.minimum((0.2 * garden.stroke - garden.letter.depth_at(tips)) / 0.6, 3 * garden.margin_at(tips))
    tooled = _along_strokes(garden, 0.7).where(
        np.isin(garden.plants, list(FLOWERS), invert=True)[garden.kinds]
    )
    tooled = tooled.where(garden.apart(tooled, 1))
    tooled = tooled.having(depths=-0.1 * tooled.depths, light=1.1, green=POLLEN, side=4 * INSIDE)
    return joined(
        _opened(garden, sprigs, room * ~garden.letter.encloses(tips), 2.5 * garden.leaf, 16), tooled
    )


def _wild(garden: Garden) -> Sprigs:
    """No letter: the end of each trail is a sprig."""
    sprigs = garden.sprigs(garden.lengths - 0.35, garden.lengths, garden.leaf, FREE, 0)
    return sprigs.having(light=garden.chances("depth", 1, 0.6), bloom=0.8 * garden.leaf)


def _along_strokes(garden: Garden, scale: float) -> Sprigs:
    """The first stretch of each trail, turned to lie along the stroke in which it began."""
    seeds = garden.trails[:, 0]
    roomy = 0.4 + 0.6 * (garden.letter.depth_at(seeds) / garden.stroke).clip(0, 1) ** 0.5
    size = scale * garden.small_leaf * roomy * (0.6 + 1.1 * garden.chances("size") ** 5)
    sprigs = garden.sprigs(0, size * garden.chances("long", 2.5, 4.5), size, INSIDE)
    stems = sprigs.stems - sprigs.stems[:, JOINTS // 2, None]
    turn = np.angle(garden.letter.grain_at(seeds)) - np.angle(stems[:, -1] - stems[:, 0])
    turn += garden.chances("turn", -0.4, 0.4)
    return sprigs.having(stems=seeds[:, None] + stems * np.exp(1j * turn)[:, None])


def _hedge(garden: Garden) -> Sprigs:
    return _picked_out(garden, _along_strokes(garden, 1), 0.8)


def _picked_out(garden: Garden, sprigs: Sprigs, closeness: float) -> Sprigs:
    """Those with room to themselves come forward into the light, so that a crowd does not mat."""
    apart = garden.apart(sprigs, closeness)
    return sprigs.having(
        depths=sprigs.depths + 0.4 * ~apart[:, None],
        light=np.where(apart, 1.14 - 0.7 * sprigs.depths[:, 0], 0.6),
        strength=np.where(apart, np.sqrt(sprigs.strength), sprigs.strength),
    )


def _thicket(garden: Garden, strength: float) -> Sprigs:
    """Later stretches of trails, which cover the sheet and fade into it."""
    size, tip = (
        garden.leaf * garden.chances("large", 0.8, 1.5),
        garden.lengths * garden.chances("tip", 0.3, 1.5).clip(max=1),
    )
    sprigs = garden.sprigs(tip - 6 * size, tip, size, FREE)
    fading = garden.chances("depth", 1, 0.35) ** 2.5
    sprigs = sprigs.having(depths=sprigs.depths + 1, light=0.7, strength=strength * fading)
    return sprigs.where(garden.some("thicket", 190))


def _vines(garden: Garden) -> Sprigs:
    """The trails that cross the letter most often, and not in the same places."""
    vines = garden.sprigs(
        0, garden.lengths * garden.chances("tip", 0.4, 1), 0.95 * garden.small_leaf, FREE, 6
    )
    inside = garden.letter.depth_at(vines.stems)
    meetings = (np.diff((inside > -0.012).astype(int), prepend=1) > 0).cumsum(axis=1)
    over = meetings % 2 == 1
    crossing = over & (inside > 0)
    across = crossing.mean(axis=1) * vines.lengths / garden.stroke
    free, chosen = (
        (across > 1) & (across < 5) & np.isin(garden.plants, TWINING)[garden.kinds],
        list[np.intp](),
    )
    while free.any() and len(chosen) < _VINES:
        chosen.append(np.where(free, meetings[:, -1] + across, -1).argmax())
        gaps = np.abs(vines.stems[free, :, None] - vines.stems[chosen[-1], crossing[chosen[-1]]]).min(axis=2)
        free[free] = ~((gaps < 1.3 * garden.stroke) & crossing[free]).any(axis=1)
    return vines.having(depths=np.where(over, -vines.depths, vines.depths)).where(np.array(chosen, int))


def _in_flower(garden: Garden, hedge: Sprigs, plenty: float) -> Sprigs:
    room = (garden.letter.depth_at(hedge.stems[:, -1]) + 0.006) / 0.75
    return _opened(garden, hedge, room, 1.15 * garden.stroke, int(plenty / garden.stroke))


def _opened(garden: Garden, sprigs: Sprigs, room: Reals, largest: float, count: int) -> Sprigs:
    return garden.opened(sprigs, np.isin(garden.plants, list(FLOWERS))[sprigs.kind], room, largest, count)


WAYS: dict[Way, Callable[[Garden], Sprigs]] = {
    "grown": _grown,
    "gilt": _gilt,
    "clearing": _clearing,
    "twined": _twined,
    "wild": _wild,
}
