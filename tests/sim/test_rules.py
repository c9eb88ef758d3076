import numpy as np
import pytest

import art
from tests.helpers import PLAIN


def rules(*overrides):
    settled = art.recipe_for(PLAIN[0], "species={a:1,b:1,c:1,d:1}", *overrides).rules
    return np.array(settled["matrix"]), np.array(settled["radius"])


def test_reciprocity_and_bias_follow_their_formula():
    drawn, _ = rules("rules=random")
    expected = (drawn + drawn.T) / 2 + 0.2 * (drawn - drawn.T) / 2 - 0.22
    assert rules("rules=reciprocal")[0] == pytest.approx(expected, abs=2e-4)
    symmetric, _ = rules("rules=symmetric")
    assert (symmetric == symmetric.T).all() and (drawn != drawn.T).any()


def test_chains_and_snakes():
    assert rules("rules=chains")[0].tolist() == [[1, 1, -1, 1], [1, 1, 1, -1], [-1, 1, 1, 1], [1, -1, 1, 1]]
    assert (rules("rules=snakes")[0] == np.eye(4) + 0.2 * np.roll(np.eye(4), 1, axis=1)).all()


def test_each_pair_has_its_radius():
    _, radius = rules("rules.radius=0.4", "rules.radius_spread=0.5")
    assert radius.min() >= 0.2 and radius.max() <= 0.4 and len(np.unique(radius)) > 6


def test_one_entry_is_set_by_name_or_index():
    expected, _ = rules()
    expected[0, 1], expected[3, 2] = 0.5, -7
    assert (rules("rules.matrix.0.1=0.5", "rules.matrix.d.c=-7")[0] == expected).all()


def test_a_balanced_matrix_averages_its_bias():
    assert rules("rules.balanced=true", "rules.bias=-0.3")[0].mean() == pytest.approx(-0.3, abs=1e-4)
