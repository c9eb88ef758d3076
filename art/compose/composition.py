"""A piece merged with its options. Hydra takes as long as a small simulation, so results are remembered."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .catalogue import Catalogue
from .draws import check_draws
from .merge_cache import Menu, Merged, cached_merge
from .option_files import option_named, whole_option
from .overrides import Overrides, apply
from .resolving import resolve, resolve_each
from .root_config import Config

_MOST_REMEMBERED = 256
_remembered: dict[tuple[object, ...], Merged] = {}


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
        merged = self._merged()
        config, used = copy.deepcopy(merged.config), dict(merged.used)
        drawn: Config = {}
        for group, menu in merged.menus.items():
            name = drawn[group] = resolve(self._varied(menu), self.seed, only=[group])[0][group]
            used[group] = name and option_named(self.catalogue, group, str(name), menu["where"])
            if option := used[group]:
                config[group] = whole_option(self.catalogue, group, option, config[group])
        return Composed(config, used, drawn)

    def options_drawn(self, group: str, seeds: Sequence[str]) -> list[str]:
        """The option that each seed would draw. Nothing is composed for them."""
        menu = self._varied(self._merged().menus[group])
        names = [str(one[group]) for one in resolve_each(menu, seeds, [group])]
        known = {name: self.catalogue.choose(group, name) for name in set(names)}
        return [known[name] for name in names]

    def _varied(self, menu: Menu) -> Config:
        options = copy.deepcopy(menu["options"])
        for key, value in self.varied.items():
            if key.split(".")[1] in options.get("vary", ()):
                apply(options, key, value)
        return options

    def _merged(self) -> Merged:
        check_draws(self.varied, "The command line")
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        if (state := (*self.chosen.items(), self.catalogue.state())) not in _remembered:
            _remembered[state] = cached_merge(self.catalogue, self.chosen, self._afresh)
        return _remembered[state]

    def _afresh(self) -> Merged:
        from .hydra_source import Merge

        return Merge(self.catalogue, self.chosen).run()
