"""A pool on Dask distributed. Tasks carry their recipes out and their files back."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from ... import progress
from ...errors import PetriError
from ...plugins.workers import with_plugins
from .pools import DIED, Failure, attempt

T = TypeVar("T")
R = TypeVar("R")
_CONNECT_SECONDS = 10


class Cluster:
    shares_disk = False

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise PetriError("scheduler= needs Dask. Install it: pip install distributed") from None
        self.address = address
        try:
            self.client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise PetriError(
                f"No Dask scheduler answers at {address}. Start one, or check the address."
            ) from None
        if not self.client.nthreads():
            progress.note(f"Waiting for a worker. Start one with: dask worker {address}")

    @property
    def size(self) -> int:
        return max(sum(self.client.nthreads().values()), 1)

    def run(self, task: Callable[[T], R], items: Sequence[T]) -> Iterator[tuple[T, R | Failure]]:
        from distributed import KilledWorker, as_completed

        waiting, task = iter(items), with_plugins(task)
        running: dict[Any, T] = {}
        arrivals = as_completed(loop=self.client.loop)

        def top_up() -> None:
            """Only a few tasks are out at once, so finished files never pile up on the workers."""
            for item in itertools.islice(waiting, max(2 * self.size - len(running), 0)):
                future = self.client.submit(attempt, task, item, pure=False)
                running[future] = item
                arrivals.add(future)

        try:
            top_up()
            for future in arrivals:
                try:
                    result = future.result()
                except KilledWorker:
                    result = Failure(DIED)
                item = running.pop(future)
                future.release()
                top_up()
                yield item, result
        except Exception as error:
            raise PetriError(
                f"The cluster at {self.address} failed ({type(error).__name__}). Check that it is up and "
                "that its workers have this Petri Press, then run the same command to resume."
            ) from None

    def close(self) -> None:
        self.client.close()
