"""A batch does not grow in two looks unless it is told to."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import art
from art.draw.look import Look
from art.products.search import trial
from art.release import RELEASE
from tests.batches.plates import TINY, contents, edition, search, sweep
from tests.permanence.test_format1_batches import EDITION, STORED

pytestmark = pytest.mark.slow


@pytest.fixture
def upgrade(monkeypatch):
    """Once called, every picture has a darker ground, as if a constant had changed."""
    draw = Look.draw

    def darker(look, recording):
        marks = draw(look, recording)
        return replace(marks, ground=marks.ground * 0.8 + 0.02)

    return lambda: monkeypatch.setattr(Look, "draw", darker)


def test_growing_is_refused_until_the_new_drawing_is_accepted(upgrade, petri_here):
    edition("seeds=1")
    before = contents("out")
    upgrade()
    edition("seeds=1")  # There is nothing to draw.
    for more in ([], ["overwrite=true"]):
        with pytest.raises(art.PetriError, match=f"made by Petri Press {RELEASE}.*redraw=true"):
            edition("seeds=1..2", *more)
    assert contents("out") == before
    said = petri_here("edition", *TINY, "seeds=1..2", "workers=0", "out=out", "redraw=true").stderr
    assert "another way than 0001-1" in said
    assert contents("out")["works/0001-1.png"] == before["works/0001-1.png"]
    redrawn = edition("seeds=1..2", "redraw=true", "overwrite=true")
    assert all(map(art.verify, redrawn.works)) and not redrawn.altered


def test_a_work_that_was_taken_away_is_not_made_again_in_another_look(upgrade):
    sweep("seed=1").works[0].unlink()
    upgrade()
    with pytest.raises(art.PetriError, match="would draw another picture"):
        sweep("seed=1")


def test_a_search_is_refused_before_its_trials(upgrade, monkeypatch):
    search(TINY[0], "budget=1")
    upgrade()
    monkeypatch.setattr(trial, "_try_out", None)
    with pytest.raises(art.PetriError, match="would draw another picture"):
        search(TINY[0], "budget=2")
    assert len(Path("out/trials.jsonl").read_text().splitlines()) == 2


def test_an_old_edition_names_its_release(upgrade):
    shutil.copytree(STORED / "edition", "out")
    upgrade()
    with pytest.raises(art.PetriError, match=r"made by Petri Press 0\.1\.0,"):
        art.edition(*EDITION, "seeds=1..3")


def test_an_edition_grows_in_the_fit_that_it_has():
    edition("seeds=1", "fit=loose")
    assert art.inspect(edition("seeds=1..2").works[1])["output"].get("fit", "loose") == "loose"
    edition("seeds=1", out="new")
    with pytest.raises(art.PetriError, match="differs in fit"):
        edition("seeds=1..2", "fit=loose", out="new")
