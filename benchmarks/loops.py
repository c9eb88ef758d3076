"""How well loops close, and what an animal's costs beside its encoding.

./run bench loops [key=value ...]          10 s of cambrian in 1080p, against ffmpeg alone
./run bench loops seams [key=value ...]    every shipped piece
./run bench loops cycles PIECE FIRST_SEED  how 20 seeds close, stroke and hide their seams
"""

import sys
import tempfile
import time
from pathlib import Path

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
from benchmarks._measure import Cost, measure


def loop(folder: str, *overrides: str) -> Cost:
    return measure(
        [sys.executable, "-m", "art", "loop", *overrides, "out=loop.mp4", "overwrite=true"], folder
    )


def seams(*overrides: str) -> None:
    for piece in art.options("piece"):
        with tempfile.TemporaryDirectory() as folder:
            cost = loop(folder, f"piece={piece}", "size=320", *overrides)
        print(f"{piece:<14}{cost.noted.splitlines()[-1]}", flush=True)


def cambrian(*overrides: str) -> None:
    """On a new seed, which is simulated too."""
    with tempfile.TemporaryDirectory() as folder:
        loop(folder, "piece=cambrian", "size=64", "fps=1")  # It compiles the kernels.
        ours = loop(folder, "piece=cambrian", f"seed={int(time.time())}", "size=1920x1080", *overrides)
        with Path(folder, "frames.rgb").open("wb") as file:
            file.writelines(frame.data for frame in decoded(Path(folder, "loop.mp4"), H264, (1920, 1080)))
        reading = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "1920x1080", "-r", "30", "-i", "frames.rgb"]
        coding = ["-c:v", "libx264", "-preset", "medium", "-pix_fmt", "yuv420p", "plain.mp4"]
        alone = measure([imageio_ffmpeg.get_ffmpeg_exe(), *reading, *coding], folder)
    for name, cost in (("10 s, 30 fps, 1920x1080", ours), ("ffmpeg alone", alone)):
        print(f"{name}: {cost.seconds:.1f} s ({cost.cpu_seconds:.0f} CPU s), {cost.megabytes:.0f} MB")
    print(f"{ours.seconds / alone.seconds:.1f} times as long; the aims are 5, and 1,000 MB")
    print(ours.noted.splitlines()[-1])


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
    match sys.argv[1:]:
        case ["seams", *keys]:
            seams(*keys)
        case ["cycles", *keys]:
            cycles(*keys)
        case keys:
            cambrian(*keys)
