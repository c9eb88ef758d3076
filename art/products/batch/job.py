"""One work of a batch, from the order for it to its files."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from PIL import Image

from ...export.provenance import Provenance, read_provenance
from ...export.video.playable import write_playable
from ...recipe import Recipe, canonical, digest
from ...render.placement import FitName
from ..certificate import make_certificate
from ..curation.declared import declared_traits, measures_for
from ..curation.measures import measures_of
from ..drawing import Drawing
from ..still import StillSettings
from .record import RECORDS, Record, checksum_of
from .work_format import WorkFormat

_THUMBNAIL = 560


@dataclass(frozen=True)
class Order:
    """A work that was asked for, before its recipe is composed."""

    name: str
    """The stem of its files."""
    label: str
    seed: str | None
    overrides: dict[str, Any] = field(default_factory=dict)
    source: Provenance | None = None
    number: str | None = None
    """Such as 7/50."""
    place: tuple[int, ...] = ()
    """Its index on each axis of a sweep or a map."""
    command: str | None = None
    """What makes it alone, if that needs none of the user's files."""
    kept_settings: tuple[str, ...] = ()
    """Those of its file's settings that set it apart, and that a pick of it keeps."""

    @property
    def is_proof(self) -> bool:
        return str(self.number).startswith("AP")


def sweep_label(values: dict[str, str]) -> str:
    return "  ".join(f"{key}={value}" for key, value in values.items()) or "the work"


@dataclass(frozen=True)
class Job:
    name: str
    recipe: Recipe
    work_format: WorkFormat
    fingerprint: str | None = None
    certificate: StillSettings | None = None

    @property
    def key(self) -> str:
        """Tells this work's file from any other."""
        return digest([self.recipe.artwork(), self.work_format.facts()])

    @property
    def certified(self) -> list[str | None] | None:
        """The words on its certificate, if it has one."""
        sheet = self.certificate
        traits = [canonical(trait.plain()) for trait in self.recipe.traits]
        return [sheet.number, sheet.title, sheet.artist, *traits] if sheet else None

    def with_fit(self, fit: FitName) -> "Job":
        settings = self.work_format.settings.model_copy(update={"fit": fit})
        certificate = self.certificate and self.certificate.model_copy(update={"fit": fit})
        return replace(
            self, work_format=replace(self.work_format, settings=settings), certificate=certificate
        )


def make(job: Job, draft: Path) -> None:
    """Write the work's files and its record under `draft`, laid out as in the batch's folder."""
    drawing, work_format = Drawing(job.recipe, job.fingerprint), job.work_format
    work_format.settings.use_machine()
    assessment, _ = drawing.assessed  # First, since a small work is cut from the proof's painting.
    paths, picture = work_format.write(drawing, draft / f"works/{job.name}.{work_format.format}")
    work = paths[0].relative_to(draft).as_posix()
    measured = measures_of(drawing, measures_for(job.recipe.traits) - {*assessment.measures})
    if job.certificate:
        settings = job.certificate.model_copy(update={"out": draft / f"certificates/{job.name}.pdf"})
        make_certificate(drawing, settings, declared_traits(job.recipe, {**assessment.measures, **measured}))
    thumbnail, preview = f"gallery/thumbnails/{job.name}.jpg", work
    if not work_format.shows_in_browser:
        preview = f"gallery/previews/{job.name}.{'mp4' if work_format.is_film else 'jpg'}"
        (draft / preview).parent.mkdir(parents=True)
        if work_format.is_film:
            write_playable(draft / work, draft / preview)
        else:
            _save(picture, draft / preview)
    longer = max(picture.size)
    width, height = (max(round(side * _THUMBNAIL / longer), 1) for side in picture.size)
    _save(picture.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=1.5), draft / thumbnail)
    files = {
        path.relative_to(draft).as_posix(): checksum_of(path)
        for path in sorted(draft.rglob("*"))
        if path.is_file()
    }
    made = read_provenance(draft / work).plain()
    made |= {"certified": job.certified}
    made |= {"work": work, "thumbnail": thumbnail, "preview": preview, "shape": (width, height)}
    record = Record(**made, key=job.key, files=files, assessment=assessment, measured=measured)
    (draft / RECORDS).mkdir()
    (draft / RECORDS / f"{job.name}.json").write_text(record.text())


def _save(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, quality=86, subsampling=0)
