"""The check of a file against a fresh simulation and a fresh drawing."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from ..errors import PetriError
from ..export.provenance import read_provenance
from ..recording import MANIFEST, Recording
from ..release import RELEASE
from ..sim.cache import record
from .destination import PURPOSE
from .drafts import DRAFT
from .drawing import Drawing
from .stored_picture import StoredPicture, is_film


class Check(NamedTuple):
    result: Literal["same", "differs", "not checked"]
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.result}: {self.reason}" if self.reason else self.result


@dataclass(frozen=True)
class Verification:
    path: Path
    fingerprint: str
    release: str
    """The one that made the file."""
    simulation: Check
    picture: Check
    draft: bool = False
    """Whether the file is a draft, which is then held against a draft and not against the work."""

    def __bool__(self) -> bool:
        return "differs" not in (self.simulation.result, self.picture.result)

    def __str__(self) -> str:
        outcome = (
            f"verified {self.fingerprint}" if self else f"MISMATCH: {self.path} is not what its recipe gives"
        )
        lines = f"{outcome}\nsimulation: {self.simulation}\npicture: {self.picture}\nrelease: {self.release}"
        return (
            lines
            + "\ndraft: this is a rough picture, and not the work. petri reprint makes that." * self.draft
        )


def verdict_on(path: Path) -> Verification:
    path = path.expanduser()
    found = read_provenance(path)
    if found.fingerprint is None:
        raise PetriError(f"{path} is a bare recipe, with no fingerprint to compare. Verify an output of it.")
    folder, drawing = path.parent if path.name == MANIFEST else path, Drawing(found.recipe)
    simulation, picture = Check("same"), Check("not checked", "it rests on the simulation")
    if (folder / MANIFEST).is_file() and not Recording(folder).is_intact():
        simulation = Check("differs", f"its data no longer has the fingerprint {found.fingerprint}")
    else:
        drawing.recording = record(found.recipe, fresh=True)
        if (fresh := drawing.recording.fingerprint) != found.fingerprint:
            simulation = Check("differs", f"it claims {found.fingerprint}, but its recipe gives {fresh}")
        else:
            picture = _picture_check(StoredPicture(path, found, drawing))
    draft = found.output.get(PURPOSE) == DRAFT
    return Verification(path, found.fingerprint, str(found.release), simulation, picture, draft)


def _picture_check(stored: StoredPicture) -> Check:
    difference, unchecked = stored.compare(every_frame=True)
    if not (difference or unchecked or is_film(stored.found)):  # Compression hides small changes in a film.
        return Check("same")
    signed_alike = stored.is_signed_alike()
    if signed_alike is False:
        drawn = f"this installation ({RELEASE}) draws the work otherwise than the one that made the file"
        return Check("differs", f"{difference}; {drawn}" if difference else drawn)
    if difference:
        return Check("differs", difference + "; the file seems to have been retouched" * bool(signed_alike))
    if unchecked:
        return Check("not checked", unchecked + ". The drawing has the stored signature" * bool(signed_alike))
    return Check("same")
