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
