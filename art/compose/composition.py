"""A piece merged with its options. Hydra takes as long as a small simulation, so results are remembered."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .catalogue import Catalogue
from .draws import check_draws, resolve, resolve_each
from .merge_cache import Merged, cached_merge
from .overrides import Overrides, apply
from .root_config import Config

_MOST_REMEMBERED = 256
_menus: dict[tuple[object, ...], list[Config]] = {}
_composed: dict[tuple[object, ...], Merged] = {}


class Composed(NamedTuple):
    config: Config
    """Its draws are not yet made."""
    used: dict[str, str | None]
    """The option of each group."""
    drawn: Config
    """Those of them that the seed chose."""


@dataclass
class Composition:
    catalogue: Catalogue
    chosen: dict[str, str]
    """Options named on the command line, by group."""
    seed: str
    varied: Overrides = field(default_factory=dict)
    """Values typed for keys under `vary`, to which an option may refer."""

    def run(self) -> Composed:
        check_draws(self.varied, "The command line")
        if len(_composed) >= _MOST_REMEMBERED:
            _composed.clear()
            _menus.clear()
        if (state := self._state()) not in _menus:
            _menus[state] = self._merged("any options").menus
        draws = [pair for menu in _menus[state] for pair in self._settle(menu)[1].items()]
        if (key := (state, repr(draws))) not in _composed:
            _composed[key] = self._merged(repr(draws))
        config, used = copy.deepcopy(_composed[key].config), dict(_composed[key].used)
        # A piece may overrule a draw of the one that it builds on.
        held = {group: name for group, name in draws if str(name).lower() == str(used.get(group)).lower()}
        return Composed(config, used, held)

    def options_drawn(self, group: str, seeds: Sequence[str]) -> list[str]:
        """The option that each seed would draw. Nothing is composed for them."""
        self.run()
        menu = next(menu for menu in _menus[self._state()] if group in menu)
        names = [str(one[group]) for one in resolve_each(self._varied(menu), seeds, [group])]
        known = {name: self.catalogue.choose(group, name) for name in set(names)}
        return [known[name] for name in names]

    def _state(self) -> tuple[object, ...]:
        return *self.chosen.items(), self.catalogue.state()

    def _settle(self, menu: Config) -> tuple[Config, Config]:
        """A menu's options, and those of them that were drawn."""
        return resolve(self._varied(menu), self.seed, only=[group for group in menu if group != "vary"])

    def _varied(self, menu: Config) -> Config:
        menu = copy.deepcopy(menu)
        for key, value in self.varied.items():
            if key.split(".")[1] in menu.get("vary", ()):
                apply(menu, key, value)
        return menu

    def _merged(self, draws: str) -> Merged:
        return cached_merge(self.catalogue, [self.chosen, draws], lambda: self._afresh)

    @cached_property
    def _afresh(self) -> Merged:
        from .hydra_source import Merge

        return Merge(self.catalogue, self.chosen, lambda menu: self._settle(menu)[0]).run()
