"""The table of film formats, and what each can hold."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, Literal

from ...errors import PetriError

CodecName = Literal["auto", "h264", "h265", "prores", "vp9", "gif", "webp", "png"]
LONGEST_SIDE, MOST_PIXELS = 8192, 8192 * 4320
_SHORTEST_SIDE = 16


@dataclass(frozen=True)
class Codec:
    name: str
    title: str
    suffixes: tuple[str, ...]
    """The usual one first. A folder has none."""
    encoder: str
    """ffmpeg's name for it."""
    bits: int
    """Of the frames that it is given."""
    bytes_per_pixel: float
    """A low guess, for the check on disk space."""
    pixel_format: str = ""
    """For video proper, which has BT.709's matrix and sRGB's curve."""
    options: dict[str, Any] = field(default_factory=dict)
    alpha_format: str = ""
    """What it holds with a transparent ground, if it can."""


H264 = Codec(
    "h264", "H.264", (".mp4", ".mov", ".m4v"), "libx264", 8, 0.005, "yuv420p", {"preset": "veryfast"}
)
H265 = Codec(
    "h265", "H.265", H264.suffixes, "libx265", 16, 0.005, "yuv420p10le", {"preset": "fast", "tag:v": "hvc1"}
)
PRORES = Codec(
    "prores",
    "ProRes",
    (".mov",),
    "prores_ks",
    16,
    0.1,
    "yuv422p10le",
    {"profile:v": "hq", "vendor": "apl0"},
    "yuva444p10le",
)
VP9 = Codec(
    "vp9",
    "VP9",
    (".webm",),
    "libvpx-vp9",
    8,
    0.005,
    "yuv420p",
    {"cpu-used": 4, "row-mt": 1, "b:v": 0},
    "yuva420p",
)
GIF = Codec("gif", "GIF", (".gif",), "gif", 8, 0.02)
WEBP = Codec("webp", "WebP", (".webp",), "libwebp", 8, 0.005)
SEQUENCE = Codec("png", "A PNG sequence", ("",), "", 8, 0.05, alpha_format="rgba")
CODECS = {codec.name: codec for codec in (PRORES, H264, H265, VP9, GIF, WEBP, SEQUENCE)}
"""The first that takes a suffix is the one that it stands for."""
FILM_FORMATS = ("mp4", "mov", "webm", "gif", "webp")


def codec_for(path: Path | None, name: CodecName, transparent: bool = False) -> Codec:
    codec = _codec_at(path, name) if path else CODECS.get(name, PRORES if transparent else H264)
    if transparent and not codec.alpha_format:
        raise PetriError(
            f"{codec.title} cannot hold a transparent ground. Write ProRes (.mov), a .webm, "
            "or a folder of PNG frames."
        )
    return codec


def _codec_at(path: Path, name: CodecName) -> Codec:
    suffix = "" if path.is_dir() and not is_film_file(path) else path.suffix.lower()
    fitting = [codec for codec in CODECS.values() if suffix in codec.suffixes]
    if name == "png" and not is_film_file(path):
        return SEQUENCE
    if not fitting:
        raise PetriError(
            f"out={path} does not name a film. End it in .mp4, .mov, .webm, .gif or .webp, "
            "or name a folder, with no suffix, for PNG frames."
        )
    if name != "auto" and CODECS[name] not in fitting:
        place = f"a {CODECS[name].suffixes[0]} file" if name != "png" else "a folder"
        raise PetriError(f"codec={name} cannot go in {path}. Give out= {place}, or leave out codec=.")
    return CODECS.get(name, fitting[0])


def is_film_file(path: Path) -> bool:
    return any(path.suffix.lower() in codec.suffixes for codec in CODECS.values() if codec is not SEQUENCE)


def rate_of(codec: Codec, fps: float | None) -> Fraction:
    """The exact frame rate, if the format can hold it."""
    if fps is None:
        return Fraction(25 if codec is GIF else 30)
    if codec is GIF and (fps > 50 or abs(100 / fps - round(100 / fps)) > 0.005):
        raise PetriError(
            f"GIF cannot hold fps={fps:g}, since it times frames in whole hundredths of a second. "
            "Use fps=10, 20, 25 or 50, or write a .webp."
        )
    if codec is GIF:
        return Fraction(100, round(100 / fps))
    if codec is WEBP and fps > 90:  # Browsers stretch a frame of 10 ms or less to 100 ms.
        raise PetriError(f"WebP does not play at fps={fps:g}. Use fps=60 or less, or write a .mp4.")
    broadcast = Fraction(round(fps * 1.001) * 1000, 1001)
    if fps > 20 and abs(fps - broadcast) < 0.005:
        return broadcast
    return Fraction(fps).limit_denominator(1000)


def check_size(codec: Codec, sides: list[int]) -> None:
    size = "x".join(map(str, sides))
    if min(sides) < _SHORTEST_SIDE or max(sides) > LONGEST_SIDE or sides[0] * sides[-1] > MOST_PIXELS:
        raise PetriError(
            f"A film cannot have size={size}. Each side takes {_SHORTEST_SIDE} to {LONGEST_SIDE} pixels, "
            f"and the whole {MOST_PIXELS / 1e6:.0f} megapixels at most."
        )
    if codec.pixel_format and any(side % 2 for side in sides):
        even = "x".join(str(side + side % 2) for side in sides)
        raise PetriError(f"{codec.title} needs an even width and height, and {size} is odd. Use size={even}.")
