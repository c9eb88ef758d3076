"""Recordings, made once and kept under a hash of all that determines them.

An entry is written under a draft name and renamed when whole. Its lock is held while it is made, opened
or removed, and the operating system frees the lock of a killed process. So a draft whose lock is free
is debris.
"""

import contextlib
import inspect
import math
import os
from pathlib import Path

from filelock import FileLock, Timeout

from .. import progress
from ..errors import PetriError
from ..files import cache_root, remove, require_space
from ..jit import source_hash
from ..recipe import Recipe, digest
from ..recording import Recording, write
from . import simulation
from .simulation import steps_of
from .system import System, system_of

DEFAULT_CAP_GB = 4.0
LARGEST_RECORDING = 500e9
_LOW_WATER = 0.9
"""A full cache is emptied to this share of its cap, so that it is not surveyed for every new entry."""


def record(recipe: Recipe, fresh: bool = False) -> Recording:
    """The recipe's recording: from the cache, unless it is missing, damaged or `fresh` is asked for."""
    cap, system = _cap_in_bytes(), system_of(recipe)
    code = [source_hash(Path(inspect.getfile(source))) for source in (type(system), simulation)]
    entry = cache_root() / "recordings" / digest([code, recipe.simulation()])[:32]
    with _lock(entry):
        recording = None if fresh else _open_if_intact(entry)
        if recording is None:
            recording = _make(entry, recipe, system, cap)
        else:
            os.utime(entry)
    if not len(recording.frame(-1).ids):
        last = recording.individuals["death"].max(initial=0)
        progress.note(f"The {recipe.system['name']} died out at step {last:,}. {system.AGAINST_EXTINCTION}")
    return recording


def _make(entry: Path, recipe: Recipe, system: System, cap: float) -> Recording:
    expected = system.frame_bytes() * recipe.frame_count
    mend = "Record fewer frames (raise every=, or lower steps=) or use fewer individuals"
    if expected > LARGEST_RECORDING:
        limit = f"{LARGEST_RECORDING / 1e9:.0f} GB"
        raise PetriError(f"The recording would take {expected / 1e9:,.0f} GB; the limit is {limit}. {mend}.")
    system.check_effort(recipe.last_step)
    draft = entry.with_suffix(".draft")
    remove(draft)
    for abandoned in entry.parent.glob("*.draft"):
        _remove_if_free(abandoned)
    _make_room(entry.parent, cap, expected if expected <= cap else 0, taken=False)
    require_space(entry, expected, "The recording", f"{mend}, or set PETRI_CACHE to a larger disk.")
    try:
        steps = progress.track(steps_of(recipe), "simulating", recipe.last_step + 1)
        write(draft, recipe, system.world(), steps)
        recording, size = Recording(draft), _size(draft)
        remove(entry)
        if size <= cap:
            _make_room(entry.parent, cap, size, taken=True)
            draft.rename(entry)
        else:
            progress.note("This recording is larger than the cache and is not kept. Raise PETRI_CACHE_GB.")
    except OSError as error:
        error.filename = str(entry.parent)
        raise
    finally:
        remove(draft)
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


def _remove_if_free(entry: Path) -> bool:
    with contextlib.suppress(Timeout), _lock(entry, wait=False):
        remove(entry)
        return True
    return False


def _make_room(folder: Path, cap: float, size: int, taken: bool) -> None:
    """For `size` bytes, which are added to the running total if they are `taken`.

    The entries themselves are looked at only when that total says that they will not fit.
    """
    tally = folder.with_name("recordings.bytes")
    with FileLock(folder.with_name("locks") / tally.name):
        try:
            total = int(tally.read_text())
        except (FileNotFoundError, ValueError):
            total = None
        if total is None or total + size > cap:
            total = _evict(folder, cap - size, _LOW_WATER * cap - size)
        tally.write_text(str(total + size * taken))


def _evict(folder: Path, most: float, goal: float) -> int:
    """Past `most` bytes, remove the least recently used entries down to `goal`. Returns the bytes left."""
    entries = []
    for entry in folder.iterdir():
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):  # Another process may replace it.
            entries += [] if entry.suffix else [(entry.stat().st_mtime_ns, _size(entry), entry)]
    total = sum(size for _, size, _ in entries)
    for _, size, entry in sorted(entries) if total > most else []:
        if total > goal and _remove_if_free(entry):
            total -= size
    return total
