"""The keys that editions, sweeps and searches share."""

from typing import Annotated

import loky
from pydantic import BeforeValidator

from ...export.sheet import Words
from ...params import param
from ..destination import Destination
from .cluster import Cluster
from .pools import LocalWorkers, OwnProcess, Pool

MOST_WORKS = 20_000


class BatchSettings(Destination):
    title: Words | None = param("The title; the piece's name unless told.")
    format: Annotated[str, BeforeValidator(lambda typed: str(typed).lower().lstrip("."))] = param(
        "The kind of file for each work: png, jpg, tif, pdf or svg; mp4, webm, mov, gif or webp for loops."
    )
    keep: int | None = param("Have the curator propose this many good and varied works.", 1, MOST_WORKS)
    workers: int | None = param("Worker processes; one for each core unless told. 0 uses none.", 0, 4096)
    scheduler: str | None = param("A Dask scheduler, as tcp://HOST:PORT.", pattern=r"^(tcp|tls)://.+:\d+$")

    def local_pool(self, tasks: int) -> Pool:
        """`threads` is each worker's if `workers` is given, and otherwise the total."""
        if self.workers == 0:
            return OwnProcess()
        cores = loky.cpu_count() if self.workers else min(self.threads or 4096, loky.cpu_count())
        size = max(min(self.workers or cores, tasks), 1)
        return LocalWorkers(size, (self.workers and self.threads) or max(cores // size, 1))

    def pool(self, tasks: int) -> Pool:
        return Cluster(self.scheduler) if self.scheduler else self.local_pool(tasks)

    @property
    def threads_per_task(self) -> int | None:
        """Dask already runs a task for each core. A local worker is limited as it starts."""
        return self.threads or (1 if self.scheduler else None)
