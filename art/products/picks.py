"""Picks: chosen works in order, each with its whole recipe, so the file needs no folder beside it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import PetriError
from ..export.provenance import Provenance
from ..plain_yaml import LARGEST_FILE
from ..recipe import FORMAT, check_format, read_recipe
from .batch.record import Record


def pick_of(record: Record) -> dict[str, Any]:
    return {"seed": record.recipe.seed, "fingerprint": record.fingerprint, "recipe": record.recipe.plain()}


def picks_text(records: Sequence[Record]) -> str:
    return json.dumps({"format": FORMAT, "picks": [pick_of(record) for record in records]}) + "\n"


def holds_picks(path: Path) -> bool:
    data = _read(path) if path.suffix.lower() == ".json" else None
    return isinstance(data, dict) and "picks" in data


def read_picks(path: Path) -> list[Provenance]:
    data = _read(path)
    picks = data.get("picks") if isinstance(data, dict) else None
    if isinstance(data, dict) and "format" in data:
        check_format(data, str(path))
    if not isinstance(picks, list) or not all(isinstance(pick, dict) and "recipe" in pick for pick in picks):
        raise PetriError(f"{path} holds no picks. Export them from a gallery, or use its proposal.json.")
    check_format(data, str(path))
    if not picks:
        raise PetriError(f"{path} is empty. Star some works in the gallery, and export them again.")
    return [
        Provenance(read_recipe(pick["recipe"], f"Pick {index} of {path}"), pick.get("fingerprint"))
        for index, pick in enumerate(picks, 1)
    ]


def _read(path: Path) -> Any:
    if not path.is_file():
        raise PetriError(f"{path} does not exist. Check the name.")
    if path.stat().st_size > LARGEST_FILE:
        raise PetriError(f"{path} is larger than {LARGEST_FILE // 10**6} MB, the limit for picks.")
    try:
        return json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        raise PetriError(f"{path} is not JSON. Export the picks from the gallery again.") from None
