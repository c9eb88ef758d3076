"""What an importer makes of a source."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BeforeValidator

from ..errors import PetriError
from ..params import Params, param
from ..sim.species import MOST_PARTICLES

LARGEST_SOURCE = 200_000_000


def _width_by_height(typed: Any) -> Any:
    return typed.lower().replace("\u00d7", "x").split("x") if isinstance(typed, str) else typed


class ImportOptions(Params):
    """What a source does not say for itself."""

    count: int | None = param("Particles of each species.", 1, MOST_PARTICLES // 20)
    colours: int | None = param("For a web seed: how many species. The page's default is 4.", 1, 7)
    world: Annotated[tuple[float, float] | None, BeforeValidator(_width_by_height)] = param(
        "WIDTHxHEIGHT. For Hunar's seeds and models it is otherwise 1600x900.", unit="pixels"
    )
    engine: Literal["early", "late", "late_bugged"] | None = param(
        "For a saved model: September 2022's physics, December's, or December's with its red-rule bug."
    )
    positive: Literal["attracts", "repels"] | None = param("For a matrix: its sign. Ours attracts.")

    def refuse_all_but(self, source: str, *used: str) -> None:
        for key, value in self:
            if value is not None and key not in used:
                raise PetriError(f"{key}= does not apply to {source}. Leave it out.")


@dataclass(frozen=True)
class Imported:
    piece: str
    """The preset with the source program's physics."""
    overrides: dict[str, Any]
    remarks: list[str] = field(default_factory=list)
    """What had to be assumed."""
    piece_remark: str | None = None
    """Said unless the user names a piece."""


def points_text(rows: NDArray[np.float64]) -> str:
    return "".join(" ".join(map(repr, row)) + "\n" for row in rows.tolist())
