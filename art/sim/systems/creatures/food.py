"""Food: where it falls, and the larder that holds it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....arrays import Doubles
from ....jit import kernel
from ....seeds import stream_key
from ...portable import chance, cos_turns, sin_turns
from .ecology import Ecology
from .state import MORSEL, NONE


class Pasture:
    """The places where things start: the meadows, or the whole world."""

    def __init__(self, ecology: Ecology, seed: str, name: str) -> None:
        self.size, self.key = np.array(ecology.size), stream_key(seed, name)
        self.meadows = np.array([[*one.at, one.radius] for one in ecology.food.meadows]).reshape(-1, 3)

    def places(self, first: int, count: int) -> Doubles:
        return np.asarray(_scatter(self.meadows, self.size, self.key, first, count))


class Larder:
    def __init__(self, most: int) -> None:
        self.morsels = np.zeros(most, MORSEL)
        self.morsels["serial"] = NONE
        self.served = 0

    def add(self, places: Doubles) -> None:
        _stock(self.morsels, self.served, places)
        self.served += len(places)

    def present(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.morsels["serial"] != NONE)


@kernel
def _scatter(meadows: Any, size: Any, key: np.uint64, first: int, count: int) -> Any:
    places = np.empty((count, 2))
    for i in range(count):
        u, v = chance(key, first + i, 0), chance(key, first + i, 1)
        x, y = u * size[0], v * size[1]
        if len(meadows):
            meadow = meadows[int(len(meadows) * chance(key, first + i, 2))]
            away = meadow[2] * np.sqrt(1 - np.sqrt(u))
            x, y = meadow[0] + away * cos_turns(v), meadow[1] + away * sin_turns(v)
        places[i, 0], places[i, 1] = min(max(x, 0.0), size[0]), min(max(y, 0.0), size[1])
    return places


@kernel
def _stock(morsels: Any, first: int, places: Any) -> None:
    for i in range(len(places)):
        morsel = morsels[(first + i) % len(morsels)]
        morsel.x, morsel.y, morsel.serial = places[i, 0], places[i, 1], first + i
