import shutil

import pytest

from tests.batches.plates import edition

SIX = ("seeds=1..6", "keep=3")


@pytest.fixture(scope="session")
def six(tmp_path_factory):
    """An edition of six, made in this process. Do not change it."""
    return edition(*SIX, out=tmp_path_factory.mktemp("six")).folder


@pytest.fixture
def out(six, tmp_path):
    """A copy of it at `out`."""
    return shutil.copytree(six, tmp_path / "out")
