"""The user's styles and systems: found in the files and objects that they name, and offered as options."""

import inspect
import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from .. import progress, styles
from ..draw.look import LayerKeys
from ..draw.own_style import style_for
from ..draw.style import Style
from ..errors import PetriError
from ..export.provenance import Provenance
from ..params import Params, parse
from ..plugins import names_in, registry
from ..plugins.loader import module_of
from ..plugins.models import defaults_of
from ..plugins.registry import PYTHON, Plugin
from ..plugins.source import Source
from ..recipe import Recipe
from ..sim import systems
from ..sim.frame_system import FrameSystem
from ..sim.system import system_for
from .overrides import Overrides, chooses_style

_BUILT_IN = {"style": styles, "system": systems}


class _Acceptance(Params):
    redraw: bool


def use_file(path: Path) -> list[Plugin]:
    """Run a file, and add the styles and systems that it defines."""
    if path.suffix.lower() != ".py" or not path.is_file():
        reason = "is not a .py file" if path.exists() else "does not exist"
        raise PetriError(f"The plugin {path} {reason}. Name a Python file, as in: --plugin halos.py")
    source = Source.read(path.absolute())
    module = module_of(source)
    origin = "".join(letter if letter.isprintable() else "?" for letter in path.name)
    found = {
        id(value): Plugin(kind, _name_of(value), value, origin, source.hash, source, attribute)
        for attribute, value in vars(module).items()
        if not attribute.startswith("_")
        and (kind := _offered(value))
        and value.__module__.partition(".")[0] == module.__package__
    }
    if not found:
        raise PetriError(
            f"{path} adds nothing. Put @cairo_style on a function, or subclass Style or FrameSystem."
        )
    for plugin in found.values():
        _add(plugin)
    return list(found.values())


def use_files(paths: list[Path]) -> None:
    seen: dict[tuple[str, str], tuple[Path, Plugin]] = {}
    for path in paths:
        for plugin in use_file(path):
            first, other = seen.setdefault((plugin.kind, plugin.name), (path, plugin))
            if (other.hash, other.attribute) != (plugin.hash, plugin.attribute):
                raise PetriError(f"{first} and {path} both add the {plugin.kind} {plugin.name}. Rename one.")


def use_object(definition: Callable[..., Any]) -> Plugin:
    from ..plugins.objects import Reach

    kind = "system" if isinstance(definition, type) and issubclass(definition, FrameSystem) else "style"
    name = _name_of(definition)
    name = f"my_{name}" if name in names_in(_BUILT_IN[kind]) else name
    plugin = Plugin(kind, name, definition, PYTHON, Reach(definition).hash)
    _add(plugin)
    return plugin


def _add(plugin: Plugin) -> None:
    """One whose parameters are at fault is refused now, and is not kept."""
    with registry.forgetting():
        registry.add(plugin)
        option_of(plugin)
    registry.add(plugin)


def without_code(keys: dict[str, Any]) -> dict[str, Any]:
    """The API's keywords, less `plugin`, and with each class or function added and replaced by its name."""
    given = keys.get("plugin") or []
    given = given if isinstance(given, list | tuple) else [given]
    for one in given:
        if not (callable(one) or isinstance(one, str | os.PathLike)):
            raise PetriError(f"plugin= takes paths of Python files, classes and functions, not {one!r}.")
    use_files([Path(one).expanduser() for one in given if not callable(one)])
    met: dict[tuple[str, str], str] = {}

    def by_name(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: by_name(item) if key == "name" else item for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [by_name(item) for item in value]
        if isinstance(value, Style | FrameSystem):
            raise PetriError(
                f"Give the class, with its keys beside it: {{'name': {type(value).__name__}, ...}}"
            )
        if not callable(value):
            return value
        plugin = use_object(value)
        if met.setdefault((plugin.kind, plugin.name), plugin.hash) != plugin.hash:
            raise PetriError(f"Two different {plugin.kind}s are called {plugin.name}. Rename one.")
        return plugin.name

    by_name([one for one in given if callable(one)])
    return {
        key: by_name(value) if key in _BUILT_IN else value for key, value in keys.items() if key != "plugin"
    }


def section_model(kind: str, section: dict[str, Any]) -> type[Params]:
    """Of a recipe's `style` or `system`, ours or a plugin's."""
    model: Any = style_for(section) if kind == "style" else system_for(section).model_fields[kind].annotation
    return model


def model_of(plugin: Plugin) -> type[Params]:
    return section_model(plugin.kind, {"name": plugin.name, "plugin": plugin.stamp})


def option_of(plugin: Plugin) -> dict[str, Any]:
    """What its file in conf/ would hold."""
    return defaults_of(model_of(plugin), f"The {plugin.kind} {plugin.name}")


def require_plugins(recipe: Recipe, overrides: Overrides) -> None:
    """Refuse unless each plugin that is still wanted is here as it was, or the user accepts a new drawing."""
    accepted = parse(_Acceptance, {"redraw": overrides.get("redraw", False)}).redraw
    for kind, section in registry.stamped_in(recipe.plain()):
        if kind == "style" and chooses_style(overrides):
            continue
        try:
            registry.plugin_of(kind, section, [])
        except PetriError as refusal:
            if not registry.current(kind, section.get("name")):
                raise
            if not accepted:
                raise PetriError(f"{refusal} To use it as it is now, add redraw=true.") from None


def with_todays_plugins(source: Provenance) -> Provenance:
    """The recipe under the plugins that are here, where those have changed since it was made."""
    data, changed = source.recipe.plain(), False
    for kind, section in registry.stamped_in(data):
        try:
            registry.plugin_of(kind, section, [])
        except PetriError:
            if plugin := registry.current(kind, section.get("name")):
                progress.note(
                    f"The {kind} {plugin.name} has changed since. This is made with it as it is now."
                )
                gone = section.keys() - model_of(plugin).model_fields.keys() - LayerKeys.model_fields.keys()
                section.update(option_of(plugin) | section | {"plugin": plugin.stamp})
                for key in gone:
                    del section[key]
                changed = True
    return replace(source, recipe=source.recipe.model_copy(update=data)) if changed else source


def _offered(value: object) -> str | None:
    if inspect.isfunction(value):
        return "style" if hasattr(value, "is_cairo_style") else None
    if not (isinstance(value, type) and issubclass(value, Style | FrameSystem)):
        return None
    if inspect.isabstract(value) and value.__subclasses__():  # It is only there to be built on.
        return None
    return "style" if issubclass(value, Style) else "system"


def _name_of(definition: Any) -> str:
    """Its own `name`, or else that of the class or function, in lower case with _ between words."""
    if field := getattr(definition, "model_fields", {}).get("name"):
        declared = get_args(field.annotation)[0] if get_origin(field.annotation) is Literal else field.default
        # A subclass that is given no name of its own is not its parent.
        if isinstance(declared, str) and "name" in vars(definition).get("__annotations__", ()):
            return declared
    called = getattr(getattr(definition, "func", definition), "__name__", type(definition).__name__)
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", called).strip("<>_").lower() or "unnamed"
