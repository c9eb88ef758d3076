"""What a loop costs, and how well its seam is hidden.

./run bench loops                          a default loop in 1080p: time, memory and seam
./run bench loops length                   a small loop, and one ten times as long
./run bench loops seams [key=value ...]    every shipped piece
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import art

SMALL = ("size=320", "species={a:500,b:500,c:500}")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak of the renderer and its ffmpeg together."""
    file_megabytes: float
    seam: str


def resident(pid: int) -> float:
    """Megabytes held by a process and its children."""
    table = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss="], capture_output=True, check=True).stdout
    rows = [tuple(map(int, line.split())) for line in table.splitlines()]
    return sum(size for own, parent, size in rows if pid in (own, parent)) / 1000


def loop(*overrides: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        out, began, before, peak = Path(folder) / "loop.mp4", time.perf_counter(), os.times(), 0.0
        command = [sys.executable, "-m", "art", "loop", *overrides, f"out={out}"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log) as process:
            while process.poll() is None:
                peak = max(peak, resident(process.pid))
                time.sleep(0.5)
        log.seek(0)
        said = log.read().splitlines()[-1]
        if process.returncode:
            sys.exit(said)
        cpu = sum(os.times()[2:4]) - sum(before[2:4])
        return Cost(time.perf_counter() - began, cpu, peak, out.stat().st_size / 1e6, said)


def warm_up() -> None:
    loop(*SMALL, "seconds=0.1")


def default() -> None:
    warm_up()
    cost = loop("seconds=10", "fps=30", "size=1920x1080")
    print(f"10 s, 30 fps, 1920x1080: {cost.seconds:.0f} s ({cost.cpu_seconds:.0f} CPU-s), target 90 s")
    print(f"  peak memory {cost.megabytes:.0f} MB, target 1,500; file {cost.file_megabytes:.1f} MB")
    print(f"  {cost.seam}")


def length() -> None:
    warm_up()
    short, long = (loop(*SMALL, f"seconds={seconds}") for seconds in (3, 30))
    print(f"30 s against 3 s: {long.cpu_seconds / short.cpu_seconds:.1f} times the CPU time")
    print(f"  {long.megabytes / short.megabytes:.2f} times the memory ({long.megabytes:.0f} MB)")


def seams(*overrides: str) -> None:
    for piece in art.options("piece"):
        cost = loop(f"piece={piece}", "size=320", *overrides)
        print(f"{piece:<14}{cost.cpu_seconds:5.0f} CPU-s {cost.megabytes:5.0f} MB  {cost.seam}", flush=True)


if __name__ == "__main__":
    mode, *keys = sys.argv[1:] or ["default"]
    if mode == "seams":
        seams(*keys)
    elif mode == "length":
        length()
    elif mode == "default":
        default()
    else:
        sys.exit(__doc__)
