"""The run on the screen. At every moment it is the run that its recipe would give."""

import time
from collections import defaultdict, deque
from dataclasses import replace
from typing import Any

import numpy as np
from pydantic import ConfigDict

from ..draw.quantities import own_quantities
from ..errors import PetriError
from ..params import parse
from ..recipe import Recipe
from ..recording import Births, Frame, Step
from ..sim.events import Disturbance, read_events
from ..sim.simulation import Simulation
from ..sim.system import system_of

TINTS = 250
LARGEST_FRAME = 24_000_000
"""In bytes: two million particles."""
_GLIMPSES, _BETWEEN_GLIMPSES = 5, 10
"""So many past frames are kept, so many steps apart. Organisms are found from how they moved."""


class Drag(Disturbance):
    """A disturbance whose end is not yet known: it gains a point for each step that the pointer is down."""

    model_config = ConfigDict(frozen=False)


class Live:
    def __init__(self, recipe: Recipe) -> None:
        if (size := system_of(recipe).frame_bytes()) > LARGEST_FRAME:
            raise PetriError(
                f"A frame of this run takes {size / 1e6:,.0f} MB, and the studio plays up to "
                f"{LARGEST_FRAME / 1e6:.0f}. Use fewer individuals, or petri still."
            )
        # Events are handed over only as they fall due, so those still to come can be taken back.
        self.simulation = Simulation(recipe.model_copy(update={"events": []}))
        self.world = self.simulation.system.world()
        self.design = self.simulation.system.design_model()
        self.target = 0
        """The step that it is catching up with."""
        self.drag: Drag | None = None
        self.pointer = [0.0, 0.0]
        self.tints = np.zeros(0, np.uint8)
        self.glimpses: deque[tuple[int, Frame]] = deque(maxlen=_GLIMPSES)
        self.quantities = [
            *own_quantities(self.simulation.run.frame().channels, self.simulation.run.founders.traits)
        ]
        """The system's own, which an encoding can show."""
        self._born = 0
        self._start = (recipe.seed, recipe.system_sections())
        self._list(recipe.events)
        self._note(self.simulation.run.founders)

    @property
    def number(self) -> int:
        return self.simulation.number

    @property
    def position(self) -> int:
        return max(self.number, self.target)

    def following(self, recipe: Recipe, step: int | None = None) -> "Live":
        """This run if `recipe` gives the same so far, or else a new one, bound for `step`."""
        same = self._start == (recipe.seed, recipe.system_sections())
        same = same and self._past(self._events) == self._past(recipe.events)
        live = self if same and (step is None or step >= self.number) else Live(recipe)
        live._list(recipe.events)
        live.target = live.target if step is None else step
        return live

    def advance(self) -> Step:
        due = self.number + 1
        if self.number % _BETWEEN_GLIMPSES == 0 and self.target - due < _GLIMPSES * _BETWEEN_GLIMPSES:
            self.glimpses.append((self.number, replace(self.simulation.run.frame(), fields={})))
        for event in read_events(self._due.get(due, [])):
            self.simulation.schedule(event)
        if (stroke := self.drag) is not None:
            if stroke.step == due:
                self.simulation.schedule(stroke)
            else:
                stroke.path.append(self.pointer)
                stroke.steps += 1
        step = self.simulation.advance()
        self._note(step.births)
        return step

    def catch_up(self, seconds: float = np.inf) -> None:
        deadline = time.monotonic() + seconds
        while self.number < self.target and time.monotonic() < deadline:
            self.advance()

    def press(self, kind: str, at: list[float], radius: float, strength: float) -> None:
        event = {"kind": kind, "path": [at], "radius": radius, "strength": strength}
        self.drag, self.pointer = parse(Drag, event | {"step": self.number + 1, "steps": 1}), at

    def lift(self) -> dict[str, Any] | None:
        """End the stroke, if there is one, and return it as an event for the recipe."""
        if self.drag is None:
            return None
        event, self.drag = self.drag.plain(), None
        if all(point == event["path"][0] for point in event["path"]):
            event["path"] = event["path"][:1]
        self._list([*self._events, event])
        return event

    def _past(self, events: list[Any]) -> list[Any]:
        return [event for event in events if event["step"] <= self.number]

    def _list(self, events: list[Any]) -> None:
        self._events = events
        self._due: dict[int, list[Any]] = defaultdict(list)
        for event in events:
            self._due[event["step"]].append(event)

    def _note(self, births: Births | None) -> None:
        if births is None or "tint" not in births.traits:
            return
        first, self._born = self._born, self._born + len(births.species)
        if self._born > len(self.tints):
            self.tints = np.pad(self.tints, (0, self._born))
        self.tints[first : self._born] = (births.traits["tint"].astype(float) * TINTS).clip(0, TINTS - 1)
