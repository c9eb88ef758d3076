"""What a work starts from: a piece with its options, or a stored recipe."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import PetriError
from ..export.provenance import Provenance
from ..export.sheet import measured_paper
from ..params import parse
from ..products.later_keys import whole_recipe
from ..seeds import Seeded
from .catalogue import GROUPS, Catalogue
from .composition import Composition
from .inputs import INPUT_KEYS
from .option_files import whole_option
from .overrides import Overrides
from .resolving import resolve
from .root_config import LOCAL_KEYS, Config, root_config


@dataclass(frozen=True)
class Basis:
    """A config whose draws are not yet made, and to which no override is yet applied."""

    piece: str
    seed: str
    config: Config
    choices: Config


def take_group_choices(values: Overrides, catalogue: Catalogue) -> dict[str, str]:
    chosen = {}
    for group in GROUPS:
        for key in (group, f"{group}.name"):
            if isinstance(values.get(key), str | Path) and not (
                group == "paper" and measured_paper(values[key])
            ):
                chosen[group] = catalogue.choose(group, str(values.pop(key)))
    return chosen


def from_piece(
    chosen: dict[str, str], varied: Overrides, typed_seed: str | None, catalogue: Catalogue
) -> Basis:
    chosen = with_a_piece_for_the_system(chosen, catalogue)
    composition = Composition(catalogue, chosen, typed_seed or root_config()["seed"], varied)
    config, used, drawn = composition.run()
    seed = typed_seed or parse(Seeded, {"seed": config["seed"]}).seed
    if seed != composition.seed:  # The piece names its own seed, which decides its options too.
        return from_piece(chosen, varied, seed, catalogue)
    for group in ("system", "rules", "start", "style"):
        _drop_foreign_keys(config, group, used[group], catalogue)
    return Basis(str(used["piece"]), seed, config, drawn)


def with_a_piece_for_the_system(chosen: dict[str, str], catalogue: Catalogue) -> dict[str, str]:
    """The default piece is of particles. Another system starts from the piece `_NAME`, or from none."""
    if "piece" in chosen or "system" not in chosen:
        return chosen
    system = whole_option(catalogue, "system", chosen["system"]).get("name")
    if system == "particle_life":
        return chosen
    return chosen | {"piece": f"_{system}" if f"_{system}" in catalogue.options["piece"] else "_bare"}


def from_recipe(
    source: Provenance, chosen: dict[str, str], typed_seed: str | None, catalogue: Catalogue
) -> Basis:
    recipe = source.recipe
    if "piece" in chosen:
        raise PetriError("A recipe already says what to make. Leave out piece=.")
    seed = typed_seed or recipe.seed
    output = {key: value for key, value in source.output.items() if key not in (*LOCAL_KEYS, *INPUT_KEYS)}
    config = root_config() | output | whole_recipe(recipe)
    for group, name in chosen.items():
        option = resolve({group: whole_option(catalogue, group, name)}, seed)[0][group]
        if isinstance(config.get(group), dict):
            own = catalogue.read(group, name)
            option |= {
                key: value
                for key, value in config[group].items()
                if key in option and key not in (*own, "name")
            }
        config[group] = option
    return Basis(recipe.piece, seed, config, recipe.choices)


def _drop_foreign_keys(config: Config, group: str, used: str | None, catalogue: Catalogue) -> None:
    """A piece's settings for another option of the group, such as glow's bloom, do not apply to this one."""
    if used and isinstance(config[group], dict):
        for key in {*config[group]} - {*catalogue.merged(group, used)}:
            if any(key in catalogue.merged(group, other) for other in catalogue.declared(group)):
                del config[group][key]
