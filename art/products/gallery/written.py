"""The checksums of a folder's listings as they were written, by which the artist's edits are known."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..batch.folder import Folder

WRITTEN = ".written.json"
Checksums = dict[str, list[str]]
"""By file. While a file is being replaced it has two, so that a kill makes neither look like an edit."""
Contents = Mapping[str, bytes | Path]
"""By file: what it is to hold, or the file of which it is a copy."""


def _bytes_of(content: bytes | Path) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


def checksums_of(contents: Contents) -> Checksums:
    return {file: [hashlib.sha256(_bytes_of(content)).hexdigest()] for file, content in contents.items()}


def read_written(folder: Folder) -> Checksums | None:
    """None if the folder has no such list, as those of 0.1.0 have not."""
    try:
        found = json.loads((folder.path / WRITTEN).read_bytes())
        return {file: list(map(str, checksums)) for file, checksums in found.items()}
    except (FileNotFoundError, ValueError, AttributeError, TypeError):
        return None


def _save(folder: Folder, written: Checksums) -> None:
    folder.write(WRITTEN, json.dumps(written, indent=0, sort_keys=True).encode())


def write_listings(folder: Folder, written: Checksums, contents: Contents, outdated: Iterable[str]) -> None:
    """An edited file stays until there is something new to write in its place, and is then set aside.

    Of the `outdated` files, only those that are as they were written are removed.
    """
    new = checksums_of(contents)
    both = {file: sorted({*written.get(file, ()), *checksums}) for file, checksums in new.items()}
    _save(folder, written | both)
    for file, content in contents.items():
        found = folder.checksum(file)
        if found and found not in both[file]:
            if written.get(file) == new[file]:
                continue
            folder.set_aside(file)
        folder.write(file, _bytes_of(content))
    gone = {file for file in outdated if file not in new and folder.checksum(file) in written.get(file, ())}
    for file in gone:
        (folder.path / file).unlink()
    _save(folder, {file: sums for file, sums in (written | new).items() if file not in gone})
