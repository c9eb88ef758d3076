"""Atomic writes, and the home of the caches."""

import os
import platform
import re
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from .errors import PetriError

_HOST = f"{zlib.crc32(platform.node().encode()):08x}"


def cache_root() -> Path:
    """It may not exist yet, and it may be read-only."""
    return Path(os.environ.get("PETRI_CACHE") or platformdirs.user_cache_dir("petri-press")).absolute()


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def _remove_abandoned(folder: Path) -> None:
    """Drafts of this machine's processes that were killed before they could tidy up."""
    for name in os.listdir(folder):  # noqa: PTH208 (an edition's folder is large, and this is the quick way)
        if name.startswith(".") and (
            found := re.search(rf"\.{_HOST}-(\d{{1,9}})\.(partial|replaced)$", name)
        ):
            try:
                os.kill(int(found[1]), 0)
            except ProcessLookupError:
                remove(folder / name)
            except PermissionError:
                pass  # Another user's, and still running.


@contextmanager
def atomic(target: Path) -> Iterator[Path]:
    """Yield a hidden path beside `target`. The file or folder made there becomes `target`, or vanishes."""
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(target.parent)
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.{_HOST}-{os.getpid()}.partial")
    replaced = draft.with_suffix(".replaced")
    try:
        yield draft
        if draft.is_file():
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
        elif target.is_dir():
            target.rename(replaced)  # A folder cannot be renamed over a full one.
        draft.replace(target)
    except OSError as error:
        error.filename = str(target)
        raise
    finally:
        if replaced.exists() and not target.exists():
            replaced.rename(target)
        remove(draft)
        remove(replaced)


def require_space(path: Path, size: int, what: str, mend: str) -> None:
    """Refuse before long work if `size` bytes will not fit on the disk that holds `path`."""
    folder = next(parent for parent in (path.absolute(), *path.absolute().parents) if parent.exists())
    free = shutil.disk_usage(folder).free
    if size > free:
        raise PetriError(
            f"{what} needs {size / 1e6:,.1f} MB, and the disk holding {folder} has "
            f"{free / 1e6:,.1f} MB free. {mend}"
        )
