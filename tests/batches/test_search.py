import json
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import art
from art.compose.catalogue import Catalogue
from art.compose.searches import plan_search
from art.products.breeding import breed, genes_across, genes_around, mutate, numbers_in
from art.products.new_piece import piece_text
from art.products.search.explorer import explore
from art.products.search.run import run_search
from art.products.search.trial import HeldRecording, Trial
from art.sim.system import system_of
from tests.batches.plates import TINY, contents, manifest

SMALL = ("founders=2", "brood=2", "workers=0", "size=48")


def search(*arguments, out="out"):
    return run_search(plan_search([*SMALL, f"out={out}", *arguments], Catalogue()))


def as_numbers(data):
    """The value of an event is text until the system reads it."""
    return json.loads(re.sub(r'"(-?\d+(\.\d+)?(e-\d+)?)"(?=[],}])', r"\1", json.dumps(data)))


@pytest.fixture(scope="module")
def seeds():
    return [art.recipe_for(TINY[0], seed=seed) for seed in range(10)]


@pytest.mark.parametrize("plate", [TINY[:1], ("piece=_bare.yaml", "system=creatures", "steps=150")])
def test_a_trial_sees_the_recording_that_is_printed(plate):
    Path("_bare.yaml").write_text("every: 3")
    recipe = art.recipe_for(*plate)
    assert HeldRecording(recipe).fingerprint == art.simulate(recipe=recipe).fingerprint


def test_a_search_prints_what_it_scored_and_resumes_to_the_same_files(petri):
    search(TINY[0], "budget=5", out="whole")
    trials = [json.loads(line) for line in Path("whole/trials.jsonl").read_text().splitlines()[1:]]
    scores = {trial["fingerprint"]: trial["measures"]["structure"] for trial in trials}
    assert len(scores) == 5
    works = manifest("whole")["works"]
    assert len({tuple(work["place"]) for work in works}) == len(works) > 0
    for work in works:
        assert scores[art.inspect(Path("whole", work["file"]))["fingerprint"]] == work["traits"]["structure"]

    search(TINY[0], "budget=3")
    with Path("out/trials.jsonl").open("a") as ledger:
        ledger.write('{"key": "cut sho')
    petri("search", *SMALL, TINY[0], "budget=5", "out=out")
    assert contents("out") == contents("whole")
    with pytest.raises(art.PetriError, match="holds a different search"):
        search(TINY[0], "budget=5", "seed=2")


def test_like_breeds_near_the_favourites(six):
    planned = plan_search(
        [f"like={six}/works/0001-1.png,{six}/proposal.json", "hold=rules.radius"], Catalogue()
    )
    tried = []

    def try_all(brood, _):
        tried.extend(brood)
        return [Trial(None, 0, "dead", {})] * len(brood)

    explore(planned.founders, planned.genes, "1", planned.settings.model_copy(update={"budget": 8}), try_all)
    mothers = {recipe.seed: recipe for recipe in planned.founders}
    assert (len(planned.founders), len(tried)) == (4, 8)
    for child in tried[4:]:
        mother = mothers[child.seed]
        assert (child.rules["radius"], child.palette) == (mother.rules["radius"], mother.palette)
        assert 0 < np.abs(np.subtract(child.rules["matrix"], mother.rules["matrix"])).mean() < 0.8


def test_search_beats_chance_where_good_works_are_rare(seeds):
    """On a made-up landscape, in which only one corner of the genes is good."""
    planned = plan_search(
        [TINY[0], "founders=1", "budget=74", "brood=8", "map=persistence,symmetry"], Catalogue()
    )
    genes, tried = genes_across(seeds), []

    def try_all(brood, _):
        for numbers in map(numbers_in, brood):
            a, b, c, d = (
                (numbers[key] - genes[key].low) / (genes[key].high - genes[key].low)
                for key in ("system.core", "system.friction", "start.hollow", "start.lobes")
            )
            tried.append(Trial("", 0.7 * a * b, None, {"persistence": c, "symmetry": d}))
        return tried[-len(brood) :]

    atlas = explore(seeds, genes, "1", planned.settings, try_all)
    assert len(atlas.good) > 2 * 74 * 0.046  # Twice the trials that chance would make good at all.


def test_the_genes_are_the_pieces_ranges(seeds):
    genes = genes_across(seeds)
    assert 0.018 <= genes["system.core"].low < genes["system.core"].high <= 0.04
    assert {"rules.matrix.0.1", "rules.radius.1.1"} <= {*genes}
    assert not {"system.swirl", "system.pace", "start.fold"} & {*genes}


@settings(max_examples=15)
@given(st.text(min_size=1, max_size=5, alphabet="ab1海"), st.floats(0.01, 1))
def test_children_are_valid_repeatable_and_within_range(seeds, seed, strength):
    genes = genes_around(*seeds[:2])
    child = breed(*seeds[:2], seed, strength)
    assert child == breed(*seeds[:2], seed, strength) != seeds[0]
    assert system_of(child).plain()["rules"] == child.rules
    assert child.rules["radius"][0][1] == child.rules["radius"][1][0]
    assert child.choices["system.core"] == child.system["core"]
    before = numbers_in(seeds[0])
    for key, value in numbers_in(child).items():
        assert (
            genes[key].low - 1e-5 <= value <= genes[key].high + 1e-5 if key in genes else value == before[key]
        )


@pytest.mark.parametrize("piece", art.options("piece"))
def test_any_mutant_becomes_a_piece_that_is_itself_without_variation(piece):
    recipe = art.recipe_for(piece=piece)
    child = mutate(recipe, "1")
    assert child.simulation() != recipe.simulation()
    Path("same.yaml").write_text(piece_text(child, 0))
    assert as_numbers(art.recipe_for(piece="same.yaml").artwork()) == as_numbers(child.artwork())


def test_a_saved_piece_varies_around_its_work(petri, six):
    petri("piece", six / "works/0002-2.png", "out=new.yaml", "variation=0.05")
    matrix = np.array(art.inspect(six / "works/0002-2.png")["recipe"]["rules"]["matrix"])
    first, second = (art.recipe_for(piece="new.yaml", seed=seed).rules for seed in "ab")
    assert first["matrix"] != second["matrix"]
    assert np.abs(first["matrix"] - matrix).max() <= 0.05 * 2.7 * np.abs(matrix).max()
    assert first["radius"][0][1] == first["radius"][1][0]
