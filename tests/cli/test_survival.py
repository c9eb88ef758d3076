"""Kills, a full disk and a rival process: no partial file looks finished, and a rerun completes."""

import os
import random
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import SMALL

COMMANDS = {
    "still": ("still", *SMALL, "size=2400", "out=made/a.tif"),
    "simulate": ("simulate", *SMALL, "steps=2500", "out=made/run"),
    "loop": ("loop", *SMALL, "size=160x160", "seconds=1", "fps=20", "out=made/a.mp4"),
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
def test_a_kill_at_any_point_loses_nothing(words, petri, empty_cache):
    petri(*words)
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


@every_command
def test_a_full_disk_leaves_no_file(words, petri):
    said = petri(
        *words, code=2, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))
    ).stderr
    assert said.splitlines()[-1].startswith("petri: ") and not contents("made", True)
