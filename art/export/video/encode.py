"""Streaming frames through ffmpeg."""

import shutil
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import ffmpeg
import numpy as np
from ffmpeg.nodes import FilterableStream as Stream
from PIL import Image

from ...arrays import Integers
from ...errors import PetriError
from ...parallel import in_threads
from .codecs import GIF, PRORES, SEQUENCE, WEBP, Codec
from .footage import Footage, spread_frames
from .labels import label_gif, label_webp, metadata_for
from .levels import Limits, limits_for
from .packets import bits_by_frame, busiest_second
from .process import film_input, running, url_of
from .rates import TRIAL_RUN, Quantisers, coarser, excess, foreseen, quantisers_for, rate_options
from .sequence import write_sequence

_THREADS = 4
"""Fixed, because an encoder's output depends on it."""
_SCALING = "accurate_rnd+full_chroma_int"
_MUXERS = {".webm": "webm", ".mov": "mov"}
_WORTH_A_TRIAL = 20
"""Frames. A shorter film would be little more than its trial."""
_PALETTE_FRAMES, _PALETTE_PIXELS = 6, 40_000


def write_film(
    path: Path, suffix: str, codec: Codec, footage: Footage, quality: float, bitrate: float | None = None
) -> None:
    """Write to `path` a file of the kind that `suffix` names. `quality` is 0 to 100; `bitrate` is Mb/s."""
    if codec is SEQUENCE:
        write_sequence(path, footage)
        return
    width, height = footage.size
    raw = (("rgb24", "rgba"), ("rgb48le", "rgba64le"))[codec.bits > 8][footage.alpha]
    frames = ffmpeg.input("pipe:", f="rawvideo", pix_fmt=raw, s=f"{width}x{height}", framerate=footage.rate)
    with tempfile.TemporaryDirectory() as folder:
        aside = Path(folder) / "aside"
        if codec is GIF:
            aside.write_bytes(_palette(footage))
            palette = ffmpeg.input(url_of(aside), f="rawvideo", pix_fmt="rgb24", s="16x16")
            # An ordered dither stays put from frame to frame, where a diffused one would boil.
            frames = ffmpeg.filter([frames, palette], "paletteuse", dither="bayer", bayer_scale=5)
            _encode(_arguments(frames, path, codec, {"f": "gif", "loop": 0}), footage.frames)
            label_gif(path, footage.provenance)
        elif codec is WEBP:
            options = {"f": "webp", "loop": 0, "pix_fmt": "bgra", "quality": quality}
            _encode(_arguments(frames, path, codec, options), footage.frames)
            label_webp(path, footage.provenance)
        else:
            aside.write_text(metadata_for(footage.provenance))
            _Video(path, suffix, codec, footage, aside).write(frames, quality, bitrate)


@dataclass(frozen=True)
class _Video:
    path: Path
    suffix: str
    codec: Codec
    footage: Footage
    tags: Path

    def write(self, frames: Stream, quality: float, bitrate: float | None) -> None:
        """A film that still breaks its limits is coded again from itself, more coarsely."""
        codec, footage = self.codec, self.footage
        frames = frames.filter("scale", out_color_matrix="bt709", out_range="tv", flags=_SCALING)
        if codec is PRORES:
            _encode(self._arguments(frames, {"profile:v": "4444"} if footage.alpha else {}), footage.frames)
            return
        limits = limits_for(codec, footage.size, footage.rate, bitrate)
        tried = self._rehearsed(frames, quantisers_for(codec, footage, quality), limits)
        self._code(frames, tried.usual, tried.by_frame(footage.count), limits, footage.frames)
        master = self.tags.with_name("master")
        while excess(bits := bits_by_frame(self.path), footage.rate, limits) > 1:
            if (choice := coarser(codec, tried, bits, footage.rate, limits)) is None:
                raise PetriError(
                    f"This film cannot be coded in {limits.second / 1e6:g} Mb/s; it takes at least "
                    f"{busiest_second(bits, footage.rate) / 1e6:.2g}. Raise bitrate=, or lower size=."
                )
            if not master.exists():
                shutil.move(self.path, master)
            self.path.unlink(missing_ok=True)
            tried, frames = choice, film_input(master, codec, footage.alpha)
            self._code(frames, tried.usual, tried.by_frame(footage.count), limits, ())

    def _rehearsed(self, frames: Stream, tried: Quantisers, limits: Limits) -> Quantisers:
        """Quantisers that a trial of a few frames finds within the limits, so that one coding is enough."""
        footage = self.footage
        uncoded = 12 * footage.size[0] * footage.size[1] * footage.rate
        if footage.count < _WORTH_A_TRIAL or uncoded < limits.second:
            return tried
        # The frames about the seam are coded most finely, so they are the likeliest to break the limit.
        ends = footage.count - 1, TRIAL_RUN - 1, *spread_frames(footage.count)[1:]
        indices = [end + lag for end in ends for lag in range(1 - TRIAL_RUN, 1)]
        runs = in_threads(footage.frame, indices, footage.at_once)
        while True:
            self._code(frames, tried.usual, tried.on_trial(len(runs)), limits, runs)
            bits = foreseen(tried, footage.count, bits_by_frame(self.path))
            self.path.unlink()
            fits = excess(bits, footage.rate, limits) <= 1
            if fits or (choice := coarser(self.codec, tried, bits, footage.rate, limits)) is None:
                return tried
            tried = choice

    def _code(
        self, frames: Stream, usual: int, steps: Integers, limits: Limits, fed: Iterable[Integers]
    ) -> None:
        _encode(self._arguments(frames, rate_options(self.codec, usual, steps, limits.level)), fed)

    def _arguments(self, frames: Stream, options: dict[str, object]) -> list[str]:
        codec, suffix = self.codec, self.suffix
        frames = frames.filter("format", codec.alpha_format if self.footage.alpha else codec.pixel_format)
        # Pixels keep sRGB's curve. Tagged with BT.709's, they would look paler in Apple's players.
        frames = frames.filter(
            "setparams", colorspace="bt709", color_primaries="bt709", color_trc="iec61966-2-1", range="tv"
        )
        options = codec.options | options | {"map_metadata": 1, "f": _MUXERS.get(suffix, "mp4")}
        if suffix != ".webm":  # QuickTime's own comment holds only 64 kB.
            options["movflags"] = "+faststart" + "+use_metadata_tags" * (suffix == ".mov")
        arguments = _arguments(frames, self.path, codec, options)
        after = arguments.index("-i") + 2  # ffmpeg-python drops an input that has no stream.
        return [*arguments[:after], "-f", "ffmetadata", "-i", url_of(self.tags), *arguments[after:]]


def _arguments(frames: Stream, path: Path, codec: Codec, options: Mapping[str, object]) -> list[str]:
    common = {"vcodec": codec.encoder, "threads": _THREADS, "fflags": "+bitexact", "fps_mode": "passthrough"}
    return list(frames.output(url_of(path), **common, **options).get_args())


def _encode(arguments: list[str], frames: Iterable[Integers]) -> None:
    with running(arguments, "encoding", feed=True) as pipe:
        for frame in frames:
            pipe.write(frame.data)


def _palette(footage: Footage) -> bytes:
    """One palette for the film, from frames spread through it. The commonest colour, the ground, is exact."""
    chosen = np.unique(np.linspace(0, footage.count - 1, _PALETTE_FRAMES + 1)[1:].astype(int))
    stride = footage.size[0] * footage.size[1] // _PALETTE_PIXELS | 1
    pixels = np.concatenate([footage.frame(int(index)).reshape(-1, 3)[::stride] for index in chosen])
    colours, counts = np.unique(pixels, axis=0, return_counts=True)
    # Counting each colour by the root of its area leaves room for rare, vivid ones.
    sample = Image.fromarray(colours.repeat(np.sqrt(counts).astype(int), axis=0)[None])
    palette = bytes(
        sample.quantize(254, Image.Quantize.MEDIANCUT, kmeans=len(colours) // 50).getpalette() or []
    )
    return (palette + colours[counts.argmax()].tobytes() * 256)[: 3 * 256]
