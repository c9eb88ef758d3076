"""What a film's writer is given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from numpy.typing import NDArray


@dataclass(frozen=True)
class Footage:
    size: tuple[int, int]
    count: int
    rate: Fraction
    frames: Iterator[NDArray[Any]]
    """sRGB levels, (rows, columns, 3), in the codec's bits."""
    frame: Callable[[int], NDArray[Any]]
    """Paints one out of turn."""
    provenance: str
    """JSON in ASCII."""
    alpha: bool = False
    """Whether frames have it as a fourth channel, which is not multiplied in."""
    at_once: int = 1
    """How many frames may be painted at a time."""


def spread_frames(count: int) -> list[int]:
    """Three that stand for a film: in its signature, and when its coding is tried."""
    return [count * sixths // 6 for sixths in (1, 3, 5)]
