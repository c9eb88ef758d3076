"""One measure as an axis of the map."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

_LEAST_SPAN = 0.25
"""As a share of the whole scale. Steps finer than this would part works that look the same."""


class Axis(NamedTuple):
    """Its end steps take all that lies beyond."""

    low: float
    high: float
    ratios: bool = False
    """Whether its steps are equal ratios."""

    def share(self, value: float) -> float:
        """From 0 to 1."""
        low, high, held = self.low, self.high, float(np.clip(value, self.low, self.high))
        return float(np.log(held / low) / np.log(high / low)) if self.ratios else (held - low) / (high - low)

    def value(self, share: float) -> float:
        low, high = self.low, self.high
        return low * (high / low) ** share if self.ratios else low + share * (high - low)

    def around(self, values: Sequence[float]) -> Self:
        """Narrowed to twice their range, or a piece that varies little would fall into a few cells."""
        if not values:
            return self
        first, last = self.share(min(values)), self.share(max(values))
        span = min(max(2 * (last - first), _LEAST_SPAN), 1)
        start = min(max((first + last - span) / 2, 0), 1 - span)
        return self._replace(low=self.value(start), high=self.value(start + span))

    def labels(self, steps: int) -> list[str]:
        edges = [f"{self.value(step / steps):.3g}" for step in range(steps)]
        middle = [f"{edges[step]} to {edges[step + 1]}" for step in range(1, steps - 1)]
        return [f"under {edges[1]}", *middle, f"over {edges[-1]}"]


SCALES = {
    "organisms": Axis(1, 100, ratios=True),
    "motion": Axis(0.05, 2, ratios=True),
    "structure": Axis(0.08, 0.43),
    "persistence": Axis(0, 1),
    "symmetry": Axis(0, 1),
    "coverage": Axis(0.1, 0.7),
    "survival": Axis(0, 1),
    "organs": Axis(1, 100, ratios=True),
    "shape": Axis(0.7, 6, ratios=True),
    "size": Axis(0.1, 10, ratios=True),
    "speed": Axis(0.1, 10, ratios=True),
    "liveliness": Axis(0.02, 20, ratios=True),
}
