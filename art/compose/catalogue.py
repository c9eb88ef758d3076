"""The config groups, and where each option's file is: ours, or the user's own."""

import os
import re
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any

from .. import progress
from ..errors import PetriError, nearest, suggest
from ..plain_yaml import YAML_SUFFIXES, read_yaml
from ..plugins import registry
from ..plugins.models import summary_of
from ..sim.species import equal_species

GROUPS = ("piece", "system", "species", "rules", "start", "style", "palette", "paper")
LISTED = (*GROUPS, "preset")
BUILT_IN = Path(str(files("art.conf")))
_NO_FILE = Path(os.devnull)
"""Stands for an option whose name says it all, as in species=20x160."""
_PLUGIN = Path("a plugin")
"""Stands for an option whose defaults are declared in its code."""


def _options_in(folder: Path) -> dict[str, Path]:
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return {file.stem: file for file in found if file.suffix.lower() in YAML_SUFFIXES}


class Catalogue:
    """Earlier folders win over later ones, and all win over the built-in options."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self.built_in = {group: _options_in(BUILT_IN / group) for group in GROUPS}
        self.presets = _options_in(BUILT_IN / "preset")
        """Other programs' settings. They are used as pieces, but are not our body of work."""
        self.built_in["piece"] |= self.presets
        self.options = {group: dict(options) for group, options in self.built_in.items()}
        self._noted: set[Path] = set()
        self._add_plugins()
        for folder in reversed(list(folders)):
            if not folder.is_dir():
                raise PetriError(f"The config folder {folder} does not exist. Check --config-dir.")
            self.options["piece"] |= _options_in(folder)
            for group in GROUPS:
                self.options[group] |= _options_in(folder / f"{group}s") | _options_in(folder / group)

    def _add_plugins(self) -> None:
        for group in registry.KINDS:
            self.options[group] = dict.fromkeys(registry.names(group), _PLUGIN) | self.options[group]

    def declared(self, group: str) -> list[str]:
        """The options whose keys are known: ours, and those of the plugins that the user named."""
        own = {plugin.name for plugin in registry.named() if plugin.kind == group}
        return [*self.built_in[group], *sorted(own & self.options[group].keys())]

    def names(self, group: str) -> list[str]:
        """Options whose names begin with _ are only there for others to build on."""
        options = self.presets if group == "preset" else self.options[group]
        listed = (
            name for name, file in options.items() if group == "preset" or file != self.presets.get(name)
        )
        return sorted(name for name in listed if not name.startswith("_") and options[name] != _NO_FILE)

    def choose(self, group: str, typed: str) -> str:
        """The option that a name, in any letter case, or the path of a YAML file stands for."""
        if typed.lower().endswith(YAML_SUFFIXES):
            file = Path(typed).expanduser()
            if not file.is_file():
                raise PetriError(f"{group}={typed}: there is no such file.")
            self.options[group][file.stem] = file
            return file.stem
        self._add_plugins()
        for plugin in registry.named():
            if (plugin.kind, plugin.name) == (group, typed) and typed in self.built_in[group]:
                raise PetriError(
                    f"{typed} is a built-in {group}, and is also in {plugin.origin}. Rename it there."
                )
        if group == "species" and equal_species(typed):
            self.options[group].setdefault(typed, _NO_FILE)
        matches = [name for name in self.options[group] if name.lower() == typed.lower()]
        if not matches:
            if group == "species" and ":" in typed:
                raise PetriError(
                    "The shell split a list of species. Put it in quotes: 'species={a:300,b:200}'."
                )
            known = self.names(group)
            if group == "piece" and nearest(typed, self.names("preset")):
                known += self.names("preset")
            raise PetriError(f"Unknown {group} {typed!r}. {_hint(group, typed, known)}")
        return typed if typed in matches else matches[0]

    def read(self, group: str, name: str) -> dict[str, Any]:
        file = self.options[group][name]
        if file == _PLUGIN:
            from .own_code import option_of

            return option_of(registry.required(group, name))
        if file == _NO_FILE:
            return equal_species(name) or {}
        ours = self.built_in[group].get(name, file)
        if not file.samefile(ours) and file not in self._noted:
            self._noted.add(file)
            progress.note(f"Using your {file} in place of the built-in {group} {name}.")
        data = read_yaml(file)
        # Exactness goes with the colours, so that another palette does not inherit it.
        return {"exact": False} | data if group == "palette" and "colours" in data else data

    def state(self) -> tuple[Any, ...]:
        """It changes whenever an option's file does."""
        found = (
            file.stat() for options in self.options.values() for file in options.values() if file.is_file()
        )
        names = tuple(name for options in self.options.values() for name in options)
        stamps = tuple((plugin.name, plugin.stamp) for plugin in registry.named())
        return names, stamps, *((one.st_ino, one.st_size, one.st_mtime_ns) for one in found)

    def merged(self, group: str, name: str) -> dict[str, Any]:
        """What an option sets, itself or through those it builds on."""
        own = self.read(group, name)
        inherited: dict[str, Any] = {}
        for base in own.pop("defaults", None) or []:
            if base != "_self_":
                inherited |= self.merged(group, str(base))
        return inherited | own

    def summary(self, group: str, name: str) -> str:
        """The comment on an option's first line."""
        file = (self.presets if group == "preset" else self.options[group])[name]
        if file == _PLUGIN:
            return summary_of(group, name)
        lines = file.read_text("utf-8-sig", errors="replace").splitlines()
        first = next((line for line in lines if "@package" not in line), "")
        return first.lstrip("# ") if first.startswith("#") else ""


def _hint(group: str, typed: str, known: Iterable[str]) -> str:
    if os.path.isfile(f"{typed}.yaml"):  # noqa: PTH113 (Path raises on a text too long to be a name)
        return f"Did you mean {group}={typed}.yaml?"
    if group == "piece" and os.path.isfile(typed):  # noqa: PTH113
        return f"To start from an output, give recipe={typed}."
    if group == "palette" and typed.startswith("#"):
        return f"Colours are given as palette.colours=[{typed}]."
    if group == "species" and typed[:1].isdigit():
        return "For 20 species of 160 each, write species=20x160."
    if group == "paper" and re.fullmatch(r"[\d.]+x[\d.]+", typed):
        return f"Add a unit, as in {typed}cm or {typed}in."
    if "," in typed or "*" in typed:
        return f"To compare several: petri sweep {group}=A,B or '{group}=glob(*)'."
    if group in registry.KINDS and typed.lower().endswith(".py"):
        return f"Give the file as --plugin {typed}, and its {group} by name."
    if group in registry.KINDS and not nearest(typed, known):
        return f"{suggest(typed, known)} If it is a plugin's, add --plugin FILE.py."
    return suggest(typed, known)
