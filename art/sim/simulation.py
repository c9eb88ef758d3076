"""Running a recipe: its system, under its events, without touching the disk."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..errors import PetriError, suggest
from ..params import parse
from ..recipe import Recipe
from ..recording import Step
from .events import Change, Disturbance, Event, Spawn, read_events
from .system import System, system_of


class Simulation:
    """A run that can be stepped, and given further events as it goes."""

    def __init__(self, recipe: Recipe) -> None:
        self.system = system_of(recipe)
        self.run = self.system.begin(recipe.seed)
        self.number = 0
        self._waiting: dict[int, list[Event]] = defaultdict(list)
        self._acting: list[Disturbance] = []
        for event in read_events(recipe.events):
            self.schedule(event)

    def schedule(self, event: Event) -> None:
        """Events that begin at the same step act in the order given."""
        self._waiting[event.step].append(event)

    def advance(self) -> Step:
        self.number += 1
        due = self._waiting.pop(self.number, [])
        for event in due:
            if isinstance(event, Change):
                self.system = changed(self.system, event)
                self.run.retune(self.system)
        self._acting = [event for event in self._acting if self.number < event.step + event.steps]
        self._acting += [event for event in due if isinstance(event, Disturbance)]
        spawns = [event for event in due if isinstance(event, Spawn)]
        return self.run.advance(self.number, [*spawns, *self._acting])


def steps_of(recipe: Recipe) -> Iterator[Step]:
    """Every step of the recipe's run. Step 0 is the start."""
    simulation = Simulation(recipe)
    for number in range(recipe.last_step + 1):
        step = simulation.advance() if number else Step(0, simulation.run.founders)
        recorded = number >= recipe.warmup and (number - recipe.warmup) % recipe.every == 0
        yield replace(step, frame=simulation.run.frame()) if recorded else step


def changed(system: System, change: Change) -> System:
    if not any(f"{change.key}.".startswith(f"{live}.") for live in system.LIVE):
        raise PetriError(f"An event cannot set {change.key} during a run. {suggest(change.key, system.LIVE)}")
    # The other sections stay models, which are not validated again.
    node = data = dict(system) | system.model_dump(mode="json", include={change.key.partition(".")[0]})
    names = system.world().species if change.key.startswith("rules.") else []

    def place(holder: Any, part: str) -> Any:
        return part if isinstance(holder, dict) else names.index(part) if part in names else int(part)

    *above, last = change.key.split(".")
    try:
        for part in above:
            node = node[place(node, part)]
        node[place(node, last)], _ = change.value, node[place(node, last)]
    except (LookupError, TypeError, ValueError):
        raise PetriError(f"An event sets {change.key}, which does not exist. Check the key.") from None
    return system.revised(data)


def settle_events(listed: Any, system: System) -> list[Any]:
    """The events as plain data, after trying each on the system so that none can fail midway."""
    events = read_events(listed)
    plain, design = [event.stored() for event in events], system.design_model()
    for index, event in sorted(enumerate(events), key=lambda item: item[1].step):
        if isinstance(event, Spawn):
            plain[index]["design"] = parse(design, event.design, f"events.{index}.design").stored()
        elif isinstance(event, Change):
            system = changed(system, event)
    return plain
