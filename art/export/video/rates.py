"""How finely each frame is coded, so that compression does not give the start of a loop away.

Within a run of predicted frames the coding errors persist, and at a keyframe they all change at once. So a
film has one keyframe, its first, and its quality rises toward both ends until little error is left to change.
"""

import math
from typing import Any

import numpy as np

from .codecs import H264, H265, VP9, Codec
from .footage import Footage

_FINEST = 0
"""The quantiser at the seam. Six more double the error."""
_BRISK = 5.0
"""A change between frames, in levels, that hides the usual errors. Calmer films are coded more finely."""


def rate_options(codec: Codec, footage: Footage, quality: float) -> dict[str, Any]:
    if codec not in (H264, H265, VP9):
        return {}
    usual, finer = 40 - 0.3 * quality, min(max(_liveliness(footage) / _BRISK, 0.25), 1)
    if codec is VP9:  # It cannot be told a quality for each frame. Its errors are nearly linear in its scale.
        step = max(round((usual + 2) * finer - 2), 1)
        return {
            "crf": step,
            "qmin": step,
            "qmax": step,
            "g": footage.count,
            "auto-alt-ref": 0,
            "lag-in-frames": 0,
        }
    step = max(round(usual + (3 if codec is H264 else 5) * math.log2(finer)), _FINEST + 2)
    even = f"crf={step}:qcomp=1:aq-mode=0:ipratio=1:bframes=0:scenecut=0:keyint={footage.count}"
    even += f":zones={_ramps(step, footage.count)}"
    if codec is H264:  # Fast skips and decimation would flatten dark gradients into bands.
        return {"x264-params": f"{even}:mbtree=0:fast-pskip=0:dct-decimate=0"}
    return {"x265-params": f"{even}:cutree=0:sao=0:log-level=error:frame-threads=2:info=0"}


def _ramps(step: int, count: int) -> str:
    """Quantisers for the ends. Errors that are mended show as change, so the last frames mend them slowly."""
    index = np.arange(count)
    steps = _FINEST + np.minimum(2 * index, (count - 1 - index) * 2 // 3)
    return "/".join(f"{frame},{frame},q={steps[frame]}" for frame in index[steps < step])


def _liveliness(footage: Footage) -> float:
    """The mean change from one frame to the next, in 8-bit levels, where there is detail to get wrong."""
    before, after = (footage.frame((footage.count - 2) // 2 + offset) for offset in (0, 1))
    levels, later = (frame * np.float32(255 / np.iinfo(frame.dtype).max) for frame in (before, after))
    detailed = np.abs(np.diff(levels, axis=1)) > 2
    return float(np.abs(later - levels)[:, 1:][detailed].mean()) if detailed.any() else 0
