"""Making the unfinished works of a batch."""

import itertools
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from ... import progress
from ...files import require_space
from ...recipe import canonical
from ...sim.cache import record
from .folder import Folder
from .job import Job, make
from .notes import NoteRelay, with_notes
from .pools import Failure, LocalWorkers, Pool, attempt
from .progress_bar import ProgressBar
from .record import Record

T = TypeVar("T")
WorkFiles = dict[str, bytes]
"""A work's files, on their way from another machine."""
_LARGEST_TASK = 32


def make_works(
    jobs: Sequence[Job], folder: Folder, pool: Pool, records: dict[str, Record], failures: dict[str, Failure]
) -> None:
    """Enter each outcome in `records` or `failures` as it comes, so that an interrupt loses none."""
    task = partial(_make_all, Folder(folder.path.absolute()) if pool.shares_disk else None)
    made = written = 0
    groups = _by_simulation(jobs)
    if len(groups) == 1 and len(jobs) > 1 and isinstance(pool, LocalWorkers) and pool.size > 1:
        with progress.without_notes():  # Each work tells of its own notes and faults.
            attempt(_record_on_all_cores, jobs[0])
    with ProgressBar("works", len(jobs)) as bar, NoteRelay() as relay:
        for group, results in pool.run(task, _tasks(groups, pool)):
            outcomes = [(results, [])] * len(group) if isinstance(results, Failure) else results
            for job, (outcome, notes) in zip(group, outcomes, strict=True):
                relay.pass_on(job.name, notes)
                if isinstance(outcome, dict):
                    _unpack(job.name, outcome, folder)
                if not isinstance(outcome, Failure) and (found := folder.record(job.name)):
                    records[job.name] = found
                    made += 1
                    written += sum((folder.path / file).stat().st_size for file in found.files)
                else:
                    failures[job.name] = outcome if isinstance(outcome, Failure) else Failure("It was lost.")
                    progress.note(f"{job.name} failed: {failures[job.name].cause}")
                to_come = written * (len(jobs) - bar.done - 1) // max(made, 1)
                bar.advance(f"{written / 1e6:,.1f} of about {(written + to_come) / 1e6:,.1f} MB")
                require_space(folder.path, to_come, "The rest", "Free some space, and run this again.")


def _by_simulation(jobs: Sequence[Job]) -> list[list[Job]]:
    groups = defaultdict(list)
    for job in jobs:
        groups[canonical(job.recipe.simulation())].append(job)
    return list(groups.values())


def _record_on_all_cores(job: Job) -> None:
    """A worker would do it on its share of them, while the others waited."""
    job.work_format.settings.use_machine()
    record(job.recipe)


def _tasks(groups: list[list[Job]], pool: Pool) -> list[list[Job]]:
    """Works that differ only in look are kept close, so that they share one simulation."""
    if not pool.shares_disk:
        return [list(chunk) for group in groups for chunk in _chunks(group, _LARGEST_TASK)]
    # Workers here share the cache. Each starts on its own simulation, and then any can draw any look.
    return [
        [job]
        for few in _chunks(groups, pool.size)
        for looks in itertools.zip_longest(*few)
        for job in looks
        if job
    ]


def _chunks(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _make_all(folder: Folder | None, jobs: list[Job]) -> list[tuple[WorkFiles | Failure | None, list[str]]]:
    return [with_notes(partial(_make_one, folder), job) for job in jobs]


def _make_one(folder: Folder | None, job: Job) -> WorkFiles | None:
    if folder:
        with folder.draft(job.name) as draft:
            make(job, draft)
        return None
    with tempfile.TemporaryDirectory() as place:
        make(job, Path(place))
        files = (path for path in Path(place).rglob("*") if path.is_file())
        return {path.relative_to(place).as_posix(): path.read_bytes() for path in files}


def _unpack(name: str, files: WorkFiles, folder: Folder) -> None:
    with folder.draft(name) as draft:
        for file, data in files.items():
            (draft / file).parent.mkdir(parents=True, exist_ok=True)
            (draft / file).write_bytes(data)
