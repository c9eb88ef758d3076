"""Running work that releases the GIL on all of numba's threads."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from .jit import thread_count

T = TypeVar("T")
R = TypeVar("R")


def in_threads(work: Callable[[T], R], items: Iterable[T], most: int | None = None) -> list[R]:
    """`most` limits how many are at work at once, where each needs much memory."""
    pool = ThreadPoolExecutor(min(thread_count(), most or thread_count()))
    try:
        jobs = [pool.submit(copy_context().run, work, item) for item in items]
        return [job.result() for job in jobs]
    finally:
        pool.shutdown(cancel_futures=True)
