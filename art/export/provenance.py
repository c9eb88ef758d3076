"""What every output carries: enough to make it again, and nothing about where it was made."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..errors import PetriError
from ..plain_yaml import parse_yaml
from ..recipe import FORMAT, Recipe, canonical, check_format, migrated, read_recipe
from ..recording import MANIFEST, Recording
from ..release import release_in
from ..text_files import read_text
from .formats import format_held_by
from .video.sequence import frames_in


@dataclass(frozen=True)
class Provenance:
    recipe: Recipe
    fingerprint: str | None
    """Of the recording. A bare recipe has none."""
    output: dict[str, Any] = field(default_factory=dict)
    """The settings of the product, such as its size."""
    release: str | None = None
    """The one that made the file. A bare recipe has none."""
    signature: list[str] = field(default_factory=list)
    """Of the drawing, if the file shows one and its release signed it."""

    def plain(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "fingerprint": self.fingerprint,
            "recipe": self.recipe.plain(),
            "output": self.output,
            "release": self.release,
            "signature": self.signature,
        }

    def text(self) -> str:
        return canonical(self.plain())

    def describe(self) -> dict[str, Any]:
        recipe = self.recipe
        traits = {**recipe.choices, "style": recipe.style_name, "palette": recipe.palette.get("name")}
        return {"format": FORMAT, "seed": recipe.seed, **self.plain(), "traits": traits}


def read_provenance(path: Path) -> Provenance:
    """From an output, a recording or a recipe file. The content tells which, not the name."""
    path = path.expanduser()
    if not path.exists():
        raise PetriError(f"{path} does not exist. Check the name.")
    if path.is_dir() and (frames := frames_in(path)):
        return read_provenance(frames[0])
    if not (path.is_file() or (path / MANIFEST).exists()):
        raise PetriError(f"{path} is not a file, a recording or a film's frames. Name one work's file.")
    if path.is_dir() or path.name == MANIFEST:
        recording = Recording(path if path.is_dir() else path.parent)
        return Provenance(recording.recipe, recording.fingerprint, release=recording.release)
    data = _embedded(path)
    if isinstance(data, dict) and "format" not in data and data.keys() & Recipe.model_fields.keys():
        raise PetriError(
            f"{path} has no format number, so it is not a recipe. If it is a piece: piece={path}"
        )
    check_format(data, str(path))
    if "picks" in data:
        raise PetriError(f"{path} holds picks, not one work. To print them: petri edition picks={path}")
    if "works" in data or "attributes" in data:
        raise PetriError(f"{path} is one of a batch's listings. Name a file in its works/ folder.")
    if "recipe" not in data:
        return Provenance(read_recipe(data, str(path)), None)
    fingerprint, output, signature = (data.get(key) for key in ("fingerprint", "output", "signature"))
    return Provenance(
        read_recipe(data["recipe"], str(path)),
        str(fingerprint) if fingerprint else None,
        migrated(output, int(data["format"])) if isinstance(output, dict) else {},
        release_in(data),
        [*map(str, signature)] if isinstance(signature, list) else [],
    )


def _with_typed_choices(data: dict[str, Any]) -> dict[str, Any]:
    """YAML's values stay text until a parameter's declaration reads them, and choices have none."""
    for key, text in data["choices"].items() if isinstance(data.get("choices"), dict) else ():
        if text in ("true", "false") or re.fullmatch(r"-?(0|[1-9]\d{0,17})(\.\d+(e[+-]\d\d)?)?", str(text)):
            data["choices"][key] = json.loads(str(text))
    return data


def _embedded(path: Path) -> Any:
    from .video.labels import container_of

    with path.open("rb") as file:
        head = file.read(64)
    kind = format_held_by(path) or container_of(head)
    if kind is None and b"\0" in head[2:] and not head.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise PetriError(f"{path} is neither a Petri Press output nor a recipe.")
    if kind is None:
        text = read_text(path, "a recipe")
        try:
            return json.loads(text)  # YAML would misread JSON's escapes for emoji.
        except (ValueError, RecursionError):
            return _with_typed_choices(parse_yaml(text, path))
    try:
        label = kind.read_provenance(path)
        data = json.loads(label) if label else None
    except Exception:  # Each library has its own errors for a file that is cut short.
        raise PetriError(f"{path} is a damaged or incomplete {kind.name} file. Use an intact copy.") from None
    if data is None:
        raise PetriError(
            f"{path} holds no recipe: Petri Press did not make it, or another program saved it since."
        )
    return data
