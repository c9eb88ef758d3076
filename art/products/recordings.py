"""Recordings as products, and the check of a file against a fresh one."""

from functools import partial
from pathlib import Path

from ..errors import PetriError
from ..export.provenance import read_provenance
from ..files import require_space
from ..recipe import Recipe
from ..recording import MANIFEST, Recording, copy
from ..sim.cache import record
from .destination import Destination, claim_folder, claimed, name_for


def make_recording(recipe: Recipe, settings: Destination) -> Path:
    settings.use_machine()
    folder = settings.path(name_for(recipe))

    def replaceable() -> bool:
        return settings.overwrite or Recording(folder).recipe.simulation() == recipe.simulation()

    claim = partial(claim_folder, folder, "recording", _files_of_recording, replaceable)
    claim()
    recording = record(recipe)
    size = sum(column.nbytes for column in recording.columns.values())
    require_space(folder, size, "The recording", "Free some space, or choose another out=.")
    with claimed(folder, claim) as draft:
        copy(recording, draft, recipe)
    return folder


def _files_of_recording(folder: Path) -> list[Path]:
    if not (folder / MANIFEST).exists():
        return []
    return [folder / MANIFEST, *(folder / f"{name}.npy" for name in Recording(folder).columns)]


def check(path: Path) -> tuple[bool, str]:
    """Simulate a file's recipe afresh. Returns whether the fingerprints agree, and a line that says so."""
    path = path.expanduser()
    found = read_provenance(path)
    if found.fingerprint is None:
        raise PetriError(f"{path} is a bare recipe, with no fingerprint to compare. Verify an output of it.")
    folder = path.parent if path.name == MANIFEST else path
    if (folder / MANIFEST).is_file() and not Recording(folder).is_intact():
        return False, f"MISMATCH: the data in {path} no longer has the fingerprint {found.fingerprint}"
    fresh = record(found.recipe, fresh=True).fingerprint
    if fresh != found.fingerprint:
        return False, f"MISMATCH: {path} claims {found.fingerprint}, but its recipe gives {fresh}"
    return True, f"verified {fresh}"
