"""Undo and redo, and their file, which lets the studio open where it was left."""

import json
from pathlib import Path
from typing import Any, Literal

from .. import progress
from ..errors import PetriError
from ..files import atomic
from ..params import Params
from ..recipe import read_recipe
from .work import Work

DEPTH, SAVED_DEPTH = 500, 30
_OLD_TAKE = 600
"""Before format 3, a hand-played recording grew to this many frames."""


class Moment(Params):
    work: Work
    step: int

    @property
    def resumed(self) -> int:
        """Where undo takes it up again. Steps that were only watched are not worth simulating twice."""
        return min(self.step, self.work.recipe.last_step)


class History(Params):
    format: Literal[3] = 3
    past: list[Moment]
    now: Moment
    future: list[Moment]

    def save(self, path: Path) -> None:
        recent = {"past": self.past[-SAVED_DEPTH:], "future": self.future[-SAVED_DEPTH:]}
        data, pictures = self.model_copy(update=recent).model_dump(mode="json"), dict[str, int]()
        for ground in _grounds_with_pictures(data):  # Each is written once, however many moments hold it.
            ground["picture"] = pictures.setdefault(ground["picture"], len(pictures))
        with atomic(path) as draft:
            draft.write_bytes(json.dumps(data | {"pictures": list(pictures)}).encode())


def _works_in(history: dict[str, Any]) -> list[dict[str, Any]]:
    return [moment["work"] for moment in (*history["past"], history["now"], *history["future"])]


def _to_format_3(history: dict[str, Any]) -> None:
    """Each work gets, as its own, the timing that `until` then gave it."""
    for work in _works_in(history):
        base, until = read_recipe(work["base"]), work.pop("until", 0)
        if until > base.last_step:
            needed = -((base.warmup - until) // base.every)
            frames = min(needed, max(base.frame_count - 1, _OLD_TAKE))
            timing = {"warmup": base.warmup + (needed - frames) * base.every, "steps": frames * base.every}
            work["base"] = base.plain() | timing
    history["format"] = 3


def _grounds_with_pictures(history: dict[str, Any]) -> list[dict[str, Any]]:
    grounds = (work["base"].get("ground", {}) for work in _works_in(history))
    return [ground for ground in grounds if ground.get("picture") is not None]


def read_history(path: Path) -> History | None:
    if not path.exists():
        return None
    try:
        data = json.loads(path.read_bytes())
        for ground in _grounds_with_pictures(data):
            ground["picture"] = data["pictures"][ground["picture"]]
        data.pop("pictures", None)
        if data.get("format", 1) in (1, 2):
            _to_format_3(data)
        return History.model_validate(data)
    except (ValueError, LookupError, TypeError, AttributeError, PetriError):
        set_aside(path)
        return None


def set_aside(path: Path) -> None:
    kept = path.rename(path.with_name(f"{path.stem}-unreadable-{path.stat().st_mtime_ns}.json"))
    progress.note(f"The last session cannot be opened, so this one starts afresh. It is kept as {kept}.")
