import json
import sys
import threading
from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

import art
from art.compose.catalogue import Catalogue
from art.compose.reprints import plan_any_reprint
from art.errors import PetriError
from art.export.provenance import read_provenance
from art.export.video.codecs import codec_for
from art.export.video.seam import decoded
from art.film.reel import Reel
from art.products.loop import LoopSettings, repeats
from art.products.loop.stream import painted_ahead
from tests.helpers import SMALL, pixels_of

TINY = (*SMALL, "size=64x48", "seconds=0.4", "fps=25")


def test_a_loop_is_made_inspected_verified_and_reprinted(petri_here):
    made = petri_here("loop", *TINY, "seed=海;=", "out=-a:b %d.mp4")
    Path(made.stdout.strip()).rename("a.bin")
    assert "seam" in made.stderr and imageio_ffmpeg.count_frames_and_secs("a.bin")[0] == 10
    assert json.loads(petri_here("inspect", "a.bin").stdout)["seed"] == "海;="
    assert art.verify("a.bin")
    again = Path(petri_here("reprint", "a.bin", "threads=1").stdout.strip())
    assert again.suffix == ".mp4" and again.read_bytes() == Path("a.bin").read_bytes()
    petri_here("reprint", "a.bin", "out=b.png")
    assert np.array_equal(Image.open("b.png"), pixels_of(*SMALL, "seed=海;=", "size=64x48"))


@pytest.mark.parametrize("out", ["a.mov", "a.webm", "a.gif", "a.webp", "frames"])
def test_each_kind_of_file_carries_its_recipe(film, out):
    made = film(*TINY, "size=48x64", f"out={out}")
    found = read_provenance(made.path)
    assert found.recipe == art.recipe_for(*SMALL) and found.fingerprint == art.simulate(*SMALL).fingerprint
    assert len(made.seam.changes) == 10 and found.output["seconds"] == 0.4
    assert [file.name for file in Path().iterdir()] == [out]
    for again, filmed in {None: True, "b.gif": True, "folder": True, "b.tif": False}.items():
        job = plan_any_reprint(made.path, {"out": again}, Catalogue())
        assert isinstance(job.settings, LoopSettings) == filmed
    if made.path.is_file():
        whole = made.path.read_bytes()
        for length in (60, len(whole) // 2, len(whole) - 40):
            made.path.write_bytes(whole[:length])
            with pytest.raises(PetriError, match="damaged or incomplete"):
                read_provenance(made.path)


@pytest.mark.parametrize(("out", "slack"), [("frames", 0.3), ("a.mov", 1), ("a.webm", 3)])
def test_a_transparent_film_laid_on_its_ground_is_the_opaque_one(film, out, slack):
    keys = (*TINY, "style=ink", "seconds=0.12")
    opaque = np.asarray(Image.open(film(*keys, "out=opaque").path / "frame-000000.png"), float)
    path = film(*keys, "transparent=true", f"out={out}").path
    first, *_ = decoded(path, codec_for(path, "auto"), (64, 48), alpha=True)
    assert first[0, 0, 3] == 0 and first[..., 3].max() > 100
    assert np.abs(first[..., :3] + opaque[0, 0] * (1 - first[..., 3:] / 255) - opaque).mean() < slack
    assert art.verify(path) and not plan_any_reprint(path, {"out": "b.mp4"}, Catalogue()).settings.transparent


def test_python_reprints_a_picture_as_a_film_and_a_film_as_either():
    first = art.reprint(art.still(*SMALL, size=32, out="a.png").path, seconds=0.2, out="a.gif")
    assert art.reprint(first, out="b.gif").read_bytes() == first.read_bytes()
    assert art.reprint(first).save("b.png").read_bytes() == Path("a.png").read_bytes()


def test_a_tide_that_runs_on_past_the_recipe_still_verifies(film):
    assert art.verify(film(*TINY, "tempo=100", "out=a.mp4").path)


def test_other_work_is_kept(film):
    for out in ("a.gif", "frames"):
        film(*TINY, f"out={out}")
        with pytest.raises(PetriError, match="overwrite=true"):
            film(*TINY, "seed=2", f"out={out}")
    film(*TINY, "seconds=0.2", "out=frames", "overwrite=true")
    assert len(list(Path("frames").iterdir())) == 5
    Path("frames/notes.txt").write_text("mine")
    with pytest.raises(PetriError, match="not a film's"):
        film(*TINY, "out=frames", "overwrite=true")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("size=101x100", "size=102x100"),
        ("size=9000", "8192"),
        ("fps=30 out=a.gif", "GIF cannot hold"),
        ("out=a.avi", "does not name a film"),
        ("out=a.webm codec=h265", "codec=h265"),
        ("seconds=0.01", "two frames"),
        ("transparent=true out=a.mp4", "cannot hold a transparent"),
        ("bitrate=8000000", "in Mb/s"),
        ("bitrate=500M codec=h265", "No level"),
        ("through=2,3", "film=metamorphosis"),
    ],
)
def test_bad_settings_are_refused_before_simulating(film, empty_cache, keys, cause):
    recordings = empty_cache()
    with pytest.raises(PetriError, match=cause):
        film(*TINY, *keys.split())
    assert not recordings.exists() and not list(Path().iterdir())


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("print('gif')", "no libx264"),
        ("print('libx264') if '-encoders' in sys.argv else sys.exit('No space left')", "No space left"),
        ("print('libx264') if '-encoders' in sys.argv else sys.exit('x' * 500_000)", "status 1"),
        (
            "print('libx264' if '-encoders' in sys.argv else 'ffmpeg version 4.4.2-0ubuntu0')",
            r"old .4.4.*5.1",
        ),
        (
            "print('libx264') if '-encoders' in sys.argv else sys.exit(\"Unrecognized option 'fps_mode'.\")",
            "5.1",
        ),
        (None, "Cannot start ffmpeg"),
    ],
)
def test_a_failing_ffmpeg_is_explained_and_leaves_nothing(film, monkeypatch, tmp_path_factory, script, cause):
    fake = tmp_path_factory.mktemp("bin") / "ffmpeg"
    if script:
        fake.write_text(f"#!{sys.executable}\nimport sys\n{script}\n")
        fake.chmod(0o755)
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", str(fake))
    with pytest.raises(PetriError, match=cause):
        film(*TINY, "out=a.mp4")
    assert not list(Path().iterdir())


def test_an_interrupt_leaves_no_file_and_no_thread(film, monkeypatch):
    paint = Reel.frame

    def interrupted(reel, index, bits=8):
        if index == 8:
            raise KeyboardInterrupt
        return paint(reel, index, bits)

    monkeypatch.setattr(Reel, "frame", interrupted)
    with pytest.raises(KeyboardInterrupt):
        film(*TINY, "out=a.mp4")
    assert not list(Path().iterdir())
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("ThreadPool")]


@pytest.mark.parametrize(("period", "room", "painted"), [(12, 99, 12), (4, 99, 4), (4, 3, 6), (4, 0, 12)])
def test_frames_that_come_again_are_painted_once_if_there_is_room(period, room, painted, monkeypatch):
    film, asked = np.random.default_rng(0).integers(0, 2**16, (period, 2, 5, 3), np.uint16), []
    monkeypatch.setattr(repeats, "_MOST_BYTES", room * film[0].nbytes)
    frames = repeats.painted_once(lambda at: asked.append(at) or film[at % period], 12, period, film[0])
    assert np.array_equal(list(frames), np.tile(film, (12 // period, 1, 1, 1))) and len(asked) == painted


def test_only_a_few_frames_are_painted_ahead():
    painted = []
    for index, frame in enumerate(painted_ahead(lambda index: painted.append(index) or index, 200, 10**6)):
        assert frame == index and len(painted) <= index + 20
