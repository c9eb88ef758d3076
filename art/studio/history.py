"""Undo and redo, and their file, which lets the studio open where it was left."""

import json
from pathlib import Path
from typing import Any, Literal

from .. import progress
from ..files import atomic
from ..params import Params
from .work import Work

DEPTH, SAVED_DEPTH = 500, 30


class Moment(Params):
    work: Work
    step: int

    @property
    def resumed(self) -> int:
        """Where to take it up again. Steps that were only watched are not worth simulating twice."""
        return min(self.step, self.work.recipe.last_step)


class History(Params):
    format: Literal[1, 2] = 2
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


def _grounds_with_pictures(history: dict[str, Any]) -> list[dict[str, Any]]:
    moments = (*history["past"], history["now"], *history["future"])
    grounds = (moment["work"]["base"].get("ground", {}) for moment in moments)
    return [ground for ground in grounds if ground.get("picture") is not None]


def read_history(path: Path) -> History | None:
    if not path.exists():
        return None
    try:
        data = json.loads(path.read_bytes())
        for ground in _grounds_with_pictures(data):
            ground["picture"] = data["pictures"][ground["picture"]]
        data.pop("pictures", None)
        return History.model_validate(data)
    except (ValueError, LookupError, TypeError, AttributeError):
        set_aside(path)
        return None


def set_aside(path: Path) -> None:
    kept = path.rename(path.with_name(f"{path.stem}-unreadable-{path.stat().st_mtime_ns}.json"))
    progress.note(f"The last session cannot be opened, so this one starts afresh. It is kept as {kept}.")
