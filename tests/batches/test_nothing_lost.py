"""A batch replaces or removes only what it wrote and is unchanged, and only when it is told to."""

import itertools
import json
import shutil
from pathlib import Path

import pytest

import art
from art.products.batch import job, making
from art.products.gallery import written
from art.products.search import trial
from tests.batches.plates import TINY, contents, edition, manifest, search, sweep, times

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    return edition("seeds=1..2", "keep=1", out=tmp_path_factory.mktemp("pair")).folder


@pytest.fixture
def two(pair):
    return shutil.copytree(pair, Path("out"))


def edit(*files):
    """What each file holds after a change that leaves it readable."""
    for file in files:
        with Path("out", file).open("ab") as opened:
            opened.write(b" ")
    return {file: Path("out", file).read_bytes() for file in files}


def test_growing_keeps_every_edit_and_says_what_it_moved(two, petri_here):
    staying = edit("metadata/0001-1.json", "contact-sheet-2.jpg", "gallery/gallery.css", "proposal.json")
    moving = edit("works.csv", "index.html", "manifest.json", "works/0002-2.png")
    (two / "recipes/0002-2.json").unlink()
    said = petri_here("edition", *TINY, "seeds=1..3", "workers=0", "out=out").stderr
    assert staying.items() <= contents(two).items()
    assert sorted(contents(two / "altered").values()) == sorted(moving.values())
    assert all(name in said for name in contents(two / "altered"))
    assert len((two / "works.csv").read_text().splitlines()) == 4


def test_an_edit_stays_until_there_is_something_new_to_write(two):
    edited = edit("index.html", "works.csv", "metadata/0001-1.json")
    assert edition("seeds=1..2", "keep=1").altered == []
    assert edited.items() <= contents(two).items()
    moved = edition("seeds=1..2", "title=Tide").altered
    assert {path.read_bytes() for path in moved} == {*edited.values()}
    assert json.loads((two / "metadata/0001-1.json").read_text())["name"] == "Tide #1"
    assert (two / "proposal.json").exists()


def test_listings_that_a_kill_left_half_written_are_not_taken_for_edits(two, monkeypatch):
    save = written._save
    calls = iter([save, lambda *_: None])
    with monkeypatch.context() as patch:
        patch.setattr(written, "_save", lambda *arguments: next(calls)(*arguments))
        edition("seeds=1..2", "title=One")
    assert edition("seeds=1..2", "title=Two").altered == []


def test_a_work_is_left_alone_when_another_of_its_files_is_made(two):
    before = times(two, "works/*")
    (two / "gallery/thumbnails/0001-1.jpg").unlink()
    edition("seeds=1..2", "certificates=true")
    assert times(two, "works/*") == before
    assert len(times(two, "certificates/*")) == len(times(two, "gallery/thumbnails/*")) == 2
    before = times(two, "*/*.*")
    edition("seeds=1..2", "certificates=true")
    assert times(two, "*/*.*") == before


@pytest.mark.parametrize("make", [edition, sweep])
def test_a_replacement_that_fails_leaves_the_old_edition(two, make):
    before = contents(two)
    with pytest.raises(art.PetriError, match="creatures"):
        make("seeds=1" if make is edition else "seed=1", "style=bodies", "overwrite=true")
    assert contents(two) == before


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError])
def test_the_old_edition_goes_only_when_all_the_new_one_exists(two, monkeypatch, error):
    edited = edit("works/0001-1.png", "metadata/0002-2.json")
    before, made = contents(two), []

    def make_two(work, draft):
        made.append(work.name)
        if len(made) == 2:
            raise error
        job.make(work, draft)

    monkeypatch.setattr(making, "make", make_two)
    with pytest.raises((KeyboardInterrupt, art.PetriError)):
        edition("seeds=1,7", "size=40", "overwrite=true")
    assert before.items() < contents(two).items()
    outcome = edition("seeds=1,7", "size=40", "overwrite=true")
    assert made == ["0001-1", "0002-7", "0002-7"]
    assert sorted(times(two, "works/*")) == ["0001-1.png", "0002-7.png"]
    assert [path.read_bytes() for path in outcome.altered] == [edited["works/0001-1.png"]]
    assert (two / "metadata/0002-2.json").read_bytes() == edited["metadata/0002-2.json"]
    assert not (two / "pending-replacement").exists() and not (two / "proposal.json").exists()


def test_a_value_that_never_worked_does_not_hold_up_a_replacement():
    sweep("start.fold=0,3")
    assert len(sweep("start.fold=0,3", "size=40", "overwrite=true").failed) == 1
    assert art.inspect(Path("out", manifest()["works"][0]["file"]))["output"]["size"] == [40]


def test_a_search_deletes_no_work_unless_told(monkeypatch):
    scores, try_out = itertools.count(1), trial._try_out
    monkeypatch.setattr(trial, "_try_out", lambda *given: try_out(*given)._replace(score=next(scores) / 10))
    keys = (TINY[0], "map=survival", "bins=2")  # There is one cell, and each trial takes it from the last.
    first = search(*keys, "budget=1").works
    later = search(*keys, "budget=2").works
    assert first != later and all(path.exists() for path in first + later)
    page = Path("out/index.html").read_text()
    assert all(f'data-name="{path.stem}"' in page for path in first + later) and '"outdone": true' in page
    before = contents("out")
    for change, message in (("budget=1", "beyond budget=1"), ("size=50", "differs in size")):
        with pytest.raises(art.PetriError, match=message):
            search(*keys, "budget=5", change)
    with pytest.raises(art.PetriError, match="Every trial had a fault"):
        search(*keys, "budget=1", "system.force=0", "overwrite=true")
    assert before.items() <= contents("out").items()
    search(*keys, "budget=1", "overwrite=true")
    assert list(Path("out/works").iterdir()) == first


def test_notes_of_works_are_passed_on_once(petri_here):
    said = petri_here("edition", *TINY, "seeds=1..2", "format=svg", "workers=0", "out=out").stderr
    assert said.count("Pens: ") == 1 and "0001-1: Pens: " in said and "also goes for 0002-2" in said


def test_a_key_that_the_format_cannot_show_is_noted_once(petri_here):
    said = petri_here("edition", *TINY, "seeds=1..2", "inks=3", "workers=0", "out=out").stderr
    assert said.count("inks has no effect") == 1
    with pytest.warns(UserWarning, match="inks has no effect"):
        edition("seeds=1..2", "inks=3")
