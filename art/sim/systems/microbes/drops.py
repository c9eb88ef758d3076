"""Where drops of medium fall: first along a figure, and then wherever there is room."""

import numpy as np

from ....arrays import Doubles
from ....seeds import uniform
from ...portable import cos_turns, sin_turns
from .culture import Culture, Drops

Sites = tuple[Doubles, Doubles, Doubles]
"""The x, y and radius of drops that a figure offers, best first, in a disc of radius 1."""
_SITES = 6000
"""Places that are tried for each drop."""
_STEPS = 600
"""Sites along one arm of a figure, on each side of its largest drop."""
_SWARM_HEART = 0.6
"""Other drops may fall on a swarm's, outside this share of its radius."""
_DROPLETS = 0.004, 0.009
"""The radius of a streak's droplets where they are crowded and where they are few, in short sides."""
_SLACK = 1e-6
"""Drops that fit exactly are not lost to rounding."""


def lay_drops(culture: Culture, seed: str) -> Doubles:
    """Rows of x, y and radius. Off the figure, a drop that has no room shrinks to fit."""
    drops, short = culture.drops, min(culture.size)
    gap, least = drops.gap * short, max(drops.smallest * short / 2, 1.0)
    laid = _strung(culture, seed, least)
    x, y = (uniform(seed, "microbes.drops", np.arange(_SITES), n) * culture.size[n] for n in range(2))
    room = to_wall(culture, x, y) - drops.margin * short
    nearest, streak = np.full(_SITES, np.inf), _streaked(culture, seed, laid)
    for across, down, radius in streak:
        room = np.minimum(room, length(x - across, y - down) - radius - drops.seam * short)
    wanted, strung = drops.largest * short / 2, max(len(laid) - 1, 0)
    for rank in range(drops.count):
        if rank == len(laid):
            near = nearest < max(wanted, least) + drops.stray * short
            free = np.where(near, room, 0) if laid else room
            radius = min(max(wanted, least), free.max())
            if radius < least and laid:
                break
            site = np.minimum(free, radius).argmax()
            laid.append((x[site], y[site], max(radius, 1.0)))
        across, down, radius = laid[rank]
        if culture.swarms_in(rank):
            radius *= _SWARM_HEART
        # However they run together, no drop is laid on the heart of another.
        away = length(x - across, y - down)
        room = np.minimum(room, np.minimum(away - radius - gap, 2 * (away - radius)))
        nearest = np.minimum(nearest, away - radius)
        if rank >= strung:
            wanted *= (rank - strung + 1) / (rank - strung + 1 + drops.hierarchy)
    return np.array([*laid, *streak])


def length(dx: Doubles, dy: Doubles) -> Doubles:
    return np.sqrt(dx * dx + dy * dy)


def to_wall(culture: Culture, x: Doubles, y: Doubles) -> Doubles:
    width, height = culture.size
    dx, dy = np.abs(x - width / 2), np.abs(y - height / 2)
    if culture.boundary == "dish":
        return min(width, height) / 2 - length(dx, dy)
    return np.minimum(width / 2 - dx, height / 2 - dy)


def _strung(culture: Culture, seed: str, least: float) -> list[tuple[float, float, float]]:
    """The drops of the figure, like beads on a string. It is stretched to fill an oblong world."""
    drops, short = culture.drops, min(culture.size)
    if drops.figure == "none":
        return []
    turn, mirror, chance, bearing = uniform(seed, "microbes.figure", np.arange(4))
    margin = drops.margin - drops.bleed
    reach, gap = short * (0.5 - margin), max(drops.gap, 0) * short
    first = min(drops.largest * short / 2 / reach, 1.0)
    x, y, radii = _FIGURES[drops.figure](drops, first, gap / reach, chance)
    sides = (short, short) if culture.boundary == "dish" else culture.size
    if sides[0] != sides[1]:  # It is shifted the long way, either way round, and all but a wreath lie so.
        lots = np.array([turn, bearing])
        lengthwise, bearing = 0.25 * (sides[1] > sides[0]) + 0.5 * (lots > 0.5) + 0.22 * (2 * lots % 1 - 0.5)
        turn = turn if drops.figure == "wreath" else lengthwise
    cos, sin, y = cos_turns(turn), sin_turns(turn), y if mirror < 0.5 else -y
    x, y = (
        whole * (0.5 + drops.shift * wave(bearing)) + offset * (side / 2 - margin * short)
        for whole, side, offset, wave in zip(
            culture.size, sides, (x * cos - y * sin, x * sin + y * cos), (cos_turns, sin_turns), strict=True
        )
    )
    radii, laid = radii * reach, list[tuple[float, float, float]]()
    free = (radii >= least) & (to_wall(culture, x, y) - margin * short > radii - _SLACK)
    free &= to_wall(culture, x, y) > 0  # Founders are sown at a drop's heart.
    while free.any() and len(laid) < drops.count:
        site = free.argmax()
        laid.append((x[site], y[site], radii[site]))
        touching = radii + radii[site]
        apart = touching * (1 - drops.overlap) if drops.overlap else touching + gap
        free &= length(x - x[site], y - y[site]) > apart - _SLACK
    return laid


def _streaked(culture: Culture, seed: str, figure: list[tuple[float, float, float]]) -> Doubles:
    """Droplets on a zigzag that starts at the wall across from the figure, and thins as the loop runs dry."""
    drops, short, middle = culture.drops, min(culture.size), np.array(culture.size) / 2
    lot, size, *jolts = (uniform(seed, "microbes.droplets", np.arange(drops.streak), n) for n in range(4))
    turn, strokes = uniform(seed, "microbes.zigzag", np.arange(2))
    away = middle - figure[0][:2] if figure else np.zeros(2)
    away = away + 0.02 * short * np.array([cos_turns(turn), sin_turns(turn)])
    cos, sin = away / length(*away)
    along = (np.arange(drops.streak) + lot) / max(drops.streak, 1)
    along *= 0.3 + 0.7 * along * along
    sweep = sin_turns(turn + along * (2.2 + strokes))
    out, side = 0.45 - 0.36 * along - 0.09 * sweep * sweep, sweep * (0.24 + 0.1 * along)
    x = middle[0] + short * (out * cos - side * sin + 0.018 * (jolts[0] - 0.5))
    y = middle[1] + short * (out * sin + side * cos + 0.018 * (jolts[1] - 0.5))
    radii = short * (_DROPLETS[0] + (_DROPLETS[1] - _DROPLETS[0]) * size * (0.3 + along))
    free = to_wall(culture, x, y) > radii + drops.margin * short
    for across, down, radius in figure:
        free &= length(x - across, y - down) > radius + radii + drops.seam * short
    return np.stack([x, y, radii], axis=1)[free]


def _round(distance: Doubles, turns: Doubles, radius: Doubles, arms: int) -> Sites:
    """Each site, repeated at equal turns about the middle."""
    turns = turns[:, None] + np.arange(arms) / arms
    x, y = (distance[:, None] * wave(turns) for wave in (cos_turns, sin_turns))
    return x.ravel(), y.ravel(), radius.repeat(arms)


def _lone(drops: Drops, first: float, gap: float, chance: float) -> Sites:
    return np.zeros(1), np.zeros(1), np.full(1, first)


def _spiral(drops: Drops, first: float, gap: float, chance: float) -> Sites:
    """Arms that wind inward from the wall, each just inside the last."""
    radius = first * (1 - (0.72 + 0.1 * chance) * np.arange(_STEPS) / _STEPS)
    distance = 1 - first - np.arange(_STEPS) / _STEPS * (1 - 1.25 * first)
    pitch = (2.1 * radius + 2 * gap) * drops.arms
    return _round(distance, np.cumsum((distance[0] - distance[1]) / pitch), radius, drops.arms)


def _wreath(drops: Drops, first: float, gap: float, chance: float) -> Sites:
    """A ring along the wall, which swells once for each arm."""
    away = np.arange(_STEPS).repeat(2) / _STEPS
    radius = first * (1 - (0.56 + 0.16 * chance) * away * (0.6 + away * (1.4 - away)))
    return _round(1 - radius, away * np.tile([0.5, -0.5], _STEPS) / drops.arms, radius, drops.arms)


def _rings(drops: Drops, first: float, gap: float, chance: float) -> Sites:
    """One drop in the middle, and rings round it that get finer toward the wall."""
    parts: list[Sites] = [_lone(drops, first, gap, chance)]
    inner, gap = first, gap * (not drops.overlap)
    for ring in range(drops.arms):
        share = 1 if ring == drops.arms - 1 else 0.54 + 0.14 * chance
        radius = min(((1 - inner) * share - gap) / 2, first)
        if radius <= 0:
            break
        distance = inner + gap + radius
        counts = np.arange(2, 200)
        count = 1 + int((distance * sin_turns(0.5 / counts) > radius * (1 - drops.overlap) + gap / 2).sum())
        parts.append(_round(np.full(1, distance), np.full(1, 0.5 * ring / count), np.full(1, radius), count))
        inner = distance + radius
    x, y, radii = (np.concatenate(column) for column in zip(*parts, strict=True))
    return x, y, radii


def _chain(drops: Drops, first: float, gap: float, chance: float) -> Sites:
    """Winding streaks, side by side, that taper to both ends."""
    away = np.arange(_STEPS).repeat(2)[:, None] / _STEPS
    along = away * np.tile([1, -1], _STEPS)[:, None]
    lane = (2 * np.arange(drops.arms) + 1) / drops.arms - 1
    radius = first * (1 - 0.7 * away * (0.7 + 0.3 * away)) * (1 - 0.4 * np.abs(lane))
    radius *= first / radius.max()
    sway = (0.4 + 0.2 * chance) / (1 + 0.6 * (drops.arms - 1))
    y = lane * 0.9 + sway * sin_turns(along * (0.45 + 0.3 * chance))
    return (along + np.zeros_like(y)).ravel(), y.ravel(), radius.ravel()


_FIGURES = {"lone": _lone, "spiral": _spiral, "wreath": _wreath, "rings": _rings, "chain": _chain}
