"""A batch from end to end: compose, claim the folder, make what is missing, publish the gallery."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ... import progress
from ...errors import PetriError
from ...recipe import digest
from ...sim.device import use_device
from ..destination import slug
from ..gallery.exhibition import Exhibition, GalleryOptions, exhibit
from ..gallery.publish import publish, require_same_tokens, written_so_far
from .folder import ALTERED, Folder
from .job import Job, Order
from .making import make_works
from .measuring import with_todays_traits
from .notes import NoteRelay, some_of, with_notes
from .pools import Failure, OwnProcess, Pool, attempt
from .record import Record
from .resuming import foreign_works, in_stored_fit, outdated_works, refuse_foreign, whole_works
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
    screened: Callable[[Folder, Pool, Pool], "Batch"] | None = None
    """If `orders` are only candidates, it gives the batch of those that meet a rule."""


@dataclass(frozen=True)
class Outcome:
    folder: Path
    exhibition: Exhibition
    altered: list[Path]
    """Files that this run moved to altered/, since they were in its way and may hold edits."""

    @property
    def page(self) -> Path:
        return self.folder / "index.html"

    @property
    def works(self) -> list[Path]:
        return [self.folder / file for work in self.exhibition.works for file in work.record.prints]

    @property
    def failed(self) -> dict[str, str]:
        """The cause, by the name of the work."""
        return {order.name: failure.cause for order, failure in self.exhibition.failed}


def run_batch(batch: Batch, launcher: Pool | None = None) -> Outcome:
    settings, kind = batch.settings, batch.show.kind
    with progress.collected():  # Its notes come with those of the others.
        first = first_job(batch)
    if not (launcher or settings.scheduler):
        use_device(settings.device)  # A missing GPU is the command's fault, not each work's.
    # An edition is known by its first work, since it may grow. Many sweeps begin with the same one.
    names = "".join(order.name for order in batch.orders) if kind == "sweep" else batch.show.rule or ""
    folder = folder_for(settings, kind, first.recipe.piece, first.key + names)
    with ExitStack() as stack:
        pool = stack.enter_context(closing(launcher or settings.pool(len(batch.orders))))
        stack.enter_context(folder.held(kind, settings.overwrite))
        composer = pool
        if len(batch.orders) <= _FEW:
            composer = OwnProcess()
        elif launcher or settings.scheduler:  # Only this machine has the user's pieces.
            composer = stack.enter_context(closing(settings.local_pool(len(batch.orders))))
        batch = batch.screened(folder, pool, composer) if batch.screened else batch
        return complete(batch, folder, pool, composer)


def folder_for(settings: BatchSettings, kind: str, piece: str, key: str) -> Folder:
    """Unless told, a folder that the same command will find again."""
    return Folder(settings.path(f"{slug(piece)}-{kind}-{digest(key)[:8]}"))


def complete(batch: Batch, folder: Folder, pool: Pool, composer: Pool) -> Outcome:
    """Bring a folder that is already held up to date with the batch."""
    kind, overwrite = batch.show.kind, batch.settings.overwrite
    jobs, failures = _compose_all(batch, composer)
    stored = folder.records()
    written, altered = written_so_far(folder, stored), folder.altered()
    outdone = {}
    if kind == "search" and not overwrite:  # A work that has lost its cell is still the artist's.
        outdone = {name: record for name, record in stored.items() if name not in jobs}
        stored = {name: record for name, record in stored.items() if name in jobs}
    foreign = foreign_works(stored, jobs)
    if not overwrite:
        refuse_foreign(foreign, folder, kind)
        require_same_tokens(batch.show, folder)
    own = {name: record for name, record in stored.items() if name not in foreign}
    records, redrawing = whole_works(folder, own, jobs), overwrite and batch.settings.redraw
    styles = {job.recipe.style_name for name, job in jobs.items() if redrawing or name not in records}
    for name in outdated_works(folder, own, styles, batch.settings):
        foreign[name] = "would be drawn in another way."
        del own[name]
        records.pop(name, None)
    jobs = in_stored_fit(jobs, own)
    missing = {name: job for name, job in jobs.items() if name not in records}
    if records:
        progress.note(f"{len(records):,} of {len(batch.orders):,} works are already in {folder.path}.")
    if foreign:
        _make_replacement(missing, folder, pool, failures)
        # While one old work is left, a run that was killed here comes this way again.
        for name in [*missing.keys() - failures.keys() - foreign.keys(), *foreign]:
            if name in foreign:
                folder.discard(name, stored[name])
            if name in missing:
                folder.take(name, folder.pending)
        records, missing = whole_works(folder, folder.records(), jobs), {}
    records = with_todays_traits(records, jobs, folder, pool)
    try:
        _make(missing, folder, pool, records, failures)
    finally:
        exhibition = exhibit(batch.show, batch.orders, records, failures, outdone)
        publish(exhibition, folder, written)
        set_aside = sorted(folder.altered() - altered)
        if set_aside:
            progress.note(
                f"Files that had to be replaced and may hold your edits are kept in {folder.path / ALTERED}: "
                f"{some_of([path.name for path in set_aside])}."
            )
    progress.note(_summary(exhibition))
    return Outcome(folder.path, exhibition, set_aside)


def _make(
    jobs: dict[str, Job], folder: Folder, pool: Pool, records: dict[str, Record], failures: dict[str, Failure]
) -> None:
    total = len(records) + len(jobs)
    try:
        make_works(list(jobs.values()), folder, pool, records, failures)
    except BaseException:
        pool.close()
        progress.note(f"\r{len(records):,} of {total:,} works are made. The same command makes the rest.")
        raise


def _make_replacement(jobs: dict[str, Job], folder: Folder, pool: Pool, failures: dict[str, Failure]) -> None:
    """Make the works in `folder.pending`, and raise unless they are fit to replace the old ones."""
    pending = folder.pending
    waiting = pending.records()
    for name in foreign_works(waiting, jobs):
        pending.discard(name, waiting.pop(name))
    made = whole_works(pending, waiting, jobs)
    _make({name: job for name, job in jobs.items() if name not in made}, pending, pool, made, failures)
    # A work that could not be made last time either is no reason to keep the old ones.
    excused = {entry.get("name") for entry in folder.manifest().get("failed", ())} - folder.records().keys()
    if failed := sorted(failures.keys() - excused if made else failures):
        waits = f" The {len(made):,} that were made wait in {pending.path}." if made else ""
        raise PetriError(
            f"{folder.path} keeps its old works, since {len(failed):,} of the new ones failed.{waits} "
            f"{failed[0]}: {failures[failed[0]].cause}"
        )


def first_job(batch: Batch) -> Job:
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
    results = pool.run(partial(with_notes, batch.compose), batch.orders)
    found = {order.name: result for order, result in progress.track(results, "composing", len(batch.orders))}
    jobs, failures = {}, {}
    with NoteRelay(progress.warn) as relay:
        for order in batch.orders:
            result = found[order.name]
            job, notes = (result, []) if isinstance(result, Failure) else result
            relay.pass_on(order.name, notes)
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
