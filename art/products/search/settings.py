"""The keys of a search."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, model_validator

from ...errors import PetriError
from ...params import param
from ...recipe import Recipe
from ..batch.settings import BatchSettings
from ..curation.anatomy import ANATOMY, has_anatomy, is_portrait

Measure = Literal[
    "organisms",
    "motion",
    "structure",
    "persistence",
    "symmetry",
    "coverage",
    "survival",
    "organs",
    "shape",
    "size",
    "speed",
    "liveliness",
]
_MOST_CELLS = 4_000_000


def _listed(typed: Any) -> Any:
    names = [name.strip() for name in typed.split(",")] if isinstance(typed, str) else typed
    return list(dict.fromkeys(map(str, names))) if isinstance(names, list) else names


class SearchSettings(BatchSettings):
    like: Any = param("Favourites to breed from: outputs, recipes or picks, separated by commas.")
    budget: int = param("How many simulations to try.", 1, 1_000_000)
    map: Annotated[list[Measure], BeforeValidator(_listed)] = param(
        "The measures that span the map; unless told, those that suit the piece."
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

    def mapping(self, sources: Sequence[Recipe]) -> Self:
        """With a map that suits these works, if none was asked for."""
        if (asked := [name for name in self.map if name in ANATOMY]) and not all(map(has_anatomy, sources)):
            raise PetriError(
                f"map={asked[0]} measures an animal of particle life, and this system grows none. "
                f"Choose among {', '.join(name for name in get_args(Measure) if name not in ANATOMY)}."
            )
        suited = ["organisms", "motion", "structure", "persistence", "symmetry"]
        if all(map(is_portrait, sources)):
            radial = all(
                source.start["fold"] not in (1, 2) for source in sources
            )  # They are round, and stay put.
            suited = (
                ["organs", "size", "liveliness"] if radial else ["organs", "shape", "speed", "liveliness"]
            )
        return self.model_copy(update={"map": self.map or suited})
