"""Streaming frames through ffmpeg."""

import tempfile
from pathlib import Path
from typing import Any

import ffmpeg
import numpy as np
from PIL import Image

from .codecs import GIF, SEQUENCE, WEBP, Codec
from .footage import Footage
from .labels import label_gif, label_webp, metadata_for
from .process import running, url_of
from .rates import rate_options
from .sequence import write_sequence

_THREADS = 4
"""Fixed, because an encoder's output depends on it."""
_PALETTE_FRAMES, _PALETTE_PIXELS = 6, 40_000


def write_film(path: Path, suffix: str, codec: Codec, footage: Footage, quality: float) -> None:
    """Write to `path` a file of the kind that `suffix` names. `quality` runs from 0 to 100."""
    if codec is SEQUENCE:
        write_sequence(path, footage)
        return
    width, height = footage.size
    raw = "rgb24" if codec.bits == 8 else "rgb48le"
    frames = ffmpeg.input("pipe:", f="rawvideo", pix_fmt=raw, s=f"{width}x{height}", framerate=footage.rate)
    common = {"vcodec": codec.encoder, "threads": _THREADS, "fflags": "+bitexact", "fps_mode": "passthrough"}
    with tempfile.TemporaryDirectory() as folder:
        aside, before = Path(folder) / "aside", []
        if codec is GIF:
            aside.write_bytes(_palette(footage))
            palette = ffmpeg.input(url_of(aside), f="rawvideo", pix_fmt="rgb24", s="16x16")
            # An ordered dither stays put from frame to frame, where a diffused one would boil.
            frames = ffmpeg.filter([frames, palette], "paletteuse", dither="bayer", bayer_scale=5)
            options: dict[str, Any] = {"f": "gif", "loop": 0}
        elif codec is WEBP:
            options = {"f": "webp", "loop": 0, "pix_fmt": "bgra", "quality": quality}
        else:
            aside.write_text(metadata_for(footage.provenance))
            frames, options = _as_video(frames, codec, suffix, footage, quality)
            before = ["-f", "ffmetadata", "-i", url_of(aside)]
        arguments = frames.output(url_of(path), **common, **options).get_args()
        after = arguments.index("pipe:") + 1  # ffmpeg-python drops an input that has no stream.
        arguments[after:after] = before
        with running(arguments, "encoding", feed=True) as pipe:
            for frame in footage.frames:
                pipe.write(frame.data)
    if codec is GIF:
        label_gif(path, footage.provenance)
    elif codec is WEBP:
        label_webp(path, footage.provenance)


def _as_video(
    frames: Any, codec: Codec, suffix: str, footage: Footage, quality: float
) -> tuple[Any, dict[str, Any]]:
    frames = (
        frames.filter("scale", out_color_matrix="bt709", out_range="tv", flags="accurate_rnd+full_chroma_int")
        .filter("format", codec.pixel_format)
        .filter("setparams", colorspace="bt709", color_primaries="bt709", color_trc="bt709", range="tv")
    )
    options = codec.options | {"map_metadata": 1, "f": {".webm": "webm", ".mov": "mov"}.get(suffix, "mp4")}
    if suffix != ".webm":  # QuickTime's own comment holds only 64 kB.
        options["movflags"] = "+faststart" + "+use_metadata_tags" * (suffix == ".mov")
    return frames, options | rate_options(codec, footage, quality)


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
