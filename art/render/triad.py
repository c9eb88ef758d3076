"""Three unequal inks from any palette, for styles that would be muddied by more."""

import numpy as np

from ..marks import Floats
from .colour import to_oklab


def strongest(inks: Floats, ground: Floats) -> int:
    """The ink that stands out most: the darkest on paper, the palest at night."""
    return int(np.abs(to_oklab(inks)[:, 0] - to_oklab(ground)[0]).argmax())


def triad(inks: Floats, ground: Floats) -> Floats:
    """The strongest ink, then the first two others."""
    first = strongest(inks, ground)
    others = np.delete(np.arange(len(inks)), first) if len(inks) > 1 else [first]
    return inks[[first, *np.resize(others, 2)]]
