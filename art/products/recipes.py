"""Recipes and rules as text files."""

from pathlib import Path
from typing import Any

import yaml

from ..errors import PetriError
from ..importers.hunar import model_text
from ..importers.table import matrix_csv
from ..plain_yaml import YAML_SUFFIXES
from ..recipe import Recipe
from ..text_files import LARGEST_TEXT
from .claims import write_text
from .destination import Destination, name_for


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        """Text of many lines is a block. Whatever is not one plain word is quoted, so it stays text."""
        plain = text.isascii() and text.replace(".", "_").isidentifier()
        block = text.count("\n") > 1 and text.isascii() and "#" not in text
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if block else None if plain else '"')

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_text)


def recipe_text(recipe: Recipe) -> str:
    return yaml.dump(
        recipe.plain(),
        Dumper=_Dumper,
        sort_keys=False,
        default_flow_style=None,
        allow_unicode=True,
        width=10**6,
    )


def write_recipe(recipe: Recipe, settings: Destination) -> Path:
    path = settings.path(f"{name_for(recipe)}.yaml")
    if path.suffix.lower() not in YAML_SUFFIXES:
        raise PetriError(f"out={path} does not name a recipe. End it in .yaml, then: petri still recipe=FILE")
    text = recipe_text(recipe)
    if len(text) > LARGEST_TEXT:
        raise PetriError(f"The recipe would pass {LARGEST_TEXT // 10**6} MB, the limit. Use fewer particles.")
    return write_text(path, text, settings.overwrite)


def write_export(recipe: Recipe, settings: Destination) -> Path:
    """By the name of `out`: the recipe (.yaml), its matrix (.csv) or a model for Hunar's program."""
    suffix = settings.out.suffix.lower() if settings.out else ".yaml"
    if settings.out is None or suffix in YAML_SUFFIXES:
        return write_recipe(recipe, settings)
    if suffix not in (".csv", ".txt", ""):
        raise PetriError(f"Cannot export {suffix}. Use .yaml, .csv, or for Hunar's model .txt or no ending.")
    if not recipe.rules:
        raise PetriError(f"The system {recipe.system['name']} has no matrix. Export its recipe, as .yaml.")
    data = recipe.plain()
    names = [one["name"] for one in data["species"]]
    text = matrix_csv(names, data["rules"]["matrix"]) if suffix == ".csv" else model_text(recipe)
    return write_text(settings.out.expanduser(), text, settings.overwrite)
