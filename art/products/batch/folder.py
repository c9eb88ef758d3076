"""A batch's folder: whose it is, and how a work arrives in it or leaves it.

Only a file whose checksum is on record is ever replaced or removed. Any other that is in the way may be
the artist's, and moves to altered/.
"""

import contextlib
import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ...errors import PetriError
from ...files import atomic, remove
from ...recipe import FORMAT, check_format
from ..destination import OR_OVERWRITE, check_writable
from .record import RECORDS, Record, checksum_of, read_record

MANIFEST = "manifest.json"
ALTERED = "altered"
_OURS = [MANIFEST, RECORDS, "works", "works.csv", "gallery", "metadata", "certificates", "index.html"]
_OURS += ["proposal.json", "contact-sheet*.jpg", "trials.jsonl", "public", "tokens"]


def empty_manifest(kind: str) -> bytes:
    """It marks a folder as a batch's until there are works to list."""
    return json.dumps({"format": FORMAT, "kind": kind, "works": []}).encode()


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def drafts(self) -> Path:
        return self.path / ".drafts"

    @property
    def pending(self) -> "Folder":
        """Where the works wait that are to replace this folder's."""
        return Folder(self.path / "pending-replacement")

    @contextmanager
    def held(self, kind: str, overwrite: bool) -> Iterator[None]:
        """Take the folder for one run."""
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
                self.write(MANIFEST, empty_manifest(kind))
            self._tidy()
            try:
                yield
            finally:
                self._tidy()

    def _tidy(self) -> None:
        remove(self.drafts)
        remove(self.pending.drafts)
        for folder in [*sorted(self.pending.path.rglob("*"), reverse=True), self.pending.path]:
            with contextlib.suppress(OSError):  # Only an empty one goes.
                folder.rmdir()

    def _check_owner(self, kind: str, overwrite: bool) -> None:
        if not (manifest := self.manifest()):
            taken = [found.name for pattern in _OURS for found in self.path.glob(pattern)]
            if taken and not self.records():
                raise PetriError(f"{self.path} already has its own {taken[0]}. Give out= a new folder.")
            return
        check_format(manifest, str(self.path / MANIFEST))
        if manifest["kind"] != kind and not overwrite:
            raise PetriError(f"{self.path} holds a different {manifest['kind']}. {OR_OVERWRITE}")

    def manifest(self) -> dict[str, Any]:
        """Empty if there is none, or it is not a batch's."""
        try:
            manifest = json.loads((self.path / MANIFEST).read_bytes())
        except (FileNotFoundError, ValueError):
            return {}
        return manifest if isinstance(manifest, dict) and "kind" in manifest else {}

    def record(self, name: str) -> Record | None:
        return read_record(self.path / RECORDS / f"{name}.json")

    def records(self) -> dict[str, Record]:
        names = sorted(path.stem for path in self.path.glob(f"{RECORDS}/*.json"))
        return {name: record for name in names if (record := self.record(name))}

    def checksum(self, file: str) -> str | None:
        return checksum_of(self.path / file) if (self.path / file).is_file() else None

    def intact(self, record: Record) -> dict[str, str]:
        """Those of its files that are as they were made."""
        return {file: checksum for file, checksum in record.files.items() if self.checksum(file) == checksum}

    @contextmanager
    def draft(self, name: str) -> Iterator[Path]:
        """A place to make one work, which then joins the folder."""
        draft = self.drafts / secrets.token_hex(6)
        draft.mkdir(parents=True)
        try:
            yield draft
            self.take(name, Folder(draft))
        finally:
            remove(draft)

    def take(self, name: str, source: "Folder") -> None:
        """Move a work here, its record last. If it is here in part, only what is lacking is taken."""
        new, old, record_file = source.record(name), self.record(name), f"{RECORDS}/{name}.json"
        if new is None:
            raise PetriError(f"The record of {name} cannot be read. Use the same Petri Press everywhere.")
        kept = self.intact(old) if old else {}
        for file in new.files.keys() - kept.keys():
            if self.checksum(file) not in (None, new.files[file]):
                self.set_aside(file)
            (self.path / file).parent.mkdir(parents=True, exist_ok=True)
            (source.path / file).replace(self.path / file)
        record = new
        if old:
            certified = old.certified if f"certificates/{name}.pdf" in kept else new.certified
            changes: dict[str, object] = {
                "files": new.files | kept,
                "certified": certified,
                "measured": new.measured,
            }
            changes["recipe"] = old.recipe.model_copy(update={"traits": new.recipe.traits})
            changes |= {} if old.thumbnail in kept else {"shape": new.shape}
            changes |= {} if old.preview in kept else {"preview": new.preview}
            record = (old if old.work in kept else new).model_copy(update=changes)
        elif self.checksum(record_file):
            self.set_aside(record_file)
        self.write(record_file, record.text().encode())
        (source.path / record_file).unlink()

    def discard(self, name: str, record: Record) -> None:
        for file, checksum in record.files.items():
            if (found := self.checksum(file)) == checksum:
                (self.path / file).unlink()
            elif found:
                self.set_aside(file)
        (self.path / RECORDS / f"{name}.json").unlink()

    def set_aside(self, file: str) -> None:
        path = self.path / file
        aside = self.path / ALTERED / f"{path.stem}-{checksum_of(path)[:8]}{path.suffix}"
        while aside.exists():  # The one that is there may have been edited since.
            aside = aside.with_stem(f"{aside.stem}+")
        aside.parent.mkdir(exist_ok=True)
        path.rename(aside)

    def altered(self) -> set[Path]:
        return set(self.path.glob(f"{ALTERED}/*"))

    def write(self, file: str, content: bytes) -> None:
        """A file that already holds `content` is left as it is."""
        path = self.path / file
        if not (path.is_file() and path.read_bytes() == content):
            with atomic(path) as draft:
                draft.write_bytes(content)
