"""A style of the user's own, as a class or as one function that draws with cairo."""

import functools
import importlib
import inspect
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar, get_type_hints

from pydantic import create_model

from ..errors import PetriError
from ..marks import Layer
from ..params import param
from ..plugins import names_in
from ..plugins.models import definition_of, stamped
from ..plugins.registry import Plugin, plugin_of
from .figures.mark import drawn
from .mark_checks import checked
from .palette import Ground
from .style import BreathingStyle, GroundedStyle, Scene, Style, style_named

F = TypeVar("F", bound=Callable[..., object])


def cairo_style(function: F) -> F:
    """Make a style of `function(context, scene, ...)`. Its further arguments are the style's parameters."""
    function.is_cairo_style = True  # type: ignore[attr-defined]
    return function


def style_for(section: Mapping[str, Any]) -> type[Style]:
    """The class of a recipe's style: ours, or a plugin's."""
    plugin = plugin_of("style", section, names_in(importlib.import_module("art.styles")))
    if plugin is None:
        return style_named(section.get("name"))
    return style_from(plugin, section.get("plugin") or plugin.stamp)


@functools.lru_cache(maxsize=64)
def style_from(plugin: Plugin, stamp: str) -> type[Style]:
    own = definition_of(plugin)
    own = own if isinstance(own, type) else _class_of(plugin)
    if not issubclass(own, Style):
        raise PetriError(f"The style {plugin.name} must be a function, or a subclass of art.draw.Style.")
    if lacking := sorted(own.__abstractmethods__):
        mend = "Subclass GroundedStyle." if lacking[0] == "on" else "Define it."
        raise PetriError(f"The style {plugin.name} has no `{lacking[0]}`. {mend}")
    return stamped(_guarded(own, plugin), plugin, stamp)


def _guarded(own: Any, plugin: Plugin) -> type[Style]:
    """Its faults are told in one line, and its marks are checked before a kernel trusts them."""

    def layers_from(work: Callable[..., object], *arguments: object) -> list[Layer]:
        with plugin.running():
            return checked(work(*arguments), f"The style {plugin.name}")

    class Guarded(own):
        if "ground" in own.model_fields and own.model_fields["ground"].is_required():
            ground: Ground = _ground("paper")

        def shown(self, frames: range) -> range:
            with plugin.running():
                return super().shown(frames)

        def layers(self, scene: Scene) -> list[Layer]:
            return layers_from(super().layers, scene)

        if issubclass(own, BreathingStyle):

            def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
                with plugin.running():
                    return functools.partial(layers_from, super().moments(scene, seconds))

    Guarded.__name__ = own.__name__
    return Guarded


def _ground(default: object) -> Any:
    return param(str(GroundedStyle.model_fields["ground"].description), default=default)


class _FunctionStyle(GroundedStyle):
    FUNCTION: ClassVar[Callable[..., object]]
    KEYS: ClassVar[tuple[str, ...]]

    def layers(self, scene: Scene) -> list[Layer]:
        keys = {key: getattr(self, key) for key in self.KEYS}
        return drawn(scene, lambda context: type(self).FUNCTION(context, scene, **keys))


def _class_of(plugin: Plugin) -> type[Style]:
    function = plugin.definition
    with plugin.running():
        arguments = list(inspect.signature(function).parameters.values())
        inner = getattr(function, "func", function)
        hints = get_type_hints(inner, include_extras=True) if inspect.isroutine(inner) else {}
    if len(arguments) < 2:
        raise PetriError(f"The style {plugin.name} must begin like this: def {plugin.name}(context, scene):")
    fields: dict[str, Any] = {}
    for one in arguments[2:]:
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            continue
        if one.name in ("name", "on", "shown", "layers", "plain", "stored") or one.name.startswith("_"):
            raise PetriError(f"The style {plugin.name} cannot have a parameter called {one.name}. Rename it.")
        default = ... if one.default is one.empty else one.default
        value = getattr(default, "default", default)
        fields[one.name] = (hints.get(one.name, _type_of(value)), default)
        if one.name == "ground":
            fields["ground"] = (Ground, _ground("paper" if value is ... else value))
    with plugin.running():
        made = create_model(plugin.name, __base__=_FunctionStyle, **fields)
    made.FUNCTION, made.KEYS = function, tuple(fields)
    return made


def _type_of(value: object) -> Any:
    """For a parameter with no annotation. Typed values are text until their type is known."""
    if isinstance(value, list | tuple) and value:
        kinds = {type(item) for item in value}
        return list[float if kinds == {int, float} else _type_of(value[0])]  # type: ignore[misc]
    return next((kind for kind in (bool, int, float, str) if isinstance(value, kind)), Any)
