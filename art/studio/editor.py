"""Making one work from another. Whatever the page sends is data here: it names no file and holds no draw."""

import secrets
from itertools import count
from typing import Any

import numpy as np

from ..compose.catalogue import Catalogue
from ..compose.overrides import Overrides, apply
from ..compose.plan import plan
from ..errors import PetriError, suggest
from ..export.provenance import Provenance
from ..params import Params
from ..plain_yaml import YAML_SUFFIXES
from ..products.breeding import breed
from ..products.later_keys import whole_recipe
from ..recipe import LOOK_SECTIONS, SYSTEM_SECTIONS, TIMING, Recipe
from ..seeds import uniform
from .work import Work, changes_among

_GROUPS = ("style", "start", "rules")


def any_seed() -> str:
    return str(secrets.randbelow(1_000_000))


class Editor:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def piece(self, name: str, seed: str) -> Work:
        self.require("piece", name)
        return self._drawn({"piece": name}, seed)

    def opened(self, recipe: Recipe) -> Work:
        return Work(base=self._revised(recipe, {}))

    def reseeded(self, work: Work, seed: str, anew: bool = False) -> Work:
        """The piece decides everything again, unless that would undo edits and `anew` is not asked for."""
        if work.typed is None or (work.edited and not anew):
            work = self.restarted(work)
            return work.but(base=self._revised(work.base, {}, {"seed": seed}))
        drawn = self._drawn(work.typed, seed)
        look: dict[str, Any] = {key: getattr(work.base, key) for key in work.kept}
        return drawn.but(
            base=_with_true_choices(drawn.base, drawn.base.model_copy(update=look)), kept=work.kept
        )

    def restarted(self, work: Work) -> Work:
        """The values that were set by hand hold from the start, and the gestures are gone."""
        if not work.played:
            return work.but(until=0)
        values, changes = whole_recipe(work.base), changes_among(work.played)
        for change in changes:
            apply(values, change["key"], change["value"])
        sections = {change["key"].partition(".")[0] for change in changes}
        base = self._revised(work.base, {section: values[section] for section in sections})
        return work.but(base=base, played=[], until=0, edited=work.edited or bool(changes))

    def bred(self, mother: Work, father: Work, seed: str, boldness: float) -> Work:
        """With one work as both parents, a mutation of it. Gestures are not inherited."""
        mother, father = self.restarted(mother), self.restarted(father)
        return mother.but(base=breed(mother.base, father.base, seed, boldness), edited=True)

    def with_values(self, work: Work, values: Overrides, chosen: Overrides | None = None) -> Work:
        """A change to the system restarts the run. One to the look or the timing keeps what was played."""
        sections = {key.partition(".")[0] for key in (*values, *(chosen or {}))}
        known = (*TIMING, *SYSTEM_SECTIONS, *LOOK_SECTIONS)
        for section in sections - {*known}:
            raise PetriError(f"The studio cannot set {section}. {suggest(section, known)}")
        if sections & {*SYSTEM_SECTIONS}:
            work = self.restarted(work).but(edited=True)
        if sections & {*TIMING}:
            values = {key: getattr(work.recipe, key) for key in TIMING} | values
            work = work.but(until=0, edited=True)
        kept = tuple(key for key in ("style", "palette", "ground") if key in (*work.kept, *sections))
        return work.but(base=self._revised(work.base, values, chosen), kept=kept)

    def with_option(self, work: Work, group: str, name: str) -> Work:
        if group not in _GROUPS:
            raise PetriError(f"The studio cannot choose a {group}. {suggest(group, _GROUPS)}")
        self.require(group, name)
        return self.with_values(work, {"rules.matrix": None} if group == "rules" else {}, {group: name})

    def with_layer(self, work: Work, number: int, style: str | None) -> Work:
        """Another style for a layer. The next free number adds a layer, and no style removes one."""
        if style is not None:
            self.require("style", style)
        return self.with_values(work, {}, {f"style.{number}": style})

    def with_layer_raised(self, work: Work, number: int) -> Work:
        styles = list(work.base.styles)
        if number + 1 >= len(styles):
            raise PetriError(f"Layer {number} has no layer above it.")
        styles[number : number + 2] = styles[number + 1], styles[number]
        return self.with_values(work, {"style": styles})

    def with_species(self, work: Work, without: int | None = None) -> Work:
        """One species more, a copy of the last with rules of its own, or one fewer."""
        values = whole_recipe(self.restarted(work).base)
        species, rules = values["species"], values["rules"]
        if not rules:
            raise PetriError(f"The species of {values['system']['name']} evolve, and cannot be listed.")
        kept = [index for index in range(len(species)) if index != without]
        kept += [len(species) - 1] if without is None else []
        tables = [(rules, "matrix"), (rules, "radius"), (rules, "core")]
        for holder, key in (*tables, *((frame, "matrix") for frame in rules["keyframes"])):
            holder[key] = holder[key] and [[holder[key][row][column] for column in kept] for row in kept]
        species = [species[index] for index in kept]
        if without is None:
            names = (f"species {number}" for number in count(len(species)))
            free = next(name for name in names if all(one["name"] != name for one in species))
            species[-1] = species[-1] | {"name": free}
            drawn = shuffled(rules["matrix"], any_seed())
            rules["matrix"] = [[*row[:-1], new[-1]] for row, new in zip(rules["matrix"], drawn, strict=True)]
            rules["matrix"][-1] = drawn[-1]
        changes = {"species": species, "rules": rules, "system.passes": None}
        for number, style in enumerate(work.base.styles):
            if isinstance(drawn_species := style.get("species"), list):
                left = [one["name"] for one in species if one["name"] in drawn_species]
                changes[f"style.{number}.species" if len(work.base.styles) > 1 else "style.species"] = (
                    left or None
                )
        return self.with_values(work, changes)

    def require(self, group: str, name: str) -> None:
        """The catalogue would also take the path of a file."""
        known = self.catalogue.options[group]
        if name not in known or name.lower().endswith(YAML_SUFFIXES):
            raise PetriError(f"Unknown {group} {name!r}. {suggest(name, self.catalogue.names(group))}")

    def _drawn(self, typed: Overrides, seed: str) -> Work:
        return Work(base=plan(typed | {"seed": seed}, Params, self.catalogue).recipe, typed=typed)

    def _revised(self, recipe: Recipe, values: Overrides, chosen: Overrides | None = None) -> Recipe:
        revised = plan(chosen or {}, Params, self.catalogue, Provenance(recipe, None), values).recipe
        return _with_true_choices(recipe, revised)


def shuffled(matrix: list[list[float]], seed: str) -> list[list[float]]:
    """A random matrix of the same size and strength."""
    strongest = float(np.abs(matrix).max()) or 1
    drawn = 2 * uniform(seed, "studio.shuffle", *np.indices(np.shape(matrix))) - 1
    return np.round(drawn * strongest / np.abs(drawn).max(), 4).tolist()


def value_at(values: Any, key: str) -> Any:
    """What a dotted key leads to, or None."""
    for part in key.split("."):
        if isinstance(values, list):
            values = values[int(part)] if part.isdecimal() and int(part) < len(values) else None
        else:
            values = values.get(part) if isinstance(values, dict) else None
    return values


def _with_true_choices(original: Recipe, revised: Recipe) -> Recipe:
    """A work's traits must not name what the seed chose and the hand then changed."""
    before, after = whole_recipe(original), whole_recipe(revised)
    true = {key: was for key, was in revised.choices.items() if _choice(before, key) == _choice(after, key)}
    return revised.model_copy(update={"choices": true})


def _choice(values: dict[str, Any], key: str) -> Any:
    """The choice of a whole option, such as `style`, stands while its name does."""
    return value_at(values, f"{key}.name") or value_at(values, key)
