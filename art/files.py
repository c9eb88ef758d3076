"""Atomic writes, and the home of the caches."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from .errors import PetriError


def cache_root() -> Path:
    root = Path(os.environ.get("PETRI_CACHE") or platformdirs.user_cache_dir("petri-press")).absolute()
    try:
        root.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PetriError(
            f"Cannot make the cache {root}: {error.strerror}. Set PETRI_CACHE to a writable folder."
        ) from None
    return root


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


@contextmanager
def atomic(target: Path) -> Iterator[Path]:
    """Yield a hidden path beside `target`. The file or folder made there becomes `target`, or vanishes."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.partial")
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
