"""Particle life in motion."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ....arrays import Integers, Longs
from ....recording import Births, Frame, Step
from ...boundaries import PERIODIC, confine_all, wrap
from ...device import force_summer
from ...events import Disturbance, Spawn, total_kick
from ...forces import Space, sum_forces
from ...neighbours import CellList, sort_into_cells
from ...rules import ChangingRules
from ...starts import place
from ...symmetry import transforms, with_copies
from .in_place import move_in_turn
from .motion import Particles, mean_square, motion_of, move_together, swirl

if TYPE_CHECKING:
    from . import ParticleLife

_GAIN_RISE = 1.03
"""The pace's gain may rise by this factor in a step, so a settling colony is not shaken apart."""
_CROWD, _RESTACK_EVERY = 5000, 24
"""A crowd is stored in cell order, renewed this often, so that neighbours lie together in memory."""
_NO_KICKS = np.zeros((0, 2))


class ParticleRun:
    """Holds the particles that are simulated: everyone or, when symmetry is kept, the originals.

    `ids` numbers them from 0 in order of birth, whatever order they are stored in.
    """

    seen: NDArray[np.float32]
    _places: Longs
    """The row of each id."""
    _turns: Longs
    """For passes: the rows by species, and then by id."""

    def __init__(self, system: "ParticleLife", seed: str) -> None:
        self.seed, self.start = seed, system.start
        self.names = [one.name for one in system.species]
        self.size = np.array(system.system.size)
        self.periodic = system.system.boundary == "periodic"
        self.kept = self.start.symmetry == "keep" and self.start.order > 1
        self.copies = transforms(self.start.fold, self.start.mirror)
        self.rules = ChangingRules(system.rules, seed)
        self.gain, self.turned, self.born = np.inf, 0.0, 0
        self.sum_forces = force_summer()
        self.retune(system)

        self.positions, self.velocities = np.zeros((2, 0, len(self.size)))
        self.species, self.ids = np.zeros(0, np.uint16), np.zeros(0, np.int32)
        counts = [one.count // self.start.order for one in system.species]
        self.founders = self._add(*place(self.start, counts, self.size, seed), copied=True)

    def retune(self, system: "ParticleLife") -> None:
        self.physics = system.system
        self.motion = motion_of(self.physics, self.seed)
        width, height, depth = [*(self.size * self.periodic).tolist(), 0.0][:3]
        self.space = Space(len(self.size), (width, height, depth), system.reaches_round)
        self.rules.replace(system.rules)
        self._make_law()

    def advance(self, number: int, events: Sequence[Disturbance | Spawn]) -> Step:
        births = self._spawn([event for event in events if isinstance(event, Spawn)])
        if self.rules.advance(number):
            self._make_law()
        physics, kicks = self.physics, self._kicks(number, events)
        particles = Particles(self.positions, self.velocities, kicks, self.ids, self.species, self.seen)
        self.motion["step"] = self.motion["move"] = number
        if physics.order == "summed" or physics.pace is not None:
            forces = self._summed_forces()
            self.gain = self._paced_gain(forces)
        self.motion["drive"] = (physics.force if physics.pace is None else self.gain) * self.law.quantum

        if physics.order == "summed":
            move_together(self.motion, self.size, particles, forces)
        elif physics.order == "sequential":
            move_in_turn(self.law, self.space, self.motion, self.size, particles, self._places)
        else:
            self._make_passes(number, particles)
        if physics.order != "sequential" and len(self.ids) >= _CROWD and number % _RESTACK_EVERY == 1:
            self._restack(sort_into_cells(self.seen, self.species, self.reach).order)
        if physics.swirl:
            swirl(physics.swirl, self.motion, self.size, self.positions, self.velocities)
            self.turned += physics.swirl
            self.copies = transforms(self.start.fold, self.start.mirror, self.turned)
            self.seen = self._observed(self.positions)[0]
        return Step(number, births)

    def frame(self) -> Frame:
        positions, species = self._in_id_order(self.positions), self._in_id_order(self.species)
        velocities = self._in_id_order(self.velocities)
        if self.kept:
            positions, species = (
                with_copies(positions, self.copies, self.size / 2),
                species.repeat(self.start.order),
            )
        census = {"population": len(species), "energy": mean_square(velocities) * len(species) / 2}
        return Frame(
            np.arange(len(species), dtype=np.int32), species, *self._observed(positions), census=census
        )

    def _make_law(self) -> None:
        self.law = self.physics.law_under(self.rules)
        self.reach = float(self.rules.radius.max())

    def _observed(self, positions: NDArray[np.float64]) -> tuple[Any, Any]:
        return wrap(positions, self.size) if self.periodic else (positions.astype(np.float32), None)

    def _summed_forces(self) -> NDArray[np.int64]:
        sources = moved = sort_into_cells(self.seen, self.species, self.reach)
        if self.kept:
            everyone = self._observed(with_copies(self.positions, self.copies, self.size / 2))[0]
            sources = sort_into_cells(everyone, self.species.repeat(self.start.order), self.reach)
        return self.sum_forces(moved, sources, self.law, self.space)

    def _paced_gain(self, forces: NDArray[np.int64]) -> float:
        physics = self.physics
        if physics.pace is None:
            return np.inf
        typical = (
            max(np.sqrt(mean_square(self._in_id_order(forces).astype(np.float64))), 1.0) * self.law.quantum
        )
        wanted = physics.pace / physics.dt * max(physics.friction, 0.01) / typical
        return float(min(wanted, max(self.gain, 1e-30) * _GAIN_RISE, physics.force))

    def _make_passes(self, number: int, particles: Particles) -> None:
        """In this order particles are stored by species, so each species is a view of the arrays."""
        kinds = range(len(self.names))
        passes = self.physics.passes or [[moved, by] for moved in kinds for by in kinds]
        edges = np.searchsorted(self.species, range(len(kinds) + 1)).tolist()
        groups = [Particles._make(rows[first:stop] for rows in particles) for first, stop in pairwise(edges)]
        groups = [group._replace(species=np.zeros_like(group.species)) for group in groups]
        unmoved: dict[int, CellList] = {}
        for index, (moved, by) in enumerate(passes):
            self.motion["move"] = number * len(passes) + index
            law = self.law.between(moved, by)
            if moved == by:
                turns = self._turns[edges[moved] : edges[moved + 1]] - edges[moved]
                move_in_turn(law, self.space, self.motion, self.size, groups[moved], turns)
            else:
                for kind in {moved, by} - unmoved.keys():
                    unmoved[kind] = sort_into_cells(groups[kind].seen, groups[kind].species, self.reach)
                forces = sum_forces(unmoved[moved], unmoved[by], law, self.space)
                move_together(self.motion, self.size, groups[moved], forces)
            unmoved.pop(moved, None)

    def _kicks(self, number: int, events: Sequence[Disturbance | Spawn]) -> NDArray[np.float64]:
        """While symmetry is kept, every disturbance is repeated with it, as in a kaleidoscope."""
        if not events:
            return _NO_KICKS
        order = self.start.order if self.kept else 1
        everyone = with_copies(self.positions, self.copies[:order], self.size / 2)
        kicks = total_kick(events, number, everyone, self.size if self.periodic else None)
        if kicks is None:
            return _NO_KICKS
        total = np.ascontiguousarray(kicks[::order])
        for copy, matrix in enumerate(self.copies[1:order], 1):
            total += kicks[copy::order, :1] * matrix[0] + kicks[copy::order, 1:] * matrix[1]
        return total

    def _spawn(self, spawns: list[Spawn]) -> Births | None:
        if not spawns:
            return None
        firsts = self.born + np.cumsum([0] + [spawn.count for spawn in spawns])
        species = np.repeat(
            [self.names.index(str(spawn.design["species"])) for spawn in spawns], np.diff(firsts)
        )
        positions = np.tile(self.size / 2, (len(species), 1))
        positions[:, :2] = np.concatenate(
            [spawn.positions(self.seed, first) for spawn, first in zip(spawns, firsts, strict=False)]
        )
        return self._add(positions, np.zeros_like(positions), species.astype(np.uint16), copied=self.kept)

    def _add(self, positions: Any, velocities: Any, species: Any, copied: bool) -> Births:
        """Add originals, each with its symmetric copies if `copied`."""
        order = self.start.order if copied else 1
        births = Births(
            species.repeat(order),
            traits={"orbit": self.born + np.arange(len(species), dtype=np.int32).repeat(order)},
        )
        self.born += len(species)
        if order > 1 and not self.kept:
            positions = with_copies(positions, self.copies, self.size / 2)
            velocities, species = with_copies(velocities, self.copies, 0 * self.size), births.species
        if (boundary := int(self.motion["boundary"][0])) > PERIODIC:
            confine_all(boundary, self.size, positions, velocities)
        self.positions = np.concatenate([self.positions, positions])
        self.velocities = np.concatenate([self.velocities, velocities])
        self.species = np.concatenate([self.species, species])
        self.ids = np.concatenate([self.ids, np.arange(len(self.ids), len(self.species), dtype=np.int32)])
        self.seen = self._observed(self.positions)[0]
        self._restack(np.arange(len(self.ids)))
        return births

    def _restack(self, order: Integers) -> None:
        """Store the particles in this order: for passes, within each species."""
        if by_species := self.physics.order == "passes":
            order = order[np.argsort(self.species[order], kind="stable")]
        for name in ("positions", "velocities", "seen", "species", "ids"):
            setattr(self, name, getattr(self, name).take(order, axis=0))
        self._places = np.empty(len(order), np.int64)
        self._places[self.ids] = np.arange(len(order))
        if by_species:
            self._turns = self._places[np.argsort(self.species[self._places], kind="stable")]

    def _in_id_order(self, rows: NDArray[Any]) -> NDArray[Any]:
        return rows.take(self._places, axis=0)
