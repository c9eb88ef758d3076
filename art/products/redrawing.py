"""The refusal to carry on from a stored work that this installation would draw in another way."""

from pathlib import Path

from .. import progress
from ..errors import PetriError
from ..export.comparison import is_as_written
from ..export.provenance import read_provenance
from ..release import RELEASE
from .census import CENSUS
from .drafts import DRAFT
from .drawing import Drawing
from .stored_picture import Finding, StoredPicture, is_film


def require_same_drawing(path: Path, drawing: Drawing | None = None) -> None:
    """A file that was only retouched gets a note. `drawing` is used if it is of the file's recipe."""
    found = read_provenance(path)
    if drawing is None or drawing.recipe.artwork() != found.recipe.artwork():
        drawing = Drawing(found.recipe, found.fingerprint)
    stored = StoredPicture(path, found, drawing)
    if found.fingerprint is None or stored.purpose in (CENSUS, DRAFT):
        return
    if stored.purpose and found.signature:  # Only the work on it matters, not the rest of the page.
        finding = Finding(unchecked=str(stored.purpose))
    else:
        finding = stored.compare(every_frame=False)
    if not (any(finding) or is_film(found)):
        return
    signed_alike, as_written = stored.is_signed_alike(), is_as_written(path)
    retouched = as_written is False or (as_written is None and signed_alike)
    if signed_alike is False or (finding.difference and not retouched):
        doubt = ", unless the file was retouched" * (signed_alike is None and as_written is None)
        raise PetriError(
            f"{path} was made by Petri Press {found.release}, and this installation ({RELEASE}) would draw "
            f"another picture{doubt}. Use the installation that made it, or accept the new drawing with "
            "redraw=true."
        )
    if finding.difference:
        doubt = f" Whether {found.release} drew it just so cannot be told." * (signed_alike is None)
        progress.warn(
            f"{path} has been retouched or saved again: {finding.difference}. "
            f"This is made from its recipe, without those changes.{doubt}"
        )
