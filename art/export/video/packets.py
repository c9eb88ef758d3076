"""The bits that a film really takes, from its packets."""

import math
from fractions import Fraction
from pathlib import Path

import ffmpeg
import numpy as np

from ...arrays import Doubles
from .process import running, url_of


def bits_by_frame(path: Path) -> Doubles:
    command = ffmpeg.input(url_of(path)).output("pipe:", f="framecrc", vcodec="copy")
    with running(command.get_args(), "measuring the film") as listing:
        return np.array([8.0 * int(line.split(b",")[4]) for line in listing if not line.startswith(b"#")])


def busiest_second(bits: Doubles, rate: Fraction) -> float:
    """The bits of it, when the film plays round and round."""
    frames = math.ceil(rate)
    passed = np.cumsum(np.resize(bits, len(bits) + frames))
    return float((passed[frames:] - passed[:-frames]).max())
