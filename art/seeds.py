"""Seeds and the counter-based generator behind every random choice.

A number is a pure function of (seed, stream name, id, step). Nothing has a hidden position, so no
draw can shift another, and the integer arithmetic is the same on every machine.
"""

import hashlib
import re
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import BeforeValidator

from .params import Params, param

LONGEST_SEED = 1000


def _as_text(seed: object) -> str:
    if isinstance(seed, bool) or not isinstance(seed, str | int | np.integer):
        raise ValueError(f"a seed is text or a whole number, not {seed!r}")
    text = str(seed)
    if not 0 < len(text) <= LONGEST_SEED:
        raise ValueError(f"a seed has 1 to {LONGEST_SEED} characters, and this has {len(text)}")
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise ValueError("the seed is not valid UTF-8; type it in a UTF-8 terminal")
    return text


Seed = Annotated[str, BeforeValidator(_as_text)]


class Seeded(Params):
    seed: Seed = param("Any text, exactly as typed.")


def stream_key(seed: str, name: str) -> np.uint64:
    digest = hashlib.sha256(f"{len(name)}:{name}{seed}".encode()).digest()
    return np.uint64(int.from_bytes(digest[:8], "little"))


def unit_interval(key: Any, index: Any, step: Any) -> Any:
    """A float64 in [0, 1) from three uint64s, by two rounds of SplitMix64. Kernels compile this too."""
    state = key
    for counter in (index, step):
        state = state + (counter + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
        state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        state = state ^ (state >> np.uint64(31))
    return (state >> np.uint64(11)) * (1.0 / 9007199254740992.0)


def uniform(seed: str, name: str, index: ArrayLike = 0, step: ArrayLike = 0) -> NDArray[np.float64]:
    """Numbers in [0, 1), one for each `index` and `step`, which broadcast."""
    with np.errstate(over="ignore"):
        counters = (np.asarray(counter).astype(np.uint64) for counter in (index, step))
        return np.asarray(unit_interval(stream_key(seed, name), *counters))


def dealt(seed: str, name: str, cards: int) -> int:
    """One of `cards`. Seeds 1, 2, 3... take turns from a deck that is shuffled each time it runs out.

    The shuffle is light, so a card is slow to come back. Other seeds are in no order, and draw blind.
    """
    if not re.fullmatch("[1-9][0-9]{0,17}", seed):
        return int(uniform(seed, name) * cards)
    shuffles, turn = divmod(int(seed) - 1, cards)
    # Each card drifts from one random place to the next over several shuffles.
    slowness = min(cards // 3 + 1, 8)
    leg, gone = divmod(shuffles, slowness)
    start, end = (uniform(f"deck {number}", name, np.arange(cards)) for number in (leg, leg + 1))
    return int(np.argsort(start * (slowness - gone) + end * gone, kind="stable")[turn])
