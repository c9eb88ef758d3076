"""Progress bars and notes on stderr. They are silent until a front end turns them on."""

import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from tqdm import tqdm

T = TypeVar("T")
Watcher = Callable[[str, float | None], None]
"""It is told each bar's label and the share that is done, if that is known. By raising, it stops the work."""
_shown: ContextVar[bool | None] = ContextVar("progress_shown", default=None)
_warned: ContextVar[set[str] | None] = ContextVar("progress_warned", default=None)
_watcher: ContextVar[Watcher | None] = ContextVar("progress_watcher", default=None)
_notes: ContextVar[list[str] | None] = ContextVar("progress_notes", default=None)
_BAR = "{desc:<11}{percentage:3.0f}% {bar:28} {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"


@contextmanager
def _setting(variable: ContextVar[Any], value: Any) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


@contextmanager
def shown(on: bool = True) -> Iterator[None]:
    with _setting(_shown, on), _setting(_warned, set() if on else _warned.get()):
        yield


def watched(watcher: Watcher) -> AbstractContextManager[None]:
    return _setting(_watcher, watcher)


@contextmanager
def collected() -> Iterator[list[str]]:
    """Nothing is shown, and notes gather in the list, for a worker to hand back."""
    notes: list[str] = []
    with shown(False), _setting(_notes, notes):
        yield notes


def without_notes() -> AbstractContextManager[None]:
    """Bars still show."""
    return _setting(_notes, [])


class _Bar(tqdm):
    def __init__(self, label: str, total: int | None, layout: str) -> None:
        hidden = not (_shown.get() and sys.stderr.isatty())
        super().__init__(desc=label, total=total, leave=False, disable=hidden, bar_format=layout)
        self.label, self.done = label, 0.0
        self.update(0)

    def update(self, n: Any = 1) -> bool | None:
        self.done += n
        if watcher := _watcher.get():
            watcher(self.label, self.done / self.total if self.total else None)
        return super().update(n)


_Bar.set_lock(threading.RLock())  # tqdm's own is a semaphore, which a stopped worker would leak.


def note(message: str) -> None:
    if (notes := _notes.get()) is not None:
        notes.append(message)
    elif _shown.get():
        _Bar.write(message, file=sys.stderr)


def is_warning() -> bool:
    """Whether anyone would hear of a warning. A batch's workers leave that to the command."""
    return _warned.get() is not None or _shown.get() is None


def warn(message: str) -> None:
    """What was asked for is not quite what is made. A command says so once, and Python gets a warning."""
    if (notes := _notes.get()) is not None:
        notes.append(message)
    elif (warned := _warned.get()) is not None:
        if message not in warned:
            warned.add(message)
            _Bar.write(message, file=sys.stderr)
    elif is_warning():
        warnings.warn(message, stacklevel=2)


def bar(label: str, total: int | None, layout: str = _BAR) -> tqdm:
    """A bar that shows on a terminal and leaves logs clean."""
    return _Bar(label, total, layout)


def track(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    with bar(label, total) as meter:
        for item in items:
            yield item
            meter.update()
