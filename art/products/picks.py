"""Picks: chosen works in order, each with its whole recipe, so the file needs no folder beside it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import PetriError
from ..export.provenance import Provenance
from ..recipe import FORMAT, check_format, read_recipe
from ..text_files import read_text
from .batch.job import Order
from .batch.record import Record

_LARGEST = 500_000_000


def pick_of(order: Order, record: Record) -> dict[str, Any]:
    pick = {"seed": record.recipe.seed, "fingerprint": record.fingerprint, "recipe": record.recipe.plain()}
    output = {key: record.output[key] for key in order.kept_settings if key in record.output}
    return pick | ({"output": output} if output else {})


def picks_text(works: Sequence[tuple[Order, Record]]) -> str:
    return json.dumps({"format": FORMAT, "picks": [pick_of(*work) for work in works]}) + "\n"


def holds_picks(path: Path) -> bool:
    data = _read(path) if path.suffix.lower() == ".json" else None
    return isinstance(data, dict) and "picks" in data


def read_picks(path: Path) -> list[Provenance]:
    data = _read(path)
    picks = data.get("picks") if isinstance(data, dict) else None
    if picks is not None or (isinstance(data, dict) and "format" in data):
        check_format(data, str(path))
    if not isinstance(picks, list) or not all(isinstance(pick, dict) and "recipe" in pick for pick in picks):
        raise PetriError(f"{path} holds no picks. Export them from a gallery, or use its proposal.json.")
    if not picks:
        raise PetriError(f"{path} is empty. Star some works in the gallery, and export them again.")
    return [
        Provenance(
            read_recipe(pick["recipe"], f"Pick {index} of {path}"),
            pick.get("fingerprint"),
            pick["output"] if isinstance(pick.get("output"), dict) else {},
        )
        for index, pick in enumerate(picks, 1)
    ]


def _read(path: Path) -> Any:
    try:
        return json.loads(read_text(path, "a file of picks", _LARGEST))
    except (ValueError, RecursionError):
        raise PetriError(f"{path} is not JSON. Export the picks from the gallery again.") from None
