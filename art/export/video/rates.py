"""How finely each frame is coded, so that compression does not give the start of a loop away.

Within a run of predicted frames the coding errors persist, and at a keyframe they all change at once. So a
film has one keyframe, its first, and its quality rises toward both ends until little error is left to change.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ...arrays import Doubles, Integers
from .codecs import H264, H265, VP9, Codec
from .footage import Footage, spread_frames
from .levels import Limits
from .packets import busiest_second

_BRISK = 5.0
"""A change between frames, in levels, that hides the usual errors. Calmer films are coded more finely."""
_COARSEST = {H264.name: 51, H265.name: 51, VP9.name: 63}
_HALVING = {H264.name: 6.5, H265.name: 6.5, VP9.name: 14}
"""A quantiser that is coarser by this takes about half the bits."""
_RAMP = 6
"""The least `ramp`, which halves the error. A calmer film hides less, and takes up to 6 more."""
_SPARE = 0.95
_UNFORESEEN = 1.12
"""By this factor, a film's busiest frames may pass the few that were tried."""
TRIAL_RUN = 3
"""Neighbouring frames that are tried together. Only the last takes as many bits as it will in the film."""


class Quantisers(NamedTuple):
    usual: int
    seam: int
    ramp: int = 0
    """However few bits there are, the seam is coded this much more finely than the rest."""

    def by_frame(self, count: int) -> Integers:
        """Errors that are mended show as change, so the last frames mend them slowly."""
        index = np.arange(count)
        return np.minimum(self.seam + np.minimum(2 * index, (count - 1 - index) * 2 // 3), self.usual)

    def on_trial(self, count: int) -> Integers:
        """For a few runs of frames: the first stands for the seam, the others for the rest."""
        return np.where(np.arange(count) < TRIAL_RUN, self.seam, self.usual)


def quantisers_for(codec: Codec, footage: Footage, quality: float) -> Quantisers:
    usual, finer = 40 - 0.3 * quality, min(max(_liveliness(footage) / _BRISK, 0.25), 1)
    if codec is VP9:  # It cannot be told a quality for each frame. Its errors are nearly linear in its scale.
        return Quantisers(*[max(round((usual + 2) * finer - 2), 1)] * 2)
    calm = -math.log2(finer)
    return Quantisers(max(round(usual - (3 if codec is H264 else 5) * calm), 2), 0, _RAMP + round(3 * calm))


def excess(bits: Doubles, rate: Fraction, limits: Limits) -> float:
    """The factor by which frames of these sizes break the limits. Up to 1, they keep them."""
    return max(busiest_second(bits, rate) / limits.second, float(bits.max()) / limits.frame)


def coarser(
    codec: Codec, tried: Quantisers, bits: Doubles, rate: Fraction, limits: Limits
) -> Quantisers | None:
    """The finest that should keep the limits, given the bits that those `tried` took. None after the last."""
    before, choice = tried.by_frame(len(bits)), None
    for choice in _coarser_than(tried, codec):
        saved = np.exp2((before - choice.by_frame(len(bits))) / _HALVING[codec.name])
        if excess(bits * saved, rate, limits) <= _SPARE:
            break
    return None if choice == tried else choice


def _coarser_than(tried: Quantisers, codec: Codec) -> Iterator[Quantisers]:
    for usual in range(tried.usual, _COARSEST[codec.name] + 1):
        seams = [usual] if codec is VP9 else range(tried.seam, max(usual - tried.ramp, tried.seam) + 1)
        yield from (Quantisers(usual, seam, tried.ramp) for seam in seams)


def foreseen(tried: Quantisers, count: int, trial: Doubles) -> Doubles:
    """The bits of each frame, with some to spare, from those of a `trial` that was coded `on_trial`."""
    runs = trial.reshape(-1, TRIAL_RUN)
    keyframe, finest, usual = runs[0, 0], runs[0, 1:].max(), runs[1:, -1].max()
    bits = _UNFORESEEN * np.exp(
        np.interp(tried.by_frame(count), (tried.seam, tried.usual), np.log([finest, usual]))
    )
    bits[0] = keyframe
    return bits


def rate_options(codec: Codec, step: int, steps: Integers, level: str | None) -> dict[str, object]:
    """For frames that take these quantisers, of which `step` is the usual one."""
    count = len(steps)
    if codec is VP9:
        return {"crf": step, "qmin": step, "qmax": step, "g": count, "auto-alt-ref": 0, "lag-in-frames": 0}
    zones = "/".join(f"{frame},{frame},q={steps[frame]}" for frame in np.flatnonzero(steps < step))
    even = f"crf={step}:qcomp=1:aq-mode=0:ipratio=1:bframes=0:scenecut=0:keyint={count}:zones={zones}"
    if codec is H264:
        # Fast skips and decimation would flatten dark gradients into bands, and the trellis keeps faint
        # lines whole. A finer search for motion gains nothing on such pictures.
        return {"x264-params": f"{even}:mbtree=0:fast-pskip=0:dct-decimate=0:trellis=1:subme=1:level={level}"}
    # Told a level, x265 would hold the rate down in its own way, which differs from run to run.
    return {
        "x265-params": f"{even}:cutree=0:sao=0:log-level=error:frame-threads=2:info=0",
        "bsf:v": f"hevc_metadata=level={level}",
    }


def _liveliness(footage: Footage) -> float:
    """The mean change from one frame to the next, in 8-bit levels, where there is detail to get wrong."""
    before, after = (footage.frame(spread_frames(footage.count)[1] + lag) for lag in (-1, 0))
    levels, later = (frame * np.float32(255 / np.iinfo(frame.dtype).max) for frame in (before, after))
    detailed = np.abs(np.diff(levels, axis=1)) > 2
    return float(np.abs(later - levels)[:, 1:][detailed].mean()) if detailed.any() else 0
