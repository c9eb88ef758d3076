"""The keys of a search."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from ...params import param
from ..batch.settings import BatchSettings

Measure = Literal["organisms", "motion", "structure", "persistence", "symmetry", "coverage", "survival"]
_MOST_CELLS = 4_000_000


def _listed(typed: Any) -> Any:
    names = [name.strip() for name in typed.split(",")] if isinstance(typed, str) else typed
    return list(dict.fromkeys(map(str, names))) if isinstance(names, list) else names


class SearchSettings(BatchSettings):
    like: Any = param("Favourites to breed from: outputs, recipes or picks, separated by commas.")
    budget: int = param("How many simulations to try.", 1, 1_000_000)
    map: Annotated[list[Measure], BeforeValidator(_listed)] = param(
        "The measures that span the map.", min_length=1
    )
    bins: int = param("How many steps each measure is cut into.", 2, 20)
    bar: float = param("The least score of a work that is good enough for the map.", 0, 1)
    founders: int = param("How many of the piece's own seeds the search starts from.", 1, 10_000)
    brood: int = param("How many children are tried at once. Raise it for more than 16 workers.", 1, 10_000)
    variation: float = param("How far a child's genes move, as a share of their range.", 0, 1)
    hold: Annotated[list[str], BeforeValidator(_listed)] = param("Keys to leave alone, such as rules.radius.")

    @model_validator(mode="after")
    def _map_fits(self) -> Self:
        if (cells := self.bins ** len(self.map)) > _MOST_CELLS:
            raise ValueError(
                f"the map would have {cells:,} cells, and the most is {_MOST_CELLS:,}; "
                "lower bins=, or give map= fewer measures"
            )
        return self
