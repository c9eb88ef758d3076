"""Stored recipes and settings with the keys spelled out that they leave at `before`, ready to be changed."""

import contextlib
import copy
from collections.abc import Callable
from typing import Any

from ..draw.ground import GroundKeys
from ..draw.look import with_layer_keys
from ..draw.own_style import style_for
from ..draw.palette import Palette
from ..draw.view import View
from ..errors import PetriError
from ..params import Params, later_keys, with_before
from ..recipe import Recipe
from ..sim.events import KINDS
from ..sim.system import system_for


def whole_recipe(recipe: Recipe) -> dict[str, Any]:
    """Like `recipe.plain()`, with every key. Nothing is validated, since an override may yet mend it."""
    data = recipe.plain()
    with contextlib.suppress(PetriError):
        for key, field in system_for(data["system"]).model_fields.items():
            data[key] = with_before(field.annotation, data[key])
    styles = [_whole_style(style) for style in copy.deepcopy(recipe.styles)]
    return data | {
        "events": _each_whole(data["events"], lambda event: KINDS.get(str(event.get("kind")))),
        "style": styles if isinstance(recipe.style, list) else styles[0],
        "ground": with_before(GroundKeys, data.get("ground", {})),
        "palette": with_before(Palette, data["palette"]),
        "view": with_before(View, data["view"]),
    }


def whole_settings(model: type[Params], output: dict[str, Any]) -> dict[str, Any]:
    """A file's settings with every key of the parts of `model` that it stores: a film stores no sheet."""
    for part in model.mro():
        if issubclass(part, Params):
            first_keys = part.model_fields.keys() - later_keys(part).keys()
            if first_keys and first_keys <= output.keys():
                output = output | with_before(
                    part, {key: output[key] for key in {*part.model_fields} & {*output}}
                )
    return output


def _whole_style(style: dict[str, Any]) -> dict[str, Any]:
    """With its layer's keys too."""
    with contextlib.suppress(PetriError):
        kind = style_for(style)
        style = style | with_before(kind, {key: style[key] for key in style if key in kind.model_fields})
    return with_layer_keys(style)


def _each_whole(data: Any, model_of: Callable[[dict[str, Any]], Any]) -> Any:
    if isinstance(data, list):
        return [_each_whole(item, model_of) for item in data]
    with contextlib.suppress(PetriError):
        return with_before(model_of(data), data) if isinstance(data, dict) else data
    return data
