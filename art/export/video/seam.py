"""The seam of a film, measured on the file as a player would decode it."""

import itertools
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageSequence

from ...arrays import Integers
from ..pixel_difference import as_seen
from .codecs import SEQUENCE, Codec
from .process import film_input, running
from .sequence import frames_in

_STRIP = 32


@dataclass(frozen=True)
class Seam:
    changes: NDArray[np.float64]
    """The mean absolute change, in levels, from each frame to the next. The last is to the first frame."""

    @classmethod
    def of(cls, frames: Iterable[Integers]) -> "Seam":
        rest = iter(frames)
        first = list(itertools.islice(rest, 1))
        pairs = itertools.pairwise(itertools.chain(first, rest, first))
        return cls(np.array([_change(*pair) for pair in pairs]))

    @property
    def usual(self) -> float:
        return float(np.median(self.changes[:-1])) if len(self.changes) > 1 else 0

    @property
    def ratio(self) -> float:
        """The change from the last frame to the first, over the median change between neighbours."""
        return float(self.changes[-1] / self.usual)

    @property
    def spike(self) -> float:
        """The same for the largest change elsewhere."""
        return float(self.changes[:-1].max() / self.usual)

    def __str__(self) -> str:
        if not self.usual:
            return "seam not measured: most frames are the same as the next"
        return f"seam {self.ratio:.2f}, largest step elsewhere {self.spike:.2f} (1 is the median step)"


def _change(before: Integers, after: Integers) -> float:
    """In strips, which stay in the processor's cache, and whose columns add up in 16 bits."""
    total = 0
    for top in range(0, len(before), _STRIP):
        one, other = before[top : top + _STRIP], after[top : top + _STRIP]
        total += int((np.maximum(one, other) - np.minimum(one, other)).sum(axis=0, dtype=np.uint16).sum())
    return total / before.size


def decoded(
    path: Path, codec: Codec, size: tuple[int, int], alpha: bool = False
) -> Generator[Integers, None, None]:
    """Every frame of the film, as (rows, columns, 3). With `alpha` there are 4, and it is multiplied in."""
    if not codec.pixel_format:
        for file in frames_in(path) if codec is SEQUENCE else [path]:
            with Image.open(file) as image:
                for frame in ImageSequence.Iterator(image):
                    yield as_seen(np.asarray(frame.convert("RGBA" if alpha else "RGB")))
        return
    command = film_input(path, codec, alpha).output(
        "pipe:", f="rawvideo", pix_fmt="rgba" if alpha else "rgb24", fps_mode="passthrough"
    )
    length = (3 + alpha) * size[0] * size[1]
    with running(command.get_args(), "decoding the film") as pipe:
        while len(data := pipe.read(length)) == length:
            yield as_seen(np.frombuffer(data, np.uint8).reshape(size[1], size[0], -1))
