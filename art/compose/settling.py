"""From a basis to a recipe: overrides are applied, draws are made, and the result is validated."""

import re
from dataclasses import replace

from .. import progress
from ..draw.look import Look, with_layer_keys
from ..errors import PetriError
from ..export.provenance import Provenance
from ..params import Params, parse
from ..products.later_keys import whole_settings
from ..recipe import FORMAT, LOOK_SECTIONS, SYSTEM_SECTIONS, TIMING, Recipe
from ..seeds import Seeded
from ..sim.simulation import settle_events
from ..sim.system import system_for
from .basis import Basis, from_piece, from_recipe, take_group_choices, with_a_piece_for_the_system
from .catalogue import Catalogue
from .composition import Composition
from .draws import check_draws
from .inputs import INPUT_KEYS, overrides_from
from .layers import PIECE_LAYERS, Resolved, lay_out, note_ground, take_layer_keys
from .look_names import check_names
from .overrides import VERBATIM, Overrides, apply
from .own_code import with_todays_plugins
from .references import inside_a_draw
from .resolving import resolve
from .root_config import Config
from .traits import gather_typed, ready_to_draw, settle_traits

RUN_KEYS = (*TIMING, "events")
_RECIPE_KEYS = (*RUN_KEYS, *SYSTEM_SECTIONS, *LOOK_SECTIONS)


def settled(
    typed: Overrides,
    settings: type[Params],
    catalogue: Catalogue,
    source: Provenance | None,
    data: Overrides | None,
) -> tuple[Recipe, Config]:
    """The recipe, and the config that it was made from."""
    values = dict(typed)
    gather_typed(values)
    chosen = take_group_choices(values, catalogue)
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
        basis = from_recipe(source, chosen, seed, catalogue)
    else:
        varied = {key: value for key, value in values.items() if key.startswith("vary.")}
        basis = from_piece(chosen, varied, seed, catalogue)

    system = system_for(_section(basis.config, "system"))
    unused = {*SYSTEM_SECTIONS} - {*system.model_fields}
    for group in unused & {*chosen}:
        raise PetriError(f"The system {basis.config['system']['name']} has no {group}. Leave out {group}=.")
    allowed = {
        *_RECIPE_KEYS,
        *settings.model_fields,
        "vary",
        "traits",
        *(() if source else INPUT_KEYS),
    } - unused
    config = _allowed(basis, allowed)
    about_layers = take_layer_keys(values, config)
    config, drawn = _overridden(config, values, data or {}, basis.seed, is_recipe=source is not None)
    choices = {key: value for key, value in basis.choices.items() if not _touched(key, [*values, *chosen])}
    choices |= {key: value for key, value in drawn.items() if not _touched(key, ["traits"])}

    def style_alone(name: str) -> Resolved:
        option = chosen | {"style": catalogue.choose("style", name)}
        if source:
            held = from_recipe(source, {}, seed, catalogue).config["style"]
            same = [one for one in (held if isinstance(held, list) else [held]) if one.get("name") == name]
            return Resolved(
                same[0] if same else from_recipe(source, option, seed, catalogue).config["style"], {}
            )
        alone = _allowed(from_piece(option, varied, basis.seed, catalogue), allowed - {*INPUT_KEYS})
        plain = {key: value for key, value in values.items() if key not in INPUT_KEYS}
        alone, made = _overridden(alone, plain, {}, basis.seed, is_recipe=False)
        return Resolved(alone["style"], {key[6:]: it for key, it in made.items() if key.startswith("style.")})

    if about_layers is not None:
        choices = lay_out(config, choices, about_layers, basis.seed, style_alone)
    world = system.settle({key: config[key] for key in system.model_fields}, basis.seed)
    recipe = {key: config[key] for key in RUN_KEYS} | world.stored()
    look = Look.of({key: config[key] if key == "style" else _section(config, key) for key in LOOK_SECTIONS})
    note_ground(look, values | (about_layers or {}))
    recipe |= look.stored()
    recipe |= {"format": FORMAT, "piece": basis.piece, "seed": basis.seed, "choices": choices}
    recipe["traits"] = settle_traits(config["traits"])
    recipe["events"] = settle_events(config["events"], world)
    look.check_cost()
    check_names(look, world, basis.seed)
    return parse(Recipe, recipe), config


def undrawn(overrides: Overrides, seed: str, catalogue: Catalogue) -> tuple[Config, Composition]:
    """A piece's config with its draws still to be made, and the composition that chose its options."""
    values = dict(overrides)
    gather_typed(values)
    chosen = with_a_piece_for_the_system(take_group_choices(values, catalogue), catalogue)
    varied = {key: value for key, value in values.items() if key.startswith("vary.")}
    basis = from_piece(chosen, varied, seed, catalogue)
    config = _allowed(basis, {*basis.config})
    for key, value in values.items():
        apply(config, key, value)
    return config, Composition(catalogue, chosen, seed, varied)


def _allowed(basis: Basis, allowed: set[str]) -> Config:
    """The basis's config, with just the keys that may be set."""
    config = dict.fromkeys(("piece", "seed", "recipe", *INPUT_KEYS))  # So that a misspelling is recognised.
    config |= {key: value for key, value in basis.config.items() if key in allowed and key != "seed"}
    config["traits"] = ready_to_draw(config.get("traits"))
    if isinstance(config["style"], dict):
        config["style"] = with_layer_keys(config["style"])
    return (
        config
        if basis.config.get(PIECE_LAYERS) is None
        else config | {PIECE_LAYERS: basis.config[PIECE_LAYERS]}
    )


def _overridden(
    config: Config, typed: Overrides, data: Overrides, seed: str, is_recipe: bool
) -> tuple[Config, Config]:
    """The config with everything set and drawn, and what was drawn."""
    verbatim = {key: value for key, value in typed.items() if key in VERBATIM and key in config}
    values = {key: value for key, value in typed.items() if key not in verbatim}
    check_draws(values, "The command line")
    drawn: Config = {}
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
    given: Config = {}
    for name in sorted(INPUT_KEYS, key=typed.__contains__):  # What is typed comes last, and prevails.
        if config[name] is not None:
            given |= overrides_from(name, config[name], config)
    for key, value in given.items():
        if key not in typed:
            apply(config, key, value)
    untouched = {key: value for key, value in drawn.items() if not _touched(key, [*data, *values])}
    return config, untouched | drawn_as_typed


def _touched(key: str, typed: list[str]) -> bool:
    return any(f"{key}.".startswith(f"{other}.") for other in typed)


def _section(config: Config, key: str) -> Config:
    if not isinstance(config.get(key), dict):
        mend = " For a colour, a paper or a picture, give background=." if key == "ground" else ""
        raise PetriError(f"{key} must hold keys and values, not {config.get(key)!r}.{mend}")
    return config[key]
