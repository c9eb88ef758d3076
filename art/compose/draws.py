"""Seed-driven choices: ${pick:a,b,c}, ${deal:a,b,c}, ${between:low,high} and ${integer:low,high}.

Each is keyed by the seed and by the key it stands at, so changing one value shifts no other.
An option of pick or deal may carry a weight, as in kelp@3, or a share, as in gold@2%.
"""

import bisect
import functools
import itertools
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from omegaconf import Container, OmegaConf, _utils, base, grammar_parser
from omegaconf.errors import OmegaConfBaseException

from ..errors import PetriError, suggest
from ..seeds import dealt, uniform
from ..traits import as_value

_seed: ContextVar[str] = ContextVar("seed")
_REFERENCE = re.compile(r"\$\{\s*(\.*)([\w.]+)\s*\}")
_WEIGHTED = re.compile(r"(?P<option>.*?)\s*@\s*(?P<weight>\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})\s*(?P<share>%)?")
_LEEWAY = 20_000
_LARGEST_DECK = 100_000

# OmegaConf parses a draw's text whenever it is set, copied or read, which is a third of all composing.
base.parse = _utils.parse = functools.lru_cache(maxsize=1024)(grammar_parser.parse)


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


DRAWS: dict[str, Any] = {"pick": _pick, "deal": _deal, "between": _between, "integer": _integer}


def register_draw(kind: str) -> None:
    def resolver(*arguments: Any, _node_: Any) -> Any:
        key = re.sub(r"\[(\d+)\]", r".\1", _node_._get_full_key(None))
        chosen = DRAWS[kind](_seed.get(), f"{kind}:{key}", *arguments)
        return OmegaConf.create(chosen) if isinstance(chosen, dict | list) else chosen

    OmegaConf.register_new_resolver(kind, resolver, replace=True)


for _kind in DRAWS:
    register_draw(_kind)


def check_draws(data: Any, where: str) -> None:
    """Allow only draws and references to keys, so that a piece can read no environment or file."""
    if isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            check_draws(child, where)
    elif isinstance(data, str):
        for found in re.finditer(r"\$\{\s*([\w.]*)\s*(.?)", data):
            name, after = found.groups()
            if not (after == "}" or (after == ":" and name in DRAWS)):
                raise PetriError(f"{where}: {data} is neither a draw nor a key. {suggest(name, DRAWS)}")


def resolve(
    config: dict[str, Any], seed: str, only: list[str] | None = None
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The config with every draw made and every reference followed, and what was drawn, by key.

    Drawing is slow, so `only` may name the single values that are wanted.
    """
    needed = _needed(config)
    with _drawing(seed):
        tree = OmegaConf.create(needed)
        resolved = (
            OmegaConf.to_container(tree, resolve=True)
            if only is None
            else {key: tree[key] for key in only if key in needed}
        )
    whole = _made_whole(config if only is None else {key: config[key] for key in only}, resolved)
    return whole, dict(_drawn({key: config[key] for key in whole}, whole, ()))


def resolve_each(config: dict[str, Any], seeds: Iterable[str], keys: list[str]) -> Iterator[dict[str, Any]]:
    """Only the values at these dotted keys, for each seed. It is much quicker than `resolve` for each."""
    _follow_references(config)
    with _drawing(""):
        tree = OmegaConf.create(config)
    for seed in seeds:
        with _drawing(seed):
            found = {key: OmegaConf.select(tree, key) for key in keys}
            whole = {key: it for key, it in found.items() if isinstance(it, Container)}
            found |= {key: OmegaConf.to_container(it, resolve=True) for key, it in whole.items()}
        yield found


@contextmanager
def _drawing(seed: str) -> Iterator[None]:
    token = _seed.set(seed)
    try:
        yield
    except OmegaConfBaseException as error:
        reason = str(error).splitlines()[0].rpartition("resolving interpolation: ")[2]
        raise PetriError(f"{error.full_key or 'A value'}: {reason}.") from None
    finally:
        _seed.reset(token)


def inside_a_draw(config: dict[str, Any], key: str) -> bool:
    """Whether a dotted key lies within a value that is still to be drawn."""
    path = tuple(re.findall(r"[^.\[\]]+", key))
    node, reached = _reach(config, path)
    return reached != path and isinstance(node, str) and "${" in node


def _needed(config: dict[str, Any]) -> dict[str, Any]:
    """The config cut down to the values that draw, refer or are referred to. Lists are keyed by index.

    OmegaConf is slow to take in each value, and a piece may list thousands of events.
    """
    targets = _follow_references(config)
    on_the_way = {target[:depth] for target in targets for depth in range(len(target) + 1)}

    def cut(node: Any, path: tuple[str, ...]) -> Any:
        if path in targets or not isinstance(node, dict | list):
            return node
        return {
            key: cut(item, (*path, str(key)))
            for key, item in (node if isinstance(node, dict) else _children(node)).items()
            if "${" in repr(item) or (*path, str(key)) in on_the_way
        }

    return cut(config, ())


def _made_whole(raw: Any, resolved: Any) -> Any:
    """`resolved`, with the values that were cut from `raw` put back."""
    if not isinstance(raw, dict | list) or not isinstance(resolved, dict):
        return resolved
    whole = {
        key: _made_whole(item, resolved[key]) if key in resolved else _plain_copy(item)
        for key, item in (raw if isinstance(raw, dict) else _children(raw)).items()
    }
    return whole if isinstance(raw, dict) else [*whole.values()]


def _plain_copy(node: Any) -> Any:
    """As OmegaConf would give it back: with nothing shared, and with lists for tuples."""
    if isinstance(node, dict):
        return {key: _plain_copy(child) for key, child in node.items()}
    return [_plain_copy(item) for item in node] if isinstance(node, list | tuple) else node


def _follow_references(config: dict[str, Any]) -> set[tuple[str, ...]]:
    """The places that they lead to. It refuses a few lines that stand for billions of values."""
    sizes: dict[tuple[str, ...], int] = {}
    targets = set()

    def size(node: Any, path: tuple[str, ...]) -> int:
        if path not in sizes:
            sizes[path] = 1  # A circle is left for OmegaConf to report.
            parts = [(child, (*path, key)) for key, child in _children(node).items()]
            for dots, key in _REFERENCE.findall(node) if isinstance(node, str) else ():
                parts.append(_reach(config, (*(path[: -len(dots)] if dots else ()), *key.split("."))))
                targets.add(parts[-1][1])
            sizes[path] += sum(size(*part) for part in parts)
        return sizes[path]

    try:
        tame = size(config, ()) <= 4 * len(sizes) + _LEEWAY
    except RecursionError:
        tame = False
    if not tame:
        raise PetriError("The piece's references to references stand for too many values. Write them out.")
    return targets


def _children(node: Any) -> dict[str, Any]:
    pairs = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    return {str(key): child for key, child in pairs}


def _reach(node: Any, path: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
    """The furthest value along `path`, and its place. What lies inside a draw is not yet known."""
    for depth, key in enumerate(path):
        if key not in (children := _children(node)):
            return node, path[:depth]
        node = children[key]
    return node, path


def _drawn(raw: Any, resolved: Any, path: tuple[Any, ...]) -> Iterator[tuple[str, Any]]:
    if isinstance(raw, dict | list) and path != ("vary",):
        for key in raw if isinstance(raw, dict) else range(len(raw)):
            yield from _drawn(raw[key], resolved[key], (*path, key))
    elif isinstance(raw, str) and "${" in raw:
        yield ".".join(map(str, path)), resolved
