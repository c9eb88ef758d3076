"""Species: a name and a count each."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from ..errors import PetriError
from ..params import Params, param

MOST_SPECIES = 256
MOST_PARTICLES = 20_000_000


class Species(Params):
    name: str = param("Its name.", min_length=1, max_length=100)
    count: int = param("How many there are.", 0, MOST_PARTICLES)


def equal_species(typed: str) -> dict[str, int] | None:
    """The counts that text such as 20x160 stands for, by name: s0 to s19. None for any other text."""
    if not (found := re.fullmatch(r"([0-9]{1,12}) ?[xX\u00d7] ?([0-9]{1,12})", typed)):
        return None
    kinds, count = map(int, found.groups())
    if not 0 < kinds <= MOST_SPECIES:
        raise PetriError(
            f"species={typed} asks for {kinds:,} species of {count:,}. Give 1 to {MOST_SPECIES}."
        )
    return {f"s{index}": count for index in range(kinds)}


def _check_population(species: list[Species]) -> list[Species]:
    if len({one.name for one in species}) < len(species):
        raise ValueError("two species have the same name; rename one")
    total = sum(one.count for one in species)
    if not 0 < total <= MOST_PARTICLES:
        raise ValueError(f"the counts add up to {total:,}; give 1 to {MOST_PARTICLES:,} in all")
    return species


Population = Annotated[list[Species], Field(max_length=MOST_SPECIES), AfterValidator(_check_population)]
