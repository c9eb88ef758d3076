"""The values of the traits that a piece declares."""

from collections.abc import Mapping, Sequence

from ...dotted_keys import MISSING, value_at
from ...recipe import Recipe
from ...traits import Trait, Traits, as_value
from ..drawing import Drawing
from ..later_keys import whole_recipe
from .measures import MEASURES, Measured, measures_of
from .names import name_of

NAME = "name"
"""As a trait's `of`, the animal's name."""


def measures_for(traits: Sequence[Trait]) -> set[str]:
    return {trait.of for trait in traits if trait.of in MEASURES}


def keys_for(traits: Sequence[Trait]) -> set[str]:
    return {trait.of for trait in traits if trait.of and trait.of not in (*MEASURES, NAME)}


def values_at(recipe: Recipe, keys: set[str]) -> dict[str, object]:
    """None for a key that the recipe lacks. A whole option, such as `palette`, is read as its name."""
    whole = whole_recipe(recipe) if keys else {}
    found = {key: value_at(whole, key) for key in keys}
    found |= dict.fromkeys(keys & {"style", "style.name"}, recipe.style_name)
    named = {key: it.get("name", it) if isinstance(it, dict) else it for key, it in found.items()}
    return {key: None if it is MISSING else it for key, it in named.items()}


def shown_traits(traits: Sequence[Trait], sources: Mapping[str, object]) -> Traits:
    """Those that have a value. `sources` holds what each is `of`."""
    held = ((trait, sources.get(trait.of) if trait.of else trait.value) for trait in traits)
    return {trait.name: trait.shown(as_value(value)) for trait, value in held if value is not None}


def declared_traits(recipe: Recipe, measured: Measured) -> Traits:
    sources = {**measured, **values_at(recipe, keys_for(recipe.traits))}
    return shown_traits(recipe.traits, sources | {NAME: name_of(recipe.piece, recipe.seed)})


def traits_in(drawing: Drawing) -> Traits:
    return declared_traits(drawing.recipe, measures_of(drawing, measures_for(drawing.recipe.traits)))
