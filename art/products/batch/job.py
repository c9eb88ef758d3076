"""One work of a batch, from the order for it to its files."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from PIL import Image

from ...export.provenance import Provenance, read_provenance
from ...recipe import Recipe, digest
from ...render.placement import FitName
from ..certificate import make_certificate
from ..curation.curator import assess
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
        return [sheet.number, sheet.title, sheet.artist] if sheet else None

    def with_fit(self, fit: FitName) -> "Job":
        settings = self.work_format.settings.model_copy(update={"fit": fit})
        certificate = self.certificate and self.certificate.model_copy(update={"fit": fit})
        return replace(
            self, work_format=replace(self.work_format, settings=settings), certificate=certificate
        )


def make(job: Job, draft: Path) -> None:
    """Write the work's files and its record under `draft`, laid out as in the batch's folder."""
    work, drawing = f"works/{job.name}.{job.work_format.format}", Drawing(job.recipe, job.fingerprint)
    job.work_format.write(drawing, draft / work)
    if job.certificate:
        out = draft / f"certificates/{job.name}.pdf"
        make_certificate(drawing, job.certificate.model_copy(update={"out": out}))
    assessment, proof = assess(drawing.recording, drawing.look, drawing.marks)
    thumbnail, preview = f"gallery/thumbnails/{job.name}.jpg", work
    if not job.work_format.shows_in_browser:
        preview = f"gallery/previews/{job.name}.jpg"
        _save(proof, draft / preview)
    proof.thumbnail((_THUMBNAIL, _THUMBNAIL), Image.Resampling.LANCZOS)
    _save(proof, draft / thumbnail)
    files = {
        path.relative_to(draft).as_posix(): checksum_of(path)
        for path in sorted(draft.rglob("*"))
        if path.is_file()
    }
    made = read_provenance(draft / work).plain()
    made |= {"certified": job.certified}
    made |= {"work": work, "thumbnail": thumbnail, "preview": preview, "shape": proof.size}
    record = Record(**made, key=job.key, files=files, assessment=assessment)
    (draft / RECORDS).mkdir()
    (draft / RECORDS / f"{job.name}.json").write_text(record.text())


def _save(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, quality=86, subsampling=0)
