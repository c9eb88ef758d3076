"""Composition by Hydra, from files that we read ourselves.

Reading them here keeps values as typed, keeps Hydra's own settings (which can run code) out of a
piece's reach, and lets the seed choose among a group's options.
"""

import functools
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from hydra.core.config_loader import ConfigLoader
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.object_type import ObjectType
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.plugins.config_source import ConfigResult, ConfigSource
from hydra.plugins.search_path_plugin import SearchPathPlugin
from hydra.types import RunMode
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ..errors import PetriError, nearest, suggest
from ..export.sheet import measured_paper
from ..plain_yaml import YAML_SUFFIXES
from ..recipe import TIMING
from .catalogue import GROUPS, Catalogue
from .draws import check_draws
from .hydra_session import own_hydra
from .inputs import INPUT_KEYS, keys_for_pieces
from .layers import PIECE_LAYERS
from .merge_cache import Digests, Merged, digest_of
from .overrides import species_list
from .root_config import CONTROLS, Config, root_config, typed_only


@dataclass
class Merge:
    catalogue: Catalogue
    chosen: dict[str, str]
    settle: Callable[[Config], Config]
    """From the options that a piece names, which may be draws, to those of this seed."""
    menus: list[Config] = field(default_factory=list)
    read: Digests = field(default_factory=dict)
    scripts: list[list[Any]] = field(default_factory=list)
    """Each piece's events. Hydra is slow over thousands, and never merges lists, so it sees only an index."""

    def run(self) -> Merged:
        overrides = [f"{group}={_alias(name)}" for group, name in self.chosen.items()]
        token = _current.set(self)
        try:
            composed = _loader().load_configuration("config", overrides, RunMode.RUN, False)
        except RecursionError:
            raise PetriError("Some files build on each other in a circle. Check their `defaults`.") from None
        except (HydraException, OmegaConfBaseException, ValueError) as error:
            reason = " ".join(str(error).split("\n\n")[0].split())
            raise PetriError(f"The piece does not compose: {reason}") from None
        finally:
            _current.reset(token)
        config: Any = OmegaConf.to_container(composed, resolve=False)
        if isinstance(config.get("events"), list) and config["events"]:
            config["events"] = self.scripts[config["events"][0]]
        used = config.pop("hydra")["runtime"]["choices"]
        used = {group: used.get(group) and _unalias(used[group]) for group in GROUPS}
        return Merged(config, used, self.menus, self.read)

    def _read(self, group: str, name: str) -> Config:
        data = self.catalogue.read(group, name)
        self.read[f"{group}/{name}"] = digest_of(data)
        return data

    def load(self, group: str, name: str) -> tuple[Config, str | None]:
        """An option as Hydra should see it, and its package."""
        data, where = self._read(group, name), str(self.catalogue.options[group][name])
        check_draws(data, where)
        if "format" in data and ("choices" in data or "recipe" in data):
            raise PetriError(f"{where} is a recipe, not a {group}. Give it as recipe={where}")
        defaults = data.pop("defaults", None) or []
        if not isinstance(defaults, list):
            raise PetriError(f"{where}: defaults must be a list, such as `defaults: [radiolaria]`.")
        options: Config = {}
        bases = []
        for entry in defaults:
            if isinstance(entry, dict) and group == "piece":
                options |= {
                    str(key).removeprefix("override").strip(" /"): value for key, value in entry.items()
                }
            elif entry != "_self_":
                known = self.catalogue.options[group]
                if str(entry) not in known or entry == name:
                    others = set(self.catalogue.names(group)) - {name}
                    raise PetriError(
                        f"{where} cannot build on the {group} {entry!r}. {suggest(str(entry), others)} "
                        "For one of your own, name its folder with --config-dir."
                    )
                bases.append(_alias(entry))
        if group == "species":
            return {"species": species_list(data.get("species", data))}, "_global_"
        if group == "palette" and not name.startswith("_"):
            data, bases = {"name": name} | data, bases or ["_base"]
        palette = data.get("palette") if group == "piece" else data if group == "palette" else None
        if isinstance(palette, dict) and isinstance(palette.get("colours"), dict):
            palette["named"] = palette.pop("colours")
        overrides = self._prepare_piece(data, options, where) if group == "piece" else []
        return {"defaults": [*bases, "_self_", *overrides], **data}, "_global_" if group == "piece" else None

    def _prepare_piece(self, piece: Config, options: Config, where: str) -> list[Config]:
        """Turn the options that a piece names into Hydra's overrides, and let the command line's prevail."""
        known = {*root_config(), *GROUPS, CONTROLS, *keys_for_pieces(piece)}
        known -= {"defaults", "piece", *typed_only()}
        for key in (*piece, *options):
            if key not in (known if key in piece else GROUPS[1:]):
                raise PetriError(f"{where}: a piece cannot set {key}. {_hint(str(key), known)}")
        listed = piece.pop("style") if isinstance(piece.get("style"), list) else None
        for group in GROUPS[1:]:
            section = piece.get(group)
            if isinstance(section, str) and not (group == "paper" and measured_paper(section)):
                options[group] = piece.pop(group)
            elif isinstance(section, dict) and group != "species" and "name" in section:
                # A palette with its own colours may have a name of its own.
                if (
                    group != "palette"
                    or "colours" not in section
                    or section["name"] in self.catalogue.options[group]
                ):
                    options[group] = section.pop("name")
            elif section is None:
                piece.pop(group, None)
            if group in self.chosen:
                options.pop(group, None)
                section = piece.pop(group, None)
                if isinstance(section, dict) and group != "species":
                    own = self._read(group, self.chosen[group])
                    piece[group] = {key: value for key, value in section.items() if key not in (*own, "name")}
        if "style" not in self.chosen and (listed is not None or "style" in options):
            piece[PIECE_LAYERS] = listed
        if isinstance(piece.get("events"), list):
            self.scripts.append(piece["events"])
            piece["events"] = [len(self.scripts) - 1]
        if "species" in piece:
            piece["species"] = species_list(piece["species"])
        if "${vary." in repr(options) and isinstance(piece.get("vary"), dict):
            options["vary"] = piece["vary"]
        self.menus.append(options)
        return [
            {f"override /{group}": name and _alias(self._option(group, str(name), where))}
            for group, name in self.settle(options).items()
        ]

    def _option(self, group: str, name: str, where: str) -> str:
        if name.lower().endswith(YAML_SUFFIXES):
            raise PetriError(
                f"{where}: name the {group} without a path, and put its file in your config folder."
            )
        return self.catalogue.choose(group, name)


def _hint(key: str, known: set[str]) -> str:
    if key == "background":
        return "Write ground: {colour: '#f4efe6', texture: rag}. A file is given on the command line."
    if key in (*typed_only(), *INPUT_KEYS):
        return "Give it on the command line."
    return suggest(
        key,
        known if nearest(key, known) else {*GROUPS[1:], *TIMING, "seed", "events", "view", "vary", "traits"},
    )


def _alias(name: str) -> str:
    """Hydra's grammar has no room for most file names."""
    return name if name.startswith("_") and name.isidentifier() else "x-" + name.encode().hex()


def _unalias(name: str) -> str:
    return bytes.fromhex(name[2:]).decode() if name.startswith("x-") else name


_current: ContextVar[Merge] = ContextVar("merge")


class CatalogueSource(ConfigSource):
    @staticmethod
    def scheme() -> str:
        return "petri"

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return config_path in GROUPS

    def is_config(self, config_path: str) -> bool:
        group, _, name = config_path.removesuffix(".yaml").partition("/")
        return group == "config" or _unalias(name) in _current.get().catalogue.options.get(group, ())

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        return _current.get().catalogue.names(config_path) if config_path in GROUPS else []

    def load_config(self, config_path: str) -> ConfigResult:
        group, _, name = config_path.removesuffix(".yaml").partition("/")
        data, package = _current.get().load(group, _unalias(name)) if name else (root_config(), None)
        return ConfigResult(self.provider, self.path, OmegaConf.create(data), {"package": package})


class CataloguePath(SearchPathPlugin):
    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        if _current.get(None):  # Not in the Hydra of a program that calls us.
            search_path.prepend("petri", "petri://conf")


@functools.cache
def _loader() -> ConfigLoader:
    """It outlives its Hydra, so composing needs no global state and threads may share it."""
    with own_hydra() as hydra:
        return hydra.config_loader()


Plugins.instance().register(CatalogueSource)
Plugins.instance().register(CataloguePath)
