"""A recording as a product."""

from pathlib import Path

from ..errors import PetriError
from ..files import require_space
from ..recipe import Recipe
from ..recording import MANIFEST, Recording, copy
from ..sim.cache import record
from .claims import Claim, holds_own_files
from .destination import OR_OVERWRITE, Destination, name_for


def make_recording(recipe: Recipe, settings: Destination) -> Path:
    settings.use_machine()
    folder = settings.path(name_for(recipe))

    def is_held() -> bool:
        held = holds_own_files(folder, "recording", _files_of_recording) and not settings.overwrite
        if held and Recording(folder).recipe.artwork() != recipe.artwork():
            raise PetriError(f"{folder} already holds a recording of another recipe. {OR_OVERWRITE}")
        return held

    claim = Claim(folder, is_held)
    recording = record(recipe)
    size = sum(column.nbytes for column in recording.columns.values())
    require_space(folder, size, "The recording", "Free some space, or choose another out=.")
    with claim.draft(_difference) as draft:
        copy(recording, draft, recipe)
    return folder


def _files_of_recording(folder: Path) -> list[Path]:
    if not (folder / MANIFEST).exists():
        return []
    return [folder / MANIFEST, *(folder / f"{name}.npy" for name in Recording(folder).columns)]


def _difference(stored: Path, draft: Path) -> str | None:
    held = Recording(stored)
    same = held.fingerprint == Recording(draft).fingerprint and held.is_intact()
    return None if same else "its data has been changed"
