"""A sheet of panels that share a time axis, drawn with Pillow. Lengths are thousandths of its width."""

import functools
import math
from collections.abc import Sequence
from typing import TypeVar

import font_source_sans_pro as fonts
import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from ..arrays import Amounts, Reals
from ..colour import encode

Rgb = tuple[int, ...]
LEFT, RIGHT, EDGE = 84, 800, 952
"""The panels' sides, and the right-hand limit of the keys beside them."""
_FINER = 3
Amount = TypeVar("Amount", float, Reals)


def rgb(linear: Reals) -> Rgb:
    return tuple((encode(linear) * 255).round().astype(int).tolist())


def mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def round_numbers(low: float, high: float, about: int) -> Reals:
    """Round numbers from `low` or below to `high` or above."""
    rough = (high - low or 1) / about
    power = 10.0 ** math.floor(math.log10(rough))
    gap = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / gap)
    return gap * np.arange(first, max(math.ceil(high / gap), first + 1) + 1)


def figure(value: float) -> str:
    for size, suffix in ((1e9, " bn"), (1e6, " M")):
        if abs(value) >= size:
            return f"{value / size:.4g}{suffix}"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


@functools.cache
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


class Chart:
    def __init__(self, pixels: int, height: float, ground: Rgb, times: tuple[float, float]) -> None:
        self.scale, self.ground, self.times = pixels * _FINER / 1000, ground, times
        self.ink = mix(ground, (0, 0, 0) if sum(ground) > 380 else (255, 255, 255), 0.86)
        self.quiet = mix(ground, self.ink, 0.64)
        self._image = Image.new("RGB", (pixels * _FINER, round(height * pixels / 1000) * _FINER), ground)
        self._draw = ImageDraw.Draw(self._image)
        self.top = self.bottom = self.low = self.high = 0.0

    def image(self) -> Image.Image:
        return self._image.reduce(_FINER)

    def x(self, time: Amount) -> Amount:
        return LEFT + (RIGHT - LEFT) * (time - self.times[0]) / (self.times[1] - self.times[0])

    def y(self, value: Amount) -> Amount:
        return self.bottom - (self.bottom - self.top) * (value - self.low) / (self.high - self.low)

    def text(
        self, x: float, y: float, text: str, size: float, anchor: str = "ls", strong: bool = False
    ) -> None:
        """One line, cut short if it would leave the sheet."""
        font = _font(fonts.SourceSansProSemibold if strong else fonts.SourceSansPro, round(size * self.scale))
        text = " ".join(text.split())[:200]
        while anchor[0] == "l" and len(text) > 1 and font.getlength(text) > (EDGE - x) * self.scale:
            text = text[:-2] + "…"
        self._draw.text(
            (x * self.scale, y * self.scale), text, self.ink if strong else self.quiet, font, anchor
        )

    def line(self, x: ArrayLike, y: ArrayLike, colour: Rgb, width: float) -> None:
        self._draw.line(self._points(x, y), colour, max(round(width * self.scale), 1), "curve")

    def panel(self, title: str, top: float, bottom: float, ticks: Reals, unit: str = "") -> None:
        """Begin a panel. Later values are placed on its scale."""
        self.top, self.bottom, self.low, self.high = top, bottom, ticks[0], ticks[-1]
        self.text(LEFT, top - 13, title, 14, strong=True)
        for tick in ticks:
            self.line([LEFT, RIGHT], [self.y(tick)] * 2, mix(self.ground, self.ink, 0.14), 0.6)
            self.text(LEFT - 8, self.y(tick), figure(tick) + unit, 10.5, "rm")

    def band(self, times: Reals, lower: Amounts, upper: Reals, colour: Rgb) -> None:
        x, lower = self.x(times), np.broadcast_to(lower, len(times))
        self._draw.polygon(self._points([*x, *x[::-1]], [*self.y(upper), *self.y(lower)[::-1]]), colour)

    def key(self, entries: Sequence[tuple[str, Rgb]]) -> None:
        for row, (name, colour) in enumerate(entries):
            y = self.top + 5 + 17 * row
            self._draw.ellipse(self._points([RIGHT + 20, RIGHT + 29], [y - 4.5, y + 4.5]), colour)
            self.text(RIGHT + 36, y, name, 11.5, "lm")

    def _points(self, x: ArrayLike, y: ArrayLike) -> list[float]:
        return list((np.column_stack([x, y]) * self.scale).ravel().tolist())
