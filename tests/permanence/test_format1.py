"""Specimens of format 1, as a release wrote them. They must open for ever: never make them again."""

import shutil
from pathlib import Path

import pytest

import art

SPECIMENS = Path(__file__).with_name("format1")
FILES = [
    "still.png",
    "still.jpg",
    "still.tif",
    "still.pdf",
    "still.svg",
    "loop.mp4",
    "recording",
    "edition/works/0001-1.png",
]


@pytest.mark.parametrize("name", FILES)
def test_a_stored_output_verifies_and_reprints(name, empty_cache):
    empty_cache()
    assert art.inspect(SPECIMENS / name)["recipe"]["species"]
    assert art.verify(SPECIMENS / name)
    assert art.reprint(SPECIMENS / name, size=64).image().size == (64, 64)


def test_a_stored_recipe_makes_the_stored_recording():
    recording = art.load(SPECIMENS / "recording")
    assert len(recording) == 9 and recording.frame(0).ids.tolist() == list(range(60))
    assert art.simulate(recipe=SPECIMENS / "recipe.yaml").fingerprint == recording.fingerprint


def test_a_stored_edition_grows_and_its_picks_print():
    shutil.copytree(SPECIMENS / "edition", "edition")
    first = Path("edition/works/0001-1.png")
    made = first.stat().st_mtime_ns
    grown = art.edition(
        f"recipe={SPECIMENS / 'recipe.yaml'}", "seeds=1..3", "size=48", "workers=1", out="edition"
    )
    assert len(grown.works) == 3 and first.stat().st_mtime_ns == made
    picked = art.edition(f"picks={SPECIMENS / 'edition/proposal.json'}", "size=64", "workers=1", out="prints")
    assert len(picked.works) == 1 and not picked.failed
