"""Making a config's draws and following its references.

OmegaConf reads their grammar. Its own configs would take ten times as long, since they wrap every value and
make a draw again each time that it is referred to.
"""

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from omegaconf import grammar_parser
from omegaconf.errors import OmegaConfBaseException
from omegaconf.grammar_visitor import GrammarVisitor

from ..errors import PetriError
from .draws import DRAWS
from .root_config import Config

_Path = tuple[str, ...]
_REFERENCE = re.compile(r"\$\{\s*(\.*)([\w.]+)\s*\}")
_LEEWAY = 20_000
_parsed = functools.lru_cache(maxsize=1024)(grammar_parser.parse)


def resolve(config: Config, seed: str, only: list[str] | None = None) -> tuple[Config, Config]:
    """The config with every draw made and every reference followed, and what was drawn, by key.

    `only` may name the keys that are wanted.
    """
    _refuse_explosion(config)
    values = _Values(config, seed)
    whole = {key: values.whole((key,)) for key in (config if only is None else only)}
    return whole, dict(_drawn({key: config[key] for key in whole}, whole, ()))


def resolve_each(config: Config, seeds: Iterable[str], keys: list[str]) -> Iterator[Config]:
    """Only the values at these dotted keys, for each seed. One that is missing is None."""
    _refuse_explosion(config)
    for seed in seeds:
        values = _Values(config, seed)
        yield {key: values.whole(tuple(key.split("."))) for key in keys}


def inside_a_draw(config: Config, key: str) -> bool:
    """Whether a dotted key lies within a value that is still to be drawn."""
    path = tuple(re.findall(r"[^.\[\]]+", key))
    node, reached = _reach(config, path)
    return reached != path and isinstance(node, str) and "${" in node


@dataclass(frozen=True, repr=False)
class _Section:
    """Keys or a list, with what is in them still to be drawn."""

    values: "_Values"
    path: _Path
    raw: object

    def __repr__(self) -> str:
        return repr(self.raw)

    def child(self, key: str) -> object:
        """LookupError, if there is none."""
        if isinstance(self.raw, dict):
            return self.values.settled(self.raw[key], (*self.path, key))
        if not key.isdecimal():
            raise LookupError(key)
        return self.values.settled(cast(list[object], self.raw)[int(key)], (*self.path, str(int(key))))


class _Values:
    """One config under one seed. Each draw is made when it is first wanted, and once."""

    def __init__(self, config: object, seed: str) -> None:
        self.top, self.seed = _Section(self, (), config), seed
        self.made: dict[_Path, object] = {}

    def whole(self, path: _Path) -> object:
        try:
            return _filled(self._at(path))
        except LookupError:
            return None
        except RecursionError:
            raise PetriError(f"{'.'.join(path)}: its references go round in a circle. Break it.") from None

    def settled(self, raw: object, path: _Path) -> object:
        if isinstance(raw, dict | list | tuple):
            return _Section(self, path, raw)
        if not (isinstance(raw, str) and "${" in raw):
            return raw
        if path not in self.made:
            follow, draw = functools.partial(self._follow, path), functools.partial(self._draw, path)
            visitor = GrammarVisitor(follow, draw, None)  # type: ignore[arg-type]
            try:
                self.made[path] = visitor.visit(_parsed(raw))
            except (OmegaConfBaseException, ValueError, ArithmeticError) as error:
                raise PetriError(f"{'.'.join(path)}: {str(error).splitlines()[0]}.") from None
        return self.made[path]

    def _at(self, path: _Path) -> object:
        found: object = self.top
        for key in path:
            if not isinstance(found, _Section):
                raise LookupError(key)
            found = found.child(key)
        return found

    def _follow(self, path: _Path, reference: str, _: object) -> object:
        key = reference.lstrip(".")
        try:
            if (dots := len(reference) - len(key)) > len(path):
                raise LookupError(key)
            return self._at((*(path[:-dots] if dots else ()), *key.split(".")))
        except LookupError:
            raise ValueError(f"there is no key {reference} for it to refer to") from None

    def _draw(self, path: _Path, name: str, args: tuple[object, ...], args_str: object) -> object:
        if name not in DRAWS:
            raise ValueError(f"{name} is not a draw")
        key = "." * isinstance(self.top.raw, list) + re.sub(r"\[(\d+)\]", r".\1", ".".join(path))
        chosen = DRAWS[name](self.seed, f"{name}:{key}", *args)
        # A list or keys that are written within a draw are a config of their own.
        return _Values(_raw(chosen), self.seed).top if isinstance(chosen, dict | list) else chosen


def _raw(value: object) -> object:
    if isinstance(value, dict):
        return {key: _raw(child) for key, child in value.items()}
    if isinstance(value, list):
        return [*map(_raw, value)]
    return value.raw if isinstance(value, _Section) else value


def _filled(value: object) -> object:
    """With nothing shared, and with lists for tuples."""
    if not isinstance(value, _Section):
        return value
    settled, path = value.values.settled, value.path
    if isinstance(value.raw, dict):
        return {key: _filled(settled(child, (*path, str(key)))) for key, child in value.raw.items()}
    return [_filled(settled(child, (*path, key))) for key, child in _children(value.raw).items()]


def _refuse_explosion(config: Config) -> None:
    """References let a few lines stand for billions of values."""
    if not _REFERENCE.search(repr(config)):
        return
    sizes: dict[_Path, int] = {}

    def size(node: object, path: _Path) -> int:
        if path not in sizes:
            sizes[path] = 1  # A circle is reported when it is followed.
            parts = [(child, (*path, key)) for key, child in _children(node).items()]
            for dots, key in _REFERENCE.findall(node) if isinstance(node, str) else ():
                parts.append(_reach(config, (*(path[: -len(dots)] if dots else ()), *key.split("."))))
            sizes[path] += sum(size(*part) for part in parts)
        return sizes[path]

    try:
        tame = size(config, ()) <= 4 * len(sizes) + _LEEWAY
    except RecursionError:
        tame = False
    if not tame:
        raise PetriError("The piece's references to references stand for too many values. Write them out.")


def _children(node: object) -> dict[str, object]:
    if isinstance(node, dict):
        return {str(key): child for key, child in node.items()}
    return {str(key): child for key, child in enumerate(node)} if isinstance(node, list | tuple) else {}


def _reach(node: object, path: _Path) -> tuple[object, _Path]:
    """The furthest value along `path`, and its place. What lies inside a draw is not yet known."""
    for depth, key in enumerate(path):
        if key not in (children := _children(node)):
            return node, path[:depth]
        node = children[key]
    return node, path


def _drawn(raw: object, resolved: object, path: _Path) -> Iterator[tuple[str, object]]:
    if isinstance(raw, dict | list) and path != ("vary",):
        for (key, child), made in zip(_children(raw).items(), _children(resolved).values(), strict=True):
            yield from _drawn(child, made, (*path, key))
    elif isinstance(raw, str) and "${" in raw:
        yield ".".join(path), resolved
