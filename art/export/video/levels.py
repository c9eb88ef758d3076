"""The levels of H.264 and H.265: a promise to the player of how large and how fast a stream will be."""

import math
from fractions import Fraction
from typing import NamedTuple

from ...errors import PetriError
from .codecs import H264, H265, Codec

_USUAL = 25
"""Mb/s: about where signage players and Instagram stop."""
_USUAL_UP_TO = 2560 * 1440
"""Pixels. Larger films are for larger players, and are allowed more in proportion."""


class Level(NamedTuple):
    name: str
    pixels: int
    pixel_rate: int
    bitrate: float
    """In Mb/s, for H.264's High profile and H.265's Main tier."""
    compression: int
    """The least by which any one frame must be compressed."""
    fps: int = 300


_BLOCK = 16 * 16
_LEVELS = {
    H264.name: (
        Level("4.0", 8192 * _BLOCK, 245_760 * _BLOCK, 25, 4, 172),
        Level("4.1", 8192 * _BLOCK, 245_760 * _BLOCK, 62.5, 2, 172),
        Level("4.2", 8704 * _BLOCK, 522_240 * _BLOCK, 62.5, 2, 172),
        Level("5.0", 22_080 * _BLOCK, 589_824 * _BLOCK, 168.75, 2, 172),
        Level("5.1", 36_864 * _BLOCK, 983_040 * _BLOCK, 300, 2, 172),
        Level("5.2", 36_864 * _BLOCK, 2_073_600 * _BLOCK, 300, 2, 172),
        Level("6.0", 139_264 * _BLOCK, 4_177_920 * _BLOCK, 300, 2),
        Level("6.1", 139_264 * _BLOCK, 8_355_840 * _BLOCK, 600, 2),
        Level("6.2", 139_264 * _BLOCK, 16_711_680 * _BLOCK, 1000, 2),
    ),
    H265.name: (
        Level("4.1", 2_228_224, 133_693_440, 20, 4),
        Level("5.1", 8_912_896, 534_773_760, 40, 8),
        Level("5.2", 8_912_896, 1_069_547_520, 60, 8),
        Level("6.1", 35_651_584, 2_139_095_040, 120, 8),
        Level("6.2", 35_651_584, 4_278_190_080, 240, 6),
    ),
}


class Limits(NamedTuple):
    """In bits."""

    second: float = math.inf
    """Of any second, across the seam too."""
    frame: float = math.inf
    level: str | None = None


def limits_for(codec: Codec, size: tuple[int, int], rate: Fraction, bitrate: float | None) -> Limits:
    """Of the lowest level that holds such a film. `bitrate` is in Mb/s."""
    if codec.name not in _LEVELS:
        return Limits(1e6 * (bitrate or math.inf))
    block = 16 if codec is H264 else 8
    width, height = (-(-side // block) * block for side in size)
    holding = [
        level
        for level in _LEVELS[codec.name]
        if max(width * height, max(width, height) ** 2 / 8) <= level.pixels
        and width * height * rate <= level.pixel_rate
        and rate <= level.fps
    ]
    if not holding:
        raise PetriError(
            f"No level of {codec.title} holds {size[0]}x{size[1]} at this rate. Lower fps= or size=."
        )
    bitrate = bitrate or min(_USUAL * max(width * height / _USUAL_UP_TO, 1), holding[0].bitrate)
    if bitrate > holding[-1].bitrate:
        raise PetriError(
            f"No level of {codec.title} allows bitrate={bitrate:g}. Give up to {holding[-1].bitrate:g} Mb/s."
        )
    level = next(level for level in holding if bitrate <= level.bitrate)
    raw = 12 * min(max(width * height, level.pixel_rate / level.fps), level.pixel_rate / float(rate))
    return Limits(1e6 * bitrate, raw / level.compression, level.name)
