"""Recordings as products, and the check of a file against a fresh one."""

from pathlib import Path

from ..errors import PetriError
from ..export.provenance import read_provenance
from ..files import atomic, require_space
from ..recipe import Recipe
from ..recording import MANIFEST, Recording, copy
from ..sim.cache import record
from .destination import OUTPUTS, Destination, check_writable, name_for


def make_recording(recipe: Recipe, settings: Destination) -> tuple[Path, Recording]:
    settings.use_machine()
    folder = (settings.out or OUTPUTS / name_for(recipe)).expanduser()
    _claim_folder(folder, recipe, settings.overwrite)
    recording = record(recipe)
    size = sum(column.nbytes for column in recording.columns.values())
    require_space(folder, size, "The recording", "Free some space, or choose another out=.")
    with atomic(folder.resolve()) as draft:
        copy(recording, draft, recipe)
        _claim_folder(folder, recipe, settings.overwrite)
    return folder, Recording(folder)


def _claim_folder(folder: Path, recipe: Recipe, overwrite: bool) -> None:
    """The whole folder is replaced, so it may hold nothing but a recording, even with `overwrite`."""
    check_writable(folder)
    if not folder.exists():
        return
    if not folder.is_dir() or folder.resolve() == Path.cwd():
        raise PetriError(f"A recording cannot take the place of {folder}. Give out= a new folder.")
    names = {file.name for file in folder.iterdir()} - {".DS_Store"}
    if not names:
        return
    held = Recording(folder) if MANIFEST in names else None
    if held is None or names - {MANIFEST, *(f"{name}.npy" for name in held.columns)}:
        raise PetriError(f"{folder} holds files that are not a recording's. Give out= a new folder.")
    if not overwrite and held.recipe.simulation() != recipe.simulation():
        raise PetriError(
            f"{folder} already holds another recording. Choose another out=, or add overwrite=true."
        )


def check(path: Path) -> tuple[bool, str]:
    """Simulate a file's recipe afresh. Returns whether the fingerprints agree, and a line that says so."""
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
