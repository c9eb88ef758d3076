"""Painting only once the frames that a film shows several times."""

import shutil
import tempfile
from collections.abc import Callable, Generator
from contextlib import closing

import numpy as np

from ...arrays import Integers
from .stream import painted_ahead

_MOST_BYTES = 1 << 30
"""Of frames that wait on disk for their next turn. Those that find no room are painted again."""


def painted_once(
    paint: Callable[[int], Integers], count: int, period: int, like: Integers
) -> Generator[Integers, None, None]:
    """Frames in order, for a film that repeats after `period` of them. `like` has their shape and type."""
    room = min(_MOST_BYTES, shutil.disk_usage(tempfile.gettempdir()).free // 4)
    kept = min(period, count - period, room // like.nbytes)
    new = [index for index in range(count) if index < period or index % period >= kept]
    frames = painted_ahead(lambda number: paint(new[number]), len(new), like[..., 0].size)
    with closing(frames), tempfile.TemporaryFile() as shelf:
        for index in range(count):
            turn = index % period
            if turn >= kept:
                yield next(frames)
            elif index == turn:
                shelf.write((frame := next(frames)).data)
                yield frame
            else:
                shelf.seek(turn * like.nbytes)
                shelf.readinto((frame := np.empty_like(like)).data)
                yield frame
