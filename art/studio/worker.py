"""A process for long work, which tells how far it has got and can be stopped.

A process of its own keeps its parallel kernels apart from the live run's, and stays warm between tasks.
"""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from .. import progress
from ..errors import PetriError
from ..jit import limit_threads
from ..plugins.workers import with_plugins

T = TypeVar("T")


class _SharedProgress(ctypes.Structure):
    """What the two processes share. Tasks are numbered in order."""

    _fields_ = (
        ("running", ctypes.c_int64),
        ("cancelled", ctypes.c_int64),
        ("share", ctypes.c_double),
        ("stage", ctypes.c_char * 32),
    )


class Worker:
    def __init__(self, threads: int | None) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._shared: _SharedProgress = self._context.RawValue(_SharedProgress)
        self._threads, self._tasks = threads, 0
        self._turn = asyncio.Lock()
        self._pool = self._new_pool()

    @property
    def progress(self) -> dict[str, str | float] | None:
        if not self._turn.locked():
            return None
        begun = self._shared.running == self._tasks
        stage = self._shared.stage.decode(errors="ignore") if begun else ""
        return {"stage": stage or "preparing", "share": round(self._shared.share, 3) if stage else 0}

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        """Cancelling the caller stops the task at its next step, band or frame, and it cleans up."""
        async with self._turn:
            self._tasks += 1
            task = with_plugins(task)
            try:
                return await asyncio.wrap_future(self._pool.submit(_perform, self._tasks, task, *arguments))
            except asyncio.CancelledError:
                self._shared.cancelled = self._tasks
                raise
            except BrokenExecutor:
                self._pool = self._new_pool()
                raise PetriError(
                    "The work stopped abruptly, perhaps for lack of memory. Try fewer individuals or pixels."
                ) from None

    def close(self) -> None:
        self._shared.cancelled = self._tasks
        self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, self._context, _begin, (self._shared, self._threads))


class _Cancelled(Exception):
    pass


_shared: _SharedProgress
"""In the worker."""


def _begin(shared: _SharedProgress, threads: int | None) -> None:
    global _shared
    _shared = shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the studio too, which ends tasks in order.
    limit_threads(threads)
    threading.Thread(target=_end_with_the_studio, daemon=True).start()


def _end_with_the_studio() -> None:
    studio = multiprocessing.parent_process()
    assert studio
    studio.join()
    os._exit(1)


def _perform(number: int, task: Callable[..., T], *arguments: object) -> T:
    _shared.stage, _shared.running = b"", number
    with progress.watched(_report):
        return task(*arguments)


def _report(label: str, share: float | None) -> None:
    """Compiling has no known share, and is never cut short."""
    _shared.stage, _shared.share = label.split()[0].encode()[:31], share or 0
    if share is not None and _shared.cancelled >= _shared.running:
        raise _Cancelled
