"""From a recipe to a finished, measured film."""

from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ... import progress
from ...arrays import Integers
from ...errors import PetriError
from ...export.comparison import Frames, frame_difference
from ...export.signature import is_blank, signature_of
from ...export.video.codecs import SEQUENCE
from ...export.video.encode import write_film
from ...export.video.footage import Footage, spread_frames
from ...export.video.process import require_encoder
from ...export.video.seam import Seam, decoded
from ...export.video.sequence import frames_in
from ...files import require_space
from ...film.reel import Reel, reel_for
from ...recipe import Recipe
from ...sim.cache import record
from ..claims import Claim, claim_file, folder_difference, holds_own_files, require_same_label
from ..destination import name_for
from ..drawing import Drawing
from .blas import blas_on_one_thread
from .repeats import painted_once
from .settings import FilmSettings, LoopSettings
from .stream import EarlyFrames, frames_at_once


@dataclass(frozen=True)
class Film:
    path: Path
    design: str
    """Such as cycle, handover, flow or run."""
    seam: Seam
    poster: Integers
    """The frame in its middle."""


def make_loop(drawing: Drawing, settings: LoopSettings) -> Path:
    return make_film(drawing, settings).path


@blas_on_one_thread()
def make_film(drawing: Drawing, settings: LoopSettings) -> Film:
    """Like `make_loop`, with the measure of the seam."""
    settings.use_machine()
    recipe, alpha = drawing.recipe, settings.transparent
    refuse_plate(recipe)
    codec, rate, count = settings.encoding_for(settings.out and settings.out.expanduser())
    stored = {*FilmSettings.model_fields} - {"design"}  # That is known only when the run has been seen.
    output = settings.model_dump(mode="json", include=stored) | {"codec": codec.name}
    path = settings.path(f"{name_for(recipe, output)}-{'x'.join(map(str, settings.size))}{codec.suffixes[0]}")
    claim = _claim(path, recipe, settings.overwrite, output)
    least = int(count * settings.size[0] * settings.size[-1] * codec.bytes_per_pixel)
    require_space(path, least, "The film", "Free some space, or lower seconds= or size=.")
    if codec.encoder:
        require_encoder(codec)

    reel = reel_of(drawing, settings, count)
    size, early = (reel.grid.width, reel.grid.height), EarlyFrames(partial(reel.frame, bits=codec.bits))
    signed = [*map(early.out_of_turn if codec.bits == 8 else reel.frame, spread_frames(count))]
    bare = reel.bare() * 255
    if all(is_blank(frame, bare) for frame in signed):
        progress.warn(f"The film is blank: {drawing.why_blank()}")
    provenance = drawing.provenance(output | {"design": reel.chosen}, signature=[*map(signature_of, signed)])

    def films_differ(stored: Path, draft: Path) -> str | None:
        with closing(decoded(draft, codec, size, alpha)) as ours:
            return frame_difference(stored, codec, settings.least_quality, Frames(size, count, ours, alpha))

    with claim.draft(folder_difference if codec is SEQUENCE else films_differ) as draft:
        like = early.out_of_turn(spread_frames(count)[0])
        with closing(painted_once(early.in_turn, count, reel.period, like)) as frames:
            footage = Footage(
                size,
                count,
                rate,
                progress.track(frames, "filming", count),
                early.out_of_turn,
                provenance,
                alpha,
                frames_at_once(size[0] * size[1]),
            )
            write_film(draft, path.suffix.lower(), codec, footage, settings.quality, settings.bitrate)
        seam = Seam.of(progress.track(decoded(draft, codec, size, alpha), "checking", count))
        if len(seam.changes) != count:
            raise PetriError(
                f"ffmpeg wrote {len(seam.changes)} frames of {count}. Check that there is free disk space."
            )
    remark = reel.take.remark if reel.take else "" if reel.loops else "It is not meant to loop"
    progress.note(f"{count} frames, {reel.design_name}: {seam}" + f". {remark}." * bool(remark))
    return Film(path, reel.design_name, seam, signed[1])


def refuse_plate(recipe: Recipe) -> None:
    if recipe.view.get("plate"):
        raise PetriError("A plate does not move. Loop one of its portraits, or add view.plate=null.")


def reel_of(drawing: Drawing, settings: FilmSettings, count: int) -> Reel:
    return reel_for(drawing.recording, drawing.look, settings, count, settings.pixels, record)


def _claim(path: Path, recipe: Recipe, overwrite: bool, output: dict[str, Any]) -> Claim:
    def holds_frames() -> bool:
        if held := holds_own_files(path, "film", frames_in) and not overwrite:
            require_same_label(path, recipe, output)
        return held

    if output["codec"] == SEQUENCE.name:
        return Claim(path, holds_frames)
    return claim_file(path, recipe, overwrite, output)
