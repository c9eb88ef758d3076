"""Rule matrices: who pulls whom, and from how far, and how that changes during a run.

The row is the species that is moved, and positive attracts.
"""

import bisect
import functools
from typing import Annotated

import numpy as np
from pydantic import Field

from ..arrays import Doubles
from ..params import Params, param
from ..recipe import MOST_STEPS
from ..seeds import uniform
from .portable import sin_turns

Strength = Annotated[float, Field(ge=-1000, le=1000)]
Radius = Annotated[float, Field(ge=1e-6, le=1e6)]


class Keyframe(Params):
    step: int = param("The step at which the matrix has become this one.", 1, 2 * MOST_STEPS)
    matrix: list[list[Strength]] = param("In a piece, leave it out to have the generator draw another.")
    reach: float = param(
        "The share of each radius that is in force by then; in a piece, 1 unless told.", 0.01, 1
    )


class Mutation(Params):
    chance: float = param("The chance, in each step, that all the rules shift.", 0, 1)
    strength: float = param("Each strength shifts by up to this.", 0, 1000)
    radius: float = param("Each radius shifts by up to this share of the longest.", 0, 1)


class Rhythm(Params):
    period: int = param("The steps in one beat.", 2, MOST_STEPS)
    depth: float = param("How far each strength swings to either side. 0 is no rhythm.", 0, 1000)
    wave: float = param(
        "How many beats the swing spans across the species, in rows and columns. 0 swings all together.",
        -128,
        128,
    )
    accents: list[Annotated[float, Field(ge=0, le=100)]] = param(
        "Factors on the depth at the start of each beat in turn, over and over. It glides between them.",
        before=[],
        max_length=100_000,
    )

    def swing(self, number: int, species: int) -> Doubles:
        """What is added to the matrix at a step. It repeats bit for bit."""
        beat, share, accents = number // self.period, number % self.period / self.period, self.accents or [1]
        now, then = accents[beat % len(accents)], accents[(beat + 1) % len(accents)]
        depth = self.depth * (now + (then - now) * (share * share * (3 - 2 * share)))
        rows = np.arange(species)
        return depth * _wave(share, self.wave, species)[rows[:, None] + rows]


@functools.lru_cache(maxsize=1024)
def _wave(share: float, beats: float, species: int) -> Doubles:
    """The swing for each sum of a row and a column, at a share of the beat."""
    return np.asarray(sin_turns(share + beats * np.arange(2 * species - 1) / species))


class Rules(Params):
    matrix: list[list[Strength]] = param("Strength for each pair: a row for the species that is moved.")
    radius: list[list[Radius]] = param("Range for each pair, laid out like the matrix.", unit="world units")
    core: list[list[Radius]] | None = param("If set, each pair's repulsive range.", unit="world units")
    keyframes: list[Keyframe] = param("Matrices that the rules glide through, in order.", max_length=10_000)
    mutation: Mutation
    rhythm: Rhythm = param(
        "A regular swing of every strength.", before={"period": 160, "depth": 0, "wave": 1}
    )

    def check_size(self, species: int) -> None:
        tables = {"matrix": self.matrix, "radius": self.radius, "core": self.core}
        tables |= {f"keyframes.{index}.matrix": frame.matrix for index, frame in enumerate(self.keyframes)}
        mend = f"there are {species} species; give {species} rows of {species} numbers"
        for key, rows in tables.items():
            if rows is not None and len(rows) != species:
                raise ValueError(f"rules.{key} has {len(rows)} rows, but {mend}")
            for index, row in enumerate(rows or []):
                if len(row) != species:
                    raise ValueError(f"Row {index} of rules.{key} has {len(row)} numbers, but {mend}")
        steps = [frame.step for frame in self.keyframes]
        if steps != sorted(set(steps)):
            raise ValueError("The steps of rules.keyframes must rise; put them in order")


class ChangingRules:
    """The rules as they stand at a step: between their keyframes, plus mutation and rhythm."""

    def __init__(self, rules: Rules, seed: str) -> None:
        self.seed, self.number = seed, 0
        self._drift, self._radius_drift = np.zeros((2, len(rules.matrix), len(rules.matrix)))
        self.replace(rules)

    def replace(self, rules: Rules) -> None:
        self._mutation, self._rhythm = rules.mutation, rules.rhythm
        self._steps = [0, *(frame.step for frame in rules.keyframes)]
        self._matrices = np.array([rules.matrix, *(frame.matrix for frame in rules.keyframes)])
        self._reaches = [1.0, *(frame.reach for frame in rules.keyframes)]
        self._radius = np.array(rules.radius)
        self.core = None if rules.core is None else np.array(rules.core)
        self._update()

    def advance(self, number: int) -> bool:
        """Go to a step, and tell whether anything changed."""
        self.number, mutation = number, self._mutation
        mutates = mutation.chance > 0 and bool(
            uniform(self.seed, "mutation.when", 0, number) < mutation.chance
        )
        if mutates:
            entries = np.arange(2 * self._drift.size).reshape(2, *self._drift.shape)
            shifts = 2 * uniform(self.seed, "mutation.shift", entries, number) - 1
            self._drift += shifts[0] * mutation.strength
            self._radius_drift += shifts[1] * (mutation.radius * self._radius.max())
        if changes := mutates or number <= self._steps[-1]:
            self._update()
        return changes or self._rhythm.depth > 0

    @property
    def matrix(self) -> Doubles:
        if not self._rhythm.depth:
            return self._steady
        return self._steady + self._rhythm.swing(self.number, len(self._steady))

    def _update(self) -> None:
        """Mutation wanders no further than 1 or the strongest rule, nor beyond the longest radius."""
        after = min(bisect.bisect_left(self._steps, self.number), len(self._steps) - 1)
        before = max(after - 1, 0)
        share = min((self.number - self._steps[before]) / max(self._steps[after] - self._steps[before], 1), 1)
        keyed = self._matrices[before] * (1 - share) + self._matrices[after] * share
        most = max(np.abs(self._matrices).max(), 1)
        self._drift = self._drift.clip(-most - keyed, most - keyed)
        self._radius_drift = self._radius_drift.clip(-0.95 * self._radius, self._radius.max() - self._radius)
        reach = self._reaches[before] + (self._reaches[after] - self._reaches[before]) * share
        self._steady, self.radius = keyed + self._drift, (self._radius + self._radius_drift) * reach
