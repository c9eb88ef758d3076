"""Making a config's draws and following its references.

OmegaConf reads their grammar. Its own configs would take several times as long, since they wrap every value
and make a draw again each time that it is referred to.
"""

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from omegaconf.errors import OmegaConfBaseException
from omegaconf.grammar_visitor import GrammarVisitor

from ..errors import PetriError
from .draws import DRAWS, parsed
from .references import LEEWAY, TOO_MANY, KeyPath, children_of, place_of
from .root_config import Config


def resolve(config: Config, seed: str, only: list[str] | None = None) -> tuple[Config, Config]:
    """The config with every draw made and every reference followed, and what was drawn, by key.

    `only` may name the keys that are wanted.
    """
    values = _Values(config, seed, _Allowance(len(repr(config))))
    whole = {key: values.whole((key,)) for key in (config if only is None else only)}
    return whole, dict(_drawn({key: config[key] for key in whole}, whole, ()))


def resolve_each(config: Config, seeds: Iterable[str], keys: list[str]) -> Iterator[Config]:
    """Only the values at these dotted keys, for each seed. One that is missing is None."""
    length = len(repr(config))
    for seed in seeds:
        values = _Values(config, seed, _Allowance(length))
        yield {key: values.whole(tuple(key.split("."))) for key in keys}


@dataclass
class _Allowance:
    """Of values, so that a few lines cannot stand for billions. Eight letters count as one."""

    left: int

    def spend_on(self, value: object) -> None:
        self.left -= 1 + (len(value) // 8 if isinstance(value, str) else 0)
        if self.left < -LEEWAY:
            raise PetriError(TOO_MANY)


@dataclass(frozen=True, repr=False)
class _Section:
    """Keys or a list, with what is in them still to be drawn."""

    values: "_Values"
    path: KeyPath
    raw: object

    def __repr__(self) -> str:
        """It stands so within a text."""
        self.values.allowance.spend_on(text := repr(self.raw))
        return text

    def child(self, key: str) -> object:
        """LookupError, if there is none."""
        if isinstance(self.raw, dict):
            return self.values.settled(self.raw[key], (*self.path, key))
        if not key.isdecimal():
            raise LookupError(key)
        return self.values.settled(cast(list[object], self.raw)[int(key)], (*self.path, str(int(key))))


class _Values:
    """One config under one seed. Each draw is made when it is first wanted, and once."""

    def __init__(self, config: object, seed: str, allowance: _Allowance, within: KeyPath = ()) -> None:
        """A list or keys that are written `within` a draw are a config of their own."""
        self.top, self.seed, self.allowance, self.within = _Section(self, (), config), seed, allowance, within
        self.made: dict[KeyPath, object] = {}
        self.begun = set[KeyPath]()

    def whole(self, path: KeyPath) -> object:
        try:
            return self._filled(self._at(path))
        except LookupError:
            return None
        except RecursionError:
            raise self._fault(
                path, "its references go round in a circle, or too deep. Write one out"
            ) from None

    def settled(self, raw: object, path: KeyPath) -> object:
        if isinstance(raw, dict | list | tuple):
            return _Section(self, path, raw)
        if not (isinstance(raw, str) and "${" in raw):
            return raw
        if path not in self.made:
            if path in self.begun:
                raise self._fault(path, "its references go round in a circle. Write one out")
            self.begun.add(path)
            follow, draw = functools.partial(self._follow, path), functools.partial(self._draw, path)
            visitor = GrammarVisitor(follow, draw, None)  # type: ignore[arg-type]
            try:
                self.made[path] = visitor.visit(parsed(raw))
            except (OmegaConfBaseException, ValueError, ArithmeticError) as error:
                raise self._fault(path, str(error).partition("\n")[0]) from None
        return self.made[path]

    def _fault(self, path: KeyPath, reason: str) -> PetriError:
        return PetriError(f"{'.'.join((*self.within, *path))}: {reason}.")

    def _at(self, path: KeyPath) -> object:
        found: object = self.top
        for key in path:
            if not isinstance(found, _Section):
                raise LookupError(key)
            found = found.child(key)
        return found

    def _follow(self, path: KeyPath, reference: str, _: object) -> object:
        try:
            found = self._at(place_of(reference, path))
        except LookupError:
            among = " within that option of the draw" if self.within else ""
            raise ValueError(f"there is no key {reference}{among} for it to refer to") from None
        self.allowance.spend_on(found)
        return found

    def _draw(self, path: KeyPath, name: str, args: tuple[object, ...], args_str: object) -> object:
        if name not in DRAWS:
            raise ValueError(f"{name} is not a draw")
        # This spelling names the draw's stream, so any other would change artworks.
        key = "." * isinstance(self.top.raw, list) + re.sub(r"\[(\d+)\]", r".\1", ".".join(path))
        chosen = DRAWS[name](self.seed, f"{name}:{key}", *args)
        if not isinstance(chosen, dict | list):
            return chosen
        return _Values(self._raw(chosen), self.seed, self.allowance, (*self.within, *path)).top

    def _raw(self, value: object) -> object:
        self.allowance.spend_on(value := value.raw if isinstance(value, _Section) else value)
        if isinstance(value, dict):
            return {key: self._raw(child) for key, child in value.items()}
        return [*map(self._raw, value)] if isinstance(value, list | tuple) else value

    def _filled(self, value: object) -> object:
        """With nothing shared, and with lists for tuples."""
        self.allowance.spend_on(value)
        if not isinstance(value, _Section):
            return value
        settled, path = value.values.settled, value.path
        if isinstance(value.raw, dict):
            return {key: self._filled(settled(child, (*path, str(key)))) for key, child in value.raw.items()}
        return [self._filled(settled(child, (*path, key))) for key, child in children_of(value.raw).items()]


def _drawn(raw: object, resolved: object, path: KeyPath) -> Iterator[tuple[str, object]]:
    if isinstance(raw, dict | list) and path != ("vary",):
        for (key, child), made in zip(children_of(raw).items(), children_of(resolved).values(), strict=True):
            yield from _drawn(child, made, (*path, key))
    elif isinstance(raw, str) and "${" in raw:
        yield ".".join(path), resolved
