"""Rule matrices: who pulls whom, and from how far.

The row is the species that is moved, and positive attracts.
"""

from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ..errors import PetriError, suggest
from ..params import Params, param, parse
from ..seeds import uniform

Strength = Annotated[float, Field(ge=-1000, le=1000)]
Radius = Annotated[float, Field(ge=1e-6, le=1e6)]


class Rules(Params):
    matrix: list[list[Strength]] = param("Strength for each pair: a row for the species that is moved.")
    radius: list[list[Radius]] = param("Range for each pair, laid out like the matrix.", unit="world units")

    def check_size(self, species: int) -> None:
        for key, rows in (("matrix", self.matrix), ("radius", self.radius)):
            mend = f"there are {species} species; give {species} rows of {species} numbers"
            if len(rows) != species:
                raise ValueError(f"rules.{key} has {len(rows)} rows, but {mend}")
            for index, row in enumerate(rows):
                if len(row) != species:
                    raise ValueError(f"Row {index} of rules.{key} has {len(row)} numbers, but {mend}")


class RuleGenerator(Params):
    matrix: Any = param("Typed rows that replace the generated matrix, or single entries by row and column.")
    radius: Any = param("The range of every pair, or typed rows with one for each pair.", unit="world units")
    radius_spread: float = param("Each pair's range is shortened by up to this share, by the seed.", 0, 0.95)

    def generate(self, seed: str, rows: NDArray[Any], columns: NDArray[Any]) -> NDArray[np.float64]:
        raise NotImplementedError


class RandomRules(RuleGenerator):
    generator: Literal["random"]
    spread: float = param("Entries are drawn between minus and plus this.", 0, 100)
    reciprocity: float = param("0 leaves the two directions of a pair independent; 1 makes them equal.", 0, 1)
    bias: float = param("Added to every entry. Below 0, a colony unfolds.", -100, 100)
    cohesion: float = param("Added to each species' pull on its own kind.", -100, 100)

    def generate(self, seed: str, rows: NDArray[Any], columns: NDArray[Any]) -> NDArray[np.float64]:
        drawn = (2 * uniform(seed, "rules.matrix", rows, columns) - 1) * self.spread
        mixed = (drawn + drawn.T) / 2 + (1 - self.reciprocity) * (drawn - drawn.T) / 2
        return mixed + self.bias + self.cohesion * (rows == columns)


class ChainRules(RuleGenerator):
    generator: Literal["chain"]
    own: Strength = param("Pull toward its own kind.")
    next: Strength = param("Pull toward the next species; the last is followed by the first.")
    previous: Strength = param("Pull toward the previous species.")
    others: Strength = param("Pull toward all the rest.")

    def generate(self, seed: str, rows: NDArray[Any], columns: NDArray[Any]) -> NDArray[np.float64]:
        ahead = (columns - rows) % len(rows)
        cases = [ahead == 0, ahead == 1, ahead == len(rows) - 1]
        return np.select(cases, [self.own, self.next, self.previous], self.others)


GENERATORS: dict[str, type[RuleGenerator]] = {"random": RandomRules, "chain": ChainRules}


def settle_rules(section: Any, names: list[str], seed: str) -> Rules:
    """Run the section's generator, if it has one, and lay what was typed over the result."""
    if not isinstance(section, dict) or "generator" not in section:
        return parse(Rules, section, "rules")
    kind = str(section["generator"])
    if kind not in GENERATORS:
        raise PetriError(f"Unknown rules.generator {kind!r}. {suggest(kind, GENERATORS)}")
    plan = parse(GENERATORS[kind], section, "rules")
    rows, columns = np.indices((len(names), len(names)))
    matrix, radius = plan.matrix, plan.radius
    if matrix is None or isinstance(matrix, dict):
        matrix = _with_entries(np.round(plan.generate(seed, rows, columns), 4).tolist(), matrix or {}, names)
    if not isinstance(radius, list):
        longest = parse(_OneRadius, {"radius": radius}, "rules").radius
        # Both directions of a pair share a range, so that reciprocal rules stay reciprocal.
        drawn = uniform(seed, "rules.radius", np.minimum(rows, columns), np.maximum(rows, columns))
        radius = (longest * (1 - np.round(plan.radius_spread * drawn, 3))).tolist()
    return parse(Rules, {"matrix": matrix, "radius": radius}, "rules")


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
