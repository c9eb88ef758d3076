"""The settings of a loop."""

import re
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, field_validator

from ...errors import PetriError
from ...export.sheet import Pixels
from ...export.video.codecs import Codec, CodecName, check_size, codec_for, rate_of
from ...export.video.levels import limits_for
from ...film.motion import Motion
from ...params import param
from ..destination import Destination


class FilmSettings(Motion):
    """All that a film's file remembers of how it was made."""

    size: Pixels = param("The longer side, or WIDTHxHEIGHT.", unit="pixels")
    fps: float | None = param("The frame rate: 30 unless told, or 25 for a GIF.", 1, 240, "frames a second")
    codec: CodecName = param("`auto` goes by the suffix of `out`. A .mp4 can also hold `h265`.")
    quality: float = param("For H.264, H.265, VP9 and WebP. Lower makes a smaller file.", 0, 100)
    bitrate: float | None = param(
        "The most that any second of H.264, H.265 or VP9 may take. Unless told, 25 for H.264 up to 1440p, 20 "
        "for H.265 up to 1080p, and more for larger films.",
        0.01,
        1000,
        "Mb/s",
        before=None,
    )

    @field_validator("bitrate", mode="before")
    @classmethod
    def _in_megabits(cls, typed: object) -> object:
        """As ffmpeg takes it, too: 8M or 8000k."""
        if not (found := re.fullmatch(r"(?i)\s*(\d+\.?\d*|\.\d+)\s*([km])?(b/s|bps|b)?\s*", str(typed))):
            return typed
        amount = float(found[1]) / (1000 if found[2] in ("k", "K") else 1)
        if amount > 1000:
            raise ValueError(f"it is in Mb/s, so {typed} is too much; write bitrate=8 or bitrate=8000k")
        return amount

    @property
    def least_quality(self) -> float:
        """What its file can be held to. A `bitrate` may have lowered it by any amount."""
        return 0 if self.bitrate else self.quality

    def encoding_for(self, path: Path | None) -> tuple[Codec, Fraction, int]:
        """The codec, the exact rate and the number of frames of such a file, if it can hold the film."""
        codec = codec_for(path, self.codec, self.transparent)
        rate = rate_of(codec, self.fps)
        if (count := round(self.seconds * rate)) < 2:
            raise PetriError(
                f"seconds={self.seconds:g} at {float(rate):g} fps is under two frames. Raise seconds=."
            )
        check_size(codec, self.size)
        limits_for(codec, self.pixels(2), rate, self.bitrate)
        return codec, rate, count

    def pixels(self, aspect: float) -> tuple[int, int]:
        """For a work that is `aspect` times as wide as it is high. A side that is worked out is even."""
        if len(self.size) == 2:
            return self.size[0], self.size[1]
        longer = self.size[0]
        shorter = min(max(2 * int(longer * min(aspect, 1 / aspect) / 2 + 0.5), 16), longer)
        return (longer, shorter) if aspect >= 1 else (shorter, longer)


def _no_paper(paper: object) -> None:
    if paper is not None:
        raise ValueError("a film is measured in pixels; give its size like size=1920x1080")


class LoopSettings(FilmSettings, Destination):
    paper: Annotated[None, BeforeValidator(_no_paper)] = param("Only stills take a paper.")
