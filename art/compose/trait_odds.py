"""How a piece's traits fall over many seeds, without simulating any."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .. import progress
from ..errors import PetriError
from ..params import Params
from ..products.batch.settings import MOST_WORKS
from ..products.curation.declared import NAME, declared_traits, keys_for, shown_traits, values_at
from ..products.curation.measures import MEASURES
from ..products.curation.traits import histograms
from ..products.seed_lists import derived_seeds, read_seeds
from ..recipe import Recipe
from ..traits import Trait, Traits
from .catalogue import GROUPS, Catalogue
from .overrides import Overrides
from .plan import plan
from .resolving import resolve_each
from .root_config import root_config
from .settling import undrawn
from .traits import settle_traits

_USUAL_COUNT = 1000
_BAR = 30


@dataclass(frozen=True)
class TraitOdds:
    seeds: int
    counts: dict[str, dict[str, int]]
    """By trait, how many seeds have each value."""
    measured: list[str]
    """The traits that only a simulation can tell."""

    def __str__(self) -> str:
        width = max((len(label) for counts in self.counts.values() for label in counts), default=0)
        lines = [f"Over {self.seeds:,} seeds:"]
        for name, counts in self.counts.items():
            lines += ["", name]
            for label, count in counts.items():
                bar = "\u2588" * -(-_BAR * count // self.seeds)
                lines.append(f"  {label:<{width}} {count:>6,} {count / self.seeds:>6.1%}  {bar}".rstrip())
        if self.measured:
            lines += ["", f"Measured, so known only from an edition: {', '.join(self.measured)}."]
        return "\n".join(lines)


def odds_of_traits(overrides: Overrides, catalogue: Catalogue) -> TraitOdds:
    overrides = dict(overrides)
    seeds = _take_seeds(overrides)
    first = plan(overrides | {"seed": seeds[0]}, Params, catalogue).recipe
    if not first.traits:
        progress.note("The piece declares no traits:, so these are the options that its seeds choose.")
        chosen = [group for group in GROUPS if group in first.choices]
        overrides["traits"] = {group: {"of": group} for group in chosen or ["style", "palette"]}
        first = plan(overrides | {"seed": seeds[0]}, Params, catalogue).recipe
    drawn = [trait for trait in first.traits if trait.of not in (*MEASURES, NAME)]
    works = _from_draws(first, drawn, overrides, seeds, catalogue) or [
        declared_traits(_quiet_recipe(overrides | {"seed": seed}, catalogue), {})
        for seed in progress.track(seeds, "composing", len(seeds))
    ]
    counts = {}
    for name, found in histograms(
        [{one.name: it[one.name] for one in drawn if one.name in it} for it in works]
    ).items():
        sizes = Counter(found.places)
        bars = range(len(found.labels)) if found.ordered else [bar for bar, _ in sizes.most_common()]
        counts[name] = {found.labels[bar] if bar >= 0 else "(none)": sizes[bar] for bar in bars}
    return TraitOdds(len(seeds), counts, [trait.name for trait in first.traits if trait.of in MEASURES])


def _take_seeds(overrides: Overrides) -> list[str]:
    seeds, master, count = (overrides.pop(key, None) for key in ("seeds", "master", "count"))
    if "seed" in overrides or (seeds is not None and (master or count)):
        raise PetriError(
            "Say which seeds to count as for an edition: seeds=1..1000, or master=TEXT count=1000."
        )
    if master is None and count is None:
        return list(dict.fromkeys(read_seeds(f"1..{_USUAL_COUNT}" if seeds is None else seeds, "seeds")))
    if not str(count or _USUAL_COUNT).isdecimal() or not 0 < int(count or _USUAL_COUNT) <= MOST_WORKS:
        raise PetriError(f"count cannot be {count!r}: it is a whole number from 1 to {MOST_WORKS:,}.")
    return derived_seeds(str(root_config()["seed"] if master is None else master), int(count or _USUAL_COUNT))


def _quiet_recipe(overrides: Overrides, catalogue: Catalogue) -> Recipe:
    with progress.shown(False):
        return plan(overrides, Params, catalogue).recipe


def _names_an_option(key: str, overrides: Overrides) -> bool:
    return key in GROUPS and isinstance(overrides.get(key), str) and "${" not in overrides[key]


def _from_draws(
    first: Recipe, traits: Sequence[Trait], overrides: Overrides, seeds: Sequence[str], catalogue: Catalogue
) -> list[Traits] | None:
    """Ten times quicker than composing. None unless each key is plainly drawn by the piece itself."""
    keys = keys_for(traits)
    groups = {key: group for key in keys if (group := key.removesuffix(".name")) in GROUPS}
    fixed = {key for key, group in groups.items() if group not in first.choices}
    # What lies in a drawn option differs from one option to the next, but all palettes have the same keys.
    within = {key.partition(".")[0] for key in keys - {*groups}} - {"palette"}
    plain = keys - {*groups} <= {*first.choices} and not within & {*first.choices} & {*GROUPS}
    typed = [key for key in overrides if key.partition(".")[0] not in ("piece", "vary", "traits")]
    if not plain or len(first.styles) > 1 or not all(_names_an_option(key, overrides) for key in typed):
        return None
    config, composition = undrawn(overrides, seeds[0], catalogue)
    config["traits"] = {trait.name: config["traits"][trait.name] for trait in traits}
    options = {key: composition.options_drawn(groups[key], seeds) for key in groups.keys() - fixed}
    works = []
    for index, found in enumerate(resolve_each(config, seeds, ["traits", *keys - {*groups}])):
        found |= values_at(first, fixed) | {key: names[index] for key, names in options.items()}
        works.append(shown_traits(settle_traits(found["traits"]), found))
    return works
