"""A validated recipe with a product's settings, from overrides or from a stored file."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Generic

from .. import progress
from ..collector import collector_paused
from ..errors import PetriError
from ..export.provenance import Provenance, read_provenance
from ..params import P, Params, parse
from ..products.drafts import at_draft_size
from ..products.drawing import Drawing
from ..products.later_keys import whole_recipe
from ..recipe import SYSTEM_SECTIONS, Recipe
from .catalogue import Catalogue
from .deletions import without_deletions
from .file_names import filled_in
from .metamorphosis import with_matrices
from .overrides import Overrides
from .own_code import require_plugins
from .root_config import Config, root_config
from .settling import RUN_KEYS, settled
from .unused_keys import sets_timing, unused_keys, unused_steps


@dataclass(frozen=True)
class Plan(Generic[P]):
    recipe: Recipe
    settings: P
    fingerprint: str | None
    """For a reprint, that of the recording which it must draw."""

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.recipe, self.fingerprint)

    def with_settings(self, **changes: object) -> "Plan[P]":
        """It shares what has been drawn."""
        changed = replace(self, settings=self.settings.model_copy(update=changes))
        vars(changed)["drawing"] = self.drawing
        return changed


def settings_alone(model: type[P], overrides: Overrides) -> P:
    """For a verb that composes no work."""
    defaults = root_config()
    values = {key: defaults[key] for key in model.model_fields}
    values |= {key: value for key, value in overrides.items() if not key.startswith("~")}
    if "out" in values:
        values["out"] = filled_in(values["out"], values)
    return parse(model, values)


def config_of(overrides: Overrides, catalogue: Catalogue) -> Config:
    """The keys of a work, as they can be typed."""
    return settled(overrides, Params, catalogue, None, None)[1]


def plan(
    overrides: Overrides,
    settings: type[P],
    catalogue: Catalogue,
    source: Provenance | None = None,
    data: Overrides | None = None,
) -> Plan[P]:
    """Compose a piece, or start from `source` or the file at `recipe=`, and apply the overrides.

    `data` is set before them, and like a recipe is never searched for draws.
    """
    typed = dict(overrides)
    if (file := typed.pop("recipe", None)) is not None:
        source = Provenance(read_provenance(Path(file)).recipe, None)
    typed = without_deletions(
        typed,
        lambda trial: _checked_config(trial, settings, catalogue, source, data),
        lambda bare: settled(bare, settings, catalogue, None, None)[1],
    )
    with collector_paused():  # A piece may list thousands of events.
        recipe, config = settled(typed, settings, catalogue, source, data)
    if "${" in str(config.get("out")):
        config["out"] = filled_in(config["out"], config | whole_recipe(recipe))

    def without(key: str) -> tuple[Recipe, Config]:
        with progress.shown(False):
            return settled(
                {one: typed[one] for one in typed if one != key}, settings, catalogue, source, data
            )

    def recipe_of(seed: str) -> Recipe:
        with progress.shown(False):
            return settled(typed | {"seed": seed}, settings, catalogue, source, data)[0]

    chosen = {key: config[key] for key in settings.model_fields}
    chosen = with_matrices(chosen, recipe, typed, None if source else recipe_of)
    if "draft" in typed and "size" not in typed:
        chosen = at_draft_size(chosen)
    planned = Plan(recipe, parse(settings, chosen), None)
    if progress.is_warning():
        steps = unused_steps(recipe) if source is None or sets_timing(typed) else ()
        for message in (*unused_keys(typed, recipe, without), *steps):
            progress.warn(message)
    return planned


def _checked_config(
    typed: Overrides,
    settings: type[Params],
    catalogue: Catalogue,
    source: Provenance | None,
    data: Overrides | None,
) -> Config:
    config = settled(typed, settings, catalogue, source, data)[1]
    parse(settings, {key: config[key] for key in settings.model_fields})
    return config


def plan_reprint(
    source: Provenance, overrides: Overrides, settings: type[P], catalogue: Catalogue
) -> Plan[P]:
    """Like `plan`, but the simulation must stay as it is."""
    for key in overrides:
        if key.lstrip("~").partition(".")[0] in ("piece", "seed", "recipe", *RUN_KEYS, *SYSTEM_SECTIONS):
            raise PetriError(
                f"A reprint keeps the simulation. To change {key}: petri still recipe=FILE {key}=..."
            )
    require_plugins(source.recipe, overrides)
    return replace(plan(overrides, settings, catalogue, source), fingerprint=source.fingerprint)
