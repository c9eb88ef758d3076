"""Wood in sumi ink: a wet body, dry strokes dragged over it, and twigs drawn with the tip."""

import numpy as np
from scipy import ndimage

from ...draw import PathBuilder, Places, Reals, SeededRandom, eased

_STEP, _BRISTLE = 0.003, 0.0008
_TIP = 0.0016
"""A limb of less than this radius is one line."""


class Sumi:
    """`dry` gathers the strokes, and `wet` the bodies of the larger limbs."""

    def __init__(self, random: SeededRandom, supple: float) -> None:
        self.random, self.supple, self.dry, self.wet = random, supple, PathBuilder(), PathBuilder()
        self.tremor = random.noise("tremor", np.arange(8192) / 7, octaves=2)[0]

    def limb(self, number: int, joints: Places, radii: Reals, tones: Reals) -> None:
        gone = np.r_[0, np.cumsum(np.abs(np.diff(joints)) + 1e-7)]
        along = np.linspace(0, gone[-1], 3 + int(gone[-1] / _STEP))
        places = np.interp(along, gone, joints)
        radius, tone = (np.interp(along, gone, one) for one in (radii, tones))
        tremor, pressure = (
            self.tremor.take(np.arange(len(along)) + n * number, mode="wrap") for n in (97, 61)
        )
        lifting = 0.0002 + 0.008 * (gone[-1] - along)  # The brush lifts toward a thin limb's end.
        radius = np.minimum(radius, lifting + radius * (0.4 + 0.6 * eased(radius / 0.012)))
        if (
            rounding := 1.5 * self.supple
            + np.mean(radii[: 1 + len(radii) // 2]) / _STEP * (0.8 + self.supple)
        ) > 0.6:
            eased_places = ndimage.gaussian_filter1d(places, rounding, mode="nearest")
            places += (eased_places - places) * eased(along / (2 * rounding * _STEP))
        across = 1j * np.exp(1j * np.angle(np.gradient(places)))
        places += across * tremor * np.minimum(0.0003 + 0.16 * radius, 0.0014) * eased(along / 0.01)
        radius = radius * (1 + 0.42 * pressure / (1 + 60 * radius))
        stout = int((radius > _TIP).sum())
        if stout > 6:
            self._bough(str(number), places[:stout], across[:stout], radius[:stout], tone[:stout])
        fine = np.s_[stout - 4 if stout > 6 else 0 :]
        self.dry.add(places[fine], 2 * radius[fine], (tone * (1.5 + 900 * radius) * (1 + 0.5 * tremor))[fine])

    def roots(self, foot: complex, girth: float) -> None:
        along = np.linspace(0, 1, 8)
        for number, spread in enumerate(self.random.many("roots", 4, 0.6, 1.3) * (-3.6, -1.6, 2, 4)):
            joints = foot + girth * (spread * (0.15 + along) ** 1.5 - 1.5j * (1 - along) ** 2.5)
            self.limb(-1 - number, joints, 0.5 * girth * (1.04 - along), np.ones(8))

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
