"""A culture in motion."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....errors import PetriError
from ....params import parse
from ....recording import NOBODY, Births, Frame, Step
from ....seeds import stream_key, uniform
from ...events import Disturbance, Spawn, total_kick
from .behaviour import behave
from .culture import Culture, MicrobeDesign
from .ecology import act, bury, collide, introduce
from .genome import GENES, founder_genomes
from .medium import QUANTA, Medium
from .organism import HEADINGS, ORGANISM, UNNAMED, VACANT, laws_of
from .terrain import sow

_MOST_BIRTHS = 2**31 - 1
_DRAWN_AT_ONCE = 8192


class MicrobeRun:
    """Organisms are held in id order. Those that are eaten on arrival never get an id."""

    def __init__(self, culture: Culture, seed: str) -> None:
        self.culture, self.seed, self.laws = culture, seed, laws_of(culture)
        self.key = stream_key(seed, "microbes.division")
        self.medium = Medium(culture, seed)
        self.taken = np.zeros(culture.size[::-1], np.int8)
        self._tenants = np.full(self.taken.size, VACANT, np.int32)
        self.store = np.zeros(0, ORGANISM)
        self.count = self.named = self.arrivals = 0
        self.supplied = self.spent = 0
        """In quanta, since the start. Organisms and nutrient always hold the difference."""
        self.supplied += int(self.medium.nutrient.sum(dtype=np.int64))
        positions, headings, strains = sow(culture, seed)
        self._add(positions, MicrobeDesign(genome=[], energy=culture.founders.energy), headings, strains)
        self.founders = self._settle(0)[0]

    @property
    def living(self) -> NDArray[Any]:
        return self.store[: self.count]

    def advance(self, number: int, events: Sequence[Disturbance | Spawn]) -> Step:
        medium, laws, before = self.medium, self.laws, self.count
        if any(isinstance(event, Disturbance) for event in events):
            self._disturb(number, events)
        self.spent += behave(laws, self.living, self.taken, medium.nutrient, medium.pheromone, medium.terrain)
        self._make_room(self.count)
        grids = (medium.nutrient, medium.pheromone, medium.pigments, medium.terrain)
        self.count, cost = act(laws, self.store, self.count, grids, self.key, number)
        self.spent += cost
        for event in events:
            if isinstance(event, Spawn):
                self._add(event.positions(self.seed, self.arrivals), parse(MicrobeDesign, event.design))
        births, deaths = self._settle(before)
        self.supplied += medium.renew(self.culture.medium)
        return Step(number, births, deaths)

    def retune(self, system: Any) -> None:
        self.culture, self.laws = system.system, laws_of(system.system)

    def frame(self) -> Frame:
        living = self.living
        wraps = self._pairs("wraps_x", "wraps_y") if self.culture.boundary == "periodic" else None
        return Frame(
            living["id"].copy(),
            living["strain"].astype(np.uint16),
            self._pairs("x", "y"),
            wraps,
            {"energy": (living["energy"].astype(np.float32) / QUANTA).astype(np.float16)},
            self.medium.fields(),
            self._census(),
        )

    def _census(self) -> dict[str, float]:
        ranked = np.sort(self.living["genome_number"], kind="stable").astype(np.int64)
        firsts = np.flatnonzero(np.diff(ranked, prepend=-1))
        numbers, counts = ranked[firsts], np.diff(firsts, append=self.count)
        return {
            "population": self.count,
            "energy": int(self.living["energy"].sum(dtype=np.int64)) / QUANTA,
            "food": int(self.medium.nutrient.sum(dtype=np.int64)) / QUANTA,
            "supplied": self.supplied / QUANTA,
            "spent": self.spent / QUANTA,
            "genomes": len(numbers),
            "commonest_genome": int(numbers[counts.argmax()]) if self.count else 0,
            "commonest_share": int(counts.max()) / self.count if self.count else 0,
        }

    def _pairs(self, first: str, second: str) -> NDArray[Any]:
        return np.stack([self.living[first], self.living[second]], axis=1)

    def _disturb(self, number: int, events: Sequence[Disturbance | Spawn]) -> None:
        period = np.array(self.culture.size, float) if self.culture.boundary == "periodic" else None
        kick: Any = total_kick(events, number, self._pairs("x", "y"), period)
        self.living["vx"] += kick[:, 0]
        self.living["vy"] += kick[:, 1]

    def _make_room(self, more: int) -> None:
        if self.count + more > len(self.store):
            living, self.store = self.living, np.zeros((self.count + more) * 5 // 4, ORGANISM)
            self.store[: self.count] = living

    def _add(
        self,
        positions: NDArray[np.float64],
        design: MicrobeDesign,
        headings: NDArray[np.float64] | None = None,
        strains: NDArray[np.int64] | int = 0,
    ) -> None:
        count, eeg = len(positions), self.culture.eeg
        lots = self.arrivals + np.arange(count)
        newcomers = np.zeros(count, ORGANISM)
        newcomers["id"], newcomers["parent"] = UNNAMED, NOBODY
        newcomers["strain"] = strains
        newcomers["energy"] = newcomers["last_checked"] = energy = round(design.energy * QUANTA)
        turns = uniform(self.seed, "microbes.heading", lots) if headings is None else headings
        newcomers["heading"] = turns * HEADINGS
        if design.genome:
            newcomers["genes"] = np.resize(design.genome, GENES)
        else:
            for first in range(0, count, _DRAWN_AT_ONCE):
                some = slice(first, first + _DRAWN_AT_ONCE)
                newcomers["genes"][some] = founder_genomes(self.seed, lots[some], eeg.genes if eeg else None)
            for strain, instinct in enumerate(self.culture.instincts):
                newcomers["genes"][newcomers["strain"] == strain, : len(instinct)] = instinct
        introduce(self.laws, newcomers, positions)
        self._make_room(count)
        self.store[self.count : self.count + count] = newcomers
        self.count += count
        self.arrivals += count
        self.supplied += energy * count

    def _settle(self, before: int) -> tuple[Births, NDArray[np.int32]]:
        """Resolve collisions, remove the dead and name the newcomers, who follow the first `before`."""
        self.taken.fill(0)
        self.spent += collide(self.laws, self.living, self._tenants, self.taken.reshape(-1))
        self.count, deaths = bury(self.living)
        born = self.living[before - len(deaths) :]
        if self.named + len(born) > _MOST_BIRTHS:
            raise PetriError(f"A run can have {_MOST_BIRTHS:,} births. Lower steps= or system.size.")
        born["id"] = self.named + np.arange(len(born))
        self.named += len(born)
        parents = np.empty((len(born), 2), np.int32)
        parents[:, 0], parents[:, 1] = born["parent"], NOBODY
        traits = {"tint": born["tint"].copy(), "genome": born["genome_number"].copy()}
        return Births(born["strain"].astype(np.uint16), parents, traits), deaths
