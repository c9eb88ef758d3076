"""A batch from end to end: compose, claim the folder, make what is missing, hang the gallery."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from ... import progress
from ...errors import PetriError
from ...recipe import digest
from ...sim.device import use_device
from ..destination import slug
from ..gallery.exhibition import Exhibition, GalleryOptions, exhibit
from ..gallery.publish import publish
from .folder import Folder
from .job import Job, Order
from .making import make_works
from .pools import Failure, OwnProcess, Pool, attempt
from .settings import BatchSettings

_FEW = 8
"""This many recipes are composed sooner than a worker starts."""


@dataclass(frozen=True)
class Batch:
    orders: Sequence[Order]
    compose: Callable[[Order], Job]
    """It is pickled for workers on this machine."""
    settings: BatchSettings
    show: GalleryOptions


@dataclass(frozen=True)
class Outcome:
    folder: Path
    exhibition: Exhibition

    @property
    def page(self) -> Path:
        return self.folder / "index.html"

    @property
    def works(self) -> list[Path]:
        return [self.folder / work.record.work for work in self.exhibition.works]

    @property
    def failed(self) -> dict[str, str]:
        """The cause, by the name of the work."""
        return {order.name: failure.cause for order, failure in self.exhibition.failed}


def run_batch(batch: Batch, launcher: Pool | None = None) -> Outcome:
    settings, kind = batch.settings, batch.show.kind
    first = _first_job(batch)
    if not (launcher or settings.scheduler):
        use_device(settings.device)  # A missing GPU is the command's fault, not each work's.
    # An edition is known by its first work, since it may grow. Many sweeps begin with the same one.
    names = "".join(order.name for order in batch.orders) if kind == "sweep" else ""
    folder = folder_for(settings, kind, first.recipe.piece, first.key + names)
    with ExitStack() as stack:
        pool = stack.enter_context(closing(launcher or settings.pool(len(batch.orders))))
        stack.enter_context(folder.held(kind, settings.overwrite))
        composer = pool
        if len(batch.orders) <= _FEW:
            composer = OwnProcess()
        elif launcher or settings.scheduler:  # Only this machine has the user's pieces.
            composer = stack.enter_context(closing(settings.local_pool(len(batch.orders))))
        return complete(batch, folder, pool, composer, settings.overwrite)


def folder_for(settings: BatchSettings, kind: str, piece: str, key: str) -> Folder:
    """Unless told, a folder that the same command will find again."""
    return Folder(settings.path(f"{slug(piece)}-{kind}-{digest(key)[:8]}"))


def complete(batch: Batch, folder: Folder, pool: Pool, composer: Pool, replace: bool) -> Outcome:
    """Bring a folder that is already held up to date with the batch."""
    jobs, failures = _compose_all(batch, composer)
    records = folder.finished(jobs, batch.show.kind, replace)
    missing = [job for name, job in jobs.items() if name not in records]
    if records:
        progress.note(f"{len(records):,} of {len(batch.orders):,} works are already in {folder.path}.")
    try:
        make_works(missing, folder, pool, records, failures)
    except BaseException:
        pool.close()
        progress.note(f"\r{len(records):,} of {len(jobs):,} works are made. The same command makes the rest.")
        raise
    finally:
        exhibition = exhibit(batch.show, batch.orders, records, failures)
        publish(exhibition, folder)
    progress.note(_summary(exhibition))
    return Outcome(folder.path, exhibition)


def _first_job(batch: Batch) -> Job:
    """A fault that the first, middle and last work share is the command's, and stops it at once."""
    orders, causes = batch.orders, []
    for index in sorted({0, len(orders) // 2, len(orders) - 1, min(1, len(orders) - 1)}):
        job = attempt(batch.compose, orders[index])
        if not isinstance(job, Failure):
            return job
        causes.append(job.cause)
    if len(set(causes)) > 1:  # The values differ, and so may those of the works between.
        for _, job in OwnProcess().run(batch.compose, orders[:100]):
            if not isinstance(job, Failure):
                return job
    raise PetriError(causes[0])


def _compose_all(batch: Batch, pool: Pool) -> tuple[dict[str, Job], dict[str, Failure]]:
    results = pool.run(batch.compose, batch.orders)
    found = {order.name: job for order, job in progress.track(results, "composing", len(batch.orders))}
    jobs, failures = {}, {}
    for order in batch.orders:
        job = found[order.name]
        if isinstance(job, Failure):
            failures[order.name] = job
            progress.note(f"{order.name} failed: {job.cause}")
        else:
            jobs[order.name] = job
    return jobs, failures


def _summary(exhibition: Exhibition) -> str:
    counts = Counter(work.verdict.word for work in exhibition.works)
    counts["failed"] = len(exhibition.failed)
    verdicts = ", ".join(f"{count:,} {word}" for word, count in counts.most_common() if count)
    keep, proposed = exhibition.show.keep, sum(work.proposed for work in exhibition.works)
    short = " No more are good." if keep and proposed < keep else ""
    proposal = f" The curator proposes {proposed:,}, in proposal.json.{short}" if keep else ""
    return f"Works: {verdicts or 'none'}.{proposal}"
