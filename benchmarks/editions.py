"""Editions: time, scaling over workers, and memory and cache as they grow.

./run bench editions           a short run, from which the time of 100 works is worked out
./run bench editions --full    100 default works, and 100 against 1,000 small ones
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil  # type: ignore[import-untyped]

from art.files import cache_root

SMALL = ["species={a:200,b:200}", "steps=60", "size=200"]
CAP_MB = 2


class Cost(NamedTuple):
    seconds: float
    parent_mb: float
    worker_mb: float
    cache_mb: float


def edition(count: int, *arguments: str, cap_mb: float = 4000) -> Cost:
    """With compiled kernels and no recordings. Memory is the peak that is resident."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels").symlink_to(cache_root() / "kernels")
        command = [
            sys.executable,
            "-m",
            "art",
            "edition",
            f"seeds=1..{count}",
            f"out={folder}/out",
            *arguments,
        ]
        environment = os.environ | {"PETRI_CACHE": folder, "PETRI_CACHE_GB": str(cap_mb / 1000)}
        began, parent, worker, cache = time.perf_counter(), 0, 0, 0
        process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error, OSError):
                parent = max(parent, process.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in process.children())])
                kept = [entry for entry in Path(folder, "recordings").iterdir() if not entry.suffix]
                cache = max(cache, sum(file.stat().st_size for entry in kept for file in entry.iterdir()))
            time.sleep(0.2)
        if process.returncode:
            raise SystemExit(f"Failed: {' '.join(command)}")
        return Cost(time.perf_counter() - began, parent / 1e6, worker / 1e6, cache / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--full", action="store_true")
    full = parser.parse_args().full
    (cache_root() / "kernels").mkdir(exist_ok=True)
    edition(4, *SMALL, "workers=1")  # Compiles.
    start = edition(1, *SMALL, "workers=1").seconds
    count = 100 if full else 8
    two = edition(count, "size=600", "workers=2", "threads=1").seconds
    one = edition(count, "size=600", "workers=1", "threads=1").seconds
    print(f"{count} works at 600 px: {one:.1f} s on one worker, {two:.1f} s on two, {one / two:.2f} times")
    if not full:
        hundred, ratio = start + (two - start) * 100 / count, (one - start) / (two - start)
        print(
            f"less {start:.1f} s of starting up: {ratio:.2f} times, and about {hundred:.0f} s for 100 works"
        )
    for count in (100, 1000) if full else (10, 60):
        cost = edition(count, *SMALL, "workers=2", "threads=1", cap_mb=CAP_MB)
        print(
            f"{count:>5} small works: command {cost.parent_mb:.0f} MB, worker {cost.worker_mb:.0f} MB, "
            f"cache at most {cost.cache_mb:.2f} of {CAP_MB} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
