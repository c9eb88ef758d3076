"""Proofs and certificates hold the same work as its print, and still must not take the print's place."""

from pathlib import Path

from ..errors import PetriError
from ..export.provenance import read_provenance
from ..recipe import Recipe
from .destination import claim_file

PURPOSE = "purpose"
"""The key, among a file's output settings, that says what it is if it is not a print."""


def claim_for(purpose: str | None, path: Path, recipe: Recipe, overwrite: bool) -> None:
    """Like `claim_file`, but a file with a `purpose` replaces only another with that purpose."""
    claim_file(path, recipe, overwrite)
    if overwrite or not purpose or not path.exists() or not path.stat().st_size:
        return
    if read_provenance(path).output.get(PURPOSE) != purpose:
        raise PetriError(
            f"{path} holds this work, but not its {purpose}. Choose another out=, or add overwrite=true."
        )
