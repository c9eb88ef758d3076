"""What marks would cost to paint, estimated from a sample of them, and the limit that every style obeys.

The estimate is for a picture of 2,000 by 2,000 pixels, since smaller ones are painted about that finely.
It depends on the marks alone, so a work is refused on every machine or on none.
"""

import contextlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..arrays import Doubles, Integers
from ..errors import PetriError
from ..marks import CairoMark, Dots, Layer, Mark, Medium, Mesh, Paths, Rect

MOST_SECONDS, MOST_BYTES = 60, 3e9
_SIDE, _SAMPLES = 2000, 1024
_SPREAD = np.arange(_SAMPLES) * 0.6180339887498949 % 1
"""By the golden ratio, which falls in step with no pattern in the marks."""


class _Rate(NamedTuple):
    """Measured on one core. benchmarks/cost.py compares them with a run."""

    each: float
    """Seconds for one dot, segment, triangle or figure."""
    coat: float
    """Seconds to cover the picture once."""
    size: int
    """Bytes for one, while it is made and painted."""
    fringe: float = 0
    """Pixels that it costs beyond its edge."""


_PLATE_DOT, _PLATE_LINE = _Rate(5e-7, 0.02, 140, 1), _Rate(2e-7, 0.014, 60, 1)
_CAIRO_DOT, _CAIRO_LINE = _Rate(6e-6, 0.005, 400, 8), _Rate(2e-6, 0.007, 150, 8)
_FIGURE, _TRIANGLE, _WASH = _Rate(1e-5, 0.001, 400), _Rate(1e-6, 0.2, 100), _Rate(0, 0.1, 0)


@dataclass(frozen=True)
class Cost:
    marks: int = 0
    """Dots, segments, triangles and figures."""
    coats: float = 0
    """How many times over they cover the picture."""
    seconds: float = 0
    size: float = 0
    """In bytes."""

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(*(own + vars(other)[key] for key, own in vars(self).items()))

    def check(self, who: str) -> None:
        """Refuse it if it is over the limit."""
        share = max(self.seconds / MOST_SECONDS, self.size / MOST_BYTES)
        if share > _limit():
            raise PetriError(
                f"{who} would cost {share:,.1f} times the limit to paint: {self.marks:,} marks or more, "
                f"which cover the picture {self.coats:,.0f} times over. Make them fewer or smaller. "
                f"To wait for it anyway, set PETRI_COST_LIMIT={np.ceil(1.2 * share):.0f}."
            )


@dataclass
class Budget:
    """The cost of one picture so far."""

    shown: Rect
    period: tuple[float, float] | None
    spent: Cost = field(default_factory=Cost)

    def spend(self, layers: Iterable[Layer], who: str) -> None:
        """Refuse these layers if they take the picture over the limit."""
        before = self.spent
        self.spent += cost_of(layers, self.shown, self.period)
        self.spent.check(f"{who}, with the layers under it," if before.marks else who)


def cost_of(layers: Iterable[Layer], shown: Rect, period: tuple[float, float] | None) -> Cost:
    total = Cost()
    for layer in layers:
        for mark in layer.marks:
            for parts in _parts_of(mark, layer.medium, np.sqrt(shown.width * shown.height) / _SIDE):
                if parts.total:
                    coats = float((parts.solid * _shares(parts, shown, period)).mean()) * parts.total
                    total += _cost(parts.rate, parts.total, coats)
    return total


def cost_of_dots(medium: Medium, count: int, radius: float) -> Cost:
    """Of dots that are yet to be made, all within a square frame."""
    return _cost(_CAIRO_DOT if medium == "paint" else _PLATE_DOT, count, count * min(np.pi * radius**2, 1))


def _cost(rate: _Rate, count: int, coats: float) -> Cost:
    return Cost(count, coats, count * rate.each + coats * rate.coat, count * rate.size)


def _limit() -> float:
    typed = os.environ.get("PETRI_COST_LIMIT") or "1"
    with contextlib.suppress(ValueError):
        if float(typed) > 0:
            return float(typed)
    raise PetriError(f"PETRI_COST_LIMIT cannot be {typed!r}. Set it to a factor on the limit, such as 4.")


class _Parts(NamedTuple):
    """So many parts of a mark, and the boxes of a sample of them."""

    rate: _Rate
    total: int
    low: Doubles
    high: Doubles
    solid: Doubles | float = 1.0
    """The share of its box that each covers."""


def _sample(count: int) -> Integers:
    return np.arange(count) if count <= _SAMPLES else (_SPREAD * count).astype(np.int64)


def _parts_of(mark: Mark, medium: Medium, pixel: float) -> Iterator[_Parts]:
    if isinstance(mark, Dots):
        rate, at = _CAIRO_DOT if medium == "paint" else _PLATE_DOT, _sample(len(mark.centres))
        reach = mark.radius[at, None].astype(float) + rate.fringe * pixel
        yield _Parts(rate, len(mark.centres), mark.centres[at] - reach, mark.centres[at] + reach, np.pi / 4)
    elif isinstance(mark, Paths):
        yield _segments(mark, _CAIRO_LINE if medium == "paint" else _PLATE_LINE, pixel)
        if medium == "paint" and mark.filled is not None and mark.filled.any():
            ends = (side.reduceat(mark.points, mark.starts[:-1]) for side in (np.minimum, np.maximum))
            yield _Parts(_FIGURE, int(mark.filled.sum()), *(end[mark.filled].astype(float) for end in ends))
    elif isinstance(mark, Mesh):
        corners = mark.points.take(mark.triangles[_sample(len(mark.triangles))].T, axis=0)[..., :2].astype(
            float
        )
        yield _Parts(_TRIANGLE, len(mark.triangles), corners.min(axis=0), corners.max(axis=0), 0.3)
    else:
        rate, sides = (_FIGURE, mark.boxes) if isinstance(mark, CairoMark) else (_WASH, mark.density.rect)
        boxes = np.reshape(sides, (-1, 4))
        low, high = np.hsplit(boxes[_sample(len(boxes))].astype(float), 2)
        yield _Parts(rate, len(boxes), low, high)


def _segments(paths: Paths, rate: _Rate, pixel: float) -> _Parts:
    at = _sample(len(paths.points))
    last = paths.starts[np.searchsorted(paths.starts, at, side="right")] - 1
    here, ahead = paths.points.take([at, np.minimum(at + 1, last)], axis=0).astype(float)
    width = paths.width[at] + 2 * rate.fringe * pixel
    low, high = np.minimum(here, ahead) - width[:, None] / 2, np.maximum(here, ahead) + width[:, None] / 2
    swept = (np.hypot(*(ahead - here).T) + 0.5 * paths.width[at]) * width
    return _Parts(rate, len(paths.points), low, high, swept / np.multiply(*(high - low).T))


def _shares(parts: _Parts, shown: Rect, period: tuple[float, float] | None) -> Doubles:
    """How much of the picture each box covers, with its periodic copies."""
    sides = np.array([shown.width, shown.height])
    half, apart = (parts.high - parts.low) / 2, (parts.high + parts.low - sides) / 2 - shown[:2]
    if period:
        apart -= period * np.round(apart / period)
    overlap = (
        np.maximum(np.minimum(apart + half, sides / 2) - np.maximum(apart - half, -sides / 2), 0) / sides
    )
    if period:  # Where several copies may show, their mean serves.
        overlap = np.where(2 * half + sides > period, 2 * half / period, overlap)
    return overlap[:, 0] * overlap[:, 1]
