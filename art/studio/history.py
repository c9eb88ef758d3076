"""Undo and redo, and their file, which lets the studio open where it was left."""

from pathlib import Path
from typing import Literal

from pydantic import ValidationError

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
        with atomic(path) as draft:
            draft.write_bytes(self.model_copy(update=recent).model_dump_json().encode())


def read_history(path: Path) -> History | None:
    if not path.exists():
        return None
    try:
        return History.model_validate_json(path.read_bytes())
    except ValidationError:
        set_aside(path)
        return None


def set_aside(path: Path) -> None:
    kept = path.rename(path.with_name(f"{path.stem}-unreadable-{path.stat().st_mtime_ns}.json"))
    progress.note(f"The last session cannot be opened, so this one starts afresh. It is kept as {kept}.")
