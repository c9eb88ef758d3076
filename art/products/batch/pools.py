"""Where tasks run. In every pool, a task that fails or kills its worker harms no other."""

import gc
import os
import re
import signal
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any, Protocol, TypeVar

import loky

from ...errors import explain
from ...plugins.workers import with_plugins

T = TypeVar("T")
R = TypeVar("R")
DIED = "Its worker died each time, most likely for lack of memory. Use fewer workers=."


@dataclass(frozen=True)
class Failure:
    cause: str

    @property
    def public(self) -> str:
        """The cause without this machine's folders, for files that are passed on."""
        cause = self.cause
        for folder in (Path.cwd(), Path.home()):  # Their names may hold spaces.
            cause = cause.replace(f"{folder}/", "/~/")
        return re.sub(r"(?<![\w.])/[^\s:]*/", "", cause)


def attempt(task: Callable[[T], R], item: T) -> R | Failure:
    try:
        return task(item)
    except Exception as error:
        return Failure(explain(error) or " ".join(f"{type(error).__name__}: {error}".split()))


class Pool(Protocol):
    shares_disk: bool

    @property
    def size(self) -> int:
        """How many tasks run at once."""

    def run(self, task: Callable[[T], R], items: Sequence[T]) -> Iterator[tuple[T, R | Failure]]:
        """Each item with its result, in the order that they finish."""

    def close(self) -> None: ...


class OwnProcess:
    shares_disk, size = True, 1

    def run(self, task: Callable[[T], R], items: Sequence[T]) -> Iterator[tuple[T, R | Failure]]:
        return ((item, attempt(task, item)) for item in items)

    def close(self) -> None:
        pass


class LocalWorkers:
    """An executor for each worker: in a shared one, a single death would break every task."""

    shares_disk = True

    def __init__(self, size: int, threads: int) -> None:
        self.size = size
        self.environment = {"NUMBA_NUM_THREADS": str(threads), "OPENBLAS_NUM_THREADS": "1"}
        self.executors: dict[int, Any] = {}

    def run(self, task: Callable[[T], R], items: Sequence[T]) -> Iterator[tuple[T, R | Failure]]:
        task = with_plugins(task)
        waiting = deque((item, 2) for item in items)
        idle = list(range(self.size))[::-1]
        running: dict[Future[Any], tuple[int, T, int]] = {}
        finished: list[tuple[T, R | Failure]] = []
        while waiting or running or finished:
            while waiting and idle:
                worker, (item, tries) = idle.pop(), waiting.popleft()
                running[self._submit(worker, task, item)] = worker, item, tries
            yield from finished
            finished = []
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                worker, item, tries = running.pop(future)
                idle.append(worker)
                if not isinstance(future.exception(), loky.BrokenProcessPool):
                    finished.append((item, future.result()))
                    continue
                self.executors.pop(worker).shutdown(kill_workers=True)
                if tries > 1:
                    waiting.appendleft((item, tries - 1))
                else:
                    finished.append((item, Failure(DIED)))

    def _submit(self, worker: int, task: Callable[[T], R], item: T) -> Future[Any]:
        resource_tracker.ensure_running()  # Starting it unblocks SIGINT, so that must come first.
        with _interrupts_held():
            if worker not in self.executors:
                # loky renews a worker that has grown, as one does by compiling, and warns of a leak.
                warnings.filterwarnings("ignore", "A worker was restarted")
                self.executors[worker] = loky.ProcessPoolExecutor(
                    1, env=self.environment, initializer=_start_worker, initargs=(os.getpid(),)
                )
            try:
                return self.executors[worker].submit(_attempt_in_worker, task, item)
            except loky.BrokenProcessPool as error:  # It died while idle.
                broken: Future[Any] = Future()
                broken.set_exception(error)
                return broken

    def close(self) -> None:
        while self.executors:
            self.executors.popitem()[1].shutdown(kill_workers=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits the blocked signal, so Ctrl-C reaches only us, and only once the worker is known."""
    held: list[int] = []
    with ExitStack() as stack:
        stack.callback(lambda: signal.raise_signal(signal.SIGINT) if held else None)
        if threading.current_thread() is threading.main_thread():  # Other threads still receive it.
            handler = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
            stack.callback(signal.signal, signal.SIGINT, handler)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def _start_worker(parent: int) -> None:
    """A worker ends with its parent, however that ends."""
    gc.disable()  # Until its first task has brought its imports.

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _attempt_in_worker(task: Callable[[T], R], item: T) -> R | Failure:
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
    return attempt(task, item)
