import numpy as np
import pytest

import art
from art.sim.portable import normal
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


@pytest.mark.parametrize(("kinds", "waves", "reciprocity"), [(20, 8, 0.7), (13, 3, 0), (5, 8, 1)])
def test_a_smooth_matrix_follows_its_formula(kinds, waves, reciprocity):
    keys = {"waves": waves, "reciprocity": reciprocity, "mean": -0.2, "deviation": 0.5, "cohesion": 0.3}
    found = art.recipe_for(PLAIN[0], f"species={kinds}x1", "rules=smooth", rules=keys, seed=4).rules["matrix"]
    f = np.arange(min(waves, kinds))
    basis = np.cos(np.pi * f * (np.arange(kinds)[:, None] + 0.5) / kinds)
    drawn = normal("4", "rules.matrix", 256 * f[:, None] + f)
    matrix = basis @ ((drawn + drawn.T) / 2 + (1 - reciprocity) * (drawn - drawn.T) / 2) @ basis.T
    expected = (matrix - matrix.mean()) / matrix.std() * 0.5 - 0.2 + 0.3 * np.eye(kinds)
    assert found == pytest.approx(expected, abs=6e-5)


def test_one_smooth_species_has_the_mean_and_its_cohesion():
    assert art.recipe_for(PLAIN[0], "species=1x9", "rules=smooth").rules["matrix"] == [[0.3]]


def test_equal_species_are_written_short(tmp_path):
    expected = [{"name": f"s{index}", "count": 16} for index in range(3)]
    (piece := tmp_path / "short.yaml").write_text("species: 3x16\n")
    assert art.recipe_for(f"piece={piece}").species == expected
    assert art.recipe_for(*PLAIN[:1], "species=3X16").species == expected
    assert art.recipe_for("species=3x16", recipe=art.recipe_for(*PLAIN)).species == expected
    assert art.recipe_for(f"piece={piece}", "species.s1=5").species[1] == {"name": "s1", "count": 5}
    piece.write_text("species: ${integer:4,9}x${pick:10,20}\n")
    assert len({len(art.recipe_for(f"piece={piece}", seed=seed).species) for seed in range(1, 6)}) > 1


@pytest.mark.parametrize(
    ("typed", "message"), [("0x5", "Give 1 to 256"), ("160", "write species=20x160"), ("3x0", "add up to 0")]
)
def test_bad_equal_species_are_refused(typed, message):
    with pytest.raises(art.PetriError, match=message):
        art.recipe_for(PLAIN[0], f"species={typed}")
