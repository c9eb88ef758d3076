"""Wood in sumi ink: a wet body, dry strokes dragged over it, and twigs drawn with the tip."""

import numpy as np

from ...draw import Integers, PathBuilder, Places, Reals, SeededRandom, eased

_STEP, _BRISTLE = 0.003, 0.0008
_TIP = 0.0016
"""A limb of less than this radius is one line."""


class Sumi:
    """`dry` gathers the strokes, and `wet` the bodies of the larger limbs."""

    def __init__(self, random: SeededRandom, supple: float) -> None:
        self.random, self.supple, self.dry, self.wet = random, supple, PathBuilder(), PathBuilder()
        self.tremor = random.noise("tremor", np.arange(8192) / 7, octaves=2)[0]

    def limbs(self, numbers: Integers, sizes: Integers, joints: Places, radii: Reals, tones: Reals) -> None:
        """Their joints are laid end to end, and each has so many of them."""
        firsts = sizes.cumsum() - sizes
        gone = np.r_[0, np.cumsum(np.abs(np.diff(joints)) + 1e-7)]
        lengths = gone[firsts + sizes - 1] - gone[firsts]
        counts = 3 + (lengths / _STEP).astype(int)
        starts, limb = counts.cumsum() - counts, np.arange(len(sizes)).repeat(counts)
        point, first, last = np.arange(len(limb)), starts[limb], (starts + counts - 1)[limb]
        along = (point - first) * (lengths / (counts - 1))[limb]
        at: Reals = gone[firsts][limb] + along
        places, radius, tone = (
            np.interp(at, gone, joints),
            np.interp(at, gone, radii),
            np.interp(at, gone, tones),
        )
        tremor, pressure = (
            self.tremor.take((point - first + n * numbers[limb]) % len(self.tremor)) for n in (97, 61)
        )
        lifting = 0.0002 + 0.008 * (lengths[limb] - along)  # The brush lifts toward a thin limb's end.
        radius = np.minimum(radius, lifting + radius * (0.4 + 0.6 * eased(radius / 0.012)))
        summed, lower = np.r_[0, radii.cumsum()], 1 + sizes // 2
        girth = (summed[firsts + lower] - summed[firsts]) / lower
        rounding = (1.5 * self.supple + girth / _STEP * (0.8 + self.supple))[limb]
        places += (_rounded(places, rounding, first, last) - places) * eased(along / (2 * rounding * _STEP))
        across = 1j * np.exp(
            1j * np.angle(places[np.minimum(point + 1, last)] - places[np.maximum(point - 1, first)])
        )
        places += across * tremor * np.minimum(0.0003 + 0.16 * radius, 0.0014) * eased(along / 0.01)
        radius = radius * (1 + 0.42 * pressure / (1 + 60 * radius))
        stout = np.bincount(limb, radius > _TIP).astype(int)
        for one in np.flatnonzero(stout > 6):
            part = slice(starts[one], starts[one] + stout[one])
            self._bough(str(numbers[one]), places[part], across[part], radius[part], tone[part])
        brushed, ink = np.where(stout > 6, stout - 4, 0), tone * (1.5 + 900 * radius) * (1 + 0.5 * tremor)
        for count in np.unique(counts - brushed):
            fine = (starts + brushed)[counts - brushed == count, None] + np.arange(count)
            self.dry.add(places[fine], 2 * radius[fine], ink[fine])

    def roots(self, foot: complex, girth: float) -> None:
        along, spread = np.linspace(0, 1, 8), self.random.many("roots", 4, 0.6, 1.3) * (-3.6, -1.6, 2, 4)
        joints = foot + girth * (spread[:, None] * (0.15 + along) ** 1.5 - 1.5j * (1 - along) ** 2.5)
        radii = np.tile(0.5 * girth * (1.04 - along), 4)
        self.limbs(-1 - np.arange(4), np.full(4, 8), joints.ravel(), radii, np.ones(joints.size))

    def _bough(self, name: str, places: Places, across: Places, radius: Reals, tone: Reals) -> None:
        """The brush is loaded on one side. It runs dry in each stroke, and is pressed down for the next."""
        count = int(np.clip(2 * radius.max() / _BRISTLE, 4, 150))
        side, gone = np.linspace(-1, 1, count)[:, None], np.arange(len(places)) * _STEP
        girths = np.cumsum(_STEP / (radius + 0.004))

        def noise(what: str, length: Reals, breadth: float, octaves: int = 1) -> Reals:
            return self.random.noise(f"{what}.{name}", length, breadth * (side[:, 0] + 1), octaves)

        knots = noise("knots", girths / 1.8, 0.8, 3)
        bristles = places + across * radius * (
            side * (1 + 0.11 * knots) + 0.1 * noise("twist", girths / 2, 1.5)
        )
        stroke = (girths / 5 + 0.6 * noise("strokes", girths / 6, 1.6)) % 1
        shaded = side * np.tanh(2 * (across * (0.6 - 0.8j)).real)
        load = 0.72 - 0.5 * stroke + 0.3 * shaded + 0.3 * side**6 + 0.6 * noise("load", girths / 1.2, 2.6, 3)
        load = load + 0.7 * np.exp(-radius / 0.004)
        streaks = 0.5 * noise("bristles", gone / 0.045, count / 5, 2) + 0.22 * noise(
            "skips", gone / 0.006, count / 9
        )
        ink = eased((load + streaks - 0.25) / 0.35) * (0.7 + 3 * eased(load) ** 2)
        ink *= eased(gone / (radius[0] + 0.002) * 1.2 + 0.3 - side**2)  # It springs from within its parent.
        self.dry.add(bristles, 2.6 * radius / count, tone * ink)
        few = np.s_[:: 1 + count // 24]
        pools = 0.25 + 1.5 * eased(0.5 + noise("pools", girths / 1.5, 1.3, 3)[few])
        self.wet.add(bristles[few], 2.2 * radius / len(pools), tone * pools * eased(gone / radius[0]))
        moss = (self.random.many(f"moss.{name}", len(places)) < 0.2 * (knots[0] > 0.1)) & (radius > 0.004)
        astray = 0.004 * across * self.random.many(f"astray.{name}", len(places), -1, 1)
        edge = np.where(knots[-1] > 0, bristles[0], bristles[-1]) + astray
        size = self.random.many(f"dots.{name}", len(places), 0.3, 1) ** 2 * np.minimum(0.5 * radius, 0.0036)
        self.dry.dab(edge[moss], size[moss], 4 * tone[moss])


def _rounded(places: Places, spread: Reals, first: Integers, last: Integers) -> Places:
    """A Gaussian blur by each place's own spread, between its `first` and `last`, unless it is slight."""
    sums, weights, reach = (
        places.copy(),
        np.ones(len(places)),
        (4 * spread + 0.5).astype(int) * (spread > 0.6),
    )
    at = np.arange(len(places))
    for step in range(1, reach.max() + 1):
        at = at[reach[at] >= step]
        weight = np.exp(-0.5 * np.square(step / spread[at]))
        sums[at] += weight * (
            places[np.maximum(at - step, first[at])] + places[np.minimum(at + step, last[at])]
        )
        weights[at] += 2 * weight
    return sums / weights
