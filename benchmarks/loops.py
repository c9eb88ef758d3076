"""What a loop costs, and how well its seam is hidden.

./run bench loops                          a default loop in 1080p: time, memory and seam
./run bench loops length                   a small loop, and one ten times as long
./run bench loops seams [key=value ...]    every shipped piece
./run bench loops cambrian                 10 s of it in 1080p, against ffmpeg alone
./run bench loops cycles PIECE FIRST_SEED  how 20 seeds close, stroke and hide their seams
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import imageio_ffmpeg
import numpy as np
from scipy.spatial import KDTree

import art
from art.arrays import Floats, Integers
from art.compose.catalogue import Catalogue
from art.compose.overrides import read_overrides
from art.compose.plan import plan
from art.export.video.codecs import H264
from art.export.video.seam import decoded
from art.film.living import beat_of
from art.products.loop import LoopSettings
from art.products.loop.film import reel_of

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


def loop(*overrides: str, out: Path | None = None) -> Cost:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as log:
        out, began, before, peak = out or Path(folder) / "loop.mp4", time.perf_counter(), os.times(), 0.0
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


def cambrian(*overrides: str) -> None:
    loop("piece=cambrian", "species=20x10", "size=64", "seconds=0.1")
    with tempfile.TemporaryDirectory() as folder:
        film, raw = Path(folder) / "loop.mp4", Path(folder) / "frames.rgb"
        cost = loop("piece=cambrian", "size=1920x1080", *overrides, out=film)
        with raw.open("wb") as file:
            file.writelines(frame.data for frame in decoded(film, H264, (1920, 1080)))
        reading = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "1920x1080", "-r", "30", "-i", str(raw)]
        coding = ["-c:v", "libx264", "-preset", "medium", "-pix_fmt", "yuv420p", f"{folder}/plain.mp4"]
        began, before = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run([imageio_ffmpeg.get_ffmpeg_exe(), "-loglevel", "error", *reading, *coding], check=True)
        seconds, cpu = time.perf_counter() - began, sum(os.times()[2:4]) - before
    print(f"10 s, 30 fps, 1920x1080: {cost.seconds:.0f} s ({cost.cpu_seconds:.0f} CPU-s)")
    print(f"  ffmpeg alone: {seconds:.0f} s ({cpu:.0f} CPU-s); {cost.cpu_seconds / cpu:.1f} times, target 5")
    print(f"  peak memory {cost.megabytes:.0f} MB, target 1,000; file {cost.file_megabytes:.1f} MB")
    print(f"  {cost.seam}")


def cycles(piece: str, first: str, count: str = "20", *overrides: str) -> None:
    """Lengths are in body radii. The seam is set against a sample of the other steps, before encoding."""
    for seed in range(int(first), int(first) + int(count)):
        keys = read_overrides([f"piece={piece}", f"seed={seed}", "size=700", *overrides])
        job = plan(keys, LoopSettings, Catalogue())
        reel = reel_of(job.drawing, job.settings, 300)
        take, following = reel.take, reel.camera.following
        assert take and following
        still = job.drawing.look.framed(job.drawing.recording)[0].frame(-1)
        ids = np.intersect1d(following.organism.members, take.recording.frame(take.frames[0]).ids)
        frames = [*map(take.recording.frame, take.frames), still]
        places = np.array([one.positions[np.searchsorted(one.ids, ids)] for one in frames])
        places, species = places / following.organism.size, take.recording.individuals["species"][ids]
        stroke = round(beat_of(take.recording) or 1)
        travel = np.linalg.norm(np.diff(places[:-1], axis=0), axis=2).sum(axis=0).mean()
        differ = np.mean(
            [apart(places[at - stroke], places[at], species) for at in range(stroke, len(take.frames), 20)]
        )
        strayed = min(apart(one, places[-1], species) for one in places[:-1:6])
        seam, *steps = (
            np.abs(reel.frame(index).astype(int) - reel.frame(index - 1)).mean()
            for index in range(0, 300, 11)
        )
        print(
            f"{piece} {seed}: {take.design}, {take.remark}; travel {travel:.2f}; strokes "
            f"differ by {differ:.3f}; {strayed:.3f} from the still; seam {seam / np.median(steps):.2f}",
            flush=True,
        )


def apart(one: Floats, other: Floats, species: Integers) -> float:
    """The mean distance from a particle of either body to the nearest of its species in the other."""
    one, other = (np.column_stack([places, 100 * species]) for places in (one, other))
    return float(np.mean([KDTree(one).query(other)[0], KDTree(other).query(one)[0]]))


if __name__ == "__main__":
    mode, *keys = sys.argv[1:] or ["default"]
    if mode == "seams":
        seams(*keys)
    elif mode == "cambrian":
        cambrian(*keys)
    elif mode == "cycles":
        cycles(*keys)
    elif mode == "length":
        length()
    elif mode == "default":
        default()
    else:
        sys.exit(__doc__)
