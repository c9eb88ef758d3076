"""The outcome of every trial, a line each. A search resumes by running again and looking these up."""

import contextlib
import hashlib
import json
from pathlib import Path

from ...errors import PetriError
from ...files import atomic
from ...recipe import FORMAT, Recipe, canonical, check_format
from .trial import Trial

TRIAL_LOG = "trials.jsonl"


def key_of(recipe: Recipe) -> str:
    return hashlib.sha256(canonical(recipe.artwork()).encode()).hexdigest()[:24]


class TrialLog:
    def __init__(self, folder: Path, search: str, overwrite: bool) -> None:
        """`search` is a digest of all that decides which recipes are tried."""
        self.path = folder / TRIAL_LOG
        lines = []
        for line in self.path.read_bytes().splitlines() if self.path.exists() else []:
            with contextlib.suppress(ValueError):  # A kill can cut the last line short.
                lines.append(json.loads(line))
        if lines:
            check_format(lines[0], str(self.path))
            if lines[0].get("search") != search and not overwrite:
                raise PetriError(
                    f"{folder} holds a different search. Choose another out=, or add overwrite=true. "
                    "To carry it on, repeat its command with a larger budget=."
                )
        same = lines and lines[0].get("search") == search
        kept = [
            line for line in lines if same and isinstance(line, dict) and {*line} == {"key", *Trial._fields}
        ]
        with atomic(self.path) as draft:
            draft.write_text(
                "".join(canonical(line) + "\n" for line in [{"format": FORMAT, "search": search}, *kept])
            )
        self.trials = {line.pop("key"): Trial(**line) for line in kept}

    def enter(self, recipe: Recipe, trial: Trial) -> None:
        self.trials[key_of(recipe)] = trial
        with self.path.open("a") as file:
            file.write(canonical({"key": key_of(recipe), **trial._asdict()}) + "\n")
