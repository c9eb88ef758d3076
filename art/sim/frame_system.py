"""A system written as one generator of states, and the `System` that is made of it."""

import functools
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import create_model

from ..arrays import Reals
from ..errors import PetriError
from ..params import Params
from ..plugins.models import definition_of, stamped
from ..plugins.registry import Plugin
from ..recording import NOBODY, Births, Frame, Step, World
from .events import Disturbance, Spawn
from .system import Run, System


@dataclass(frozen=True)
class State:
    """Everyone alive at one step, a row for each. The arrays are copied, so they may be changed later."""

    positions: ArrayLike
    """(n, 2) or (n, 3), in world units. In a periodic world they may be wrapped or not."""
    species: ArrayLike = 0
    """Indices into the world's species."""
    ids: ArrayLike | None = None
    """Needed only if individuals are born or die. A newborn takes the next unused id, counting from 0."""
    velocities: Reals | None = None
    """In world units a step. Events, and the hand in the studio, add to this array in place."""
    channels: Mapping[str, ArrayLike] = field(default_factory=dict)
    """Values that change, such as energy."""
    traits: Mapping[str, ArrayLike] = field(default_factory=dict)
    """Values that are read once, at birth."""
    parents: ArrayLike | None = None
    """(n, 2) ids, or NOBODY. They too are read at birth."""
    fields: Mapping[str, ArrayLike] = field(default_factory=dict)
    """Grids over the world, as rows and columns."""
    census: Mapping[str, float] = field(default_factory=dict)
    """Numbers about the whole, which `petri census` plots."""


class FrameSystem(Params):
    """A system of the user's own. Its fields are its parameters."""

    @abstractmethod
    def world(self) -> World: ...

    @abstractmethod
    def frames(self, seed: str) -> Iterator[State]:
        """The start, and then the state after each step, without end."""


class _NoDesign(Params):
    """Nothing can be spawned."""


class _Adapter(System):
    LIVE: ClassVar = ()
    PLUGIN: ClassVar[Plugin]

    system: FrameSystem

    def world(self) -> World:
        with self.PLUGIN.running():
            world = self.system.world()
        if not (isinstance(world, World) and len(world.size) in (2, 3) and min(world.size) > 0):
            raise _fault(
                self.PLUGIN, "world() must return a World with a size of two or three positive numbers"
            )
        return world

    def frame_bytes(self) -> int:
        frame = self.begin("1").frame()
        columns = (frame.ids, frame.positions, frame.wraps, *frame.channels.values(), *frame.fields.values())
        return sum(column.nbytes for column in columns if column is not None)

    def design_model(self) -> type[Params]:
        return _NoDesign

    def begin(self, seed: str) -> Run:
        with self.PLUGIN.running():
            states = iter(self.system.frames(seed))
        return _Run(self.PLUGIN, self.world(), states)


@functools.lru_cache(maxsize=64)
def system_from(plugin: Plugin, stamp: str) -> type[System]:
    own = definition_of(plugin)
    if not (isinstance(own, type) and issubclass(own, FrameSystem)):
        raise _fault(plugin, "it must be a subclass of art.system.FrameSystem")
    if lacking := sorted(own.__abstractmethods__):
        raise _fault(plugin, f"it needs the method {lacking[0]}()")
    made = create_model(own.__name__, __base__=_Adapter, system=(stamped(own, plugin, stamp), ...))
    made.PLUGIN = plugin
    return made


class _Run:
    """Births, deaths and wraps are worked out from one state to the next."""

    def __init__(self, plugin: Plugin, world: World, states: Iterator[State]) -> None:
        self.plugin, self.world, self.states = plugin, world, states
        self.period = np.array(world.size) if world.boundary == "periodic" else None
        self.number = self.born = 0
        self.layout: dict[str, Any] | None = None
        nobody = np.zeros((0, len(world.size)))
        self.latest = Frame(np.zeros(0, np.int32), np.zeros(0, np.uint16), nobody.astype(np.float32))
        self.founders = self._next()[0]

    def advance(self, number: int, events: Sequence[Disturbance | Spawn]) -> Step:
        self.number = number
        for event in events:
            if isinstance(event, Spawn):
                raise _fault(self.plugin, "nothing can be spawned in a plugin's system. Leave that event out")
            if self.state.velocities is None:
                raise _fault(self.plugin, "events move it through State.velocities, which it does not give")
            with self.plugin.running():
                self.state.velocities[:, :2] += event.kick(
                    number, np.asarray(self.state.positions), self.period
                )
        births, deaths = self._next()
        return Step(number, births if len(births.species) else None, deaths)

    def retune(self, system: Any) -> None:
        """It has no keys that change during a run."""

    def frame(self) -> Frame:
        return self.latest

    def _next(self) -> tuple[Births, NDArray[np.int32]]:
        with self.plugin.running():
            state = next(self.states, None)
        self._require(state is not None, "frames() has ended. Yield without end, or ask for fewer steps")
        self._require(isinstance(state, State), "frames() must yield a State, as in State(positions)")
        assert state
        with self.plugin.running():
            return self._read(state)

    def _read(self, state: State) -> tuple[Births, NDArray[np.int32]]:
        self.state, before, axes = state, self.latest, len(self.world.size)
        positions = np.asarray(state.positions, np.float64)
        positions = positions if positions.size else positions.reshape(0, axes)
        self._require(positions.shape[1:] == (axes,), f"positions must be (n, {axes}), not {positions.shape}")
        self._require(bool((np.abs(positions) < 1e30).all()), "a position is infinite or not a number")
        count = len(positions)
        ids = np.arange(count) if state.ids is None else self._rows("ids", state.ids, count).astype(np.int64)
        order = np.argsort(ids, kind="stable")
        ids, positions = ids[order], positions[order]
        stays = np.isin(before.ids, ids, assume_unique=True)
        old = int(stays.sum())
        self._require(
            np.array_equal(ids, np.append(before.ids[stays], self.born + np.arange(count - old)))
            and (state.ids is not None or old == len(stays)),
            f"give ids, each once; the dead stay dead, and the newborn count on from {self.born}",
        )
        self.born += count - old

        def rows(name: str, values: ArrayLike) -> NDArray[Any]:
            return _compact(self._rows(name, values, count)[order])

        species, kinds = rows("species", state.species).astype(np.int64), len(self.world.species)
        self._require(bool(((species >= 0) & (species < kinds)).all()), f"species must be 0 to {kinds - 1}")
        parents = None if state.parents is None else rows("parents", state.parents)[old:].reshape(-1, 2)
        known = parents is None or bool(((parents >= NOBODY) & (parents < self.born)).all())
        self._require(known, "each parent must be an id, or NOBODY")
        traits = {name: rows(name, values)[old:] for name, values in state.traits.items()}
        channels = {name: rows(name, values) for name, values in state.channels.items()}
        fields = {name: _compact(np.array(values)) for name, values in state.fields.items()}
        census = {"population": float(count)} | {name: float(value) for name, value in state.census.items()}
        self._require_same_layout(traits, channels, fields, census)
        inside, wraps = self._wrapped(positions, before, stays)
        self.latest = Frame(
            ids.astype(np.int32), species.astype(np.uint16), inside, wraps, channels, fields, census
        )
        return Births(species[old:], parents, traits), before.ids[~stays]

    def _wrapped(
        self, positions: Reals, before: Frame, stays: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float32], NDArray[np.int32] | None]:
        if self.period is None:
            return positions.astype(np.float32), None
        inside = (positions - self.period * np.floor(positions / self.period)).astype(np.float32)
        wraps = np.zeros(inside.shape, np.int32)
        if before.wraps is not None:  # Each went the short way round.
            moved = inside[: stays.sum()] - before.positions[stays]
            wraps[: len(moved)] = before.wraps[stays] - np.floor(moved / self.period + 0.5)
        return inside, wraps

    def _rows(self, name: str, values: ArrayLike, count: int) -> NDArray[Any]:
        array = np.asarray(values)
        self._require(array.dtype.kind in "biuf", f"{name} must be numbers")
        array = array if array.ndim else np.full(count, array)
        self._require(len(array) == count, f"{name} has {len(array)} rows, and positions has {count}")
        return array

    def _require_same_layout(
        self,
        traits: Mapping[str, NDArray[Any]],
        channels: Mapping[str, NDArray[Any]],
        fields: Mapping[str, NDArray[Any]],
        census: Mapping[str, float],
    ) -> None:
        """A recording's columns are files, named and shaped by the first state."""
        layout: dict[str, Any] = {f"census {name}": () for name in census}
        for kind, columns, skip in (("trait", traits, 1), ("channel", channels, 1), ("field", fields, 0)):
            layout |= {f"{kind} {name}": (data.shape[skip:], data.dtype) for name, data in columns.items()}
        if self.layout is None:
            self.layout = layout
            for name in (*traits, *channels, *fields, *census):
                self._require(name.isidentifier(), f"{name!r} must be a name of letters, digits and _")
            for name in {*traits} & {"species", "birth", "death", "parents"}:
                self._require(False, f"the trait {name} is ours. Rename it")
        for name in {*layout, *self.layout}:
            same = layout.get(name) == self.layout.get(name)
            self._require(same, f"the {name} must be in every state, with one shape and type")

    def _require(self, holds: bool, demand: str) -> None:
        if not holds:
            raise _fault(self.plugin, f"at step {self.number}, {demand}")


def _compact(values: NDArray[Any]) -> NDArray[Any]:
    return values.astype(np.float32 if values.dtype.kind == "f" else np.int32)


def _fault(plugin: Plugin, demand: str) -> PetriError:
    return PetriError(f"The system {plugin.name}: {demand}.")
