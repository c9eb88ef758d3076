"""Where a product goes, and whether it may."""

import hashlib
import os
import re
from pathlib import Path

from ..errors import PetriError
from ..export.provenance import read_provenance
from ..jit import limit_threads
from ..params import Params, param
from ..recipe import Recipe, canonical
from ..sim.device import Device, use_device

OUTPUTS = Path("outputs")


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
    overwrite: bool = param("Whether a different work at `out` may be replaced.")


def slug(text: str) -> str:
    """A harmless part of a file name. Different texts can share one."""
    return re.sub(r"[\W_]+", "-", text).encode()[:32].decode(errors="ignore").strip("-") or "x"


def name_for(recipe: Recipe) -> str:
    """A file stem that no other work has."""
    digest = hashlib.sha256(canonical(recipe.artwork()).encode()).hexdigest()
    return f"{slug(recipe.piece)}-{slug(recipe.seed)}-{digest[:8]}"


def check_writable(path: Path) -> None:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise PetriError(f"Cannot write {path}: {folder} is a file, not a folder. Choose another out=.")
    if not os.access(folder, os.W_OK):
        raise PetriError(f"Cannot write {path}: {folder} is read-only. Choose another out=.")


def claim_file(path: Path, recipe: Recipe, overwrite: bool) -> None:
    """Refuse unless `path` is free, holds this same work, or may be overwritten."""
    check_writable(path)
    if path.exists() and not path.is_file():
        raise PetriError(f"{path} is a folder or a device. Give out= the name of a file.")
    if overwrite or not path.exists() or not path.stat().st_size:
        return
    try:
        same = read_provenance(path).recipe.artwork() == recipe.artwork()
    except PetriError:
        same = False
    if not same:
        raise PetriError(f"{path} already holds something else. Choose another out=, or add overwrite=true.")
