"""What the page is told: the declarations that its controls are made from, and their values."""

import contextlib
import functools
from typing import Any

from pydantic import BaseModel

from ..colour import encode
from ..compose.catalogue import Catalogue
from ..draw.ground import GroundKeys
from ..draw.look import LayerKeys, Look
from ..draw.palette import Palette
from ..draw.view import View
from ..errors import PetriError
from ..params import parse
from ..recipe import SYSTEM_SECTIONS, TIMING, Recipe, digest
from .live import TINTS
from .session import Session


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
    values = recipe.model_dump(exclude={"events", "choices"}) | look.plain()
    values |= work.system_at(live.position + 1).plain()
    values["ground"]["picture"] = look.ground.picture is not None  # It can be megabytes long.
    tinted = len(live.tints) > 0
    count = TINTS if tinted else max(len(live.world.species), len(look.palette.colours))
    sections = schema_of(type(system))["properties"]
    return {
        "schema": {
            "sections": {name: sections[name] for name in SYSTEM_SECTIONS if name in sections},
            "timing": {name: schema_of(Recipe)["properties"][name] for name in TIMING},
            "live": system.LIVE,
            "world": live.world.plain(),
            "design": schema_of(live.design),
        },
        "look": {
            "layers": [schema_of(type(style)) for style, _ in look.styles],
            "layer": schema_of(LayerKeys),
            "ground": schema_of(GroundKeys),
            "palette": schema_of(Palette),
            "view": schema_of(View),
        },
        "values": values,
        "inks": {
            "on": look.on,
            "ground": look.ground_hex,
            "colours": (encode(look.inks(count)) * 255).round().astype(int).tolist(),
            "tinted": tinted,
        },
        "run": {
            "playing": session.playing,
            "speed": session.speed,
            "first": recipe.warmup,
            "last": recipe.last_step,
            "played": len(work.played),
            "marks": sorted({event["step"] for event in work.played})[:: len(work.played) // 300 + 1],
            "undo": bool(session.past),
            "redo": bool(session.future),
        },
        "keys": {
            "recording": digest(
                [work.base.simulation(), len(work.played), work.played[-1:], recipe.last_step]
            ),
            "look": digest(look.plain()),
        },
    }


def menus(catalogue: Catalogue) -> dict[str, Any]:
    listed: dict[str, Any] = {
        group: {name: catalogue.summary(group, name) for name in catalogue.names(group)}
        for group in ("piece", "preset", "style", "start", "rules", "paper")
    }
    listed["palette"] = []
    for name in catalogue.names("palette"):
        # A user's palette that is broken, or holds a draw, has no swatch to show.
        with contextlib.suppress(PetriError, KeyError, RecursionError):
            colours = (
                catalogue.merged("palette", "_base") | catalogue.merged("palette", name) | {"name": name}
            )
            listed["palette"].append(parse(Palette, colours).stored())
    return listed
