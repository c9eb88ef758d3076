import shutil
import subprocess
import sys
import time

import pytest

import art
from art import progress
from art.sim import cache
from tests.helpers import ROOT, SMALL


def test_a_change_of_look_never_simulates(empty_cache, monkeypatch):
    empty_cache()
    first = art.still(*SMALL, size=40)
    monkeypatch.setattr(cache, "steps_of", lambda _: pytest.fail("simulated again"))
    again = art.still(*SMALL, "style=dots", "palette=cajal", "view.crop=[0,0,0.5,0.5]", size=60, out="a.png")
    assert again.fingerprint == first.fingerprint


def test_the_cap_evicts_the_least_recently_used(empty_cache, monkeypatch):
    folder = empty_cache()
    monkeypatch.setenv("PETRI_CACHE_GB", "0.0008")
    recordings = [art.simulate(*SMALL, seed=seed) for seed in (1, 2, 1, 3)]
    assert sum(file.stat().st_size for file in folder.rglob("*.*")) <= 800_000
    assert {art.load(entry).recipe.seed for entry in folder.iterdir()} == {"1", "3"}
    assert recordings[1].is_intact()


def test_entries_are_surveyed_only_when_the_total_is_lost_or_too_high(empty_cache, monkeypatch):
    folder, surveys, evict = empty_cache(), [], cache._evict
    monkeypatch.setattr(cache, "_evict", lambda *given: surveys.append(1) or evict(*given))
    for seed in (1, 2, 3, 1):
        art.simulate(*SMALL, seed=seed, steps=1)
    assert len(surveys) == 1
    folder.with_suffix(".bytes").write_bytes(b"\xff\0")
    art.simulate(*SMALL, seed=4, steps=1)
    assert int(folder.with_suffix(".bytes").read_text()) == sum(f.stat().st_size for f in folder.glob("*/*"))


def test_a_recording_larger_than_the_cap_is_used_and_evicts_nothing(empty_cache, monkeypatch):
    folder = empty_cache()
    monkeypatch.setenv("PETRI_CACHE_GB", "0.0001")
    art.simulate(*SMALL, steps=1)
    assert art.simulate(*SMALL).is_intact()
    assert [len(art.load(entry)) for entry in folder.iterdir()] == [2]


def test_a_flipped_bit_is_simulated_again(empty_cache):
    folder = empty_cache()
    expected = art.simulate(*SMALL).frame(-1).positions.copy()
    column = next(folder.glob("*/positions.npy"))
    data = bytearray(column.read_bytes())
    data[-2] ^= 1
    column.write_bytes(data)
    assert (art.simulate(*SMALL).frame(-1).positions == expected).all()


def start(*arguments):
    return subprocess.Popen([sys.executable, "-m", "art", "simulate", *arguments], stdout=subprocess.PIPE)


def test_two_processes_share_an_entry(empty_cache):
    folder = empty_cache()
    runs = [start(*SMALL, "steps=1500", f"out={name}") for name in "ab"]
    assert len({run.communicate()[0] for run in runs}) == 1
    assert [run.returncode for run in runs] == [0, 0]
    assert len(list(folder.iterdir())) == 1


def test_a_killed_run_leaves_nothing_that_lasts(empty_cache):
    folder = empty_cache()
    with start(*SMALL, "steps=200000", "every=100", "out=a") as run:
        while not list(folder.glob("*.draft/positions.npy")):
            assert run.poll() is None
            time.sleep(0.02)
        run.kill()
    recording = art.simulate(*SMALL)
    assert [art.load(entry).fingerprint for entry in folder.iterdir()] == [recording.fingerprint]


def test_extinction_is_told_from_the_cache_too(capsys):
    barren = (
        "system=creatures",
        "system.founders=1",
        "system.food.start=0",
        "system.food.rate=0",
        "steps=120",
    )
    for _ in range(2):
        with progress.shown():
            art.simulate(*barren)
        assert "The creatures died out at step 97" in capsys.readouterr().err


def test_a_cache_that_cannot_be_written_is_read_and_done_without(empty_cache, monkeypatch, petri_here):
    folder = empty_cache()
    kept = art.simulate(*SMALL, steps=4).fingerprint
    shutil.rmtree(folder.with_name("locks"))
    folder.with_name("locks").touch()  # Permissions would not stop the superuser.
    said = petri_here("still", *SMALL, "steps=4", "seed=2", "size=40", "out=new.png").stderr
    assert "cannot be written" in said and len(list(folder.iterdir())) == 1
    assert art.verify("new.png")
    monkeypatch.setattr(cache, "steps_of", lambda _: pytest.fail("simulated again"))
    assert art.simulate(*SMALL, steps=4).fingerprint == kept


@pytest.mark.slow
def test_two_threads_can_simulate_at_once_without_openmp(monkeypatch):
    program = (
        "from concurrent.futures import ThreadPoolExecutor\nfrom tests.helpers import SMALL, frames_of\n"
        "def last(_): return frames_of(*SMALL, steps=150)[-1].positions.tobytes()\n"
        "print(len({last(0), *ThreadPoolExecutor(3).map(last, range(3))}))"
    )
    monkeypatch.setenv("NUMBA_THREADING_LAYER", "workqueue")
    monkeypatch.setenv("NUMBA_NUM_THREADS", "2")
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "1\n"
