"""The ways in which trails make a letter: which stretch of each becomes a sprig, and how it is lit."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np

from ..shared.flower_colours import POLLEN
from ..shared.translucent import Array
from .plants import FLOWERS, TWINING
from .plot import JOINTS, Plot
from .sprigs import Sprigs, joined

Way = Literal["grown", "gilt", "clearing", "twined", "wild"]
INSIDE, FREE, OUTSIDE = 1, 0, -1
_VINES = 9


def _grown(plot: Plot) -> Sprigs:
    """Every trail begins as a sprig within the letter, and some that make for the open run on."""
    far, out = plot.lots("far"), plot.last(plot.initial.depth_at(plot.trails) > 0)
    last = np.minimum(out + 0.06 + 0.4 * far, plot.last(plot.margin_at(plot.trails) > 0.06))
    runners = plot.sprigs(out - 0.05, last, 0.5 * plot.small_leaf + 0.6 * plot.leaf * far, FREE, 2.4)
    tips = runners.stems[:, -1]
    clear = (plot.initial.depth_at(tips) < -0.55 * runners.lengths) & ~plot.initial.encloses(tips)
    runners = runners.having(depths=runners.depths + 1, strength=(0.75 if plot.paper else 0.48) * 0.5**far)
    runners = runners.where(clear & plot.some("runs", 400))
    hedge = _in_flower(plot, _hedge(plot), plot.dice("plenty", 1.8, 3))
    return joined(hedge, runners.where(plot.apart(runners, 0.7)))


def _gilt(plot: Plot) -> Sprigs:
    """Sprigs within the letter are gold, and those that have left it are in deep shade."""
    thicket = _thicket(plot, 0.42)
    shaded = _opened(plot, thicket, -plot.initial.depth_at(thicket.stems[:, -1]), 2.2 * plot.leaf, 10)
    hedge = _in_flower(plot, _hedge(plot), 0.7).having(green=POLLEN)
    return joined(
        hedge.having(light=hedge.light + 0.1), shaded.having(strength=thicket.strength, depths=thicket.depths)
    )


def _clearing(plot: Plot) -> Sprigs:
    """Every trail begins to grow where it leaves the letter. The short ones draw its outline."""
    far = plot.lots("far") ** 2.2
    out = plot.last(np.minimum.accumulate(plot.initial.depth_at(plot.trails) > -0.002, axis=1))
    edge = plot.last(plot.margin_at(plot.trails) > plot.lots("edge", 0.03, 0.1)[:, None])
    size = plot.small_leaf * 0.5 + plot.leaf * (0.5 * far**0.7 + 0.4 * plot.lots("size") ** 4)
    halo = plot.sprigs(out - 0.01, np.minimum(out + 0.04 + 0.5 * far, edge), size, 1.6 * OUTSIDE, 1.2)
    halo = halo.having(strength=1 - 0.75 * far).where(plot.some("halo", 780))
    halo = _picked_out(plot, halo, 0.75)
    # Beside the letter, they are as unlike the ground as can be.
    rim = np.maximum(0.74 - 2 * halo.lengths, halo.light)
    halo = halo.having(light=halo.light - 0.24 + 0.4 * halo.lengths if plot.paper else rim)
    tips = halo.stems[:, -1]
    room = np.minimum(-plot.initial.depth_at(tips) / 0.9, plot.margin_at(tips) - 0.02)
    return _opened(plot, halo, room, 2.3 * plot.leaf, 28)


def _twined(plot: Plot) -> Sprigs:
    """The letter is solid, and tooled with sprigs. Vines pass over and under it by turns."""
    sprigs = joined(_vines(plot), _thicket(plot, 0.55))
    tips = sprigs.stems[:, -1]
    room = np.minimum((0.2 * plot.stroke - plot.initial.depth_at(tips)) / 0.6, 3 * plot.margin_at(tips))
    tooled = _along_strokes(plot, 0.7).where(np.isin(plot.plants, list(FLOWERS), invert=True)[plot.kinds])
    tooled = tooled.where(plot.apart(tooled, 1))
    tooled = tooled.having(depths=-0.1 * tooled.depths, light=1.1, green=POLLEN, side=4 * INSIDE)
    return joined(_opened(plot, sprigs, room * ~plot.initial.encloses(tips), 2.5 * plot.leaf, 16), tooled)


def _wild(plot: Plot) -> Sprigs:
    """No letter: the end of each trail is a sprig."""
    sprigs = plot.sprigs(plot.lengths - 0.35, plot.lengths, plot.leaf, FREE, 0)
    return sprigs.having(light=plot.lots("depth", 1, 0.6), bloom=0.8 * plot.leaf)


def _along_strokes(plot: Plot, scale: float) -> Sprigs:
    """The first stretch of each trail, turned to lie along the stroke in which it began."""
    seeds = plot.trails[:, 0]
    roomy = 0.4 + 0.6 * (plot.initial.depth_at(seeds) / plot.stroke).clip(0, 1) ** 0.5
    size = scale * plot.small_leaf * roomy * (0.6 + 1.1 * plot.lots("size") ** 5)
    sprigs = plot.sprigs(0, size * plot.lots("long", 2.5, 4.5), size, INSIDE)
    stems = sprigs.stems - sprigs.stems[:, JOINTS // 2, None]
    turn = np.angle(plot.initial.grain_at(seeds)) - np.angle(stems[:, -1] - stems[:, 0])
    turn += plot.lots("turn", -0.4, 0.4)
    return sprigs.having(stems=seeds[:, None] + stems * np.exp(1j * turn)[:, None])


def _hedge(plot: Plot) -> Sprigs:
    return _picked_out(plot, _along_strokes(plot, 1), 0.8)


def _picked_out(plot: Plot, sprigs: Sprigs, closeness: float) -> Sprigs:
    """Those with room to themselves come forward into the light, so that a crowd does not mat."""
    apart = plot.apart(sprigs, closeness)
    return sprigs.having(
        depths=sprigs.depths + 0.4 * ~apart[:, None],
        light=np.where(apart, 1.14 - 0.7 * sprigs.depths[:, 0], 0.6),
        strength=np.where(apart, np.sqrt(sprigs.strength), sprigs.strength),
    )


def _thicket(plot: Plot, strength: float) -> Sprigs:
    """Later stretches of trails, which cover the sheet and fade into it."""
    size, tip = (
        plot.leaf * plot.lots("large", 0.8, 1.5),
        plot.lengths * plot.lots("tip", 0.3, 1.5).clip(max=1),
    )
    sprigs = plot.sprigs(tip - 6 * size, tip, size, FREE)
    fading = plot.lots("depth", 1, 0.35) ** 2.5
    sprigs = sprigs.having(depths=sprigs.depths + 1, light=0.7, strength=strength * fading)
    return sprigs.where(plot.some("thicket", 190))


def _vines(plot: Plot) -> Sprigs:
    """The trails that cross the letter most often, and not in the same places."""
    vines = plot.sprigs(0, plot.lengths * plot.lots("tip", 0.4, 1), 0.95 * plot.small_leaf, FREE, 6)
    inside = plot.initial.depth_at(vines.stems)
    meetings = (np.diff((inside > -0.012).astype(int), prepend=1) > 0).cumsum(axis=1)
    over = meetings % 2 == 1
    crossing = over & (inside > 0)
    across = crossing.mean(axis=1) * vines.lengths / plot.stroke
    free, chosen = (across > 1) & (across < 5) & np.isin(plot.plants, TWINING)[plot.kinds], list[Any]()
    while free.any() and len(chosen) < _VINES:
        chosen.append(np.where(free, meetings[:, -1] + across, -1).argmax())
        gaps = np.abs(vines.stems[free, :, None] - vines.stems[chosen[-1], crossing[chosen[-1]]]).min(axis=2)
        free[free] = ~((gaps < 1.3 * plot.stroke) & crossing[free]).any(axis=1)
    return vines.having(depths=np.where(over, -vines.depths, vines.depths)).where(np.array(chosen, int))


def _in_flower(plot: Plot, hedge: Sprigs, plenty: float) -> Sprigs:
    room = (plot.initial.depth_at(hedge.stems[:, -1]) + 0.006) / 0.75
    return _opened(plot, hedge, room, 1.15 * plot.stroke, int(plenty / plot.stroke))


def _opened(plot: Plot, sprigs: Sprigs, room: Array, largest: float, count: int) -> Sprigs:
    return plot.opened(sprigs, np.isin(plot.plants, list(FLOWERS))[sprigs.kind], room, largest, count)


WAYS: dict[Way, Callable[[Plot], Sprigs]] = {
    "grown": _grown,
    "gilt": _gilt,
    "clearing": _clearing,
    "twined": _twined,
    "wild": _wild,
}
