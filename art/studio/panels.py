"""What the page is told: the declarations that its controls are made from, and their values."""

import contextlib
import functools
from typing import Any

from pydantic import BaseModel

from ..compose.catalogue import Catalogue
from ..draw.ground import GroundKeys
from ..draw.look import LayerKeys, Look
from ..draw.palette import Palette
from ..draw.quantities import MEASURED
from ..draw.view import View
from ..errors import PetriError
from ..export.sheet import Paper
from ..params import parse
from ..recipe import SYSTEM_SECTIONS, TIMING, Recipe, digest
from .inks import inks_of
from .look_choices import palette_named
from .outputs import OUTPUTS, film_of, sheet_of
from .pieces import LIVING, controls_of
from .session import Session
from .work import Work

_MOST_LISTED = 200


@functools.lru_cache(maxsize=64)
def schema_of(model: type[BaseModel]) -> dict[str, Any]:
    """A model's JSON schema, with nothing left to look up."""
    schema = model.model_json_schema(mode="serialization")

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return [inlined(child) for child in node]
        if not isinstance(node, dict):
            return node
        named = schema["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else {}
        return {key: inlined(child) for key, child in (named | node).items() if key not in ("$ref", "$defs")}

    return inlined(schema)


def describe(session: Session) -> dict[str, Any]:
    """In parts, of which only those that change are sent."""
    live, work = session.live, session.work
    recipe, system = work.recipe, live.simulation.system
    look = Look.of(recipe)
    values = recipe.model_dump(exclude={"events", "choices", "traits"}) | look.plain()
    values |= work.system_at(live.position + 1).plain()
    values["ground"]["picture"] = look.ground.picture is not None  # It can be megabytes long.
    outputs = {"sheet": sheet_of(work).plain(), "film": film_of(work).plain()}
    sections = schema_of(type(system))["properties"]
    return {
        "schema": {
            "sections": {name: sections[name] for name in SYSTEM_SECTIONS if name in sections},
            "timing": {name: schema_of(Recipe)["properties"][name] for name in TIMING},
            "live": system.LIVE,
            "world": live.world.plain(),
            "design": schema_of(live.design),
            "controls": controls_of(session.editor.catalogue, recipe.piece),
        },
        "look": {
            "layers": [schema_of(type(style)) for style, _ in look.styles],
            "layer": schema_of(LayerKeys),
            "ground": schema_of(GroundKeys),
            "palette": schema_of(Palette),
            "view": schema_of(View),
            "quantities": [*MEASURED, *live.quantities],
        },
        "palettes": [palette for key, palette in work.tried.items() if key.startswith("palette ")],
        "outputs": {name: schema_of(model) for name, model in OUTPUTS.items()},
        "values": values | outputs,
        "inks": inks_of(look, live),
        "events": _listed_events(work),
        "organism": session.followed and session.followed.describe(),
        "run": {
            "playing": session.playing,
            "speed": session.speed,
            "first": recipe.warmup,
            "last": recipe.last_step,
            "follows": work.follows_run,
            "played": len(work.played),
            "undo": bool(session.past),
            "redo": bool(session.future),
        },
        "keys": {
            "recording": digest(recipe.simulation()),
            "look": digest(look.plain()),
            **{name: digest(settings) for name, settings in outputs.items()},
        },
    }


def _listed_events(work: Work) -> list[dict[str, Any]]:
    """The piece's first and the hand's latest, without their paths and tables."""
    events: list[Any] = work.recipe.events
    own = len(work.base.events)
    numbers = [*range(own)[:_MOST_LISTED], *range(own, len(events))[-_MOST_LISTED:]]
    return [
        {"number": number, "own": number < own}
        | {key: part for key, part in events[number].items() if not isinstance(part, list | dict)}
        for number in sorted(numbers, key=lambda number: events[number]["step"])
    ]


def menus(catalogue: Catalogue) -> dict[str, Any]:
    listed: dict[str, Any] = {
        group: {name: catalogue.summary(group, name) for name in catalogue.names(group)}
        for group in ("piece", "preset", "style", "start", "rules")
    }
    listed["living"] = [name for name in LIVING if name in listed["piece"]]
    listed["palette"], listed["paper"] = [], {}
    # A user's palette or paper that is broken, or holds a draw, has nothing to show.
    for name in catalogue.names("palette"):
        with contextlib.suppress(PetriError, KeyError, RecursionError):
            listed["palette"].append(palette_named(catalogue, name))
    for name in catalogue.names("paper"):
        with contextlib.suppress(PetriError, KeyError, RecursionError):
            listed["paper"][name] = parse(Paper, catalogue.merged("paper", name)).plain()
    return listed
