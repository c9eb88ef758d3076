"""One thread for BLAS while films are made. Its idle threads spin, and would take a core from ours."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from threadpoolctl import threadpool_limits

_turn, _limit, _films = threading.Lock(), ExitStack(), set[object]()


@contextmanager
def blas_on_one_thread() -> Iterator[None]:
    """The limit is the whole process's, so the first film sets it and the last one lifts it."""
    with _turn:
        if not _films:
            _limit.enter_context(threadpool_limits(1, "blas"))
        _films.add(film := object())
    try:
        yield
    finally:
        with _turn:
            _films.remove(film)
            if not _films:
                _limit.close()
