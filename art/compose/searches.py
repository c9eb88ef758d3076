"""From the arguments of a search to the recipes that it starts from."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .. import progress
from ..errors import PetriError
from ..export.provenance import Provenance, read_provenance
from ..params import parse
from ..products.batch.job import Order
from ..products.batch.work_format import settings_model
from ..products.picks import holds_picks, read_picks
from ..products.search.run import Search
from ..products.search.settings import SearchSettings
from ..products.seed_lists import derived_seeds
from ..recipe import Recipe
from ..seeds import Seeded
from .batches import Composer, take_settings
from .catalogue import Catalogue
from .overrides import Overrides, read_overrides
from .plan import plan
from .root_config import root_config


def plan_search(arguments: Iterable[str], catalogue: Catalogue, keys: Overrides | None = None) -> Search:
    settings, words, keys = take_settings(SearchSettings, arguments, keys or {})
    overrides = read_overrides(words) | keys
    seed = parse(Seeded, {"seed": overrides.pop("seed", root_config()["seed"])}).seed
    if "recipe" in overrides:
        raise PetriError("To search around a recipe, give it as like=FILE.")
    with progress.collected() as notes:
        sources = _sources(settings, overrides, seed, catalogue)
        # The rest of the overrides are already in the recipes.
        fields = settings_model(settings.format).model_fields
        own = {key: value for key, value in overrides.items() if key.partition(".")[0] in fields}
        composer = Composer(own, settings, catalogue)
        composer(Order("", "", None, source=Provenance(sources[0], None)))  # A bad size shows at once.
    for note in dict.fromkeys(notes):
        progress.warn(note)
    return Search(sources, seed, settings.mapping(sources), composer)


def _sources(settings: SearchSettings, overrides: Overrides, seed: str, catalogue: Catalogue) -> list[Recipe]:
    model = settings_model(settings.format)
    if settings.like:
        return [plan(overrides, model, catalogue, source).recipe for source in _favourites(settings.like)]
    # Those beyond the founders are not tried, but they show the piece's ranges and all its options.
    seeds = derived_seeds(seed, settings.founders + min(2 * settings.founders, 64), "founder")
    return [plan(overrides | {"seed": one}, model, catalogue).recipe for one in seeds]


def _favourites(like: Any) -> list[Provenance]:
    if isinstance(like, str | Path):
        whole = Path(like).expanduser().exists()
        like = [like] if whole else [name.strip() for name in str(like).strip("[]").split(",")]
    found = []
    for path in (Path(name).expanduser() for name in like):
        found += read_picks(path) if holds_picks(path) else [read_provenance(path)]
    return [Provenance(source.recipe, None) for source in found]
