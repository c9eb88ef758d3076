"""Species: a name and a count each."""

from typing import Annotated

from pydantic import AfterValidator, Field

from ..params import Params, param

MOST_SPECIES = 256
MOST_PARTICLES = 20_000_000


class Species(Params):
    name: str = param("Its name.", min_length=1, max_length=100)
    count: int = param("How many there are.", 0, MOST_PARTICLES)


def _check_population(species: list[Species]) -> list[Species]:
    if len({one.name for one in species}) < len(species):
        raise ValueError("two species have the same name; rename one")
    total = sum(one.count for one in species)
    if not 0 < total <= MOST_PARTICLES:
        raise ValueError(f"the counts add up to {total:,}; give 1 to {MOST_PARTICLES:,} in all")
    return species


Population = Annotated[list[Species], Field(max_length=MOST_SPECIES), AfterValidator(_check_population)]
