"""Ornament behind a stand of trees: engraved hills, and a sun. Points are complex numbers."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..marks import Floats, Paths, Rect
from ..seeds import uniform

_PITCH = 0.0012
"""The most from one engraved line to the next, in canvas units."""
_FAR_HILLS = 3


class Land:
    """A hill under each foot, and more beyond the last."""

    def __init__(self, feet: list[complex], frame: Rect, seed: str) -> None:
        self.frame, self.x = frame, np.linspace(frame.left - 0.01, frame.right + 0.01, 240)
        waves, rise = np.arange(1, 7)[:, None], 0.015 + 0.03 * uniform(seed, "lineage.rise")
        self.ridges, relief = [], 0.006 + 0.022 * uniform(seed, "lineage.relief")
        for hill in range(len(feet) + _FAR_HILLS):
            beyond, foot = max(hill + 1 - len(feet), 0), feet[min(hill, len(feet) - 1)]
            phase = 2 * np.pi * uniform(seed, "lineage.hills", hill, waves)
            rolling = (np.sin((2.6 + beyond) * waves**1.3 * self.x + phase) / waves**2).sum(axis=0)
            ridge = (0.014 + relief * beyond) * rolling
            if not beyond:
                ridge += 0.05 * np.tanh(2.2 * (self.x - foot.real)) ** 2 - np.interp(foot.real, self.x, ridge)
            self.ridges.append(foot.imag - rise * beyond + ridge)
        self.skyline = np.min(self.ridges, axis=0)

    def hills(self, strength: float, colour: Floats) -> Iterator[Paths]:
        """Each is darkest at its ridge, fades into mist, and is hidden by those in front."""
        front = np.full(len(self.x), self.frame.bottom + 0.01)
        for hill, ridge in enumerate(self.ridges):
            mist = 0.05 if hill else 0.04 + 0.35 * abs(self.frame.bottom - ridge.min())
            lines = _between(self.x, np.minimum(ridge, front), front)
            yield _engraved(
                lines, strength * np.exp((ridge - lines.imag).clip(None, 0) / mist) / (1 + 0.4 * hill), colour
            )
            front = np.minimum(front, ridge)

    def sky(self, strength: float, colour: Floats) -> Paths:
        """A glow that fades upward from the hills, in streaks."""
        lines = _between(self.x, np.minimum(self.skyline, self.frame.top - 0.01), self.skyline)
        y = lines.imag - self.skyline.mean()
        streaks = 1 + 0.22 * np.sin(61 * y + 2 * np.sin(4 * self.x + 23 * y)) * np.sin(27 * y + 2 * self.x)
        return _engraved(lines, 0.8 * strength * np.exp(y / 0.17) * streaks, colour)

    def sun(self, radius: float, room: Rect, crowns: NDArray[Any], strength: float, colour: Floats) -> Paths:
        """In the `room` that it has: clear of the `crowns`, and low but not set."""
        across, down = (np.linspace(low + radius, high - radius, 25) for low, high in (room[::2], room[1::2]))
        centres = (across + 1j * down[:, None]).ravel()
        height = np.interp(centres.real, self.x, self.skyline) - centres.imag
        spots = np.unique((crowns / 0.02).round()) * 0.02
        gap = np.abs(centres[:, None] - spots).min(axis=1)
        centre = centres[np.argmax(np.minimum(gap, radius + 0.04) - 0.03 * height - (height < 0.25 * radius))]
        radius = float(np.clip(np.abs(centre - spots).min() - 0.025, 0.4 * radius, radius))
        rim = radius * np.exp(1j * np.linspace(np.pi, 0, 300))
        x = centre.real + rim.real
        top = centre.imag - rim.imag
        lines = _between(x, top, np.clip(np.interp(x, self.x, self.skyline), top, centre.imag + rim.imag))
        return _engraved(lines, strength * (1 - 0.45 * (lines - centre).imag / radius), colour, grain=0.15)


def _between(x: NDArray[Any], top: NDArray[Any], bottom: NDArray[Any]) -> NDArray[Any]:
    """Rows of points that share out the space between two curves, so that both edges are clean."""
    count = 2 + int((bottom - top).max() / _PITCH)
    return np.asarray(x + 1j * (top + (bottom - top) * (np.arange(count)[:, None] + 0.5) / count))


def _engraved(lines: NDArray[Any], opacity: NDArray[Any], colour: Floats, grain: float = 0.35) -> Paths:
    """A path for each row. They abut, as gaps would beat against the pixels, and differ a little in tone."""
    width = (lines[1] - lines[0]).imag * np.cos(np.angle(np.gradient(lines, axis=1)))
    opacity = opacity * (1 + grain * (uniform("engraving", "grain", np.arange(len(lines))[:, None]) - 0.5))
    return Paths(
        np.column_stack([lines.real.ravel(), lines.imag.ravel()]).astype(np.float32),
        np.arange(len(lines) + 1) * lines.shape[1],
        width.ravel().clip(1e-7).astype(np.float32),
        opacity.ravel().astype(np.float32),
        np.zeros(lines.size, np.int32),
        colour[None],
    )
