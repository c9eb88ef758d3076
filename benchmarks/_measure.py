"""The time and the memory that a command takes, with every process that it starts."""

import contextlib
import os
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil  # type: ignore[import-untyped]

_SAMPLED_EVERY = 0.2


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak that is resident, in all its processes together."""
    printed: str
    noted: str
    """On stderr."""


class CommandFailed(Exception):
    """With the last line of its errors."""


def measure(
    command: Sequence[str | Path],
    folder: str | Path,
    environment: Mapping[str, str] | None = None,
    most_seconds: float = 3600,
) -> Cost:
    with tempfile.TemporaryFile("w+") as printed, tempfile.TemporaryFile("w+") as noted:
        began, ended, sizes = time.perf_counter(), threading.Event(), [0]
        process = psutil.Popen(command, cwd=folder, env=environment, stdout=printed, stderr=noted)

        def watch() -> None:
            while not ended.wait(_SAMPLED_EVERY):
                with contextlib.suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    sizes.append(sum(one.memory_info().rss for one in family))
                    for one in family if time.perf_counter() - began > most_seconds else ():
                        one.kill()

        threading.Thread(target=watch, daemon=True).start()
        try:
            _, status, usage = os.wait4(process.pid, 0)
        finally:
            ended.set()
        seconds = time.perf_counter() - began
        printed.seek(0)
        noted.seek(0)
        if status:
            late = [f"It was stopped after {most_seconds:g} s."] if seconds > most_seconds else []
            raise CommandFailed((late or noted.read().strip().splitlines() or ["It died."])[-1])
        peak = max(*sizes, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
        return Cost(seconds, usage.ru_utime + usage.ru_stime, peak / 1e6, printed.read(), noted.read())
