"""A copy that browsers play, of a film that they do not."""

from pathlib import Path

from .codecs import H264
from .process import running, url_of

_SHRUNK = "scale='min(iw,1920)':'min(ih,1920)':force_original_aspect_ratio=decrease:force_divisible_by=2"


def write_playable(film: Path, copy: Path) -> None:
    """H.264 in an .mp4, of 1920 pixels at most. It carries no recipe, since it is not the work."""
    picture = [
        "-vf",
        _SHRUNK,
        "-c:v",
        H264.encoder,
        "-pix_fmt",
        H264.pixel_format,
        "-crf",
        "18",
        "-threads",
        "2",
    ]
    file = ["-map_metadata", "-1", "-fflags", "+bitexact", "-movflags", "+faststart", "-f", "mp4"]
    with running(["-i", url_of(film), *picture, *file, url_of(copy)], "making a copy for browsers") as pipe:
        pipe.read()
