"""Weather, in the order that a watercolourist lays it. The clouds stand back from the flock."""

import numpy as np

from ...draw import Floats, Params, Places, eased, gaussian_blur, param
from .pigments import LIGHTS, Hour
from .watercolour import Watercolour


class Weather(Params):
    cloud: float = param("How much heaped cloud there is.", 0, 1)
    streaks: float = param("How many long bars of cloud there are.", 0, 1)
    rain: float = param("How dark a shower is.", 0, 1)
    shafts: float = param("How bright the sun's rays are.", 0, 1)
    mist: float = param("How much is painted wet in wet, and how much of the land is lost.", 0, 1)


class Sky:
    def __init__(
        self, paper: Watercolour, horizon: float, hour: Hour, weather: Weather, birds: Places
    ) -> None:
        self.paper, self.horizon, self.hour, self.weather = paper, horizon, hour, weather
        self.light, self.random = LIGHTS[hour], paper.random
        rect = paper.rect
        self.height = ((horizon - paper.y) / (horizon - rect.top)).clip(0)
        """From 0 at the horizon to 1 at the top."""
        bounds = [(rect.top, rect.bottom), (rect.left, rect.right)]
        counts = np.histogram2d(birds.imag, birds.real, paper.shape, bounds)[0].astype(np.float32)
        counts *= counts.size / max(len(birds), 1)
        self.flock = gaussian_blur(counts, 2)
        """How thick the birds are, where 1 would fill the sheet evenly."""
        covered = np.tanh(gaussian_blur(counts, 4) / 1.5)
        self.clearing = np.tanh(2.2 * gaussian_blur(covered, 26, reach=3))
        """Near 1 round the flock, and 0 far from it."""
        self.sun = self._sun_place()
        self.away = np.hypot(paper.x - self.sun.real, paper.y - self.sun.imag)
        # The wind's eddies, by which every shape is dragged alike.
        self.x, self.y = (
            at + reach * paper.noise(f"eddy.{axis}", paper.x / 0.2, paper.y / 0.14, 3)
            for axis, (at, reach) in enumerate(((paper.x, 0.04), (paper.y, 0.022 * np.sqrt(self.height))))
        )

    def paint(self) -> None:
        clouds = self._clouds()
        self._lay_light(clouds)
        self._lay_clouds(clouds)
        self._lay_streaks()
        self._lay_mist()
        self._lay_sun()
        if self.weather.rain:
            self._lay_rain()
        if self.weather.shafts:
            self._lay_shafts()
        # The flock bleeds into the damp sky, and water creeps back into the drying washes.
        self.paper.glaze(self.flock - 4, 0.3 * np.tanh(self.flock / 14), self.light.shade, 0.012)
        blooms = self.paper.noise("blooms", self.x / 0.3, self.y / 0.22, 6)
        self.paper.lift(blooms - 0.5, 0.16 * np.exp(-(blooms - 0.5).clip(0) * 4) * (self.height > 0), 0.0008)

    def _sun_place(self) -> complex:
        """Off the middle, and where the flock leaves most room. It rides higher behind rays, and at night."""
        rect, many = self.paper.rect, self.random.many
        high = self.hour in ("night", "pearl") or self.weather.shafts > 0.5
        across = 0.5 + many("sun.x", 12, 0.08, 0.33) * (-1) ** np.arange(12)
        down = self.horizon - rect.top - many("sun.y", 12, *((0.25, 0.48) if high else (0.14, 0.22)))
        rows, columns = self.paper.shape
        crowd = self.clearing[(down / rect.height * rows).astype(int), (across * columns).astype(int)]
        best = np.argmin(np.maximum(crowd, 0.3))
        return complex(rect.left + across[best] * rect.width, rect.top + down[best])

    def _overhead(self, name: str, wide: float, tall: float, octaves: int, lit: float = 0) -> Floats:
        """Noise on a ceiling, so smaller and flatter toward the horizon. `lit` moves it from the sun."""
        x = self.x + lit * (self.sun.real - self.x) / (self.away + 0.1)
        y = self.y + lit * (self.sun.imag - self.y) / (self.away + 0.1)
        up = (self.horizon - y).clip(-0.02)
        across = (x - self.sun.real) / (0.55 + 0.7 * up)
        slant = self.random("wind", -0.9, 0.9) * across * up
        return self.paper.noise(
            name, (across + 0.3 * up) / wide + 20, (np.log(up + 0.16) + 0.6 * slant) / tall, octaves
        )

    def _clouds(self) -> Floats:
        """Positive within a cloud. They bank up overhead, and on the side away from the sun."""
        bank = 0.9 * np.tanh(self.away / 0.8) + 0.5 * self.height - 0.8 * self.clearing - 1.15
        heaps = self._overhead("heaps", 0.55, 0.42, 6)
        billows = sum(np.abs(self._overhead(f"billows.{n}", 0.15 / n, 0.2 / n, 1)) / n for n in (1, 2.3))
        return np.asarray(0.7 * heaps + 0.3 * billows + bank + 0.95 * self.weather.cloud - 0.15, np.float32)

    def _softness(self, name: str, widest: float) -> Floats:
        """Edges are found where the paper had dried, and lost where it had not."""
        damp = self.paper.noise(name, self.x / 0.3, self.y / 0.2, 2) + 0.7 * self.weather.mist + 0.32
        return np.asarray(widest * eased(damp) ** 1.5)

    def _lay_light(self, clouds: Floats) -> None:
        paper, light, aloft = self.paper, self.light, eased((self.horizon - self.paper.y) / 0.004 + 0.5)
        drift = self._overhead("drift", 0.9, 0.22, 4)
        wide = np.hypot((self.x - self.sun.real) / 2, self.y - self.sun.imag)
        glow = (0.08 + 1.1 * np.exp(-np.square(wide / 0.3))) * (1 - 0.75 * np.exp(-self.away / 0.08))
        paper.wet(aloft * glow * (1 + 0.35 * drift), light.glow)
        low = np.exp(-self.height / 0.28) * np.tanh(self.away / 0.25)
        paper.wet(aloft * low * (1 - 0.8 * drift).clip(0), light.flush)
        depth = eased(0.6 * self.height + 0.7 * wide - 0.22 + 0.18 * drift) * (1 - 0.55 * self.clearing)
        gaps = np.abs(clouds - 0.02) - 0.02 + 0.5 * drift
        paper.wet(0.45 * aloft * depth, light.blue)  # Without it, a gap would look like peeled paint.
        paper.glaze(gaps, 0.55 * aloft * depth, light.blue, self._softness("damp.blue", 0.04))

    def _lay_mist(self) -> None:
        banks = eased(0.75 - 0.9 * self.height + 0.7 * self._overhead("mist", 0.8, 0.3, 4))
        self.paper.blot(0.75 * self.weather.mist**2 * banks)
        self.paper.blot((0.42 if self.hour == "night" else 0.3) * self.clearing * eased(self.height / 0.1))

    def _lay_sun(self) -> None:
        paper, radius = self.paper, self.random("sun.size", 0.018, 0.032) * (1 + self.weather.mist**3)
        soft = 0.012 * self.weather.shafts + 0.006 * eased((paper.y - self.sun.imag) / radius)
        veil = eased(0.9 - 1.2 * self._overhead("veil", 0.5, 0.06, 3))
        paper.blot(0.6 * np.exp(-self.away / 0.07))
        paper.lift(radius - self.away, 0.45 + 0.5 * veil, soft, 0.0005)
        if self.hour == "pearl" and self.weather.shafts < 0.5:
            paper.glaze(radius - self.away, 0.35 + 0.5 * veil, (0.5, 0.9, 0, 0), soft, 0.0005)

    def _lay_clouds(self, clouds: Floats) -> None:
        paper, light = self.paper, self.light
        aloft = eased(self.height / 0.12) * (1 - 0.8 * self.clearing)
        facing = self._overhead("heaps", 0.55, 0.42, 6) - self._overhead("heaps", 0.55, 0.42, 6, lit=0.035)
        paper.glaze(
            clouds,
            aloft * np.exp(-clouds.clip(0) * 2.5) * (0.5 + facing).clip(0),
            light.flush,
            self._softness("damp.flush", 0.02),
        )
        for glaze, (level, load) in enumerate(((0.08, 0.3), (0.3, 0.38), (0.55, 0.45), (0.85, 0.45))):
            own = self._overhead(f"glaze.{glaze}", 0.4, 0.17, 5)
            shape = clouds - 0.5 * facing + 0.2 * own - level
            # Each is strongest where the brush went in, and is let down with water behind.
            loaded = (0.55 + 0.6 * np.exp(-shape.clip(0) * 4)) * (
                1 + 0.5 * self._overhead(f"load.{glaze}", 0.3, 0.3, 3)
            )
            paper.glaze(shape, aloft * load * loaded, light.shade, self._softness(f"damp.{glaze}", 0.05))

    def _lay_streaks(self) -> None:
        paper, streaks = self.paper, self.weather.streaks
        fading = eased(self.height / 0.04) * (1 - 0.85 * self.clearing)
        for name, mix, load in (("flush", self.light.flush, 0.75), ("shade", self.light.shade, 0.34)):
            bars = self._overhead(f"bars.{name}", 0.75, 0.085, 5) + 0.6 * self._overhead(
                f"banks.{name}", 1, 0.5, 2
            )
            shape = bars - 0.6 + 0.42 * streaks - (1 - streaks) * self.height - 0.3 * self.clearing
            paper.glaze(
                shape,
                load * fading * (0.55 + shape.clip(0, 1)),
                mix,
                self._softness(f"damp.bars.{name}", 0.022),
            )

    def _lay_rain(self) -> None:
        paper, rect = self.paper, self.paper.rect
        side = 1 if self.sun.real < rect.left + rect.width / 2 else -1
        lane = side * (paper.x - rect.left - rect.width / 2) + self.random("rain.slant", 0.2, 0.5) * (
            self.height - 0.4
        )
        falls = paper.noise("rain", lane / 0.09, self.height * 0.8, 5)
        curtain = eased((lane - 0.05 + 0.12 * falls) / 0.35) * (1 + 0.55 * falls) * (1 - 0.85 * self.clearing)
        paper.wet(
            0.48 * self.weather.rain * curtain * eased(self.height / 0.01) * eased((1.1 - self.height) / 0.6),
            self.light.shade,
        )

    def _lay_shafts(self) -> None:
        paper = self.paper
        bearing = np.arctan2(paper.x - self.sun.real, paper.y - self.sun.imag + 0.14)
        rays = paper.noise("rays", bearing * 6, self.away * 1.2, 4)
        reach = (
            self.weather.shafts
            * eased((1.25 - np.abs(bearing)) / 0.7)
            * eased((self.y - self.sun.imag) / 0.14)
            * np.exp(-self.away / 1.1)
        )
        reach *= eased(self.height / 0.2)
        paper.wet(0.09 * reach * eased(0.55 - 1.3 * rays), self.light.shade)
        paper.blot(0.5 * reach * eased(0.35 + 0.8 * rays))
