"""The way from overrides to a validated recipe and a product's settings."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic

from .. import progress
from ..draw.look import Look, with_layer_keys
from ..errors import PetriError
from ..export.provenance import Provenance, read_provenance
from ..export.sheet import measured_paper
from ..params import P, Params, parse
from ..products.drafts import at_draft_size
from ..products.drawing import Drawing
from ..products.later_keys import whole_recipe, whole_settings
from ..recipe import FORMAT, LOOK_SECTIONS, SYSTEM_SECTIONS, TIMING, Recipe
from ..seeds import Seeded
from ..sim.simulation import settle_events
from ..sim.system import system_for
from .catalogue import GROUPS, Catalogue
from .composition import Composition
from .deletions import without_deletions
from .draws import check_draws, inside_a_draw, resolve
from .file_names import filled_in
from .inputs import INPUT_KEYS, overrides_from
from .layers import PIECE_LAYERS, Resolved, lay_out, note_ground, take_layer_keys
from .look_names import check_names
from .metamorphosis import with_matrices
from .overrides import VERBATIM, Overrides, apply
from .own_code import require_plugins, with_todays_plugins
from .root_config import LOCAL_KEYS, root_config
from .traits import gather_typed, ready_to_draw, settle_traits
from .unused_keys import sets_timing, unused_keys, unused_steps

_RUN_KEYS = (*TIMING, "events")
_RECIPE_KEYS = (*_RUN_KEYS, *SYSTEM_SECTIONS, *LOOK_SECTIONS)


@dataclass(frozen=True)
class Plan(Generic[P]):
    recipe: Recipe
    settings: P
    fingerprint: str | None
    """For a reprint, that of the recording which it must draw."""

    @cached_property
    def drawing(self) -> Drawing:
        return Drawing(self.recipe, self.fingerprint)

    def with_settings(self, **changes: Any) -> "Plan[P]":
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


def config_of(overrides: Overrides, catalogue: Catalogue) -> dict[str, Any]:
    """The keys of a work, as they can be typed."""
    return _composed(overrides, Params, catalogue, None, None)[1]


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
        lambda bare: _composed(bare, settings, catalogue, None, None)[1],
    )
    recipe, config = _composed(typed, settings, catalogue, source, data)
    if "${" in str(config.get("out")):
        config["out"] = filled_in(config["out"], config | whole_recipe(recipe))

    def without(key: str) -> tuple[Recipe, dict[str, Any]]:
        with progress.shown(False):
            return _composed(
                {one: typed[one] for one in typed if one != key}, settings, catalogue, source, data
            )

    def recipe_of(seed: str) -> Recipe:
        with progress.shown(False):
            return _composed(typed | {"seed": seed}, settings, catalogue, source, data)[0]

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
) -> dict[str, Any]:
    config = _composed(typed, settings, catalogue, source, data)[1]
    parse(settings, {key: config[key] for key in settings.model_fields})
    return config


def _composed(
    typed: Overrides,
    settings: type[Params],
    catalogue: Catalogue,
    source: Provenance | None,
    data: Overrides | None,
) -> tuple[Recipe, dict[str, Any]]:
    """The recipe, and the config that it was settled from."""
    values = dict(typed)
    gather_typed(values)
    chosen = _take_group_choices(values, catalogue)
    seed = parse(Seeded, {"seed": values.pop("seed")}).seed if "seed" in values else None
    if seed and re.fullmatch(r"\d+(\.\.\d+|(,\d+)+)", seed):
        progress.note(f"{seed} is taken as one seed. For several works: petri edition seeds={seed}")
    if "size" in values:
        if "paper" in chosen or values.get("paper"):
            raise PetriError("size= and paper= both set the size. Give one; with paper=, dpi= sets it.")
        values["paper"] = None
    if source:
        source = with_todays_plugins(source)
        source = replace(source, output=whole_settings(settings, source.output))
        draft = _from_recipe(source, chosen, seed, catalogue)
    else:
        varied = {key: value for key, value in values.items() if key.startswith("vary.")}
        draft = _from_piece(chosen, varied, seed, catalogue)

    system = system_for(_section(draft.config, "system"))
    unused = {*SYSTEM_SECTIONS} - {*system.model_fields}
    for group in unused & {*chosen}:
        raise PetriError(f"The system {draft.config['system']['name']} has no {group}. Leave out {group}=.")
    allowed = {
        *_RECIPE_KEYS,
        *settings.model_fields,
        "vary",
        "traits",
        *(() if source else INPUT_KEYS),
    } - unused
    config = _allowed(draft, allowed)
    about_layers = take_layer_keys(values, config)
    config, drawn = _overridden(config, values, data or {}, draft.seed, is_recipe=source is not None)
    choices = {key: value for key, value in draft.choices.items() if not _touched(key, [*values, *chosen])}
    choices |= {key: value for key, value in drawn.items() if not _touched(key, ["traits"])}

    def style_alone(name: str) -> Resolved:
        option = chosen | {"style": catalogue.choose("style", name)}
        if source:
            held = _from_recipe(source, {}, seed, catalogue).config["style"]
            same = [one for one in (held if isinstance(held, list) else [held]) if one.get("name") == name]
            return Resolved(
                same[0] if same else _from_recipe(source, option, seed, catalogue).config["style"], {}
            )
        alone = _allowed(_from_piece(option, varied, draft.seed, catalogue), allowed - {*INPUT_KEYS})
        plain = {key: value for key, value in values.items() if key not in INPUT_KEYS}
        alone, made = _overridden(alone, plain, {}, draft.seed, is_recipe=False)
        return Resolved(alone["style"], {key[6:]: it for key, it in made.items() if key.startswith("style.")})

    if about_layers is not None:
        choices = lay_out(config, choices, about_layers, draft.seed, style_alone)
    settled = system.settle({key: config[key] for key in system.model_fields}, draft.seed)
    recipe = {key: config[key] for key in _RUN_KEYS} | settled.stored()
    look = Look.of({key: config[key] if key == "style" else _section(config, key) for key in LOOK_SECTIONS})
    note_ground(look, values | (about_layers or {}))
    recipe |= look.stored()
    recipe |= {"format": FORMAT, "piece": draft.piece, "seed": draft.seed, "choices": choices}
    recipe["traits"] = settle_traits(config["traits"])
    recipe["events"] = settle_events(config["events"], settled)
    look.check_cost()
    check_names(look, settled, draft.seed)
    return parse(Recipe, recipe), config


def _allowed(draft: "_Draft", allowed: set[str]) -> dict[str, Any]:
    """The draft's config, with just the keys that may be set."""
    config = dict.fromkeys(("piece", "seed", "recipe", *INPUT_KEYS))  # So that a misspelling is recognised.
    config |= {key: value for key, value in draft.config.items() if key in allowed and key != "seed"}
    config["traits"] = ready_to_draw(config.get("traits"))
    if isinstance(config["style"], dict):
        config["style"] = with_layer_keys(config["style"])
    return (
        config
        if draft.config.get(PIECE_LAYERS) is None
        else config | {PIECE_LAYERS: draft.config[PIECE_LAYERS]}
    )


def _overridden(
    config: dict[str, Any], typed: Overrides, data: Overrides, seed: str, is_recipe: bool
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The config with everything set and drawn, and what was drawn."""
    verbatim = {key: value for key, value in typed.items() if key in VERBATIM and key in config}
    values = {key: value for key, value in typed.items() if key not in verbatim}
    check_draws(values, "The command line")
    drawn: dict[str, Any] = {}
    if not is_recipe:
        if not data:  # Set first, a typed value is followed by whatever refers to it.
            for key in list(values):
                # Part of a drawn value waits for the draw. Under `vary`, that would be too late to matter.
                if key.startswith("vary.") or not inside_a_draw(config, key):
                    apply(config, key, values.pop(key))
        config, drawn = resolve(config, seed)
    values, drawn_as_typed = resolve(values, seed)
    for key, value in (*data.items(), *values.items()):
        apply(config, key, value)
    config |= verbatim
    given: dict[str, Any] = {}
    for name in sorted(INPUT_KEYS, key=typed.__contains__):  # What is typed comes last, and prevails.
        if config[name] is not None:
            given |= overrides_from(name, config[name], config)
    for key, value in given.items():
        if key not in typed:
            apply(config, key, value)
    untouched = {key: value for key, value in drawn.items() if not _touched(key, [*data, *values])}
    return config, untouched | drawn_as_typed


def undrawn(overrides: Overrides, seed: str, catalogue: Catalogue) -> tuple[dict[str, Any], Composition]:
    """A piece's config with its draws still to be made, and the composition that chose its options."""
    values = dict(overrides)
    gather_typed(values)
    chosen = _with_a_piece_for_the_system(_take_group_choices(values, catalogue), catalogue)
    varied = {key: value for key, value in values.items() if key.startswith("vary.")}
    draft = _from_piece(chosen, varied, seed, catalogue)
    config = _allowed(draft, {*draft.config})
    for key, value in values.items():
        apply(config, key, value)
    return config, Composition(catalogue, chosen, seed, varied)


def read_work(path: Path) -> Provenance:
    """Like `read_provenance`, but a bare recipe is validated, which turns its YAML's text into numbers."""
    found = read_provenance(path)
    return found if found.fingerprint else replace(found, recipe=plan({}, Params, Catalogue(), found).recipe)


def plan_reprint(
    source: Provenance, overrides: Overrides, settings: type[P], catalogue: Catalogue
) -> Plan[P]:
    """Like `plan`, but the simulation must stay as it is."""
    for key in overrides:
        if key.lstrip("~").partition(".")[0] in ("piece", "seed", "recipe", *_RUN_KEYS, *SYSTEM_SECTIONS):
            raise PetriError(
                f"A reprint keeps the simulation. To change {key}: petri still recipe=FILE {key}=..."
            )
    require_plugins(source.recipe, overrides)
    return replace(plan(overrides, settings, catalogue, source), fingerprint=source.fingerprint)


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
        mend = " For a colour, a paper or a picture, give background=." if key == "ground" else ""
        raise PetriError(f"{key} must hold keys and values, not {config.get(key)!r}.{mend}")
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


def _from_piece(
    chosen: dict[str, str], varied: Overrides, typed_seed: str | None, catalogue: Catalogue
) -> _Draft:
    chosen = _with_a_piece_for_the_system(chosen, catalogue)
    composition = Composition(catalogue, chosen, typed_seed or root_config()["seed"], varied)
    config, used, drawn = composition.run()
    seed = typed_seed or parse(Seeded, {"seed": config["seed"]}).seed
    if seed != composition.seed:  # The piece names its own seed, which decides its options too.
        return _from_piece(chosen, varied, seed, catalogue)
    for group in ("system", "rules", "start", "style"):
        _drop_foreign_keys(config, group, used[group], catalogue)
    return _Draft(str(used["piece"]), seed, config, drawn)


def _with_a_piece_for_the_system(chosen: dict[str, str], catalogue: Catalogue) -> dict[str, str]:
    """The default piece is of particles. Another system starts from the piece `_NAME`, or from none."""
    if "piece" in chosen or "system" not in chosen:
        return chosen
    system = _option_alone("system", chosen["system"], catalogue).get("name")
    if system == "particle_life":
        return chosen
    return chosen | {"piece": f"_{system}" if f"_{system}" in catalogue.options["piece"] else "_bare"}


def _from_recipe(
    source: Provenance, chosen: dict[str, str], typed_seed: str | None, catalogue: Catalogue
) -> _Draft:
    recipe = source.recipe
    if "piece" in chosen:
        raise PetriError("A recipe already says what to make. Leave out piece=.")
    seed = typed_seed or recipe.seed
    output = {key: value for key, value in source.output.items() if key not in (*LOCAL_KEYS, *INPUT_KEYS)}
    config = root_config() | output | whole_recipe(recipe)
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
    return Composition(catalogue, {group: name, "piece": "_bare"}, "").run().config[group]


def _drop_foreign_keys(config: dict[str, Any], group: str, used: str | None, catalogue: Catalogue) -> None:
    """A piece's settings for another option of the group, such as glow's bloom, do not apply to this one."""
    if used and isinstance(config[group], dict):
        for key in {*config[group]} - {*catalogue.merged(group, used)}:
            if any(key in catalogue.merged(group, other) for other in catalogue.declared(group)):
                del config[group][key]
