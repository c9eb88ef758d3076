"""The colours that a finish takes from the palette."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...draw import Reals, Scene, from_oklab, strongest, to_oklab


def _mixed(colours: Reals, other: Reals, share: float) -> Reals:
    return from_oklab(to_oklab(colours) * (1 - share) + to_oklab(other) * share)


@dataclass(frozen=True)
class TissueInks:
    """In linear RGB."""

    species: Reals
    ground: Reals
    key: Reals
    """For lines on paper: the strongest of the palette, made nearly black."""
    membrane: Reals
    """For lines at night: the first of the palette, made pale."""
    flesh: Reals

    @classmethod
    def of(cls, scene: Scene, kinds: int) -> Self:
        palette = scene.palette
        own, ground = palette.on(scene.ground, len(palette.colours)), palette.ground(scene.ground)
        key, first = to_oklab(own[strongest(own, ground)]), to_oklab(own[0])
        key = key * min(0.27 / key[0], 1)
        first = np.array([max(first[0], 0.74), *first[1:] * 0.75])
        flesh = _mixed(ground, np.ones(3), 0.45)
        present, examples = np.unique(scene.recording.individuals["species"], return_index=True)
        table, rows = scene.colours(scene.ground, examples.astype(np.int32))
        species = np.tile(own[:1], (kinds, 1))
        species[present] = table[rows]
        return cls(species, ground, from_oklab(key), from_oklab(first), flesh)

    def toward(self, colour: Reals, share: float) -> Reals:
        """The species' colours, each taken some of the way to another."""
        return _mixed(self.species, colour, share)
