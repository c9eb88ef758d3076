"""What a living system provides, and the loop that turns one into a stream of steps."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Protocol, Self

from ..params import Params, parse
from ..plugins import load_from
from ..recipe import Recipe
from ..recording import Births, Frame, Step, World
from . import systems


class Run(Protocol):
    """A system in motion."""

    founders: Births

    def advance(self, number: int) -> Step:
        """Take step `number`, the first being 1, and tell who was born and who died."""

    def frame(self) -> Frame:
        """The present state, in arrays that later steps leave alone."""


class System(Params):
    """A system's fields are the recipe sections that it uses, with every number explicit."""

    @classmethod
    def settle(cls, sections: dict[str, Any], seed: str) -> Self:
        """Make a piece's sections explicit. Systems with generators or input files extend this."""
        return parse(cls, sections)

    @abstractmethod
    def world(self) -> World: ...

    @abstractmethod
    def frame_bytes(self) -> int:
        """About how much one recorded frame takes on disk."""

    @abstractmethod
    def begin(self, seed: str) -> Run: ...


def system_named(name: object) -> type[System]:
    return load_from(systems, "system", name).SYSTEM


def system_of(recipe: Recipe) -> System:
    kind = system_named(recipe.system.get("name"))
    sections = recipe.system_sections()
    return parse(kind, {name: data for name, data in sections.items() if data or name in kind.model_fields})


def steps_of(recipe: Recipe) -> Iterator[Step]:
    """Simulate, without touching the disk. Step 0 is the start."""
    run = system_of(recipe).begin(recipe.seed)
    for number in range(recipe.last_step + 1):
        step = run.advance(number) if number else Step(0, run.founders)
        recorded = number >= recipe.warmup and (number - recipe.warmup) % recipe.every == 0
        yield replace(step, frame=run.frame()) if recorded else step
