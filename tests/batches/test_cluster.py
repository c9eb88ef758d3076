import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import art
from art.products.batch import cluster
from tests.batches.conftest import SIX
from tests.batches.plates import TINY, contents, edition, start, until


@pytest.fixture
def node(empty_cache, tmp_path_factory):
    """Starts a scheduler or a worker, each with a folder and a cache of its own."""
    started = []

    def begin(*address):
        home = tmp_path_factory.mktemp("node")
        empty_cache()
        command = [sys.executable, Path(__file__).with_name("dask_node.py"), *address]
        started.append(subprocess.Popen(command, cwd=home, env=os.environ | {"TMPDIR": str(home)}))
        until(lambda: (home / "address").exists() or started[-1].poll() is not None)
        return started[-1], (home / "address").read_text()

    yield begin
    for process in started:
        process.kill()
        process.wait()


def test_a_cluster_that_loses_a_worker_makes_the_same_files(node, six, empty_cache):
    _, address = node()
    doomed, _ = node(address)
    node(address)
    recordings = empty_cache()
    running = start("edition", *TINY, *SIX, f"scheduler={address}", "out=out")
    until(lambda: list(Path("out").glob("recipes/*")) or running.poll() is not None)
    doomed.kill()
    _, errors = running.communicate(timeout=400)
    assert running.returncode == 0, errors
    assert contents("out") == contents(six)
    assert not recordings.exists()


def test_a_scheduler_that_is_not_there(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(art.PetriError, match="No Dask scheduler answers"):
            edition("seeds=1", f"scheduler=tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert not Path("out").exists()
