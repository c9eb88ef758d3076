"""Making one work from another. Whatever the page sends is data here: it names no file and holds no draw."""

import re
import secrets
from collections.abc import Iterator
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
from ..sim.simulation import settle_events
from ..sim.system import system_of
from .outputs import Outputs, outputs_handed_on, outputs_in, untitled
from .work import Work, changes_among, tried_in

_GROUPS = ("start", "rules")
_KEPT_WHOLE = ("style", "palette", "ground", *TIMING)


def any_seed() -> str:
    return str(secrets.randbelow(1_000_000))


class Editor:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def drawn(self, typed: Overrides) -> Work:
        job = plan(typed, Outputs, self.catalogue)
        return Work(base=job.recipe, typed=typed, **job.settings.sections())

    def piece(self, name: str, after: Work) -> Work:
        self.require("piece", name)
        return outputs_handed_on(after, self.drawn({"piece": name}))

    def opened(self, found: Provenance) -> Work:
        return Work(base=self._revised(found.recipe, {}), **outputs_in(found.output))

    def reseeded(self, work: Work, seed: str, anew: bool = False) -> Work:
        """The piece decides everything again, unless that would undo edits and `anew` is not asked for."""
        work = self._sibling(work)
        if work.typed is None or (work.edited and not anew):
            return work.but(base=self._revised(work.base, {}, {"seed": seed}))
        drawn = self.drawn(work.typed | {"seed": seed}).base
        base = drawn.model_copy(
            update={key: getattr(work.base, key) for key in work.kept if key in _KEPT_WHOLE}
        )
        if view := [key for key in work.kept if key.startswith("view.")]:
            values = whole_recipe(work.base)
            base = self._revised(base, {key: value_at(values, key) for key in view})
        return work.but(
            base=_with_true_choices(drawn, base), edited=False, tried=work.tried | tried_in(drawn)
        )

    def restarted(self, work: Work) -> Work:
        """The values that were set by hand hold from the start, and the gestures are gone."""
        base, changes = work.base, changes_among(work.played)
        if changes:
            values = whole_recipe(base)
            for change in changes:
                apply(values, change["key"], change["value"])
            sections = {change["key"].partition(".")[0] for change in changes}
            base = self._revised(base, {section: values[section] for section in sections})
        until = work.until if work.ended else None
        return work.but(base=base, played=[], until=until, edited=work.edited or bool(changes))

    def bred(self, mother: Work, father: Work, seed: str, boldness: float) -> Work:
        """With one work as both parents, a mutation of it. Gestures are not inherited."""
        mother, father = self._sibling(mother), self._sibling(father)
        return mother.but(base=breed(mother.base, father.base, seed, boldness), edited=True)

    def with_values(self, work: Work, values: Overrides, chosen: Overrides | None = None) -> Work:
        """What was played is kept, unless the system can no longer take it."""
        sections = {key.partition(".")[0] for key in (*values, *(chosen or {}))}
        known = (*TIMING, *SYSTEM_SECTIONS, *LOOK_SECTIONS)
        for section in sections - {*known}:
            raise PetriError(f"The studio cannot set {section}. {suggest(section, known)}")
        if sections & {*TIMING}:
            values = {key: getattr(work.recipe, key) for key in TIMING} | values
            work = work.but(until=None, ended=True)
        base = self._revised(work.base, values, chosen)
        kept = dict.fromkeys([*work.kept, *_kept_keys(values | (chosen or {}))])
        revised = work.but(base=base, kept=tuple(kept))
        if not sections & {*SYSTEM_SECTIONS}:
            return revised
        try:
            return _playable(revised.but(edited=True))
        except PetriError:
            return self.with_values(self.restarted(work), values, chosen)

    def with_option(self, work: Work, group: str, name: str) -> Work:
        if group not in _GROUPS:
            raise PetriError(f"The studio cannot choose a {group}. {suggest(group, _GROUPS)}")
        self.require(group, name)
        if group == "rules":  # Rules that were played would overrule the new ones.
            return self.with_values(self._strokes_alone(work), {"rules.matrix": None}, {group: name})
        return self.with_values(work, {}, {group: name})

    def without_event(self, work: Work, number: int) -> Work:
        """The piece's own events are numbered first, and then those that were played."""
        own, events = len(work.base.events), list(work.recipe.events)
        if number >= len(events):
            raise PetriError("That event is no longer there.")
        del events[number]
        if number >= own:
            until = work.until if work.ended or len(events) > own else None
            return _playable(work.but(played=events[own:], until=until))
        return _playable(work.but(base=self._revised(work.base, {"events": events[: own - 1]}), edited=True))

    def with_species(self, work: Work, without: int | None = None) -> Work:
        """One species more, a copy of the last with rules of its own, or one fewer."""
        work = self._strokes_alone(work)
        values = whole_recipe(work.base)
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

    def _strokes_alone(self, work: Work) -> Work:
        """The values that were set by hand hold from the start, and the other gestures stay."""
        if work.strokes:
            return self.restarted(work).but(played=work.strokes, until=work.until)
        return self.restarted(work)

    def _sibling(self, work: Work) -> Work:
        """Without what belongs to this one run: its gestures, its title and the name of its organism."""
        work = untitled(self.restarted(work))
        if re.match(r"o\d", str(work.base.view.get("follow"))):
            return work.but(base=work.base.model_copy(update={"view": work.base.view | {"follow": "finest"}}))
        return work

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


def _playable(work: Work) -> Work:
    if work.played:
        settle_events(work.recipe.events, system_of(work.base))
    return work


def _kept_keys(values: Overrides) -> Iterator[str]:
    """The view is kept key by key, since a seed may choose the rest of it."""
    for key, value in values.items():
        section, *parts = key.split(".")
        if section in _KEPT_WHOLE:
            yield section
        elif section == "view":
            yield from (f"view.{name}" for name in parts[:1] or value)


def _with_true_choices(original: Recipe, revised: Recipe) -> Recipe:
    """A work's traits must not name what the seed chose and the hand then changed."""
    before, after = whole_recipe(original), whole_recipe(revised)
    true = {key: was for key, was in revised.choices.items() if _choice(before, key) == _choice(after, key)}
    return revised.model_copy(update={"choices": true})


def _choice(values: dict[str, Any], key: str) -> Any:
    """The choice of a whole option, such as `style`, stands while its name does."""
    return value_at(values, f"{key}.name") or value_at(values, key)
