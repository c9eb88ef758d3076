"""Parameter declarations: one statement of type, range, unit and meaning serves errors and the manual."""

import re
from collections.abc import Mapping
from types import EllipsisType
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, ValidationError
from pydantic_core import ErrorDetails

from .errors import PetriError, suggest


class Params(BaseModel):
    """Validated, immutable parameters. They have no defaults: those live in conf/."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def plain(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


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

    A key that is added after a release gives, as `before`, the value that files without it meant.
    """
    extra: dict[str, JsonValue] = {"unit": unit} if before is ... else {"unit": unit, "before": before}
    return Field(description=description, ge=low, le=high, json_schema_extra=extra, **rest)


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
