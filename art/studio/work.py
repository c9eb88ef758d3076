"""The work in the studio: a recipe, and what has been played on it by hand."""

from typing import Any, Literal

from pydantic import Field

from ..compose.overrides import apply
from ..params import Params, parse
from ..products.later_keys import whole_recipe
from ..recipe import Recipe
from ..sim.system import System, system_for

TAKE = 600
"""A hand-played recording grows to this many frames, and then its beginning moves along with its end."""


class Work(Params):
    base: Recipe
    typed: dict[str, Any] | None = None
    """The overrides that drew it from a piece, if any did."""
    edited: bool = False
    """Whether its simulation has been changed since."""
    kept: tuple[Literal["style", "palette", "ground"], ...] = ()
    """Which of these were chosen by hand, and so outlast a change of seed."""
    played: list[dict[str, Any]] = Field(default_factory=list)
    until: int = 0
    """The step that the recording must reach to hold what was played."""

    def but(self, **changes: Any) -> "Work":
        return self.model_copy(update=changes)

    @property
    def recipe(self) -> Recipe:
        timing = self.timing_to(self.until) if self.until > self.base.last_step else {}
        return self.base.model_copy(update=timing | {"events": [*self.base.events, *self.played]})

    def timing_to(self, end: int) -> dict[str, int]:
        """The warm-up and steps of a recording that ends at step `end`, or at the first frame after."""
        base = self.base
        frames = max(-((base.warmup - end) // base.every), 0)
        kept = min(frames, max(base.frame_count - 1, TAKE))
        return {"warmup": min(base.warmup, end) + (frames - kept) * base.every, "steps": kept * base.every}

    def system_at(self, step: int) -> System:
        """The system as the `set` events leave it by `step`."""
        kind = system_for(self.base.system)
        values = whole_recipe(self.base)
        for event in changes_among(self.recipe.events):
            if event["step"] <= step:
                apply(values, event["key"], event["value"])
        return parse(kind, {name: values[name] for name in kind.model_fields})


def changes_among(events: list[Any]) -> list[dict[str, Any]]:
    """The `set` events, in the order in which they act."""
    return sorted((event for event in events if event["kind"] == "set"), key=lambda event: event["step"])
