import json
import random
import re
import signal
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import art
from art.compose.catalogue import Catalogue
from art.compose.searches import plan_search
from art.products.breeding import breed, genes_across, genes_around, genome_of, numbers_in
from art.products.new_piece import piece_text
from art.products.search.axis import SCALES
from art.products.search.map_elites import explore
from art.products.search.trial import HeldRecording, Trial
from art.sim.system import system_of
from tests.batches.plates import SMALL_SEARCH, TINY, contents, manifest, search, start, until
from tests.batches.test_cluster import node  # noqa: F401

SEVEN = (TINY[0], "budget=7")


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


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The files of an unbroken search, made in this process."""
    return search(*SEVEN, out=tmp_path_factory.mktemp("whole")).folder


def files(folder):
    """Workers may finish their trials in any order."""
    found = contents(folder)
    return found | {"trials.jsonl": sorted(found["trials.jsonl"].splitlines())}


def trials(folder):
    log = Path(folder, "trials.jsonl")
    return [json.loads(line) for line in log.read_text().split("\n")[1:-1]] if log.exists() else []


def test_a_search_prints_what_it_scored(whole):
    scored = {trial["fingerprint"]: trial for trial in trials(whole)}
    works = manifest(whole)["works"]
    assert len(scored) == 7
    assert len({tuple(work["place"]) for work in works}) == len(works) > 1
    for work in works:
        trial = scored[art.inspect(whole / work["file"])["fingerprint"]]
        assert (trial["score"], trial["measures"]["structure"]) == (
            work["score"],
            work["traits"]["structure"],
        )


def test_a_larger_budget_carries_on_and_another_search_is_refused(petri_here, whole):
    search(TINY[0], "budget=3")
    with Path("out/trials.jsonl").open("a") as log:
        log.write('{"key": "no trial"}\n{"key": "cut sho')
    petri_here("search", *SMALL_SEARCH, *SEVEN, "out=out")
    with pytest.raises(art.PetriError, match="holds a different search"):
        search(*SEVEN, "seed=2")
    assert contents(whole / "works").items() <= contents("out/works").items()
    assert (manifest(), trials("out")) == (manifest(whole), trials(whole))


@contextmanager
def killed_soon_after(ready, chance):
    """A search that is frozen at a random moment, and then killed."""
    running = start("search", *SMALL_SEARCH, *SEVEN, "out=out")
    try:
        until(lambda: ready() or running.poll() is not None)
        time.sleep(chance.uniform(0, 0.1))
        running.send_signal(signal.SIGSTOP)
        yield
    finally:
        running.kill()
        running.communicate()


def test_a_search_is_alone_in_its_folder_and_survives_kills(whole):
    chance = random.Random(7)
    with killed_soon_after(lambda: trials("out"), chance):
        with pytest.raises(art.PetriError, match="Another run is writing"):
            search(*SEVEN)
        assert not Path("out/index.html").exists()
    with killed_soon_after(lambda: list(Path("out").glob("recipes/*")), chance):
        assert contents("out/works").items() <= contents(whole / "works").items()
    search(*SEVEN)
    assert contents("out") == contents(whole)


def test_a_cluster_finds_the_same_map(node, whole):  # noqa: F811
    _, address = node()
    node(address)
    search(*SEVEN, f"scheduler={address}")
    assert files("out") == files(whole)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("hold=rules.radios", "not among the keys.*rules.radius"),
        ("map=organisms,motion,structure,persistence,symmetry,coverage", "64,000,000 cells"),
        ("recipe=a.png", "like=FILE"),
    ],
)
def test_a_bad_search_leaves_nothing(key, message):
    with pytest.raises(art.PetriError, match=message):
        search(TINY[0], "bins=20", key)
    assert not Path("out").exists()


@pytest.mark.parametrize("plate", [("system=microbes", "system.size=[96,96]"), ("system=creatures",)])
def test_other_systems_are_searched_bred_and_saved(petri_here, plate):
    Path("plate.yaml").write_text("{steps: 30, every: 3, style: dots}")
    favourite = search("piece=plate.yaml", *plate, "budget=3").works[0]
    kin = search(f"like={favourite}", "budget=3", out="kin")
    assert not kin.failed
    assert len({trial["fingerprint"] for trial in trials("kin")} - {None}) == 3
    petri_here("export", favourite, "out=recipe.yaml")
    petri_here("piece", "recipe.yaml", "out=new.yaml")
    first, second = (art.recipe_for(piece="new.yaml", seed=seed).system for seed in "ab")
    assert first != second
    assert first["name"] == plate[0].removeprefix("system=")


def test_like_breeds_near_the_favourites(six):
    like = f"like={six}/works/0001-1.png,{six}/proposal.json"
    planned = plan_search([like, "hold=rules.radius", "budget=8"], Catalogue())
    tried = [entry.recipe for entry in explore(planned.breeder(), planned.settings, all_dead).entries]
    mothers = {recipe.seed: recipe for recipe in planned.sources}
    assert (len(planned.sources), len(tried)) == (4, 8)
    for child in tried[4:]:
        mother = mothers[child.seed]
        assert (child.rules["radius"], child.palette) == (mother.rules["radius"], mother.palette)
        assert 0 < np.abs(np.subtract(child.rules["matrix"], mother.rules["matrix"])).mean() < 0.8


def all_dead(brood, _):
    return [Trial(None, 0, "dead", {})] * len(brood)


@pytest.fixture(scope="module")
def planned():
    keys = ["founders=8", "budget=80", "brood=8", "map=persistence,symmetry"]
    return plan_search([TINY[0], *keys], Catalogue())


def test_a_search_goes_on_when_every_trial_fails(planned):
    search_map = explore(planned.breeder(), planned.settings.model_copy(update={"budget": 20}), all_dead)
    assert (len({entry.recipe.seed for entry in search_map.entries}), search_map.best) == (20, [])


def test_search_beats_chance_and_no_fold_takes_over(planned):
    """On a made-up landscape, in which one corner of the genes is good, and 5-fold works score more."""
    genes = planned.genes

    def trial_of(recipe):
        shares = dict(zip(genes, genome_of(recipe, genes), strict=True))
        score = (
            (0.8 if recipe.start["fold"] == 5 else 0.75) * shares["system.core"] * shares["system.friction"]
        )
        return Trial(
            "", score, None, {"persistence": shares["start.hollow"], "symmetry": shares["start.lobes"]}
        )

    search_map = explore(planned.breeder(), planned.settings, lambda brood, _: list(map(trial_of, brood)))
    assert len(search_map.good) >= 18  # Of 25 cells. Chance makes about 4 of the 80 trials good.
    folds = [elite.recipe.start["fold"] for elite in search_map.good]
    assert len(set(folds)) >= 3
    assert folds.count(5) < 0.7 * len(folds)


@given(st.sampled_from(list(SCALES)), st.lists(st.floats(0, 1), min_size=1))
def test_an_axis_narrows_around_its_founders(name, shares):
    whole = SCALES[name]
    axis = whole.around([whole.value(share) for share in shares])
    first, last = whole.share(axis.low), whole.share(axis.high)
    assert first - 1e-9 <= min(shares) <= max(shares) <= last + 1e-9
    assert last - first == pytest.approx(np.clip(2 * np.ptp(shares), 0.25, 1))
    assert len(set(axis.labels(20))) == 20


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
    assert system_of(child).stored()["rules"] == child.rules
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
    child = breed(recipe, recipe, "1", 0.1)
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


def test_founders_are_remarked_on_only_if_they_were_given_with_favourites(six, recwarn):
    like = f"like={six}/works/0001-1.png"
    plan_search([like], Catalogue())
    assert not recwarn.list
    with pytest.warns(UserWarning, match="founders= has no effect"):
        plan_search([like, "founders=3"], Catalogue())
