"""Running ffmpeg, so that it can neither hang on an unread pipe nor outlive its caller."""

import contextlib
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import imageio_ffmpeg

from ...errors import PetriError
from .codecs import Codec

_MEND = "Reinstall imageio-ffmpeg, or set IMAGEIO_FFMPEG_EXE to a full build of ffmpeg."


def url_of(path: Path) -> str:
    """A file name that ffmpeg cannot take for an option or a protocol."""
    return f"file:{path.absolute()}"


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
    if codec.encoder.encode() not in names:
        raise PetriError(f"This ffmpeg has no {codec.encoder}, which {codec.title} needs. {_MEND}")
