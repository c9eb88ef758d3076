"""The file of an option, read and checked; and an option with those that it builds on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast

from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ..errors import PetriError, suggest
from ..plain_yaml import YAML_SUFFIXES
from .catalogue import Catalogue
from .draws import check_draws
from .overrides import species_list
from .references import refuse_explosion
from .root_config import Config


class OptionFile(NamedTuple):
    keys: Config
    """From the top of the config."""
    bases: list[str]
    """The options of its group that it builds on."""
    named: Config
    """The options of other groups that a piece names in its `defaults`."""


def option_file(catalogue: Catalogue, group: str, name: str, data: Config) -> OptionFile:
    """`data` is what the catalogue read from it."""
    where = str(catalogue.options[group][name])
    check_draws(data, where)
    if "format" in data and ("choices" in data or "recipe" in data):
        raise PetriError(f"{where} is a recipe, not a {group}. Give it as recipe={where}")
    defaults = data.pop("defaults", None) or []
    if not isinstance(defaults, list):
        raise PetriError(f"{where}: defaults must be a list, such as `defaults: [radiolaria]`.")
    named: Config = {}
    bases = []
    for entry in defaults:
        if isinstance(entry, dict) and group == "piece":
            named |= {str(key).removeprefix("override").strip(" /"): value for key, value in entry.items()}
        elif entry != "_self_":
            if str(entry) not in catalogue.options[group] or entry == name:
                others = set(catalogue.names(group)) - {name}
                raise PetriError(
                    f"{where} cannot build on the {group} {entry!r}. {suggest(str(entry), others)} "
                    "For one of your own, name its folder with --config-dir."
                )
            bases.append(entry)
    if group == "species":
        return OptionFile({group: species_list(data.get(group, data))}, [], {})
    if group == "palette" and not name.startswith("_"):
        data, bases = {"name": name} | data, bases or ["_base"]
    keys = data if group == "piece" else {group: data}
    if isinstance(palette := keys.get("palette"), dict) and isinstance(palette.get("colours"), dict):
        palette["named"] = palette.pop("colours")
    refuse_explosion(keys)
    return OptionFile(keys, bases, named)


def option_named(catalogue: Catalogue, group: str, name: str, where: str) -> str:
    """The option that a piece means. Unlike the command line, it may give no path."""
    if name.lower().endswith(YAML_SUFFIXES):
        raise PetriError(f"{where}: name the {group} without a path, and put its file in your config folder.")
    return catalogue.choose(group, name)


def whole_option(catalogue: Catalogue, group: str, name: str, changes: object = None) -> Config:
    """An option over those that it builds on, and under a piece's `changes` to it."""

    def in_order(name: str) -> list[Config]:
        file = option_file(catalogue, group, name, catalogue.read(group, name))
        return [*(keys for base in file.bases for keys in in_order(base)), file.keys]

    with merging(f"The {group} {name}"):
        merged = OmegaConf.merge(*in_order(name), {} if changes is None else {group: changes})
    return cast(Config, cast(Config, OmegaConf.to_container(merged))[group])


@contextmanager
def merging(what: str, *faults: type[Exception]) -> Iterator[None]:
    """It puts OmegaConf's faults in our words, and these further ones."""
    faults += (OmegaConfBaseException, ValueError, TypeError)
    try:
        yield
    except RecursionError:
        raise PetriError("Some files build on each other in a circle. Check their `defaults`.") from None
    except faults as error:
        reason = " ".join(str(error).split("\n\n")[0].partition("full_key")[0].split())
        raise PetriError(f"{what} does not compose: {reason}") from None
