"""The outcome of every trial, a line each. A search resumes by running again and looking these up."""

import contextlib
import hashlib
import json
from pathlib import Path
from typing import Any

from ...errors import PetriError
from ...files import atomic
from ...recipe import FORMAT, Recipe, canonical, check_format
from ..batch.folder import Folder
from ..destination import OR_OVERWRITE
from .trial import Trial

TRIAL_LOG = "trials.jsonl"


def key_of(recipe: Recipe) -> str:
    return hashlib.sha256(canonical(recipe.artwork()).encode()).hexdigest()[:24]


class TrialLog:
    def __init__(self, folder: Folder, search: str, overwrite: bool) -> None:
        """`search` is a digest of all that decides which recipes are tried."""
        self.path = self.home = folder.path / TRIAL_LOG
        found, lines = _read(self.path)
        if found not in (None, search):
            if not overwrite:
                raise PetriError(
                    f"{folder.path} holds a different search. {OR_OVERWRITE} "
                    "To carry it on, repeat its command with a larger budget=."
                )
            self.path = folder.pending.path / TRIAL_LOG
            found, lines = _read(self.path)
        kept = [line for line in lines if found == search and {*line} == {"key", *Trial._fields}]
        with atomic(self.path) as draft:
            draft.write_text(
                "".join(canonical(line) + "\n" for line in [{"format": FORMAT, "search": search}, *kept])
            )
        self.trials = {line.pop("key"): Trial(**line) for line in kept}

    def move_home(self) -> None:
        """Another search's log is replaced only once its works have been."""
        self.path = self.path.replace(self.home)

    def enter(self, recipe: Recipe, trial: Trial) -> None:
        self.trials[key_of(recipe)] = trial
        with self.path.open("a") as file:
            file.write(canonical({"key": key_of(recipe), **trial._asdict()}) + "\n")


def _read(path: Path) -> tuple[str | None, list[dict[str, Any]]]:
    """The digest of its search, if it has one, and its lines."""
    lines = []
    for line in path.read_bytes().splitlines() if path.exists() else []:
        with contextlib.suppress(ValueError):  # A kill can cut the last line short.
            lines.append(json.loads(line))
    if not lines:
        return None, []
    check_format(lines[0], str(path))
    return str(lines[0].get("search")), [line for line in lines if isinstance(line, dict)]
