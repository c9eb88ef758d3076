"""Recordings, made once and kept under a hash of all that determines them.

An entry is written under a draft name and renamed when whole. Its lock is held while it is made, opened
or removed, and the operating system frees the lock of a killed process. So a draft whose lock is free
is debris.
"""

import contextlib
import hashlib
import inspect
import math
import os
from pathlib import Path

from filelock import FileLock, Timeout

from .. import progress
from ..errors import PetriError
from ..files import cache_root, remove, require_space
from ..jit import source_hash
from ..recipe import Recipe, canonical
from ..recording import Recording, write
from . import simulation
from .simulation import steps_of
from .system import system_of

DEFAULT_CAP_GB = 4.0
LARGEST_RECORDING = 500e9


def record(recipe: Recipe, fresh: bool = False) -> Recording:
    """The recipe's recording: from the cache, unless it is missing, damaged or `fresh` is asked for."""
    cap = _cap_in_bytes()
    system = system_of(recipe)
    code = [source_hash(Path(inspect.getfile(source))) for source in (type(system), simulation)]
    key = hashlib.sha256(canonical([code, recipe.simulation()]).encode()).hexdigest()[:32]
    entry = cache_root() / "recordings" / key
    with _lock(entry):
        recording = None if fresh else _open_if_intact(entry)
        if recording is None:
            size = system.frame_bytes() * recipe.frame_count
            mend = "Record fewer frames (raise every=, or lower steps=) or use fewer individuals"
            if size > LARGEST_RECORDING:
                limit = f"{LARGEST_RECORDING / 1e9:.0f} GB"
                raise PetriError(
                    f"The recording would take {size / 1e9:,.0f} GB; the limit is {limit}. {mend}."
                )
            system.check_effort(recipe.last_step)
            _tidy(entry.parent, cap - size if size <= cap else cap)
            require_space(entry, size, "The recording", f"{mend}, or set PETRI_CACHE to a larger disk.")
            draft = entry.with_suffix(".draft")
            remove(draft)
            try:
                steps = progress.track(steps_of(recipe), "simulating", recipe.last_step + 1)
                write(draft, recipe, system.world(), steps)
                remove(entry)
                draft.rename(entry)
            except OSError as error:
                error.filename = str(entry.parent)
                raise
            finally:
                remove(draft)
            recording = Recording(entry)
        os.utime(entry)
        if _size(entry) > cap:
            remove(entry)
            progress.note(
                "This recording is larger than the cache and is not kept. Raise PETRI_CACHE_GB to keep it."
            )
    _tidy(entry.parent, cap)
    if not len(recording.frame(-1).ids):
        last = recording.individuals["death"].max(initial=0)
        progress.note(f"The {recipe.system['name']} died out at step {last:,}. {system.AGAINST_EXTINCTION}")
    return recording


def _cap_in_bytes() -> float:
    typed = os.environ.get("PETRI_CACHE_GB") or DEFAULT_CAP_GB
    with contextlib.suppress(ValueError):
        if 0 <= float(typed) < math.inf:
            return float(typed) * 1e9
    raise PetriError(f"PETRI_CACHE_GB cannot be {typed!r}. Set it to a number of gigabytes, such as 4.")


def _lock(entry: Path, wait: bool = True) -> FileLock:
    # Lock files can never be deleted safely, so entries share a bounded set of them.
    locks = entry.parent.with_name("locks")
    locks.mkdir(exist_ok=True)
    entry.parent.mkdir(exist_ok=True)
    return FileLock(locks / entry.name[:3], timeout=-1 if wait else 0)


def _open_if_intact(entry: Path) -> Recording | None:
    try:
        recording = Recording(entry)
    except PetriError:
        return None
    return recording if recording.is_intact() else None


def _size(entry: Path) -> int:
    return sum(file.stat().st_size for file in entry.iterdir())


def _tidy(folder: Path, room: float) -> None:
    """Remove abandoned drafts, and the least recently used entries until the rest fit in `room` bytes."""
    entries = []
    for entry in folder.iterdir():
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):  # Another process may be tidying.
            entries.append((entry.stat().st_mtime_ns, _size(entry), entry))
    total = sum(size for _, size, _ in entries)
    for _, size, entry in sorted(entries, key=lambda found: (not found[2].suffix, found[0])):
        if entry.suffix or total > room:
            with contextlib.suppress(Timeout), _lock(entry, wait=False):
                remove(entry)
                total -= size
