"""A trait as a recipe holds it: what collectors read, and where its value comes from."""

import bisect
import itertools
import json
import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from .params import Params

Value = str | int | float
Traits = dict[str, Value]
MOST_TRAITS = 24


def as_value(held: object) -> Value:
    """Text that is plainly a number becomes one, since YAML's values are read as text. 007 stays."""
    if isinstance(held, str):
        return json.loads(held) if re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d{1,17})?", held) else held
    if isinstance(held, int | float) and not isinstance(held, bool):
        return held
    return json.dumps(held, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


Label = Annotated[str, Field(min_length=1, max_length=60, coerce_numbers_to_str=True)]


class Trait(Params):
    name: Label
    value: Annotated[Value, BeforeValidator(as_value)] | None = Field(
        default=None, exclude_if=lambda it: it is None
    )
    """What was drawn or written."""
    of: str | None = Field(default=None, exclude_if=lambda it: it is None)
    """In its place, a measure or a key of the recipe. A key is read anew, so it stays true in a new look."""
    bands: list[Label] = Field(default_factory=list, exclude_if=lambda it: not it)
    cuts: list[float] = Field(default_factory=list, exclude_if=lambda it: not it)
    """Where each band but the first begins."""

    @model_validator(mode="after")
    def _bands_fit(self) -> Self:
        rising = all(low < high for low, high in itertools.pairwise(self.cuts))
        if not rising or len(self.cuts) != max(len(self.bands) - 1, 0):
            raise ValueError(
                "bands are names with a rising number between each two: [Few, 8, Some, 14, Many]"
            )
        return self

    def written(self) -> object:
        """As a piece would have it."""
        if not (self.of or self.bands):
            return self.value
        bands = [it for pair in zip(self.bands, self.cuts, strict=False) for it in pair] + self.bands[-1:]
        return {"of": self.of or self.value} | ({"bands": bands} if bands else {})

    def shown(self, value: Value) -> Value:
        if not self.bands or isinstance(value, str):
            return value
        return self.bands[bisect.bisect(self.cuts, value)]
