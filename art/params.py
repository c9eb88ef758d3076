"""Parameter declarations: one statement of type, range, unit and meaning serves errors and the manual."""

import copy
import functools
import re
from collections.abc import Mapping
from types import EllipsisType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, ValidationError
from pydantic_core import ErrorDetails

from .errors import PetriError, suggest


class Params(BaseModel):
    """Validated, immutable parameters. Their defaults live in conf/; only a `before` is filled in here."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def plain(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    def stored(self, **chosen: Any) -> dict[str, Any]:
        """As a recipe holds it and a digest sees it. It takes `model_dump`'s `include` and `exclude`."""
        return without_before(self, self.model_dump(mode="json", **chosen))


P = TypeVar("P", bound=Params)


def param(
    description: str,
    low: float | None = None,
    high: float | None = None,
    unit: str = "",
    before: JsonValue | EllipsisType = ...,
    **rest: Any,
) -> Any:
    """Declare a field. `low` and `high` are inclusive.

    A key that is added after a release gives, as `before`, the value that files without it meant,
    written as `plain` would write it.
    """
    extra: dict[str, JsonValue] = {"unit": unit}
    if before is not ...:
        extra["before"] = before
        rest |= {"default": before, "validate_default": True}
    return Field(description=description, ge=low, le=high, json_schema_extra=extra, **rest)


@functools.cache
def later_keys(model: type[Params]) -> dict[str, JsonValue]:
    """The `before` of each key that has one."""
    extras = {key: field.json_schema_extra for key, field in model.model_fields.items()}
    return {key: it["before"] for key, it in extras.items() if isinstance(it, dict) and "before" in it}


def without_before(value: object, plain: Any) -> Any:
    """`plain`, the dump of `value`, less every key that is at its `before`, at any depth.

    That is what the releases without those keys wrote, so a work keeps its digest when a key is added.
    """
    if isinstance(plain, list) and isinstance(value, list | tuple):
        return [without_before(*pair) for pair in zip(value, plain, strict=True)]
    if not isinstance(plain, dict):
        return plain
    later, kept = later_keys(type(value)) if isinstance(value, Params) else {}, {}
    for key, whole in plain.items():
        part = without_before(value.get(key) if isinstance(value, dict) else getattr(value, key, None), whole)
        if key not in later or later[key] not in (whole, part):
            kept[key] = part
    return kept


def with_before(kind: Any, data: Any) -> Any:
    """`data`, of a type that is or holds a model, with every missing key that has a `before`.

    Validation fills them in too. This is for data that is to be changed first.
    """
    if isinstance(data, list):
        return [with_before(kind, item) for item in data] if _models_in(kind) else data
    if not isinstance(data, dict):
        return data
    if (
        model := next((it for it in _models_in(kind) if data.keys() <= it.model_fields.keys()), None)
    ) is None:
        return data
    data = data | {key: copy.deepcopy(value) for key, value in later_keys(model).items() if key not in data}
    return {key: with_before(model.model_fields[key].annotation, value) for key, value in data.items()}


def _models_in(kind: Any) -> list[type[Params]]:
    if get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Params):
        return [kind]
    return [model for part in get_args(kind) for model in _models_in(part)]


def _hex_colour(text: str) -> str:
    digits = text.strip().removeprefix("#").lower()
    if not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise ValueError(f"{text!r} is not a colour; write it like #ff8800")
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


Colour = Annotated[str, AfterValidator(_hex_colour)]


def parse(model: type[P], data: Any, where: str = "") -> P:
    """Validate `data`, or raise a one-line error about the key at fault, which lies under `where`."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors()
        # A misspelt key is also a missing one, and the spelling is the better clue.
        error = next((e for e in errors if e["type"] == "extra_forbidden"), errors[0])
        raise PetriError(_explain(model, error, where)) from None


def _explain(model: type[Params], error: ErrorDetails, where: str) -> str:
    key = ".".join(str(part) for part in (where, *error["loc"]) if part != "")
    if error["type"] == "extra_forbidden":
        siblings = _fields_at(model, error["loc"][:-1])
        return f"Unknown key {key}. {suggest(str(error['loc'][-1]), siblings)}"
    if error["type"] == "missing":
        return f"{key} is missing. Give it a value."
    if error["type"] == "value_error":
        reason = str(error["ctx"]["error"])
        return f"{key}: {reason}." if key else f"{reason}."
    value = str(error["input"])
    shown = value if len(value) <= 40 else value[:37] + "..."
    if error["type"] == "literal_error":
        options = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        return f"{key} cannot be {shown!r}. {suggest(value, options)}"
    if error["type"] == "bool_parsing":
        return f"{key} cannot be {shown!r}: it is true or false."
    demand = re.sub(r"^\w+ should", "it should", error["msg"]).split(", unable")[0]
    demand = re.sub(r" or instance of \w+| after validation", "", demand).replace("valid ", "", 1)
    return f"{key} cannot be {shown!r}: {demand.replace('a integer', 'a whole number')}."


def _fields_at(model: type[Params], path: tuple[int | str, ...]) -> Mapping[str, Any]:
    """The fields of the model that `path` leads to, read from the JSON schema."""
    node = schema = model.model_json_schema()
    for part in (*path, None):
        node = node.get("anyOf", [node])[0]
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        if part is not None:
            node = node.get("items") or node.get("properties", {}).get(part, {})
    return node.get("properties", {})
