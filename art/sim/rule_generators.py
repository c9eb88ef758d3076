"""Generators that turn a piece's `rules` section into explicit matrices."""

import math
from typing import Any, Literal

import numpy as np

from ..arrays import Doubles
from ..by_species import OTHERS, by_species, split_common
from ..errors import PetriError, suggest
from ..params import Params, param, parse
from ..seeds import uniform
from .portable import cos_turns, normal
from .rules import Radius, Rules, Strength
from .species import MOST_SPECIES


def _for_each_pair(seed: str, name: str, kinds: int) -> Doubles:
    """Both directions of a pair share a number, so that reciprocal rules stay reciprocal."""
    rows, columns = np.indices((kinds, kinds))
    return uniform(seed, name, np.minimum(rows, columns), np.maximum(rows, columns))


def _reciprocal(drawn: Doubles, reciprocity: float) -> Doubles:
    return (drawn + drawn.T) / 2 + (1 - reciprocity) * (drawn - drawn.T) / 2


def _mean(table: Doubles) -> float:
    return math.fsum(table.ravel().tolist()) / table.size


def _product(left: Doubles, right: Doubles) -> Doubles:
    """`left @ right`, summed in a fixed order, which BLAS does not promise."""
    total = np.zeros((len(left), right.shape[1]))
    for column, row in zip(left.T, right, strict=True):
        total += column[:, None] * row
    return total


class RuleGenerator(Params):
    matrix: Any = param(
        "Typed rows, or entries by the names of their row and column, in place of generated ones."
    )
    radius: Any = param("The range of every pair; or typed rows, or pairs by name.", unit="world units")
    radius_spread: float = param("Each pair's range is shortened by up to this share, by the seed.", 0, 0.95)
    core: Any
    keyframes: list[dict[str, Any]]
    mutation: Any
    rhythm: Any

    def strengths(self, seed: str, stream: str, kinds: int) -> Doubles:
        raise NotImplementedError

    def cores(self, seed: str, kinds: int) -> Doubles | None:
        return None


class RandomRules(RuleGenerator):
    generator: Literal["random"]
    spread: float = param("Entries are drawn between minus and plus this.", 0, 100)
    reciprocity: float = param("0 leaves the two directions of a pair independent; 1 averages them.", 0, 1)
    balanced: bool = param("Whether the drawn entries are shifted to average 0, which evens out the seeds.")
    bias: float = param("Added to every entry. Below 0, a colony unfolds.", -100, 100)
    cohesion: float = param("Added to each species' pull on its own kind.", -100, 100)

    def strengths(self, seed: str, stream: str, kinds: int) -> Doubles:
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
    kin: float = param(
        "How many species on each side in the order share in that cohesion, ever less.", 0, 100
    )

    def strengths(self, seed: str, stream: str, kinds: int) -> Doubles:
        waves = np.arange(min(self.waves, kinds))
        # A weight keeps its draw whatever the number of waves or species, so a seed keeps its character.
        weights = _reciprocal(normal(seed, stream, waves[:, None] * MOST_SPECIES + waves), self.reciprocity)
        cosines = cos_turns(waves[:, None] * (np.arange(kinds) + 0.5) / (2 * kinds))
        summed = _product(_product(cosines.T, weights), cosines)
        summed -= _mean(summed)
        scale = self.deviation / (math.sqrt(_mean(summed * summed)) or 1)
        apart = np.abs(np.arange(kinds) - np.arange(kinds)[:, None])
        return summed * scale + self.mean + self.cohesion * np.maximum(1 - apart / (self.kin + 1), 0)


class MirroredRules(RuleGenerator):
    generator: Literal["mirrored"]

    def strengths(self, seed: str, stream: str, kinds: int) -> Doubles:
        return 2 * _for_each_pair(seed, stream, kinds) - 1


class ChainRules(RuleGenerator):
    generator: Literal["chain"]
    own: Strength = param("Pull toward its own kind.")
    next: Strength = param("Pull toward the next species; the last is followed by the first.")
    previous: Strength = param("Pull toward the previous species.")
    others: Strength = param("Pull toward all the rest.")

    def strengths(self, seed: str, stream: str, kinds: int) -> Doubles:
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

    def strengths(self, seed: str, stream: str, kinds: int) -> Doubles:
        drawn = self.mean + self.deviation * normal(seed, stream, np.arange(kinds * kinds)).reshape(
            kinds, kinds
        )
        return np.where(np.eye(kinds), -np.abs(drawn), drawn)

    def cores(self, seed: str, kinds: int) -> Doubles:
        low, high = self.cores_between
        drawn = np.maximum(
            np.round(low + (high - low) * _for_each_pair(seed, "rules.core", kinds), 2), self.least_core
        )
        return np.where(np.eye(kinds), self.least_core, drawn)


GENERATORS: dict[str, type[RuleGenerator]] = {
    "random": RandomRules,
    "smooth": SmoothRules,
    "mirrored": MirroredRules,
    "chain": ChainRules,
    "normal": NormalRules,
}


def settle_rules(section: Any, names: list[str], seed: str, core: float) -> Rules:
    """Run the section's generator, if it has one, and lay what was typed over the result.

    `core` is the share of its radius that is the core of a pair which is given none.
    """
    if isinstance(section, dict) and "generator" in section:
        section = _generated(section, names, seed)
    return parse(Rules, spelt_out(section, names, core), "rules")


def spelt_out(section: Any, names: list[str], core: float) -> Any:
    """The section with a number for every pair, where one stood for many or pairs were given by name."""
    if not isinstance(section, dict):
        return section
    tables = {key: _whole(section[key], names, key) for key in ("matrix", "radius") if key in section}
    if section.get("core") is not None and "radius" in tables:
        radii = parse(_Radii, {"radius": tables["radius"]}, "rules").radius
        usual = [[core * radius for radius in row] for row in radii]
        fits = {len(usual), *map(len, usual)} == {len(names)}
        tables["core"] = by_species(section["core"], names, "rules.core", usual) if fits else None
    return section | tables


def _generated(section: dict[str, Any], names: list[str], seed: str) -> dict[str, Any]:
    kind, kinds = str(section["generator"]), len(names)
    if kind not in GENERATORS:
        raise PetriError(f"Unknown rules.generator {kind!r}. {suggest(kind, GENERATORS)}")
    plan = parse(GENERATORS[kind], section, "rules")

    def matrix(typed: Any, stream: str, key: str) -> Any:
        return by_species(typed, names, key, np.round(plan.strengths(seed, stream, kinds), 4).tolist())

    cores = plan.cores(seed, kinds)
    longest, radius = split_common(plan.radius, names)
    if longest is not None:
        shares = 1 - np.round(plan.radius_spread * _for_each_pair(seed, "rules.radius", kinds), 3)
        drawn = parse(_OneRadius, {"radius": longest}, "rules").radius * shares
        if (
            cores is not None
            and not isinstance(plan.core, list)
            and split_common(plan.core, names)[0] is None
        ):
            drawn = np.maximum(drawn, cores)
        radius = by_species(radius, names, "rules.radius", drawn.tolist())
    keyframes = []
    for index, frame in enumerate(plan.keyframes):
        key = f"rules.keyframes.{index}"
        keyframes.append({"reach": 1} | frame | {"matrix": matrix(frame.get("matrix"), key, f"{key}.matrix")})
    return {
        "matrix": matrix(plan.matrix, "rules.matrix", "rules.matrix"),
        "radius": radius,
        "core": plan.core if cores is None else by_species(plan.core, names, "rules.core", cores.tolist()),
        "keyframes": keyframes,
        "mutation": plan.mutation,
        "rhythm": plan.rhythm,
    }


def _whole(typed: Any, names: list[str], key: str) -> Any:
    """A table that has nothing to fall back on."""
    unset = object()
    table = by_species(typed, names, f"rules.{key}", [[unset] * len(names)] * len(names))
    for moved, row in zip(names, table, strict=False):
        if isinstance(row, list) and unset in row:
            raise PetriError(
                f"rules.{key} has no number for {moved} toward {names[row.index(unset)]}. "
                f"Give one, or one for every pair that is not named, as in `{OTHERS}: 0.2`."
            )
    return table


class _OneRadius(Params):
    radius: Radius


class _Radii(Params):
    radius: list[list[Radius]]
