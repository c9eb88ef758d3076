"""From a stored file to what is made of it again: a still, a film, a proof, a certificate or separations."""

from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from .. import progress
from ..errors import PetriError
from ..export.comparison import is_as_written, lab_profile_in
from ..export.formats import PICTURE_FORMATS
from ..export.provenance import Provenance, read_provenance
from ..export.sheet import Sheet
from ..export.video.codecs import GIF, H264, H265, codec_for, is_film_file
from ..products.destination import PURPOSE
from ..products.drafts import DRAFT
from ..products.drawing import Drawing
from ..products.lab import CONVERTED_TO
from ..products.loop import LoopSettings
from ..products.loop.settings import FilmSettings
from ..products.redrawing import require_same_drawing
from ..products.still import SOFT_PROOF, StillSettings, print_sheet_of
from ..products.stored_picture import first_release_settings, is_film, stored_settings
from ..release import FIRST_RELEASE
from .catalogue import Catalogue
from .overrides import Overrides, chooses_style
from .plan import Plan, plan_reprint

S = TypeVar("S", StillSettings, LoopSettings)


def plan_any_reprint(
    file: Path, overrides: Overrides, catalogue: Catalogue, as_still: bool = False
) -> Plan[Any]:
    """A film stays a film unless `out` names a picture, and a still stays one unless it names a film."""
    file = file.expanduser()
    source = read_provenance(file)
    filmed, output = is_film(source) and not as_still, source.output | {"paper": None}
    if overrides.get("out"):
        out = Path(overrides["out"]).expanduser()
        filmed = is_film_file(out) or (filmed and out.suffix.lower()[1:] not in PICTURE_FORMATS)
        output = _refitted(output, out) if filmed else output
    if filmed:
        job = plan_reprint(replace(source, output=output), overrides, LoopSettings, catalogue)
        return _checked(job, file, source, overrides)
    as_made = replace(source, output=source.output | first_release_settings(file, source))
    still = _checked(plan_reprint(as_made, overrides, StillSettings, catalogue), file, source, overrides)
    if still.settings.profile_data is None and (profile := _profile_of(file, source)):
        progress.warn(
            f"{file} was made with {profile}, and needs it again. Add profile=FILE; this is in sRGB."
        )
    return still


def plan_of_print(file: Path, overrides: Overrides, catalogue: Catalogue) -> Plan[StillSettings]:
    """For a proof, a certificate or separations of the print in `file`."""
    file = file.expanduser()
    source = read_provenance(file)
    return _checked(plan_reprint(source, overrides, StillSettings, catalogue), file, source, overrides)


def plan_certificate(file: Path, overrides: Overrides, catalogue: Catalogue) -> Plan[StillSettings]:
    """Words that are given for the certificate put no caption on the print that it shows."""
    output = read_provenance(file).output
    if output.get(PURPOSE) == DRAFT:
        raise PetriError(
            f"{file} is a draft, and gets no certificate. Make the work first: petri reprint {file}"
        )
    lettered = any(output.get(key) for key in ("title", "artist", "number"))
    caption = lettered if output.get("caption") is None else output["caption"]
    return plan_of_print(file, {"caption": caption} | overrides, catalogue)


def _checked(job: Plan[S], file: Path, source: Provenance, overrides: Overrides) -> Plan[S]:
    job.settings.use_machine()
    if not (job.settings.redraw or chooses_style(overrides)):
        require_same_drawing(file, job.drawing)
    inherited = source.release == FIRST_RELEASE and job.settings.fit == "loose" and "fit" not in overrides
    if inherited and ("view.crop" in overrides or not _shows_loose_fit(source, job.drawing)):
        return job.with_settings(fit="auto")
    return job


def _shows_loose_fit(source: Provenance, drawing: Drawing) -> bool:
    """Whether the file owes its composition to that fit. If not, no other size of it should."""
    cropped = drawing.look.view.is_cropped
    if is_film(source):
        return cropped and len(stored_settings(FilmSettings, source).size) == 2
    sheet = stored_settings(Sheet, source)
    loose, auto = (
        print_sheet_of(drawing.marks, sheet.model_copy(update={"fit": fit}), None, cropped).placement
        for fit in ("loose", "auto")
    )
    return loose != auto


def _profile_of(file: Path, source: Provenance) -> str | None:
    """Words for the lab's profile that the file was made with, if any."""
    if name := source.output.get(CONVERTED_TO):
        return f"the profile {str(name)[:80]!r}"
    if source.release == FIRST_RELEASE and file.is_file():
        converted = is_as_written(file) is not False and lab_profile_in(file)
        return "a lab's profile" if converted or source.output.get(PURPOSE) == SOFT_PROOF else None
    return None


def _refitted(output: dict[str, Any], out: Path) -> dict[str, Any]:
    """Without a codec, a rate or a transparent ground that the new file cannot hold."""
    codec, usual = output.get("codec"), codec_for(out, "auto")
    fps = None if usual is GIF and codec != GIF.name else output.get("fps")
    if output.get("transparent") and not usual.alpha_format:
        output = output | {"transparent": False}
    return output | {"codec": codec if codec == H265.name and usual is H264 else "auto", "fps": fps}
