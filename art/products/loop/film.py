"""From a recipe to a finished, measured film."""

from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ... import progress
from ...errors import PetriError
from ...export.provenance import read_provenance
from ...export.video.codecs import SEQUENCE
from ...export.video.encode import write_film
from ...export.video.footage import Footage
from ...export.video.process import require_encoder
from ...export.video.seam import Seam, decoded
from ...export.video.sequence import frames_in
from ...files import require_space
from ...film.reel import reel_for
from ...recipe import MOST_STEPS, Recipe
from ...recording import Recording
from ...sim.cache import record
from ..destination import claim_file, claim_folder, claimed, name_for
from ..drawing import Drawing
from .settings import LoopSettings, Screening
from .stream import painted_ahead


@dataclass(frozen=True)
class Film:
    path: Path
    design: str
    """flow, tide, growth, run or buildup."""
    seam: Seam


def make_loop(drawing: Drawing, settings: LoopSettings) -> Path:
    return make_film(drawing, settings).path


def make_film(drawing: Drawing, settings: LoopSettings) -> Film:
    """Like `make_loop`, with the measure of the seam."""
    settings.use_machine()
    recipe = drawing.recipe
    if drawing.look.view.plate:
        raise PetriError("A plate does not move. Loop one of its portraits, or add view.plate=null.")
    codec, rate, count = settings.encoding_for(settings.out and settings.out.expanduser())
    output = settings.model_dump(mode="json", include=set(Screening.model_fields)) | {"codec": codec.name}
    path = settings.path(f"{name_for(recipe, output)}-{'x'.join(map(str, settings.size))}{codec.suffixes[0]}")
    claim = partial(_claim_frames if codec is SEQUENCE else claim_file, path, recipe, settings.overwrite)
    claim()
    least = int(count * settings.size[0] * settings.size[-1] * codec.bytes_per_pixel)
    require_space(path, least, "The film", "Free some space, or lower seconds= or size=.")
    if codec.encoder:
        require_encoder(codec)

    reel = reel_for(
        drawing.recording, drawing.look, settings, count, settings.pixels, partial(_longer, drawing)
    )
    size, paint = (reel.grid.width, reel.grid.height), partial(reel.frame, bits=codec.bits)
    provenance = drawing.provenance(output)
    with claimed(path, claim) as draft:
        with closing(painted_ahead(paint, count, size[0] * size[1])) as frames:
            footage = Footage(size, count, rate, progress.track(frames, "filming", count), paint, provenance)
            write_film(draft, path.suffix.lower(), codec, footage, settings.quality)
        seam = Seam.of(progress.track(decoded(draft, codec, size), "checking", count))
        if len(seam.changes) != count:
            raise PetriError(
                f"ffmpeg wrote {len(seam.changes)} frames of {count}. Check that there is free disk space."
            )
    progress.note(
        f"{count} frames, {reel.form}: {seam}" + ("" if reel.loops else ". It is not meant to loop.")
    )
    return Film(path, reel.form, seam)


def _longer(drawing: Drawing, frames: int) -> Recording:
    """The same run, carried on to at least so many frames."""
    recipe, recording = drawing.recipe, drawing.recording
    if frames <= len(recording):
        return recording
    steps = (frames - 1) * recipe.every
    if steps > MOST_STEPS:
        raise PetriError(
            f"This film needs {steps:,} steps; the limit is {MOST_STEPS:,}. Lower tempo= or seconds=."
        )
    return record(recipe.model_copy(update={"steps": steps}))


def _claim_frames(folder: Path, recipe: Recipe, overwrite: bool) -> None:
    def replaceable() -> bool:
        return overwrite or read_provenance(folder).recipe.artwork() == recipe.artwork()

    claim_folder(folder, "film", frames_in, replaceable)
