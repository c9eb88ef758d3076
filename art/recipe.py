"""The recipe: a piece with every choice made, as plain versioned data.

Its sections mirror the config's. The system and the style own the meaning of theirs, and validate them.
They leave out a key that is at its `before` value, as the releases did that came before that key.
"""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Any, Literal

from pydantic import Field, JsonValue, model_validator

from .errors import PetriError
from .params import param, parse
from .seeds import Seeded
from .traits import MOST_TRAITS, Trait

FORMAT = 2
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: lambda data: data}
"""From each format to the next: its renames, given a recipe or a file's settings. An added key needs none."""
MOST_STEPS = 10_000_000

Section = dict[str, JsonValue]
TIMING = ("steps", "warmup", "every")
SYSTEM_SECTIONS = ("system", "species", "rules", "start")
LOOK_SECTIONS = ("style", "palette", "view", "ground")


class Recipe(Seeded):
    format: Literal[2]
    piece: str = param("The name of the piece.", max_length=200)
    steps: int = param("Steps simulated after the warm-up.", 0, MOST_STEPS)
    warmup: int = param("Steps simulated before the first frame.", 0, MOST_STEPS)
    every: int = param("Steps from one recorded frame to the next.", 1, MOST_STEPS)
    system: Section
    species: list[JsonValue] = Field(default_factory=list)
    rules: Section = Field(default_factory=dict)
    start: Section = Field(default_factory=dict)
    events: list[JsonValue] = Field(default_factory=list)
    style: Section | list[Section]
    """A list holds layers, from the lowest up."""
    palette: Section
    view: Section
    ground: Section = Field(default_factory=dict, exclude_if=lambda ground: not ground)
    choices: Section = Field(default_factory=dict, description="What the seed chose, by key.")
    traits: list[Trait] = Field(default_factory=list, max_length=MOST_TRAITS, exclude_if=lambda it: not it)
    """What collectors read, if the piece says."""

    @model_validator(mode="before")
    @classmethod
    def _up_to_date(cls, data: Any) -> Any:
        """Here, it also serves a recipe inside a batch's record or a studio's session."""
        version = _format_of(data)
        return migrated(data, version) | {"format": FORMAT} if version in MIGRATIONS else data

    @property
    def styles(self) -> list[Section]:
        return self.style if isinstance(self.style, list) else [self.style]

    @property
    def style_name(self) -> str:
        return " + ".join(str(style.get("name")) for style in self.styles)

    @property
    def frame_count(self) -> int:
        return self.steps // self.every + 1

    @property
    def last_step(self) -> int:
        return self.warmup + (self.frame_count - 1) * self.every

    def system_sections(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SYSTEM_SECTIONS}

    def simulation(self) -> dict[str, Any]:
        """Everything that determines the recording, and nothing else."""
        return self.model_dump(mode="json", include={"seed", "events", *TIMING, *SYSTEM_SECTIONS})

    def artwork(self) -> dict[str, Any]:
        """Everything that determines the picture. Stored digests of it hold the first format's number."""
        return self.model_dump(mode="json", exclude={"piece", "choices", "traits"}) | {"format": 1}


def migrated(data: dict[str, Any], version: int) -> dict[str, Any]:
    """A recipe, or a file's settings, of format `version`, under today's names."""
    for number in range(version, FORMAT):
        data = MIGRATIONS[number](data)
    return data


def _format_of(data: Any) -> int:
    version = str(data.get("format")) if isinstance(data, dict) else ""
    return int(version) if version.isascii() and version.isdigit() and len(version) < 9 else 0


def check_format(data: Any, what: str) -> None:
    if not (version := _format_of(data)):
        if isinstance(data, dict) and re.fullmatch(r"\d{1,8}\.0+", typed := str(data.get("format"))):
            raise PetriError(
                f"{what} has format {typed}. Write it as a whole number: {typed.partition('.')[0]}."
            )
        raise PetriError(f"{what} has no format number, so Petri Press did not make it.")
    if version > FORMAT:
        raise PetriError(f"{what} has format {version}; this Petri Press reads up to {FORMAT}. Upgrade it.")


def read_recipe(data: Any, what: str = "The recipe") -> Recipe:
    check_format(data, what)
    return parse(Recipe, {**data, "format": int(data["format"])})


def canonical(data: Any) -> str:
    """The one JSON text of `data`, for hashing and embedding."""
    return json.dumps(data, sort_keys=True, separators=(",", ":"), allow_nan=False)


def digest(data: Any) -> str:
    return hashlib.sha256(canonical(data).encode()).hexdigest()
