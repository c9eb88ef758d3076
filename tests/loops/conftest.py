import pytest

from art.compose.catalogue import Catalogue
from art.compose.overrides import read_overrides
from art.compose.plan import plan
from art.film import opening, reel
from art.products.loop import LoopSettings, make_film
from art.products.loop import film as loop_film


def planned(*overrides):
    return plan(read_overrides(overrides), LoopSettings, Catalogue([]))


@pytest.fixture(autouse=True)
def coarse(monkeypatch):
    """Small films are not painted finer here, which keeps the tests quick."""
    for name, value in {
        "_FINEST": 1,
        "_FINEST_KEPT": 1,
        "_TRIAL_PIXELS": 96,
        "_READINGS": 2,
    }.items():
        monkeypatch.setattr(reel, name, value)
    monkeypatch.setattr(opening, "_TRIALS", 3)


@pytest.fixture
def film():
    def make(*overrides):
        job = planned(*overrides)
        return make_film(job.drawing, job.settings)

    return make


@pytest.fixture
def reel_of():
    def make(*overrides, count=60):
        job = planned("size=128", *overrides)
        return loop_film.reel_of(job.drawing, job.settings, count)

    return make
