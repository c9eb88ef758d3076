"""A batch's folder: whose it is, what in it is finished, and how a work arrives in it."""

import json
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from ... import progress
from ...errors import PetriError
from ...files import atomic, remove
from ...recipe import FORMAT, check_format
from ..destination import OR_OVERWRITE, check_writable
from .job import Job
from .record import RECORDS, Record, checksum_of, read_record

MANIFEST = "manifest.json"
_OURS = [MANIFEST, RECORDS, "works", "works.csv", "gallery", "metadata", "certificates", "index.html"]
_OURS += ["proposal.json", "contact-sheet*.jpg", "trials.jsonl"]


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def drafts(self) -> Path:
        return self.path / ".drafts"

    @contextmanager
    def held(self, kind: str, overwrite: bool) -> Iterator[None]:
        """Take the folder for one run. Files that are not a batch's are never touched."""
        check_writable(self.path / MANIFEST)
        self._check_owner(kind, overwrite)
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / ".lock").acquire(timeout=0)
        except Timeout:
            raise PetriError(
                f"Another run is writing to {self.path}. Wait, or choose another out=."
            ) from None
        with lock:
            if not (self.path / MANIFEST).exists():
                self.write(MANIFEST, json.dumps({"format": FORMAT, "kind": kind, "works": []}))
            remove(self.drafts)
            try:
                yield
            finally:
                remove(self.drafts)

    def _check_owner(self, kind: str, overwrite: bool) -> None:
        taken = [found.name for pattern in _OURS for found in self.path.glob(pattern)]
        try:
            manifest = json.loads((self.path / MANIFEST).read_bytes())
            held = manifest["kind"]
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            if taken and not any(map(read_record, self.path.glob(f"{RECORDS}/*.json"))):
                raise PetriError(
                    f"{self.path} already has its own {taken[0]}. Give out= a new folder."
                ) from None
            return
        check_format(manifest, str(self.path / MANIFEST))
        if held != kind and not overwrite:
            raise PetriError(f"{self.path} holds a different {held}. {OR_OVERWRITE}")

    def finished(self, jobs: Mapping[str, Job], kind: str, overwrite: bool) -> dict[str, Record]:
        """The whole works among `jobs`. Any other work here is refused or, with `overwrite`, removed."""
        records = {
            path.stem: record
            for path in sorted(self.path.glob(f"{RECORDS}/*.json"))
            if (record := read_record(path))
        }
        clues = {name: _difference(record, jobs.get(name)) for name, record in records.items()}
        for name, clue in clues.items():
            if clue and not overwrite:
                raise PetriError(f"{self.path} holds a different {kind}: its work {name} {clue}")
        for name, record in list(records.items()):
            intact = [self._holds(file, checksum) for file, checksum in record.files.items()]
            if clues[name] or not all(intact) or (jobs[name].certificate and not record.certified):
                remove(self.path / RECORDS / f"{name}.json")
                del records[name]
            if clues[name]:
                for file in (f"metadata/{name}.json", *record.files):
                    remove(self.path / file)
        return records

    def _holds(self, file: str, checksum: str) -> bool:
        """A work that was changed may be the artist's retouching, so it is moved aside, never replaced."""
        path = self.path / file
        if not path.is_file():
            return False
        if checksum_of(path) == checksum:
            return True
        if not file.startswith("gallery/"):
            aside = self.path / "altered" / f"{path.stem}-{checksum_of(path)[:8]}{path.suffix}"
            aside.parent.mkdir(exist_ok=True)
            path.replace(aside)
            progress.note(f"{path} has changed since it was made. It is now {aside}.")
        return False

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """A place for one work's files. They join the folder together, the record last."""
        draft = self.drafts / secrets.token_hex(6)
        draft.mkdir(parents=True)
        try:
            yield draft
            files = [path.relative_to(draft) for path in draft.rglob("*") if path.is_file()]
            for file in sorted(files, key=lambda file: file.parts[0] == RECORDS):
                (self.path / file).parent.mkdir(parents=True, exist_ok=True)
                (draft / file).replace(self.path / file)
        finally:
            remove(draft)

    def record(self, name: str) -> Record | None:
        return read_record(self.path / RECORDS / f"{name}.json")

    def write(self, file: str, content: str | bytes) -> None:
        """A file that already holds `content` is left as it is."""
        path, data = self.path / file, content.encode() if isinstance(content, str) else content
        if not (path.is_file() and path.read_bytes() == data):
            with atomic(path) as draft:
                draft.write_bytes(data)


def _difference(record: Record, job: Job | None) -> str | None:
    """How a work in the folder is not the one that is wanted, and what to do."""
    if job is None:
        return f"is not in this one, which grows only at the end of its seeds or values. {OR_OVERWRITE}"
    lettered = record.output.get("number"), job.work_format.facts().get("number")
    certified = record.certified or [None], job.certified or [None]
    before, now = record.recipe.artwork(), job.recipe.artwork()
    for key in now:
        if before[key] != now[key]:
            return f"differs in {key}. {OR_OVERWRITE}"
    for old, new in (lettered, (certified[0][0], certified[1][0])):
        if old and new and old != new:
            return f"bears the number {old}, not {new}. Give of= from the start. {OR_OVERWRITE}"
    if record.key != job.key or (record.certified and job.certificate and certified[0] != certified[1]):
        return f"differs in size, format or lettering. {OR_OVERWRITE}"
    return None
