"""Painting frames ahead of the encoder."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Generic, TypeVar

from ...jit import thread_count

T = TypeVar("T")
_PIXELS_IN_HAND = 36e6
"""Frames being painted at once hold about 40 bytes for each of their pixels."""


def frames_at_once(pixels: int) -> int:
    return max(min(thread_count(), int(_PIXELS_IN_HAND / max(pixels, 2e6))), 1)


def painted_ahead(paint: Callable[[int], T], count: int, pixels: int) -> Generator[T, None, None]:
    """Frames in order. Only a few are ever held, so memory does not grow with the length of the film."""
    workers = frames_at_once(pixels)
    pool, waiting = ThreadPoolExecutor(workers), deque[Future[T]]()
    try:
        for index in range(count):
            waiting.append(pool.submit(copy_context().run, paint, index))
            if len(waiting) > workers + 1:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


class EarlyFrames(Generic[T]):
    """The few frames that are wanted out of turn, each held until its turn so that it is painted once."""

    def __init__(self, paint: Callable[[int], T]) -> None:
        self._paint, self._held = paint, dict[int, T]()

    def out_of_turn(self, index: int) -> T:
        if index not in self._held:
            self._held[index] = self._paint(index)
        return self._held[index]

    def in_turn(self, index: int) -> T:
        return self._held.pop(index) if index in self._held else self._paint(index)
