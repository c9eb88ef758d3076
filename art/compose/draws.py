"""Seed-driven choices: ${pick:a,b,c}, ${deal:a,b,c}, ${between:low,high} and ${integer:low,high}.

Each is keyed by the seed and by the key it stands at, so changing one value shifts no other.
An option of pick or deal may carry a weight, as in kelp@3, or a share, as in gold@2%.
"""

import bisect
import functools
import itertools
import math
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from omegaconf import grammar_parser
from omegaconf.errors import GrammarParseError

from ..errors import PetriError, suggest
from ..seeds import dealt, uniform
from ..traits import as_value

_WEIGHTED = re.compile(r"(?P<option>.*?)\s*@\s*(?P<weight>\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})\s*(?P<share>%)?")
_LARGEST_DECK = 100_000
parsed = functools.lru_cache(maxsize=1024)(grammar_parser.parse)


def _cards(weighted: Sequence[re.Match[str] | None]) -> list[int]:
    """How many cards each option has in the smallest deck that gives these odds."""
    shares = {n: Fraction(it["weight"]) / 100 for n, it in enumerate(weighted) if it and it["share"]}
    weights = {n: Fraction(it["weight"] if it else 1) for n, it in enumerate(weighted) if n not in shares}
    left, total = 1 - sum(shares.values(), Fraction()), sum(weights.values())
    if left < 0 or (left > 0) != (total > 0):
        raise ValueError(
            f"the shares add up to {float(1 - left) * 100:g}%. Make it 100%, or keep it lower and "
            "leave the rest to options without one, as in ${pick:gold@2%,kelp,opal}"
        )
    odds = shares | {n: left * weight / (total or 1) for n, weight in weights.items()}
    size = math.lcm(*(one.denominator for one in odds.values()))
    return [int(odds[n] * size) for n in range(len(weighted))]


def _choose(kind: str, options: tuple[Any, ...], card_among: Callable[[int], int]) -> Any:
    if not options:
        raise ValueError(f"{kind} needs options, as in ${{{kind}:3,5,7}}")
    weighted = [_WEIGHTED.fullmatch(one) if isinstance(one, str) else None for one in options]
    ends = list(itertools.accumulate(_cards(weighted)))
    if kind == "deal" and ends[-1] > _LARGEST_DECK:
        raise ValueError(f"these odds need a deck of over {_LARGEST_DECK:,}. Round them, or use pick")
    index = bisect.bisect(ends, card_among(ends[-1]))
    if not (found := weighted[index]):
        return options[index]
    return {"true": True, "false": False, "null": None}.get(found["option"], as_value(found["option"]))


def _pick(seed: str, stream: str, *options: Any) -> Any:
    return _choose("pick", options, lambda cards: min(int(float(uniform(seed, stream)) * cards), cards - 1))


def _deal(seed: str, stream: str, *options: Any) -> Any:
    return _choose("deal", options, lambda cards: dealt(seed, stream, cards))


def _range(kind: str, ends: tuple[Any, ...]) -> tuple[float, float]:
    try:
        low, high = map(float, ends)
    except (ValueError, TypeError):
        low = high = math.nan
    if not -1e15 < low <= high < 1e15:
        raise ValueError(f"{kind} needs two numbers, the lower first, as in ${{{kind}:1,5}}")
    return low, high


def _between(seed: str, stream: str, *ends: Any) -> float:
    low, high = _range("between", ends)
    return min(max(float(f"{low + (high - low) * float(uniform(seed, stream)):.6g}"), low), high)


def _integer(seed: str, stream: str, *ends: Any) -> int:
    low, high = _range("integer", ends)
    return math.ceil(low) + int(uniform(seed, stream) * (math.floor(high) - math.ceil(low) + 1))


DRAWS: dict[str, Callable[..., object]] = {
    "pick": _pick,
    "deal": _deal,
    "between": _between,
    "integer": _integer,
}
"""Each takes the seed, the name of its stream and its arguments."""


def check_draws(data: Any, where: str) -> None:
    """Allow only draws and references to keys, so that a piece can read no environment or file."""
    if isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            check_draws(child, where)
    elif isinstance(data, str) and "${" in data:
        for found in re.finditer(r"\$\{\s*([\w.]*)\s*(.?)", data):
            name, after = found.groups()
            if not (after == "}" or (after == ":" and name in DRAWS)):
                raise PetriError(f"{where}: {data} is neither a draw nor a key. {suggest(name, DRAWS)}")
        try:
            parsed(data)
        except (GrammarParseError, RecursionError):
            raise PetriError(
                f"{where}: cannot read {data[:200]}. Check its brackets, commas and quotes."
            ) from None
