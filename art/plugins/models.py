"""A plugin's parameters as a section of a recipe, with the defaults that it declares beside them."""

import inspect
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, create_model
from pydantic_core import to_jsonable_python

from ..errors import PetriError
from .registry import Plugin, required

M = TypeVar("M", bound=BaseModel)


def definition_of(plugin: Plugin) -> Any:
    if plugin.fault:
        raise PetriError(plugin.fault)
    return plugin.definition


def stamped(model: type[M], plugin: Plugin, stamp: str) -> type[M]:
    """The model with the keys `name` and `plugin`, which are fixed."""
    if "plugin" in model.model_fields:
        raise PetriError(f"The {plugin.kind} {plugin.name} cannot have a parameter called plugin. Rename it.")
    fixed: dict[str, Any] = {"name": (Literal[plugin.name], plugin.name), "plugin": (Literal[stamp], stamp)}
    with plugin.running():
        made = create_model(model.__name__, __base__=model, __module__=model.__module__, **fixed)
        made.model_rebuild()
    return made


def defaults_of(model: type[BaseModel], owner: str) -> dict[str, Any]:
    values = {}
    for name, field in model.model_fields.items():
        if not field.is_required():
            values[name] = field.get_default(call_default_factory=True)
        elif inspect.isclass(field.annotation) and issubclass(field.annotation, BaseModel):
            values[name] = defaults_of(field.annotation, owner)
        else:
            raise PetriError(f"{owner} has no default for {name}. Give one, as in param(..., default=1).")
    return dict(to_jsonable_python(values))


def summary_of(kind: str, name: str) -> str:
    """The first line of its docstring. One that is installed but broken does not spoil a list."""
    try:
        plugin = required(kind, name)
    except PetriError as fault:
        return f"It cannot be loaded. {fault}"
    inner = getattr(plugin.definition, "func", plugin.definition)
    first = (inner.__doc__ or "").strip().partition("\n")[0]
    return f"{first} ({plugin.origin})".strip()
