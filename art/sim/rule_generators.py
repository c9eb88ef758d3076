"""Generators that turn a piece's `rules` section into explicit matrices."""

import math
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ..errors import PetriError, suggest
from ..params import Params, param, parse
from ..seeds import uniform
from .portable import cos_turns, normal
from .rules import Radius, Rules, Strength
from .species import MOST_SPECIES

Floats = NDArray[np.float64]


def _for_each_pair(seed: str, name: str, kinds: int) -> Floats:
    """Both directions of a pair share a number, so that reciprocal rules stay reciprocal."""
    rows, columns = np.indices((kinds, kinds))
    return uniform(seed, name, np.minimum(rows, columns), np.maximum(rows, columns))


def _reciprocal(drawn: Floats, reciprocity: float) -> Floats:
    return (drawn + drawn.T) / 2 + (1 - reciprocity) * (drawn - drawn.T) / 2


def _mean(table: Floats) -> float:
    return math.fsum(table.ravel().tolist()) / table.size


def _product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, summed in a fixed order, which BLAS does not promise."""
    total = np.zeros((len(left), right.shape[1]))
    for column, row in zip(left.T, right, strict=True):
        total += column[:, None] * row
    return total


class RuleGenerator(Params):
    matrix: Any = param("Typed rows that replace the generated matrix, or single entries by row and column.")
    radius: Any = param("The range of every pair, or typed rows with one for each pair.", unit="world units")
    radius_spread: float = param("Each pair's range is shortened by up to this share, by the seed.", 0, 0.95)
    core: Any
    keyframes: list[dict[str, Any]]
    mutation: Any

    def strengths(self, seed: str, stream: str, kinds: int) -> Floats:
        raise NotImplementedError

    def cores(self, seed: str, kinds: int) -> Any:
        return self.core


class RandomRules(RuleGenerator):
    generator: Literal["random"]
    spread: float = param("Entries are drawn between minus and plus this.", 0, 100)
    reciprocity: float = param("0 leaves the two directions of a pair independent; 1 averages them.", 0, 1)
    balanced: bool = param("Whether the drawn entries are shifted to average 0, which evens out the seeds.")
    bias: float = param("Added to every entry. Below 0, a colony unfolds.", -100, 100)
    cohesion: float = param("Added to each species' pull on its own kind.", -100, 100)

    def strengths(self, seed: str, stream: str, kinds: int) -> Floats:
        drawn = (2 * uniform(seed, stream, *np.indices((kinds, kinds))) - 1) * self.spread
        mixed = _reciprocal(drawn, self.reciprocity)
        mixed -= self.balanced * _mean(mixed)
        return mixed + self.bias + self.cohesion * np.eye(kinds)


class SmoothRules(RuleGenerator):
    """A sum of cosine waves across the species, so that a species is much like those next to it."""

    generator: Literal["smooth"]
    waves: int = param("How many waves are summed. Fewer give fewer, larger organs.", 2, MOST_SPECIES)
    reciprocity: float = param("0 leaves the two directions of a pair independent; 1 averages them.", 0, 1)
    mean: float = param("The mean strength.", -100, 100)
    deviation: float = param("Its standard deviation.", 0, 100)
    cohesion: float = param("Added to each species' pull on its own kind.", -100, 100)

    def strengths(self, seed: str, stream: str, kinds: int) -> Floats:
        waves = np.arange(min(self.waves, kinds))
        # A weight keeps its draw whatever the number of waves or species, so a seed keeps its character.
        weights = _reciprocal(normal(seed, stream, waves[:, None] * MOST_SPECIES + waves), self.reciprocity)
        cosines = cos_turns(waves[:, None] * (np.arange(kinds) + 0.5) / (2 * kinds))
        summed = _product(_product(cosines.T, weights), cosines)
        summed -= _mean(summed)
        scale = self.deviation / (math.sqrt(_mean(summed * summed)) or 1)
        return summed * scale + self.mean + self.cohesion * np.eye(kinds)


class MirroredRules(RuleGenerator):
    generator: Literal["mirrored"]

    def strengths(self, seed: str, stream: str, kinds: int) -> Floats:
        return 2 * _for_each_pair(seed, stream, kinds) - 1


class ChainRules(RuleGenerator):
    generator: Literal["chain"]
    own: Strength = param("Pull toward its own kind.")
    next: Strength = param("Pull toward the next species; the last is followed by the first.")
    previous: Strength = param("Pull toward the previous species.")
    others: Strength = param("Pull toward all the rest.")

    def strengths(self, seed: str, stream: str, kinds: int) -> Floats:
        rows, columns = np.indices((kinds, kinds))
        ahead = (columns - rows) % kinds
        return np.select(
            [ahead == 0, ahead == 1, ahead == kinds - 1], [self.own, self.next, self.previous], self.others
        )


class NormalRules(RuleGenerator):
    """CodeParade's. Each species repels its own kind."""

    generator: Literal["normal"]
    mean: float = param("The mean strength.", -100, 100)
    deviation: float = param("Its standard deviation.", 0, 100)
    cores_between: tuple[float, float] = param(
        "Each pair's core is drawn from this range.", unit="world units"
    )
    least_core: Radius = param("No core is smaller, and each species has this one toward itself.")

    def strengths(self, seed: str, stream: str, kinds: int) -> Floats:
        drawn = self.mean + self.deviation * normal(seed, stream, np.arange(kinds * kinds)).reshape(
            kinds, kinds
        )
        return np.where(np.eye(kinds), -np.abs(drawn), drawn)

    def cores(self, seed: str, kinds: int) -> Any:
        low, high = self.cores_between
        drawn = np.maximum(
            np.round(low + (high - low) * _for_each_pair(seed, "rules.core", kinds), 2), self.least_core
        )
        return self.core or np.where(np.eye(kinds), self.least_core, drawn).tolist()


GENERATORS: dict[str, type[RuleGenerator]] = {
    "random": RandomRules,
    "smooth": SmoothRules,
    "mirrored": MirroredRules,
    "chain": ChainRules,
    "normal": NormalRules,
}


def settle_rules(section: Any, names: list[str], seed: str) -> Rules:
    """Run the section's generator, if it has one, and lay what was typed over the result."""
    if not isinstance(section, dict) or "generator" not in section:
        return parse(Rules, section, "rules")
    kind, kinds = str(section["generator"]), len(names)
    if kind not in GENERATORS:
        raise PetriError(f"Unknown rules.generator {kind!r}. {suggest(kind, GENERATORS)}")
    plan = parse(GENERATORS[kind], section, "rules")

    def settled(typed: Any, stream: str) -> Any:
        if typed is None or isinstance(typed, dict):
            return _with_entries(
                np.round(plan.strengths(seed, stream, kinds), 4).tolist(), typed or {}, names
            )
        return typed

    radius, core = plan.radius, plan.cores(seed, kinds)
    if not isinstance(radius, list):
        longest = parse(_OneRadius, {"radius": radius}, "rules").radius
        radius = longest * (1 - np.round(plan.radius_spread * _for_each_pair(seed, "rules.radius", kinds), 3))
        radius = (np.maximum(radius, core) if kind == "normal" and not plan.core else radius).tolist()
    keyframes = [
        {"reach": 1} | frame | {"matrix": settled(frame.get("matrix"), f"rules.keyframes.{index}")}
        for index, frame in enumerate(plan.keyframes)
    ]
    explicit = {
        "matrix": settled(plan.matrix, "rules.matrix"),
        "radius": radius,
        "core": core,
        "keyframes": keyframes,
    }
    return parse(Rules, explicit | {"mutation": plan.mutation}, "rules")


class _OneRadius(Params):
    radius: Radius


def _with_entries(matrix: list[list[Any]], entries: dict[str, Any], names: list[str]) -> list[list[Any]]:
    places = {str(index): index for index in range(len(names))} | {name: i for i, name in enumerate(names)}
    for row, cells in entries.items():
        if isinstance(cells, list):
            cells = {str(column): value for column, value in enumerate(cells)}
        if not isinstance(cells, dict):
            raise PetriError(f"rules.matrix.{row} needs a column too, as in rules.matrix.{row}.0=0.5.")
        for column, value in cells.items():
            for name in (row, column):
                if name not in places:
                    raise PetriError(f"rules.matrix has no species {name!r}. {suggest(name, places)}")
            matrix[places[row]][places[column]] = value
    return matrix
