"""The curator and the search on animals."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

import art
from art.compose.catalogue import Catalogue
from art.compose.searches import plan_search
from art.draw.look import Look
from art.products.curation.anatomy import ANATOMY, anatomy_of
from art.products.curation.curator import assess
from art.products.search import trial
from art.recording import Births, Frame, Recording, Step, World, write
from tests.batches.plates import ANIMAL, TINY, manifest, search

pytestmark = pytest.mark.slow
REACH, SPEED = 0.1, 0.0005


def planted(centre, boundary, *overrides):
    """Four discs in a column, each of its own species, that glide upward and end at `centre`."""
    x, y = np.mgrid[-6:7, -6:7].reshape(2, -1) * 0.003
    disc = np.c_[x, y][np.hypot(x, y) < 0.019]
    body = np.concatenate([disc + np.array([0, 0.045 * (row - 1.5)]) for row in range(4)])
    species = np.repeat(np.arange(4), len(disc))
    steps = []
    for number in range(41):
        points = body + centre + [0, SPEED * (40 - number)]
        frame = Frame(np.arange(len(body)), species, points % 1 if boundary == "periodic" else points)
        steps.append(Step(number, None if number else Births(species), frame=frame))
    keys = ["species=4x10", f"rules.matrix={[[1] * 4] * 4}", f"rules.radius={REACH}", "rules.radius_spread=0"]
    recipe = art.recipe_for(ANIMAL, *keys, f"system.boundary={boundary}", *overrides)
    write(Path("planted"), recipe, World(boundary=boundary, size=[1.0, 1.0], species=list("abcd")), steps)
    return Recording(Path("planted")), Look.of(recipe), body


def test_the_anatomy_of_a_planted_animal():
    recording, look, body = planted([0.5, 0.5], "open")
    found = anatomy_of(recording, look)
    assert (found.organs, found.fault) == (4, None)
    assert found.shape == pytest.approx(body[:, 1].std() / body[:, 0].std(), rel=0.01)
    assert (found.speed, found.liveliness) == pytest.approx((100 * SPEED / REACH, 0), abs=0.01)
    assert assess(recording, look)[0].score == found.score > 0.7


@pytest.mark.parametrize(
    ("centre", "boundary", "view", "cut"),
    [
        ([0.5, 0.5], "periodic", "view.follow=null", False),
        ([0.5, 0.04], "periodic", "view.follow=null", True),
        ([0.999, 0.5], "periodic", "view.follow=null", True),
        ([0.5, 0.04], "periodic", "view.follow=null view.pan=auto", False),
        ([0.5, 0.04], "periodic", "view.follow=finest", False),
        ([0.5, 0.5], "periodic", "view.follow=null view.crop=[0,0,1,0.55]", True),
        ([0.5, 0.5], "open", "view.crop=[0,0,1,0.8]", True),
    ],
)
def test_a_work_fails_if_the_edge_cuts_its_main_animal(centre, boundary, view, cut):
    found, _ = assess(*planted(centre, boundary, *view.split())[:2])
    assert found.fault == ("clipped" if cut else None)
    assert not cut or "of the main animal" in found.reason


def test_a_search_for_animals_is_a_bestiary(monkeypatch):
    monkeypatch.setattr(trial, "assess", None)  # No trial is drawn.
    search(ANIMAL, "budget=4")
    listed = manifest()
    assert list(listed["axes"]) == ["organs", "shape", "speed", "liveliness"]
    lines = map(json.loads, Path("out/trials.jsonl").read_text().splitlines()[1:])
    scored = {line["fingerprint"]: (line["score"], line["measures"]) for line in lines}
    for work in listed["works"]:
        assert scored[work["fingerprint"]] == (work["score"], {key: work["traits"][key] for key in ANATOMY})
    page = Path("out/index.html").read_text()
    families = json.loads(re.search(r'id="data">(.*)</script>', page)[1])["families"]
    assert sorted(index for one in families for index in one["works"]) == list(range(len(listed["works"])))
    shapes = [[listed["works"][index]["traits"]["shape"] for index in one["works"]] for one in families]
    assert all(max(one) < min(later) for one, later in zip(shapes, shapes[1:], strict=False))  # noqa: RUF007
    assert "A bestiary" in page and page.count(" organs, speed ") == len(listed["works"]) > 1


def test_the_map_suits_the_piece_unless_told():
    def axes(*keys):
        return plan_search([*keys, "founders=1"], Catalogue()).settings.map

    assert axes(ANIMAL, "start.fold=5") == ["organs", "size", "liveliness"]
    assert axes(ANIMAL, "map=size,coverage") == ["size", "coverage"]
    assert axes(TINY[0]) == ["organisms", "motion", "structure", "persistence", "symmetry"]
    with pytest.raises(art.PetriError, match="map=organs measures an animal"):
        axes("system=microbes", "map=organs,motion")


def test_anatomy_can_be_mapped_without_following():
    search(ANIMAL, "view.follow=null", "map=organs,coverage", "budget=1")
    measures = json.loads(Path("out/trials.jsonl").read_text().splitlines()[1])["measures"]
    assert measures["organs"] > 5 and measures["coverage"] == manifest()["works"][0]["traits"]["coverage"]
