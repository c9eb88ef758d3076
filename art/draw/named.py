"""Sizes and colours that are given to species by name, as in `style.width.head=0.002`."""

from collections.abc import Iterator, Mapping
from typing import Annotated

import numpy as np
from pydantic import PlainSerializer, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from ..arrays import Doubles, Floats, Integers, Ints
from ..by_species import BEFORE, OTHERS, by_species
from ..colour import from_hex
from ..params import Params
from ..recording import Recording


class _NumberWithNames(float):
    """The number for all but the species in `typed`."""

    typed: dict[str, float]


def _read(value: object, read_number: ValidatorFunctionWrapHandler) -> float:
    if isinstance(value, _NumberWithNames):
        value = value.typed
    if not isinstance(value, dict):
        return read_number(value)
    typed: dict[str, float] = {}
    for name, one in value.items():
        try:
            typed |= {} if one is None else {str(name): read_number(one)}
        except ValidationError as error:
            demand = (
                error.errors()[0]["msg"].replace("Input", "it").replace("valid ", "").split(", unable")[0]
            )
            raise ValueError(f"{OTHERS if name == BEFORE else name} cannot be {one!r}; {demand}") from None
    if (usual := typed.get(OTHERS, typed.get(BEFORE))) is None:
        raise ValueError(f"give a value for the species that are not named, as `{OTHERS}`")
    named = {name: one for name, one in typed.items() if name not in (BEFORE, OTHERS)}
    if not named:
        return usual
    number = _NumberWithNames(usual)
    number.typed = {OTHERS: usual} | named
    return number


def _written(number: float) -> float | dict[str, float]:
    return number.typed if isinstance(number, _NumberWithNames) else number


_READER = WrapValidator(_read)
PerSpecies = Annotated[float, _READER, PlainSerializer(_written)]
"""The type of a style's number that a user may also give by species. Read it with `per_species`."""


def per_species(number: float, recording: Recording, ids: Integers) -> Doubles:
    """The value of a `PerSpecies` key for each of these individuals."""
    names = recording.world.species
    table = by_species(_written(number), names, "style", [float(number)] * len(names))
    return np.array(table, float)[recording.individuals["species"][ids]]


def keys_per_species(style: type[Params]) -> list[str]:
    return [key for key, field in style.model_fields.items() if _READER in field.metadata]


def numbers_by_name(style: Params) -> Iterator[tuple[str, Mapping[str, float]]]:
    """Each key that was given by species, with what was given."""
    return ((key, value.typed) for key, value in style if isinstance(value, _NumberWithNames))


def with_named_colours(
    named: Mapping[str, str], recording: Recording, ids: Integers, colours: Floats, shade: Ints
) -> tuple[Floats, Ints]:
    """A table of colours and a row for each of `ids`, changed so that named species have their own."""
    if not named:
        return colours, shade
    names = recording.world.species
    given = by_species(dict(named), names, "palette.colours", [None] * len(names))
    added = sorted({colour for colour in given if colour})
    rows = np.array([len(colours) + added.index(colour) if colour else -1 for colour in given], np.int32)
    own = rows[recording.individuals["species"][ids]]
    return np.concatenate([colours, from_hex(added).astype(np.float32)]), np.where(own < 0, shade, own)
