"""Running ffmpeg, so that it can neither hang on an unread pipe nor outlive its caller."""

import contextlib
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import ffmpeg
import imageio_ffmpeg
from ffmpeg.nodes import FilterableStream

from ...errors import PetriError
from .codecs import VP9, Codec

_MEND = "Reinstall imageio-ffmpeg, or set IMAGEIO_FFMPEG_EXE to a full build of ffmpeg."
_OLDEST = (5, 1)
_TOO_OLD = (
    "This ffmpeg is too old{}: films need 5.1 or later. "
    "Unset IMAGEIO_FFMPEG_EXE, point it at a newer one, or upgrade imageio-ffmpeg."
)


def url_of(path: Path) -> str:
    """A file name that ffmpeg cannot take for an option or a protocol."""
    return f"file:{path.absolute()}"


def film_input(path: Path, codec: Codec, alpha: bool) -> FilterableStream:
    """ffmpeg's own decoder of VP9 drops its alpha."""
    return ffmpeg.input(url_of(path), **({"vcodec": codec.encoder} if alpha and codec is VP9 else {}))


@contextlib.contextmanager
def running(arguments: list[str], task: str, feed: bool = False) -> Iterator[IO[bytes]]:
    """Yield the pipe that feeds ffmpeg, or else the one that it writes to. `task` is for errors."""
    pipes: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    pipes["stdin" if feed else "stdout"] = subprocess.PIPE
    with tempfile.TemporaryFile() as log:
        try:
            command = [imageio_ffmpeg.get_ffmpeg_exe(), "-nostdin", "-loglevel", "error", *arguments]
            process = subprocess.Popen(command, stderr=log, **pipes)
        except (RuntimeError, OSError) as error:
            raise PetriError(f"Cannot start ffmpeg ({error}). {_MEND}") from None
        pipe = process.stdin or process.stdout
        assert pipe
        broken = False
        try:
            try:
                yield pipe
                pipe.close()
            except BrokenPipeError:
                broken = True
            process.wait()
        finally:
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                pipe.close()
        if process.returncode or broken:
            log.seek(0)
            said = " ".join(log.read(300).decode(errors="replace").split()) or "no message"
            if "option 'fps_mode'" in said:  # It came with 5.1. A build between releases has no number.
                raise PetriError(_TOO_OLD.format(""))
            raise PetriError(
                f"ffmpeg stopped with status {process.returncode} while {task}: {said.rstrip('.')}. "
                "Check that there is free disk space and memory."
            )


def require_encoder(codec: Codec) -> None:
    try:
        with running(["-encoders"], "listing its encoders") as listing:
            names = listing.read().split()
    except PetriError as error:
        raise PetriError(f"{str(error).partition('. ')[0]}. {_MEND}") from None
    version = None
    with contextlib.suppress(PetriError), running(["-version"], "telling its version") as told:
        version = re.match(r"ffmpeg version n?(\d+)\.(\d+)", told.read().decode(errors="replace"))
    if version and (int(version[1]), int(version[2])) < _OLDEST:
        raise PetriError(_TOO_OLD.format(f" ({version[1]}.{version[2]})"))
    if codec.encoder.encode() not in names:
        raise PetriError(f"This ffmpeg has no {codec.encoder}, which {codec.title} needs. {_MEND}")
