"""Recordings, made once and kept under a hash of all that determines them.

An entry is written under a draft name and renamed when whole. Its lock is held while it is made, opened
or removed, and the operating system frees the lock of a killed process. So a draft whose lock is free
is debris. A cache that cannot be written is still read.
"""

import contextlib
import errno
import inspect
import math
import os
import tempfile
from pathlib import Path

from filelock import FileLock, Timeout

from .. import progress
from ..errors import PetriError
from ..files import cache_root, remove, require_space
from ..plugins.source import our_hash
from ..recipe import Recipe, digest
from ..recording import Recording, write
from ..source_hash import source_hash
from . import simulation
from .simulation import steps_of
from .system import System, system_of

DEFAULT_CAP_GB = 4.0
LARGEST_RECORDING = 500e9
_LOW_WATER = 0.9
"""A full cache is emptied to this share of its cap, so that it is not surveyed for every new entry."""
_MEND = "Record fewer frames (raise every=, or lower steps=) or use fewer individuals"
_UNWRITABLE = (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR, errno.EEXIST, errno.ENOENT)


def record(recipe: Recipe, fresh: bool = False) -> Recording:
    """The recipe's recording: from the cache, unless it is missing, damaged or `fresh` is asked for."""
    cap, system = _cap_in_bytes(), system_of(recipe)
    code = [source_hash(inspect.getfile(source)) for source in (type(system), simulation)]
    code += [our_hash()] if "plugin" in recipe.system else []  # The recipe holds the hash of its own source.
    entry = cache_root() / "recordings" / digest([code, recipe.simulation()])[:32]
    try:
        with _lock(entry):
            recording = None if fresh else _open_if_intact(entry)
            if recording is None:
                recording = _make(entry, recipe, system, cap)
            else:
                os.utime(entry)
    except OSError as error:
        if error.errno not in _UNWRITABLE:
            raise
        recording = (None if fresh else _open_if_intact(entry)) or _make_unkept(recipe, system)
    if not len(recording.frame(-1).ids):
        last = recording.individuals["death"].max(initial=0)
        progress.note(f"The {recipe.system['name']} died out at step {last:,}. {system.AGAINST_EXTINCTION}")
    return recording


def _expected_bytes(recipe: Recipe, system: System) -> int:
    """It refuses a run that is too large or too long."""
    expected = system.frame_bytes() * recipe.frame_count
    if expected > LARGEST_RECORDING:
        limit = f"{LARGEST_RECORDING / 1e9:.0f} GB"
        raise PetriError(f"The recording would take {expected / 1e9:,.0f} GB; the limit is {limit}. {_MEND}.")
    system.check_effort(recipe.last_step)
    return expected


def _simulated(folder: Path, recipe: Recipe, system: System, expected: int) -> Recording:
    require_space(folder, expected, "The recording", f"{_MEND}, or set PETRI_CACHE to a larger disk.")
    write(
        folder, recipe, system.world(), progress.track(steps_of(recipe), "simulating", recipe.last_step + 1)
    )
    return Recording(folder)


def _make_unkept(recipe: Recipe, system: System) -> Recording:
    expected = _expected_bytes(recipe, system)
    progress.warn(
        f"The cache {cache_root()} cannot be written, so each run simulates and compiles afresh. "
        "Set PETRI_CACHE to a writable folder."
    )
    with tempfile.TemporaryDirectory(prefix="petri-") as folder:
        return _simulated(Path(folder) / "recording", recipe, system, expected)


def _make(entry: Path, recipe: Recipe, system: System, cap: float) -> Recording:
    expected, draft = _expected_bytes(recipe, system), entry.with_suffix(".draft")
    remove(draft)
    for abandoned in entry.parent.glob("*.draft"):
        _remove_if_free(abandoned)
    _make_room(entry.parent, cap, expected if expected <= cap else 0, taken=False)
    try:
        recording, size = _simulated(draft, recipe, system, expected), _size(draft)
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
    locks.mkdir(parents=True, exist_ok=True)
    entry.parent.mkdir(exist_ok=True)
    return FileLock(locks / entry.name[:3], timeout=-1 if wait else 0)


def _open_if_intact(entry: Path) -> Recording | None:
    try:
        recording = Recording(entry)
    except (PetriError, OSError):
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
