"""Where a product goes."""

import os
import re
from pathlib import Path
from typing import Any

from ..errors import PetriError
from ..jit import limit_threads
from ..params import Params, param
from ..recipe import Recipe, digest
from ..sim.device import Device, use_device

OUTPUTS = Path("outputs")
PURPOSE = "purpose"
"""The key, among a file's output settings, that says what it is if it is not the work itself."""
OR_OVERWRITE = "Choose another out=, or add overwrite=true."


class Machine(Params):
    threads: int | None = param(
        "How many threads to use; all cores unless told. It never changes a result.", 1, 4096
    )
    device: Device = param("Where pair forces are summed. It never changes a result.")

    def use_machine(self) -> None:
        limit_threads(self.threads)
        use_device(self.device)


class Destination(Machine):
    out: Path | None = param("Where to write; under outputs/ unless told.")
    overwrite: bool = param("Whether a file at `out` may be replaced by a different one.")
    redraw: bool = param("Whether to go on when this installation draws a stored work in another way.")

    def path(self, unless_told: str) -> Path:
        return (self.out or OUTPUTS / unless_told).expanduser()


def slug(text: str) -> str:
    """A harmless part of a file name. Different texts can share one."""
    return re.sub(r"[\W_]+", "-", text).encode()[:32].decode(errors="ignore").strip("-") or "x"


def name_for(recipe: Recipe, made_with: Any = None) -> str:
    """A file stem that no other work has, nor this work when `made_with` other settings."""
    return f"{slug(recipe.piece)}-{slug(recipe.seed)}-{digest([recipe.artwork(), made_with])[:8]}"


def check_writable(path: Path) -> None:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise PetriError(f"Cannot write {path}: {folder} is a file, not a folder. Choose another out=.")
    if not os.access(folder, os.W_OK):
        raise PetriError(f"Cannot write {path}: {folder} is read-only. Choose another out=.")
