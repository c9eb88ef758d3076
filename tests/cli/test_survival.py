"""Kills, a full disk and a rival process: no partial file looks finished, and a rerun completes."""

import os
import random
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

import art
from art.products import still
from tests.helpers import SMALL

COMMANDS = {
    "still": ("still", *SMALL, "size=1800", "out=made/a.tif"),
    "simulate": ("simulate", *SMALL, "steps=2500", "out=made/run"),
    "loop": ("loop", *SMALL, "size=64x64", "style=dots", "seconds=0.5", "fps=12", "out=made/a.mp4"),
}
every_command = pytest.mark.parametrize("words", COMMANDS.values(), ids=COMMANDS)


def launch(words, **options):
    return subprocess.Popen([sys.executable, "-m", "art", *words], stdout=subprocess.DEVNULL, **options)


def contents(folder, hidden):
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    return {
        file.relative_to(folder): file.read_bytes()
        for file in files
        if hidden or not any(part.startswith(".") for part in file.parts)
    }


@every_command
def test_a_kill_at_any_point_loses_nothing(words, petri_here, empty_cache):
    petri_here(*words)
    Path("made").rename("expected")
    expected, chance = contents("expected", True), random.Random(words[0])
    drafts = empty_cache()
    for watched in (drafts, Path("made")):
        with launch(words, start_new_session=True) as run:
            while run.poll() is None and not (watched.is_dir() and any(watched.iterdir())):
                time.sleep(0.002)
            time.sleep(chance.random() ** 3 * 0.2)
            if run.poll() is None:
                os.killpg(run.pid, signal.SIGKILL)
        assert contents("made", False) in ({}, expected)
    rivals = [launch(words), launch(words)]
    assert [rival.wait() for rival in rivals] == [0, 0]
    assert contents("made", True) == expected


def test_of_two_works_bound_for_one_file_the_first_to_finish_stays(monkeypatch):
    def after_a_rival(*arguments):
        monkeypatch.setattr(still, "print_sheet_of", print_sheet_of)
        art.still(*SMALL, seed=2, size=20, out=out)
        return print_sheet_of(*arguments)

    out, print_sheet_of = Path("a.png"), still.print_sheet_of
    monkeypatch.setattr(still, "print_sheet_of", after_a_rival)
    with pytest.raises(art.PetriError, match="already holds"):
        art.still(*SMALL, size=20, out=out)
    assert art.inspect(out)["seed"] == "2" and list(out.parent.iterdir()) == [out]


@contextmanager
def disk_that_holds(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@every_command
def test_a_full_disk_leaves_no_file(words, petri_here):
    with disk_that_holds(6000):
        said = petri_here(*words, code=2).stderr
    assert said.splitlines()[-1].startswith("petri: ") and not contents("made", True)


@pytest.mark.parametrize("words", [("edition", "seeds=1..2"), ("sweep", "seed=1,2")], ids=lambda one: one[0])
def test_a_batch_outlives_a_full_disk_a_kill_and_a_damaged_cache(words, petri_here, empty_cache):
    words, recordings = (*words, *SMALL, "size=40", "style=dots", "workers=0", "out=made"), empty_cache()
    petri_here(*words)
    Path("made").rename("expected")
    with disk_that_holds(6000):
        assert "Free some space" in petri_here(*words, code=2).stderr
    assert not list(Path("made").glob("works/*"))
    with launch(words) as run:
        while run.poll() is None and not list(Path("made").glob(".drafts/*/works/*")):
            time.sleep(0.002)
        run.kill()
    for index, file in enumerate(sorted(recordings.glob("*/*"))):
        file.write_bytes(file.read_bytes()[: 40 * index])
    petri_here(*words)
    assert contents("made", True) == contents("expected", True)
