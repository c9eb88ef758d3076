"""A piece's `traits:`, from what is written to what a recipe holds."""

import re
from collections.abc import Sequence

from ..errors import PetriError, suggest
from ..params import parse
from ..products.curation.declared import NAME
from ..products.curation.measures import MEASURES, WORDED
from ..recipe import Recipe
from ..traits import MOST_TRAITS, Trait, as_value
from .overrides import Overrides

_KEYS = Recipe.model_fields.keys() - {"format", "choices", "traits"}
_EXAMPLE = "traits: {Mood: '${vary.mood}', Organs: {of: organs, bands: [Few, 12, Many]}}"


def ready_to_draw(written: object) -> dict[str, object]:
    """With each reference to a key of the recipe as an `of`, which no draw touches. A recipe's are a list."""
    if isinstance(written, list) and all(isinstance(one, dict) and "name" in one for one in written):
        return {one["name"]: Trait(**one).written() for one in written}
    if not isinstance(written, dict | None):
        raise PetriError(f"traits must hold names and values, like {_EXAMPLE}")
    ready: dict[str, object] = {}
    for name, trait in (written or {}).items():
        if isinstance(trait, dict) and (key := _key_in(trait.get("of"))):
            trait = trait | {"of": key}
        ready[str(name)] = {"of": key} if (key := _key_in(trait)) else trait
    return ready


def gather_typed(typed: Overrides) -> None:
    """Bring each `traits.NAME=` into one `traits=`, where a name may be new."""
    for key in [key for key in typed if re.fullmatch(r"traits\.[^.]+", key)]:
        typed["traits"] = ready_to_draw(typed.get("traits")) | {key.removeprefix("traits."): typed.pop(key)}
    if typed.get("traits") is not None:
        typed["traits"] = ready_to_draw(typed["traits"])


def settle_traits(drawn: dict[str, object] | None) -> Sequence[Trait]:
    traits = [_trait(name, written) for name, written in (drawn or {}).items() if written is not None]
    if len(traits) > MOST_TRAITS:
        raise PetriError(f"The piece has {len(traits):,} traits, and the most is {MOST_TRAITS}.")
    return traits


def _key_in(written: object) -> str | None:
    found = re.fullmatch(r"\$\{\s*((\w+)[\w.]*)\s*\}", str(written))
    return found[1] if found and found[2] in _KEYS else None


def _trait(name: str, written: object) -> Trait:
    where = f"traits.{name}"
    if not isinstance(written, dict | list):
        return parse(Trait, {"name": name, "value": written}, where)
    bands = written.get("bands") or [] if isinstance(written, dict) else None
    if not (isinstance(written, dict) and isinstance(bands, list) and {*written} - {"bands"} == {"of"}):
        raise PetriError(f"{where} must be one value, or have `of` and perhaps `bands`, like {_EXAMPLE}")
    of = as_value(written["of"])
    if isinstance(of, str) and of not in (*MEASURES, NAME) and of.partition(".")[0] not in _KEYS:
        raise PetriError(f"{where}: there is no measure {of!r}. {suggest(of, (*MEASURES, NAME))}")
    if bands and of in (*WORDED, NAME):
        raise PetriError(f"{where}: {of} is not a number, so it has no bands. Leave them out.")
    cuts = bands[1::2]
    if not all(re.fullmatch(r"[-+\d.e]+", str(cut)) for cut in cuts):
        cuts = [0, 0]  # The model then says how bands are written.
    source = "of" if isinstance(of, str) else "value"
    return parse(Trait, {"name": name, source: of, "bands": bands[::2], "cuts": cuts}, where)
