"""From a recipe to a finished, measured film."""

import hashlib
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ... import progress
from ...errors import PetriError
from ...export.provenance import Provenance, read_provenance
from ...export.video.codecs import SEQUENCE, Codec, check_size, codec_for, rate_of
from ...export.video.encode import write_film
from ...export.video.footage import Footage
from ...export.video.process import require_encoder
from ...export.video.seam import Seam, decoded
from ...export.video.sequence import frames_in
from ...files import atomic, require_space
from ...recipe import MOST_STEPS, Recipe, canonical
from ...recording import Recording
from ...render.film.reel import reel_for
from ...render.style import Look
from ...sim.cache import record
from ..destination import OUTPUTS, check_writable, claim_file, name_for
from ..still import recording_of
from .settings import LoopSettings, Screening
from .stream import painted_ahead


@dataclass(frozen=True)
class Film:
    path: Path
    design: str
    """flow, tide, growth, run or buildup."""
    seam: Seam


def make_loop(recipe: Recipe, settings: LoopSettings, fingerprint: str | None = None) -> Path:
    """Write the film and return its path. With a `fingerprint`, refuse to draw any other recording."""
    return make_film(recipe, settings, fingerprint).path


def make_film(recipe: Recipe, settings: LoopSettings, fingerprint: str | None = None) -> Film:
    """Like `make_loop`, with the measure of the seam."""
    settings.use_machine()
    out = settings.out and settings.out.expanduser()
    codec, look = codec_for(out, settings.codec), Look.of(recipe)
    rate = rate_of(codec, settings.fps)
    count = settings.frame_count(rate)
    check_size(codec, settings.size)
    output = settings.model_dump(mode="json", include=set(Screening.model_fields)) | {"codec": codec.name}
    path = out or OUTPUTS / _name(recipe, settings, codec, canonical(output))
    claim = partial(_claim_folder if codec is SEQUENCE else claim_file, path, recipe, settings.overwrite)
    claim()
    least = int(count * settings.size[0] * settings.size[-1] * codec.bytes_per_pixel)
    require_space(path, least, "The film", "Free some space, or lower seconds= or size=.")
    if codec.encoder:
        require_encoder(codec)

    recording = recording_of(recipe, fingerprint)
    reel = reel_for(recording, look, settings, count, settings.pixels, partial(_longer, recipe, recording))
    size, paint = (reel.grid.width, reel.grid.height), partial(reel.frame, bits=codec.bits)
    provenance = Provenance(recipe, recording.fingerprint, output).text()
    with atomic(path.resolve() if codec is SEQUENCE else path) as draft:
        with closing(painted_ahead(paint, count, size[0] * size[1])) as frames:
            footage = Footage(size, count, rate, progress.track(frames, "filming", count), paint, provenance)
            write_film(draft, path.suffix.lower(), codec, footage, settings.quality)
        seam = Seam.of(progress.track(decoded(draft, codec, size), "checking", count))
        if len(seam.changes) != count:
            raise PetriError(
                f"ffmpeg wrote {len(seam.changes)} frames of {count}. Check that there is free disk space."
            )
        claim()  # Another run may have taken it meanwhile.
    progress.note(
        f"{count} frames, {reel.form}: {seam}" + ("" if reel.loops else ". It is not meant to loop.")
    )
    return Film(path, reel.form, seam)


def _longer(recipe: Recipe, recording: Recording, frames: int) -> Recording:
    """The same run, carried on to at least so many frames."""
    if frames <= len(recording):
        return recording
    steps = (frames - 1) * recipe.every
    if steps > MOST_STEPS:
        raise PetriError(
            f"This film needs {steps:,} steps; the limit is {MOST_STEPS:,}. Lower tempo= or seconds=."
        )
    return record(recipe.model_copy(update={"steps": steps}))


def _name(recipe: Recipe, settings: LoopSettings, codec: Codec, output: str) -> str:
    """Films of one work that differ in any setting get different names."""
    size, digest = "x".join(map(str, settings.size)), hashlib.sha256(output.encode()).hexdigest()[:4]
    return f"{name_for(recipe)}-{size}-{settings.film}-{digest}{codec.suffixes[0]}"


def _claim_folder(folder: Path, recipe: Recipe, overwrite: bool) -> None:
    """The whole folder is replaced, so it may hold nothing but our frames, even with `overwrite`."""
    check_writable(folder)
    if not folder.exists():
        return
    if not folder.is_dir() or folder.resolve() == Path.cwd():
        raise PetriError(f"A PNG sequence cannot take the place of {folder}. Give out= a new folder.")
    frames = frames_in(folder)
    if {file.name for file in folder.iterdir()} - {".DS_Store", *(file.name for file in frames)}:
        raise PetriError(f"{folder} holds files that are not a film's frames. Give out= a new folder.")
    if frames and not overwrite:
        try:
            same = read_provenance(folder).recipe.artwork() == recipe.artwork()
        except PetriError:
            same = False
        if not same:
            raise PetriError(
                f"{folder} already holds another film. Choose another out=, or add overwrite=true."
            )
