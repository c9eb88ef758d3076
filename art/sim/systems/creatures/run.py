"""The creatures in motion."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....params import parse
from ....recording import Births, Frame, Step
from ....seeds import stream_key
from ...events import Disturbance, Spawn, total_kick
from .choices import choose_food, choose_partners, choose_prey
from .dna import BODY_PLANS, create
from .ecology import CreatureDesign, Ecology
from .food import Larder, Pasture
from .life import breed, bury, feed, move, steer
from .state import CREATURE, NONE, laws_of

_HASHCODES = np.array(list(BODY_PLANS))
_NO_MORSEL = -1e12
"""An empty row of the field `morsels`. Blended with any place, as in a film, it stays negative."""
_STILL_WATER = np.zeros((0, 2))
_BYTES = np.dtype((np.void, CREATURE.itemsize))
"""NumPy copies plain bytes many times faster than it copies fields."""


class CreatureRun:
    def __init__(self, ecology: Ecology, seed: str) -> None:
        self.seed = seed
        self._adopt(ecology)
        self.roaming, self.heredity = (stream_key(seed, f"creatures.{name}") for name in ("roam", "dna"))
        places = Pasture(ecology, seed, "creatures.founders").places(0, ecology.founders)
        self.herd = create(ecology, CreatureDesign(), seed, 0, places)
        self.born = len(self.herd)
        self.founders = _births(self.herd)
        self.larder, self.owed = Larder(ecology.food.most), 0.0
        self.larder.add(self.pasture.places(0, ecology.food.start))

    def advance(self, number: int, events: Sequence[Disturbance | Spawn]) -> Step:
        newcomers = [self._spawn(event) for event in events if isinstance(event, Spawn)]
        herd, morsels, laws = self.herd, self.larder.morsels, self.laws
        choose_partners(herd, laws)
        choose_food(herd, morsels, laws)
        choose_prey(herd, laws)
        steer(herd, morsels, laws, self.roaming, number)
        move(herd, self._stir(events, number), laws)
        feed(herd, morsels, laws)
        children = breed(herd, laws, self.heredity, self.born)
        dead = bury(herd, laws)
        self.herd = herd[: len(herd) - len(dead)]
        if len(children):
            newcomers.append(self._admit(children))
        if len(dead):
            self.larder.add(_positions(dead))
        falling, self.owed = divmod(self.owed + self.ecology.food.rate, 1)
        self.larder.add(self.pasture.places(self.larder.served, int(falling)))
        return Step(number, _births(_joined(newcomers)) if newcomers else None, dead["id"])

    def retune(self, system: Any) -> None:
        self._adopt(system.system)

    def frame(self) -> Frame:
        herd, species = self.herd, _species(self.herd)
        present = self.larder.present()
        food = np.full((len(self.larder.morsels), 2), _NO_MORSEL, np.float32)
        food[present] = _positions(self.larder.morsels)[present]
        counts = np.bincount(species, minlength=len(_HASHCODES))
        return Frame(
            herd["id"].copy(),
            species,
            _positions(herd).astype(np.float32),
            channels={
                "hunger": herd["hunger"].astype(np.float32),
                "heading": herd["heading"].copy(),
                "hunted": herd["hunted"].copy(),
                "courting": herd["partner"] != NONE,
            },
            fields={"morsels": food},
            census={
                "population": len(herd),
                "food": len(present),
                "commonest_genome": int(_HASHCODES[counts.argmax()]) if len(herd) else NONE,
                "commonest_share": int(counts.max()) / max(len(herd), 1),
            },
        )

    def _adopt(self, ecology: Ecology) -> None:
        self.ecology, self.laws = ecology, laws_of(ecology)
        self.pasture = Pasture(ecology, self.seed, "creatures.food")

    def _spawn(self, event: Spawn) -> NDArray[Any]:
        design, places = parse(CreatureDesign, event.design), event.positions(self.seed, self.born)
        return self._admit(create(self.ecology, design, self.seed, self.born, places))

    def _admit(self, newcomers: NDArray[Any]) -> NDArray[Any]:
        self.herd = _joined([self.herd, newcomers])
        self.born += len(newcomers)
        return newcomers

    def _stir(self, events: Sequence[Disturbance | Spawn], number: int) -> NDArray[np.float64]:
        """Disturbances move the water. Carry the food along, and return how far it carries each creature."""
        if not any(isinstance(event, Disturbance) for event in events):
            return _STILL_WATER
        morsels, present = self.larder.morsels, self.larder.present()
        afloat = np.array([np.concatenate([morsels[axis][present], self.herd[axis]]) for axis in "xy"])
        kicks = np.asarray(total_kick(events, number, afloat.T))
        for axis, name in enumerate("xy"):
            carried = afloat[axis, : len(present)] + kicks[: len(present), axis]
            morsels[name][present] = carried.clip(0, self.ecology.size[axis])
        return np.ascontiguousarray(kicks[len(present) :])


def _joined(herds: list[NDArray[Any]]) -> NDArray[Any]:
    return np.concatenate([herd.view(_BYTES) for herd in herds]).view(CREATURE)


def _positions(rows: NDArray[Any]) -> NDArray[np.float64]:
    return np.column_stack([rows["x"], rows["y"]])


def _species(herd: NDArray[Any]) -> NDArray[np.uint16]:
    return np.searchsorted(_HASHCODES, herd["hashcode"]).astype(np.uint16)


def _births(herd: NDArray[Any]) -> Births:
    traits = {name: herd[name].copy() for name in ("arms", "ranges", "hashcode", "generation")}
    traits |= {name: herd[name].astype(np.float32) for name in ("speed", "evilness", "tint")}
    return Births(_species(herd), herd["parents"].copy(), traits)
