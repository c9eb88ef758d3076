"""Progress bars and notes on stderr. They are silent until a front end turns them on."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")
_shown = ContextVar("progress_shown", default=False)
_BAR = "{desc:<11}{percentage:3.0f}% {bar:28} {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"


@contextmanager
def shown(on: bool = True) -> Iterator[None]:
    token = _shown.set(on)
    try:
        yield
    finally:
        _shown.reset(token)


def note(message: str) -> None:
    if _shown.get():
        tqdm.write(message, file=sys.stderr)


def bar(label: str, total: int | None, layout: str = _BAR) -> tqdm:
    """A bar that shows on a terminal and leaves logs clean."""
    hidden = not (_shown.get() and sys.stderr.isatty())
    return tqdm(desc=label, total=total, leave=False, disable=hidden, bar_format=layout)


def track(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    with bar(label, total) as meter:
        for item in items:
            yield item
            meter.update()
