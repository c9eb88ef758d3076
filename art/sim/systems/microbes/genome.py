"""The genetic code: what each value from 1 to 64 commands, and the colour and name of a genome."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....jit import helper
from ....seeds import uniform

GENES = 64
PIGMENTS = 5
"""Secreted substances, evenly spaced along the palette."""
FRAGMENT = 8
"""Genes in one fragment of an EEG."""

ACCELERATE, DECELERATE, TURN, FEED, DIVIDE, SECRETE = range(6)
CHECK_BALANCE, IF_ENERGY, IF_NUTRIENT, IF_PHEROMONE, JUMP = range(6, 11)
_VALUES_EACH = (8, 3, 8, 10, 6, 5, 3, 6, 5, 4, 6)
COMMAND = np.repeat([JUMP, *range(len(_VALUES_EACH))], [1, *_VALUES_EACH]).astype(np.uint8)
"""By gene value. There is no gene 0."""

_TINT_WEIGHTS = np.where(np.arange(GENES) % 32 == 31, 24, 1)
"""Most mutations shade a strain. One in 32 can give it a new colour."""
_TINT_SPAN = 1100


@helper
def tint_of(genes: Any) -> float:
    """A place along the palette. It folds back at the ends, so that near genomes have near colours."""
    total = 0
    for place in range(GENES):
        total += _TINT_WEIGHTS[place] * genes[place]
    return float(abs(total % (2 * _TINT_SPAN) - _TINT_SPAN) / _TINT_SPAN)


@helper
def number_of(genes: Any) -> Any:
    """The number that stands for a genome: its 32-bit FNV-1a hash."""
    number: Any = 0x811C9DC5
    for place in range(GENES):
        number = ((number ^ np.int64(genes[place])) * 0x01000193) & 0xFFFFFFFF
    return number


def founder_genomes(seed: str, lots: NDArray[Any], source: Sequence[int] | None) -> NDArray[np.uint8]:
    """A genome for each lot number: random genes, or random fragments of `source` joined end to end."""
    if source is None:
        return (1 + GENES * uniform(seed, "microbes.genes", lots[:, None], np.arange(GENES))).astype(np.uint8)
    fragments = np.array(source[: len(source) // FRAGMENT * FRAGMENT], np.uint8).reshape(-1, FRAGMENT)
    picks = uniform(seed, "microbes.fragments", lots[:, None], np.arange(GENES // FRAGMENT))
    return fragments[(picks * len(fragments)).astype(np.int64)].reshape(-1, GENES)
