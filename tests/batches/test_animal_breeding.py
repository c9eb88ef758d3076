"""Matrices that are bred as a whole."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import art
from art.compose.catalogue import Catalogue
from art.compose.searches import plan_search
from art.products.breeding import breed
from art.products.matrix_breeding import waves_in
from art.products.new_piece import piece_text
from art.products.search.map_elites import explore
from art.products.search.trial import Trial
from benchmarks.breeding import resemblances
from tests.batches.plates import ANIMAL


@pytest.fixture(scope="module")
def animals():
    return [art.recipe_for(ANIMAL, seed=seed) for seed in range(12)]


def matrix(recipe):
    return np.array(recipe.rules["matrix"])


def roughness(recipe, waves=6):
    """What is left, as a share of its deviation, by a least-squares fit of cosines and a diagonal."""
    table = matrix(recipe)
    cosines = np.cos(np.pi * np.arange(waves)[:, None] * (np.arange(len(table)) + 0.5) / len(table))
    basis = np.c_[np.kron(cosines, cosines).T, np.eye(len(table)).ravel()]
    return (basis @ np.linalg.lstsq(basis, table.ravel())[0] - table.ravel()).std() / table.std()


def test_only_a_smooth_matrix_is_taken_for_one(animals):
    assert {waves_in(matrix(one)) for one in animals} == {6}
    for rules in ("random", "chains", "reciprocal"):
        assert not waves_in(matrix(art.recipe_for("species=12x4", f"rules={rules}")))
    assert not waves_in(np.eye(12) + 0.3)


@settings(max_examples=10)
@given(st.integers(0, 999), st.floats(0.01, 1))
def test_a_smooth_matrix_stays_smooth_down_the_generations(animals, seed, strength):
    child = animals[0].model_copy(update={"view": animals[0].view | {"follow": None}})
    for generation in range(4):
        child = breed(child, animals[generation] if generation else child, f"{seed}", strength)
        radii = np.array(child.rules["radius"])
        assert roughness(child) < 0.002 and (radii == radii.T).all()
    assert child.rules["matrix"] != animals[0].rules["matrix"]


def test_a_search_and_a_saved_piece_keep_it_smooth(animals):
    planned = plan_search([ANIMAL, "founders=3", "budget=9", "brood=3"], Catalogue())
    dead = lambda brood, _: [Trial(None, 0, "dead", {})] * len(brood)  # noqa: E731
    tried = [entry.recipe for entry in explore(planned.breeder(), planned.settings, dead).entries]
    assert len({one.rules["rhythm"]["depth"] for one in tried}) > 3
    Path("saved.yaml").write_text(piece_text(animals[0], 0.2))
    saved = art.recipe_for(piece="saved.yaml", seed="other")
    assert saved.rules["radius"] != animals[0].rules["radius"]
    assert max(map(roughness, [*tried, saved])) < 0.002


def test_a_cross_is_as_bold_as_its_parents_and_mutual_rules_stay_mutual():
    mother, father = (art.recipe_for(ANIMAL, "rules.reciprocity=1", seed=seed) for seed in "ab")
    child = matrix(breed(mother, father, "1", 0.001))
    blend = (matrix(mother) + matrix(father)) / 2
    assert 1.15 * blend.std() < child.std() == pytest.approx(matrix(mother).std(), rel=0.15)
    assert np.abs(child - child.T).max() < 1e-4


def test_parents_of_other_sizes_and_held_entries_can_be_bred(animals):
    other = art.recipe_for(ANIMAL, "species=9x16")
    assert [len(matrix(breed(*pair, "1", 0.1))) for pair in ((other, animals[0]), (animals[0], other))] == [
        9,
        12,
    ]
    genes = plan_search([ANIMAL, "founders=3", "hold=rules.matrix.0"], Catalogue()).genes
    changed = matrix(breed(*animals[:2], "1", 0.1, genes)) != matrix(animals[0])
    assert changed[1:].all() and not changed[0].any()


@pytest.mark.slow
def test_children_resemble_both_parents_more_than_strangers(animals):
    mother, father, stranger = resemblances(animals, 0.14).mean(axis=0)
    assert min(mother, father) > stranger + 0.2
