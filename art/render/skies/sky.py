"""A graded sky with streaks of cloud and a low sun, and its mirror image in still water. All is ornament.

Each place has the same weight of ink, shared among a few colours, so that one colour can replace another.
"""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...marks import Field, Floats, Rect, Wash
from ..colour import decode, encode, from_hex, from_oklab, to_oklab
from ..dice import Dice
from ..palette import Palette

f32 = np.float32
Hour = Literal["dawn", "haze", "gold", "dusk", "afterglow", "night"]
_WEIGHT, _DEEPENED = 3.5, 1.36
"""The plate's density, and the power to which that much ink raises its colour."""
_HOURS = {
    # Lightness, chroma and warmth, in hundredths: at five heights from the horizon up, then of the sun.
    "dawn": [(83, 9, 100), (93, 6, 90), (94, 3, 45), (84, 5, 0), (62, 9, 0), (99, 3, 100)],
    "haze": [(80, 4, 10), (91, 3, 60), (95, 2, 80), (92, 2, 60), (80, 4, 0), (66, 20, 100)],
    "gold": [(72, 16, 100), (85, 13, 100), (92, 8, 100), (86, 8, 90), (70, 9, 70), (99, 5, 100)],
    "dusk": [(70, 16, 100), (87, 11, 95), (86, 7, 60), (72, 8, 15), (50, 10, 0), (97, 7, 100)],
    "afterglow": [(84, 12, 100), (83, 8, 60), (77, 8, 10), (66, 10, 0), (48, 11, 0), (98, 2, 100)],
    "night": [(66, 11, 90), (47, 8, 25), (35, 8, 0), (27, 7, 0), (20, 5, 0), (96, 4, 100)],
}
_STOPS = np.array([0, 0.17, 0.4, 0.7, 1.05])
_SUN = len(_STOPS)
_LARGE = 0.1
"""A sun of more than this radius always lies low."""


def with_bleed(frame: Rect) -> Rect:
    """Enough picture to fill any sheet from 4:3 to 16:9."""
    return Rect(frame.left - 0.16, frame.top - 0.08, frame.right + 0.16, frame.bottom + 0.08)


class Sky:
    def __init__(
        self, frame: Rect, horizon: float, hour: Hour, radius: float, palette: Palette, dice: Dice
    ) -> None:
        self.frame, self.horizon, self.dice, self.hour = frame, horizon, dice, hour
        hues = to_oklab(from_hex(palette.colours))[:, 1:] @ (1, 1j)
        warmth = (hues * np.exp(-0.8j)).real
        warm, cool = hues[warmth.argmax()], hues[warmth.argmin()]
        # Both are drawn toward the hues that a real sky has.
        warm = 0.85 * np.exp(1j * np.clip(np.angle(warm), 0.55, 1.1))
        cool = min(abs(cool) / 0.1, 0.7) * -1j * np.exp(0.75j * np.clip(np.angle(cool * 1j), -1.3, 1.1))
        light, chroma, share = np.array(_HOURS[hour]).T / 100
        # A bright sky is yellower than a deep one, and the way from cool to warm is rose, not green.
        turn = np.exp(1j * np.clip(1.35 - np.angle(warm), 0, 1) * np.clip((light - 0.72) * 4, -0.3, 0.9))
        tints = chroma * (share * warm * turn + (1 - share) * cool + 1.1 * share * (1 - share))
        if hour == "haze":  # A red sun, as an amber one would turn the grey round it green.
            tints[_SUN] = 0.17 * np.exp(0.6j)
        wanted = from_oklab(np.column_stack([light, tints.real, tints.imag]))
        paper = np.maximum(encode(palette.ground("paper")), 0.02)
        self.inks = decode(paper * (encode(wanted) / paper) ** (1 / _DEEPENED)).astype(f32)
        self.shadow: Floats = from_oklab(np.array([0.23, 0.06 * cool.real + 0.01, 0.06 * cool.imag])).astype(
            f32
        )
        self.sun, self.radius = 0j, radius

    def place_sun(
        self, birds: NDArray[Any], x: NDArray[Any], skyline: NDArray[Any], tops: NDArray[Any]
    ) -> None:
        """Low, off the middle, and where the flock leaves most room. A moon may ride higher."""
        across = self.frame.left + self.frame.width * self.dice.many("sun.x", 60, 0.12, 0.88)
        highest = 0.55 if self.hour in ("night", "afterglow", "haze") else 0.08
        rise: Any = self.dice.many("sun.y", 60, self.radius * (2.2 if highest > 0.1 else 0), highest)
        if self.radius > _LARGE:
            rise = (
                self.radius * self.dice("sun.height", 1.3, 1.6) if self.hour == "haze" else 0.55 * self.radius
            )
            across = across.mean() + 0.75 * (across - across.mean())
        spots = across + 1j * (np.interp(across, x, skyline) - rise)
        spots = spots.real + 1j * np.maximum(spots.imag, self.frame.top + 0.14)
        crowd = np.exp(-np.square(np.abs(spots[:, None] - birds[:: len(birds) // 3000 + 1]) / 0.09)).mean(
            axis=1
        )
        hidden = np.interp(across, x, skyline - tops) > 0.035  # By trees, reeds or a steep slope.
        self.sun = complex(spots[np.argmin(crowd + hidden)])

    def washes(self, x: NDArray[Any], skyline: NDArray[Any], water: bool) -> tuple[Wash, ...]:
        whole = with_bleed(self.frame)
        washes = [self._wash(whole, self._shares(*cells(whole, 0.004, 0.002)))]
        if not self.radius:
            return tuple(washes)
        reach = self.radius + 0.004
        disc = Rect(
            self.sun.real - reach, self.sun.imag - reach, self.sun.real + reach, self.sun.imag + reach
        )
        across, down = cells(disc, 0.0004, 0.0004)
        lit = self._disc(across, down) * ((np.interp(across, x, skyline) - down[:, None]) / 0.0004).clip(0, 1)
        washes.append(self._sunlit(disc, across, down, lit))
        if water:
            path = Rect(self.sun.real - 0.25, self.horizon, self.sun.real + 0.25, whole.bottom)
            across, down = cells(path, 0.001, 0.0005)
            depth = down[:, None] - self.horizon
            wander = self.dice.noise("glitter", across / 0.035, np.sqrt(depth[:, 0]) * 330, 2)
            beside = (across - self.sun.real) / (min(self.radius, 0.11) * (0.6 + 3 * depth))
            lit = (2.2 * (np.exp(-beside * beside) * (0.55 + 0.7 * wander) - 0.3)).clip(0, 0.85)
            washes.append(self._sunlit(path, across, down, lit * np.tanh(depth / 0.012)))
        return tuple(washes)

    def _disc(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[Any]:
        offsets = x + 1j * y[:, None] - self.sun
        lit = ((self.radius - np.abs(offsets)) / 0.0006).clip(0, 1)
        if self.radius > _LARGE:  # It dims toward the horizon, behind bars of cloud.
            low = (offsets.imag / self.radius + 1) / 2
            lit *= 1 - low**2 * (0.5 + 0.25 * self.dice.noise("bars", x / 0.5, y / 0.014, 3))
        if self.hour == "afterglow":  # A young moon.
            shade = offsets - 0.3 * self.radius * np.exp(
                -1j * (np.pi / 2 + self.dice.sign("moon") * self.dice("moon.lean", 0.7, 1.2))
            )
            lit *= 0.07 + 0.93 * ((np.abs(shade) - 0.94 * self.radius) / 0.001).clip(0, 1)
        return np.asarray(lit)

    def _shares(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.float32]:
        """How much of each ink every place has: (rows, columns, inks)."""
        above = (self.horizon - y) / (self.horizon - self.frame.top)
        height = np.where(above > 0, above, -2.6 * above)
        # Clouds lie flatter and closer toward the horizon.
        layers = np.log(height + 0.12) * self.dice("cloud.layers", 5, 9)
        streaks = self.dice.noise("cloud", x / 1.2, layers, 5)
        cover = self.dice.noise("cover", x / 0.9, height * 2.5) + self.dice("cloud.cover", -0.5, 0.2)
        cloud = np.tanh(np.maximum(streaks + 0.6 * cover, 0) ** 2 * 2) * (above > 0)[:, None]
        near = np.exp(-np.square((x - self.sun.real) / 0.7))
        level = height[:, None] * (1.12 - 0.27 * near)
        level = level * (1 - 0.3 * cloud) + 0.015 * streaks
        place = np.interp(level, _STOPS, np.arange(_SUN))
        shares = np.exp(-np.square((place[..., None] - np.arange(_SUN + 1)) / 0.68), dtype=f32)
        shares[..., _SUN] = 0
        shares /= shares.sum(axis=2, keepdims=True)
        away = np.abs(x + 1j * y[:, None] - self.sun) / np.clip(self.radius, 0.04, 0.075)
        halo = (
            {"haze": 0.05, "afterglow": 0.1, "night": 0.3}.get(self.hour, 0.6)
            / (1 + 0.13 * away**2)
            * (above > 0)[:, None]
        )
        halo *= self.radius > 0
        shares *= 1 - halo[..., None].astype(f32)
        shares[..., _SUN] = halo
        return shares

    def _sunlit(self, rect: Rect, x: NDArray[Any], y: NDArray[Any], lit: NDArray[Any]) -> Wash:
        """Takes back the sky's inks where it is `lit`, and lays the sun's."""
        return self._wash(rect, (np.eye(_SUN + 1)[_SUN] - self._shares(x, y)) * lit[..., None])

    def _wash(self, rect: Rect, shares: NDArray[Any]) -> Wash:
        return Wash(Field(rect, (shares * _WEIGHT).astype(f32)), self.inks)


def cells(rect: Rect, wide: float, tall: float) -> tuple[NDArray[Any], NDArray[Any]]:
    """The x and the y of the middles of cells of about this size that fill the rectangle."""
    columns, rows = (max(round(side), 2) for side in (rect.width / wide, rect.height / tall))
    return (
        rect.left + (np.arange(columns) + 0.5) * rect.width / columns,
        rect.top + (np.arange(rows) + 0.5) * rect.height / rows,
    )
