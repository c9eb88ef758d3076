"""One work of a batch, from the order for it to its files."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from ...export.provenance import Provenance, read_provenance
from ...recipe import Recipe, canonical
from ...render.style import Look
from ..curation.curator import assess
from ..still import recording_of
from .media import Certificate, Medium
from .record import Record, digest_of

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


@dataclass(frozen=True)
class Job:
    name: str
    recipe: Recipe
    medium: Medium
    fingerprint: str | None = None
    certificate: Certificate | None = None

    @property
    def key(self) -> str:
        """Tells this work's file from any other."""
        facts = [self.recipe.artwork(), self.medium.facts()]
        return hashlib.sha256(canonical(facts).encode()).hexdigest()


def make(job: Job, draft: Path) -> None:
    """Write the work's files and its record under `draft`, laid out as in the batch's folder."""
    work = f"works/{job.name}.{job.medium.format}"
    job.medium.write(job.recipe, draft / work, job.fingerprint)
    if job.certificate:
        job.certificate.write(job.recipe, draft / f"certificates/{job.name}.pdf", job.fingerprint)
    assessment, proof = assess(recording_of(job.recipe, job.fingerprint), Look.of(job.recipe))
    thumbnail, preview = f"gallery/thumbnails/{job.name}.jpg", work
    if not job.medium.shows_in_browser:
        preview = f"gallery/previews/{job.name}.jpg"
        _save(proof, draft / preview)
    proof.thumbnail((_THUMBNAIL, _THUMBNAIL), Image.Resampling.LANCZOS)
    _save(proof, draft / thumbnail)
    files = {
        path.relative_to(draft).as_posix(): digest_of(path)
        for path in sorted(draft.rglob("*"))
        if path.is_file()
    }
    made = read_provenance(draft / work).plain()
    made |= {"certified": job.certificate and job.certificate.words}
    made |= {"work": work, "thumbnail": thumbnail, "preview": preview, "shape": proof.size}
    Record(**made, key=job.key, files=files, assessment=assessment).write(draft, job.name)


def _save(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, quality=86, subsampling=0)
