"""The keys that a model declares, as the reference lists them."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel


class Key(NamedTuple):
    name: str
    values: str
    meaning: str


def keys_of(model: type[BaseModel], prefix: str) -> Iterator[Key]:
    """At any depth. N stands for a place in a list."""
    for name, schema in model.model_json_schema()["properties"].items():
        field = model.model_fields[name]
        values = " ".join(filter(None, [_allowed(schema), schema.get("unit") and f"({schema['unit']})"]))
        yield Key(prefix + name, values, field.description or "")
        for inner in _models_in(field.annotation):
            yield from keys_of(inner, f"{prefix}{name}.{'N.' if schema.get('type') == 'array' else ''}")


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _allowed(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return " or ".join(filter(None, map(_allowed, schema["anyOf"])))
    if "enum" in schema:
        return ", ".join(map(str, schema["enum"]))
    if "minimum" in schema and "maximum" in schema:
        return f"{schema['minimum']:,.10g} to {schema['maximum']:,.10g}"
    return {"boolean": "true, false", "null": "null", "array": "a list"}.get(schema.get("type", ""), "")
