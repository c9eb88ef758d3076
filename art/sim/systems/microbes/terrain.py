"""The lie of the land: how the medium differs from place to place, and where founders are sown."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....arrays import Doubles
from ....seeds import uniform
from ...portable import cos_turns, sin_turns
from .culture import BANDS, Culture, Electrode
from .drops import lay_drops, length, to_wall

SUPPLY, VISCOSITY, AGILITY, MUTATION, REPULSION = range(len(BANDS))
"""What the bands govern, from delta to gamma."""
_OCTAVES = 4
_NOWHERE = -1e9
_BEARINGS, _LOOKOUT = 16, 4
"""A founder on the shore looks this many ways, and this many patches far."""


def terrain_of(culture: Culture, seed: str) -> NDArray[np.float32]:
    """For each patch, a factor on each of the five qualities that an EEG governs."""
    width, height = culture.size
    x, y = _patch_places(culture)
    factors = np.ones((*culture.patch_shape, len(BANDS)))
    if culture.eeg:
        factors += culture.eeg_influence * _scalp_map(culture.eeg.electrodes, x, y)
    relief = sum(layer / (1 + n) for n, layer in enumerate(_octaves(culture, seed, "microbes.relief")))
    factors[..., SUPPLY] *= 1 + culture.medium.patchiness * relief / np.sqrt(0.25 + relief * relief)
    x, y, short = x * width, y * height, min(width, height)
    if culture.boundary != "periodic":
        inside = to_wall(culture, x, y) + culture.medium.grain * (culture.boundary == "dish")
        factors[..., SUPPLY] *= _thinned(inside, culture.medium.rim * short / 2)
    strain: Any = culture.strain_in(0)
    if culture.drops.count:
        depth, strain = _depth_of_drops(culture, seed)
        factors[..., SUPPLY] *= depth
    if culture.strains:
        factors[..., [SUPPLY, AGILITY]] *= np.array([(one.richness, one.agility) for one in culture.strains])[
            strain
        ]
    return factors.astype(np.float32)


def _patch_places(culture: Culture) -> tuple[Doubles, Doubles]:
    """In shares of the world."""
    rows, columns = culture.patch_shape
    return (np.arange(columns) + 0.5) / columns, (np.arange(rows)[:, None] + 0.5) / rows


def _octaves(culture: Culture, seed: str, name: str) -> list[Doubles]:
    """Noise for each patch, ever finer."""
    across, places = culture.medium.patches / min(culture.size), _patch_places(culture)
    knots = ([max(round(across * side * (1 << n)), 1) for side in culture.size] for n in range(_OCTAVES))
    return [_noise(seed, f"{name}.{n}", *places, wide, high) for n, (wide, high) in enumerate(knots)]


def _warped(culture: Culture, seed: str) -> list[Doubles]:
    """Each patch's x and y among the drops as they were laid. Warping bends a shape and leaves it whole."""
    push = culture.drops.ragged * min(culture.size)
    return [
        place * side
        + push
        * sum(layer / (1 << n) for n, layer in enumerate(_octaves(culture, seed, f"microbes.warp.{axis}")))
        for axis, (place, side) in enumerate(zip(_patch_places(culture), culture.size, strict=True))
    ]


def _depth_of_drops(culture: Culture, seed: str) -> tuple[Doubles, NDArray[np.int64]]:
    """For each patch, how deep the medium lies, and whose it is."""
    (x, y), drops, short = _warped(culture, seed), culture.drops, min(culture.size)
    settled, swarming, seam = _Claims(x.shape), _Claims(x.shape), drops.seam * short
    depth, free = np.zeros_like(x), np.ones(x.shape, bool)
    for drop, (across, down, radius) in enumerate(lay_drops(culture, seed)):
        inside, strain = radius - length(x - across, y - down), culture.strain_in(drop)
        if culture.swarms_in(drop):
            swarming.add(inside, strain, True)
        else:
            settled.add(inside, strain, radius > seam)  # A seam would leave nothing of a droplet.
            depth = np.maximum(depth, _thinned(inside, culture.medium.rim * radius))
            free &= -inside > seam + drops.zone * radius
    places = (share * side for share, side in zip(_patch_places(culture), culture.size, strict=True))
    free &= (to_wall(culture, *places) > drops.margin * short) & (swarming.best > _NOWHERE)
    depth = np.where(free, swarming.lead >= seam, depth * (settled.lead >= seam))
    return depth, np.where(free, swarming.strain, settled.strain)


class _Claims:
    """For each patch, the drop that it lies deepest in or nearest to."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.best, self.lead = np.full(shape, _NOWHERE), np.full(shape, np.inf)
        """How far inside that one it lies, and how much further than inside any rival."""
        self.strain = np.zeros(shape, np.int64)

    def add(self, inside: Doubles, strain: int, rival: bool) -> None:
        wins = inside > self.best
        if rival:
            self.lead = np.where(wins, inside - self.best, np.minimum(self.lead, self.best - inside))
        self.strain[wins], self.best = strain, np.maximum(self.best, inside)


def _thinned(inside: Doubles, rim: float) -> Doubles:
    depth = np.clip(inside / max(rim, 1e-9), 0, 1)
    return depth * (2 - depth)


def _noise(seed: str, name: str, x: Doubles, y: Doubles, across: int, down: int) -> Doubles:
    """Smooth noise from -1 to 1 that wraps round the world."""
    knots = 2 * uniform(seed, name, np.arange(down)[:, None], np.arange(across)) - 1
    for axis, along in enumerate((y, x)):
        at = along * knots.shape[axis] + uniform(seed, f"{name}.shift", axis)
        before, part = np.floor(at).astype(np.int64).ravel(), at - np.floor(at)
        here, there = (knots.take(before + ahead, axis, mode="wrap") for ahead in (0, 1))
        knots = here + (there - here) * (part * part * (3 - 2 * part))
    return knots


def _scalp_map(electrodes: list[Electrode], x: Doubles, y: Doubles) -> Doubles:
    """Band levels from -1 to 1, each place taking most from its nearest electrodes."""
    levels: Any = 0.0
    weights: Any = 0.0
    for electrode in electrodes:
        dx, dy = x - electrode.at[0], y - electrode.at[1]
        squared = (dx * dx + dy * dy + 0.002)[..., None]
        weight = 1 / (squared * squared * squared)
        levels, weights = levels + weight * np.array(electrode.bands), weights + weight
    return levels / weights / 100


def sow(culture: Culture, seed: str) -> tuple[Doubles, Doubles | None, NDArray[np.int64]]:
    """The founders' positions, their headings in turns unless those are left to chance, and their strains."""
    founders = culture.founders
    if founders.sowing == "shore":
        return _landings(culture, seed)
    first, second, third = (uniform(seed, "microbes.sowing", np.arange(founders.count), n) for n in range(3))
    plots = _plots(culture, seed)
    # Each plot gets founders in proportion to its width.
    upto = np.cumsum(plots[:, 2])
    plot = np.searchsorted(upto, (np.arange(founders.count) + 0.5) * upto[-1] / max(founders.count, 1))
    headings = None
    if founders.sowing == "ring":
        eldest = np.searchsorted(plot, plot)
        headings = (first[eldest] + (np.arange(founders.count) - eldest) / np.bincount(plot)[plot]) % 1
        offsets = np.stack([cos_turns(headings), sin_turns(headings)], axis=1)
    elif founders.sowing == "streak":
        turn, bends, phase = uniform(seed, "microbes.streak", np.arange(3))
        along = 2 * first - 1
        side = 0.8 * np.sqrt(1 - along * along) * sin_turns(phase + along * (0.5 + 0.7 * bends))
        along, side = 0.95 * along + 0.04 * (second - 0.5), side + 0.04 * (third - 0.5)
        cos, sin = cos_turns(turn), sin_turns(turn)
        offsets = np.stack([along * cos - side * sin, along * sin + side * cos], axis=1)
    elif culture.boundary == "dish" or culture.drops.count:
        offsets = np.sqrt(first)[:, None] * np.stack([cos_turns(second), sin_turns(second)], axis=1)
    else:
        offsets = 2 * np.stack([first, second], axis=1) - 1
    strains = np.array([culture.strain_in(drop) for drop in range(len(plots))])
    return plots[plot, :2] + offsets * founders.spread * plots[plot, 2:], headings, strains[plot]


def _landings(culture: Culture, seed: str) -> tuple[Doubles, Doubles, NDArray[np.int64]]:
    """Founders on the edge of the drops, or else of the world. Each faces the most medium."""
    x, y = (share * side for share, side in zip(_patch_places(culture), culture.size, strict=True))
    depth, strain = np.ones(culture.patch_shape), np.full(culture.patch_shape, culture.strain_in(0))
    if culture.drops.count:
        depth, strain = _depth_of_drops(culture, seed)
    laid = (depth > 0) & (to_wall(culture, x, y) > 0)
    framed = np.pad(laid, 1, constant_values=not laid.all())
    shore = laid & ~(framed[:-2, 1:-1] & framed[2:, 1:-1] & framed[1:-1, :-2] & framed[1:-1, 2:])
    rows, columns = np.nonzero(shore if shore.any() else ~shore)
    lots = uniform(seed, "microbes.landings", np.arange(culture.founders.count))
    row, column = (places[(lots * len(rows)).astype(np.int64)] for places in (rows, columns))
    turns, around = np.arange(_BEARINGS) / _BEARINGS, np.pad(laid, _LOOKOUT)
    down, across = (np.rint(_LOOKOUT * (1 + wave(turns))).astype(np.int64) for wave in (sin_turns, cos_turns))
    seen = around[row[:, None] + down, column[:, None] + across].astype(np.int64)
    ahead = sum(np.roll(seen, side, axis=1) * (5 - abs(side)) for side in range(-4, 5))
    return np.stack([x[column], y[row, 0]], axis=1), turns[np.argmax(ahead, axis=1)], strain[row, column]


def _plots(culture: Culture, seed: str) -> Doubles:
    """The x, y, half width and half height of each drop, or of the world."""
    half = np.array(culture.size) / 2
    if not culture.drops.count:
        return np.array([[*half, *(np.full(2, half.min()) if culture.boundary == "dish" else half)]])
    plots = lay_drops(culture, seed)[:, [0, 1, 2, 2]]
    if culture.drops.ragged:
        (x, y), (across, down) = _warped(culture, seed), _patch_places(culture)
        for plot in plots:
            row, column = np.unravel_index(length(x - plot[0], y - plot[1]).argmin(), x.shape)
            plot[:2] = across[column] * culture.size[0], down[row, 0] * culture.size[1]
    return plots
