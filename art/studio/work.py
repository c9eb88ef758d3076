"""The work in the studio: a recipe, what has been played on it by hand, and how it is to be exported."""

from typing import Any

from pydantic import Field

from ..compose.overrides import apply
from ..params import Params, parse
from ..products.later_keys import whole_recipe
from ..recipe import Recipe, Section
from ..sim.system import System, system_for


class Work(Params):
    base: Recipe
    typed: dict[str, Any] | None = None
    """The overrides that drew it from a piece, if any did."""
    edited: bool = False
    """Whether its simulation has been changed since."""
    kept: tuple[str, ...] = ()
    """The keys and sections that were set by hand, and so outlast a change of seed."""
    played: list[dict[str, Any]] = Field(default_factory=list)
    until: int | None = None
    """The step that the recording must show, once it is played or ended by hand."""
    ended: bool = False
    """Whether the recording's end was set by hand, and so no longer follows the run."""
    tried: dict[str, Section] = Field(default_factory=dict)
    """The styles and palettes that it has had, each as it was left."""
    sheet: Section = Field(default_factory=dict)
    film: Section = Field(default_factory=dict)
    """The settings of its still and of its loop. What they leave out is at its default."""

    def but(self, **changes: Any) -> "Work":
        return self.model_copy(update=changes)

    @property
    def follows_run(self) -> bool:
        return self.until is not None and not self.ended

    @property
    def strokes(self) -> list[dict[str, Any]]:
        """What was played in the dish, and not on a control."""
        return [event for event in self.played if event["kind"] != "set"]

    @property
    def recipe(self) -> Recipe:
        return self.base.model_copy(update=self._timing() | {"events": [*self.base.events, *self.played]})

    def exports_as(self, other: "Work") -> bool:
        mine, theirs = ((one.recipe, one.ended, one.sheet, one.film) for one in (self, other))
        return mine == theirs

    def with_played(self, played: list[dict[str, Any]], event: dict[str, Any]) -> "Work":
        """An end that was set by hand stays, unless the event would fall after it."""
        played = [*played, event]
        if self.ended and event["step"] <= self.recipe.last_step:
            return self.but(played=played)
        return self.but(played=played, until=max(one["step"] for one in played), ended=False)

    def system_at(self, step: int) -> System:
        """The system as the `set` events leave it by `step`."""
        kind = system_for(self.base.system)
        values = whole_recipe(self.base)
        for event in changes_among(self.recipe.events):
            if event["step"] <= step:
                apply(values, event["key"], event["value"])
        return parse(kind, {name: values[name] for name in kind.model_fields})

    def _timing(self) -> dict[str, int]:
        """The recording moves only if it must, and keeps its length, which is the picture's exposure."""
        base, end = self.base, self.until
        if end is None or end == base.last_step or (not self.ended and base.warmup < end < base.last_step):
            return {}
        steps = min(base.steps, end) // base.every * base.every
        return {"warmup": end - steps, "steps": steps}


def changes_among(events: list[Any]) -> list[dict[str, Any]]:
    """The `set` events, in the order in which they act."""
    return sorted((event for event in events if event["kind"] == "set"), key=lambda event: event["step"])


def tried_in(recipe: Recipe) -> dict[str, Section]:
    """Its styles and its palette, as `Work.tried` lists them."""
    styles = {f"style.{number} {style['name']}": style for number, style in enumerate(recipe.styles)}
    return styles | {f"palette {recipe.palette['name']}": recipe.palette}
