"""The way from overrides to a validated recipe and a product's settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from ..errors import PetriError
from ..export.provenance import Provenance, read_provenance
from ..export.sheet import measured_paper
from ..params import P, parse
from ..recipe import FORMAT, LOOK_SECTIONS, SYSTEM_SECTIONS, Recipe
from ..render.style import Look
from ..seeds import Seeded
from ..sim.simulation import settle_events
from ..sim.system import system_named
from .catalogue import GROUPS, Catalogue
from .draws import check_draws, resolve
from .hydra_source import Composition, root_config
from .inputs import INPUT_KEYS, overrides_from
from .overrides import VERBATIM, Overrides, apply

_TIMING = ("steps", "warmup", "every", "events")
_LOCAL_KEYS = ("out", "overwrite", "threads")
"""Settings that a file from someone else has no say in."""
_RECIPE_KEYS = (*_TIMING, *SYSTEM_SECTIONS, *LOOK_SECTIONS)


@dataclass(frozen=True)
class Plan(Generic[P]):
    recipe: Recipe
    settings: P


def plan(
    overrides: Overrides, settings: type[P], catalogue: Catalogue, source: Provenance | None = None
) -> Plan[P]:
    """Compose a piece, or start from `source` or the file at `recipe=`, and apply the overrides."""
    values = dict(overrides)
    if (file := values.pop("recipe", None)) is not None:
        source = Provenance(read_provenance(Path(file).expanduser()).recipe, None)
    chosen = _take_group_choices(values, catalogue)
    typed_seed = parse(Seeded, {"seed": values.pop("seed")}).seed if "seed" in values else None
    if "size" in values:
        if "paper" in chosen or values.get("paper"):
            raise PetriError(
                "size= and paper= both set the size. Give one; with paper=, dpi= sets the pixels."
            )
        values["paper"] = None

    draft = (
        _from_recipe(source, chosen, typed_seed, catalogue)
        if source
        else _from_piece(chosen, typed_seed, catalogue)
    )
    config = draft.config
    typed_inputs = {key: values.pop(key) for key in INPUT_KEYS if key in values}
    inputs = {
        key: config[key] for key in INPUT_KEYS if key in config and not source and key not in typed_inputs
    }
    system = system_named(_section(config, "system").get("name"))
    unused = {*SYSTEM_SECTIONS} - {*system.model_fields}
    for group in unused & {*chosen}:
        raise PetriError(f"The system {config['system']['name']} has no {group}. Leave out {group}=.")
    config = {
        key: value for key, value in config.items() if key in (*_RECIPE_KEYS, *settings.model_fields, "vary")
    }
    config = {key: value for key, value in config.items() if key not in unused} | {
        "piece": None,
        "seed": None,
        "recipe": None,
        **dict.fromkeys(INPUT_KEYS),
    }

    verbatim = {key: values.pop(key) for key in VERBATIM if key in values and key in config}
    check_draws(values, "The command line")
    if source:  # A recipe is data: only what was typed may hold draws.
        values, drawn = resolve(values, draft.seed)
    for key, value in values.items():
        apply(config, key, value)
    if not source:
        config, drawn = resolve(config, draft.seed)
    config |= verbatim
    for name, given in (resolve(inputs, draft.seed)[0] | typed_inputs).items():
        for key, value in overrides_from(name, given, config).items():
            apply(config, key, value)

    kept = {key: value for key, value in draft.choices.items() if not _touched(key, [*values, *chosen])}
    sections = {key: config[key] for key in system.model_fields}
    data = {key: config[key] for key in (*_TIMING, *LOOK_SECTIONS)} | {"format": FORMAT, "piece": draft.piece}
    settled = system.settle(sections, draft.seed)
    data |= {"seed": draft.seed, "choices": kept | drawn, **settled.plain()}
    data["events"] = settle_events(config["events"], settled)
    look = Look.of({key: _section(config, key) for key in LOOK_SECTIONS})
    recipe = parse(Recipe, data | look.plain())
    return Plan(recipe, parse(settings, {key: config[key] for key in settings.model_fields}))


def plan_reprint(
    source: Provenance, overrides: Overrides, settings: type[P], catalogue: Catalogue
) -> Plan[P]:
    """Like `plan`, but the simulation must stay as it is."""
    for key in overrides:
        if key.partition(".")[0] in ("piece", "seed", "recipe", *_TIMING, *SYSTEM_SECTIONS):
            raise PetriError(
                f"A reprint keeps the simulation. To change {key}: petri still recipe=FILE {key}=..."
            )
    return plan(overrides, settings, catalogue, source)


@dataclass(frozen=True)
class _Draft:
    piece: str
    seed: str
    config: dict[str, Any]
    choices: dict[str, Any]


def _touched(key: str, typed: list[str]) -> bool:
    return any(f"{key}.".startswith(f"{other}.") for other in typed)


def _section(config: dict[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(config.get(key), dict):
        raise PetriError(f"{key} must hold keys and values, not {config.get(key)!r}.")
    return config[key]


def _take_group_choices(values: Overrides, catalogue: Catalogue) -> dict[str, str]:
    chosen = {}
    for group in GROUPS:
        for key in (group, f"{group}.name"):
            if isinstance(values.get(key), str | Path) and not (
                group == "paper" and measured_paper(values[key])
            ):
                chosen[group] = catalogue.choose(group, str(values.pop(key)))
    return chosen


def _from_piece(chosen: dict[str, str], typed_seed: str | None, catalogue: Catalogue) -> _Draft:
    composition = Composition(catalogue, chosen, typed_seed or root_config()["seed"])
    config, used = composition.run()
    seed = typed_seed or parse(Seeded, {"seed": config["seed"]}).seed
    if seed != composition.seed:  # The piece names its own seed, which decides its options too.
        return _from_piece(chosen, seed, catalogue)
    for group in ("system", "rules", "start", "style"):
        _drop_foreign_keys(config, group, used[group], catalogue)
    return _Draft(str(used["piece"]), seed, config, composition.drawn)


def _from_recipe(
    source: Provenance, chosen: dict[str, str], typed_seed: str | None, catalogue: Catalogue
) -> _Draft:
    recipe = source.recipe
    if "piece" in chosen:
        raise PetriError("A recipe already says what to make. Leave out piece=.")
    seed = typed_seed or recipe.seed
    output = {key: value for key, value in source.output.items() if key not in _LOCAL_KEYS}
    config = root_config() | output | recipe.plain()
    for group, name in chosen.items():
        option = resolve({group: _option_alone(group, name, catalogue)}, seed)[0][group]
        if isinstance(config.get(group), dict):
            own = catalogue.read(group, name)
            option |= {
                key: value
                for key, value in config[group].items()
                if key in option and key not in (*own, "name")
            }
        config[group] = option
    return _Draft(recipe.piece, seed, config, recipe.choices)


def _option_alone(group: str, name: str, catalogue: Catalogue) -> Any:
    """An option with those it builds on, apart from any piece."""
    return Composition(catalogue, {group: name, "piece": "_bare"}, "").run()[0][group]


def _drop_foreign_keys(config: dict[str, Any], group: str, used: str | None, catalogue: Catalogue) -> None:
    """A piece's settings for another option of the group, such as glow's bloom, do not apply to this one."""
    if used and isinstance(config[group], dict):
        for key in {*config[group]} - catalogue.keys(group, used):
            if any(key in catalogue.keys(group, other) for other in catalogue.built_in[group]):
                del config[group][key]
