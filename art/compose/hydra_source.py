"""Composition by Hydra, from files that we read ourselves.

Reading them here keeps values as typed, keeps Hydra's own settings (which can run code) out of a
piece's reach, and leaves room for the options that the seed chooses, so that one merge serves every seed.
"""

import functools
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

from ..errors import PetriError, nearest, suggest
from ..export.sheet import measured_paper
from ..recipe import TIMING
from .catalogue import GROUPS, Catalogue
from .hydra_session import own_hydra
from .inputs import INPUT_KEYS, keys_for_pieces
from .layers import PIECE_LAYERS
from .merge_cache import Digests, Menu, Merged, digest_of
from .option_files import merging, option_file, option_named
from .overrides import species_list
from .root_config import CONTROLS, Config, root_config, typed_only

_DRAWN = "drawn-"
"""With the number of a menu, it stands in for an option that the seed is to choose."""


@dataclass
class Merge:
    catalogue: Catalogue
    chosen: dict[str, str]
    menus: list[Menu] = field(default_factory=list)
    read: Digests = field(default_factory=dict)
    scripts: list[list[Any]] = field(default_factory=list)
    """Each piece's events. Hydra is slow over thousands, and never merges lists, so it sees only an index."""

    def run(self) -> Merged:
        overrides = [f"{group}={_alias(name)}" for group, name in self.chosen.items()]
        token = _current.set(self)
        try:
            with merging("The piece", HydraException):
                composed = _loader().load_configuration("config", overrides, RunMode.RUN, False)
        finally:
            _current.reset(token)
        config: Any = OmegaConf.to_container(composed, resolve=False)
        if isinstance(config.get("events"), list) and config["events"]:
            config["events"] = self.scripts[config["events"][0]]
        choices = config.pop("hydra")["runtime"]["choices"]
        used = {group: choices.get(group) for group in GROUPS}
        menus = {
            group: self.menus[int(alias.removeprefix(_DRAWN))]
            for group, alias in used.items()
            if alias and alias.startswith(_DRAWN)
        }
        named = {group: alias and _unalias(alias) for group, alias in used.items() if group not in menus}
        return Merged(config, named, menus, self.read)

    def _note_read(self, group: str, name: str) -> Config:
        data = self.catalogue.read(group, name)
        self.read[f"{group}/{name}"] = digest_of(data)
        return data

    def load(self, group: str, alias: str) -> Config:
        """An option as Hydra should see it."""
        if alias.startswith(_DRAWN):
            return {group: None}
        name = _unalias(alias)
        keys, bases, named = option_file(self.catalogue, group, name, self._note_read(group, name))
        where = str(self.catalogue.options[group][name])
        overrides = self._prepare_piece(keys, named, where) if group == "piece" else []
        return {"defaults": [*map(_alias, bases), "_self_", *overrides], **keys}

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
                    own = self._note_read(group, self.chosen[group])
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
        self.menus.append({"options": options, "where": where})

        def alias_of(group: str, name: str) -> str:
            if "${" in name:
                return f"{_DRAWN}{len(self.menus) - 1}"
            return _alias(option_named(self.catalogue, group, name, where))

        return [
            {f"override /{group}": name and alias_of(group, str(name))}
            for group, name in options.items()
            if group != "vary"
        ]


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
        known = _current.get().catalogue.options.get(group, ())
        return group == "config" or name.startswith(_DRAWN) or _unalias(name) in known

    def list(self, config_path: str, results_filter: ObjectType | None) -> list[str]:
        return _current.get().catalogue.names(config_path) if config_path in GROUPS else []

    def load_config(self, config_path: str) -> ConfigResult:
        group, _, name = config_path.removesuffix(".yaml").partition("/")
        data = _current.get().load(group, name) if name else root_config()
        return ConfigResult(self.provider, self.path, OmegaConf.create(data), {"package": "_global_"})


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
