"""What a living system provides."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

from ..params import Params, parse
from ..plugins import load_from, names_in
from ..plugins.registry import plugin_of
from ..recipe import Recipe
from ..recording import Births, Frame, Step, World
from . import systems
from .events import Disturbance, Spawn


class Run(Protocol):
    """A system in motion."""

    founders: Births

    def advance(self, number: int, events: Sequence[Disturbance | Spawn]) -> Step:
        """Take step `number`, the first being 1, under the events now acting. Tell who was born and died."""

    def retune(self, system: Any) -> None:
        """Go on under a system that differs only in its LIVE keys."""

    def frame(self) -> Frame:
        """The present state, in arrays that later steps leave alone."""


class System(Params):
    """A system's fields are the recipe sections that it uses, with every number explicit."""

    LIVE: ClassVar[tuple[str, ...]]
    """The dotted keys that a `set` event may change during a run."""
    AGAINST_EXTINCTION: ClassVar[str] = ""
    """Advice for a run that dies out."""

    @classmethod
    def settle(cls, sections: dict[str, Any], seed: str) -> Self:
        """Make a piece's sections explicit. Systems with generators extend this."""
        return parse(cls, sections)

    def revised(self, sections: dict[str, Any]) -> Self:
        """The system that its own sections describe, after an event has set one of their keys."""
        return parse(type(self), sections)

    @abstractmethod
    def world(self) -> World: ...

    @abstractmethod
    def frame_bytes(self) -> int:
        """About how much one recorded frame takes on disk."""

    def check_effort(self, steps: int) -> None:
        """Refuse a run that would take weeks. Systems whose steps can be very dear extend this."""

    @abstractmethod
    def design_model(self) -> type[Params]:
        """What a spawn event's `design` holds."""

    @abstractmethod
    def begin(self, seed: str) -> Run: ...


def system_named(name: object) -> type[System]:
    return load_from(systems, "system", name).SYSTEM


def system_for(section: Mapping[str, Any]) -> type[System]:
    """The class of a recipe's system: ours, or a plugin's."""
    if (plugin := plugin_of("system", section, names_in(systems))) is None:
        return system_named(section.get("name"))
    from .frame_system import system_from

    return system_from(plugin, section.get("plugin") or plugin.stamp)


def system_of(recipe: Recipe) -> System:
    kind = system_for(recipe.system)
    sections = recipe.system_sections()
    return parse(kind, {name: data for name, data in sections.items() if data or name in kind.model_fields})
