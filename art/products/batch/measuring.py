"""Measures that are taken apart from making a work: for a rule, or for a trait that was declared later."""

import contextlib
import json
from collections.abc import Collection, Iterator, Mapping, Sequence

from ... import progress
from ...recipe import Recipe, digest
from ..curation.declared import measures_for
from ..curation.measures import Measured, measures_of
from ..drawing import Drawing
from .folder import Folder
from .job import Job
from .pools import Failure, Pool
from .record import Record

Request = tuple[Job, Collection[str]]


class MeasureLog:
    """It is kept in the folder, so that no seed is simulated twice."""

    def __init__(self, folder: Folder) -> None:
        self.path = folder.path / ".measured.jsonl"
        self.known: dict[str, Measured] = {}
        for line in self.path.read_bytes().splitlines() if self.path.exists() else ():
            with contextlib.suppress(ValueError, TypeError):  # A kill may have cut it short.
                key, measured = json.loads(line)
                self.known[key] = self.known.get(key, {}) | measured

    def __getitem__(self, recipe: Recipe) -> Measured:
        return self.known.get(digest(recipe.artwork()), {})

    def take(self, requests: Sequence[Request], pool: Pool) -> Iterator[tuple[Job, Failure | None]]:
        for (job, _), measured in pool.run(_measure, requests) if requests else ():
            if not isinstance(measured, Failure):
                key = digest(job.recipe.artwork())
                self.known[key] = self[job.recipe] | measured
                with self.path.open("a") as log:
                    log.write("\n" + json.dumps([key, measured]))
            yield job, measured if isinstance(measured, Failure) else None


def _measure(request: Request) -> Measured:
    job, wanted = request
    job.work_format.settings.use_machine()
    with progress.collected():  # They are said when the work is made.
        return measures_of(Drawing(job.recipe, job.fingerprint), wanted)


def with_todays_traits(
    records: Mapping[str, Record], jobs: Mapping[str, Job], folder: Folder, pool: Pool
) -> dict[str, Record]:
    """A piece's traits may be edited after its works are made. The stored records stay as they are."""
    log = MeasureLog(folder)
    stale = {name: one for name, one in records.items() if one.recipe.traits != jobs[name].recipe.traits}
    requests: list[Request] = [
        (jobs[name], lacking)
        for name, record in stale.items()
        if (lacking := measures_for(jobs[name].recipe.traits) - {*record.measures, *log[record.recipe]})
    ]
    for job, failure in progress.track(log.take(requests, pool), "measuring", len(requests)):
        if failure:
            progress.note(f"{job.name} could not be measured: {failure.cause}")
    return dict(records) | {
        name: one.model_copy(update={"recipe": jobs[name].recipe, "measured": log[one.recipe] | one.measured})
        for name, one in stale.items()
    }
