"""Running work that releases the GIL on all of numba's threads."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from .jit import limit_threads, thread_count

T = TypeVar("T")
R = TypeVar("R")
A = TypeVar("A", bound=np.generic)
B = TypeVar("B", bound=np.generic)


def in_threads(work: Callable[[T], R], items: Iterable[T], most: int | None = None) -> list[R]:
    """`most` limits how many are at work at once, where each needs much memory."""
    count = thread_count()  # Each thread has its own limit, and the work may start threads too.
    pool = ThreadPoolExecutor(min(count, most or count), initializer=limit_threads, initargs=(count,))
    try:
        jobs = [pool.submit(copy_context().run, work, item) for item in items]
        return [job.result() for job in jobs]
    finally:
        pool.shutdown(cancel_futures=True)


def by_rows(work: Callable[[NDArray[A]], NDArray[B]], rows: NDArray[A]) -> NDArray[B]:
    """`work(rows)`, for work that gives each row a result of its own."""
    return np.concatenate(in_threads(work, np.array_split(rows, thread_count())))


def together(one: Callable[[], T], other: Callable[[], R]) -> tuple[T, R]:
    """What both return."""
    return cast(tuple[T, R], tuple(in_threads(lambda work: work(), (one, other))))
