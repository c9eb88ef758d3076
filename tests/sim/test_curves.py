"""`system.law=curve`, and the force curves of every law."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import art
from art.errors import PetriError
from art.sim.laws import make_law
from art.sim.systems.particle_life import ParticleLife
from tests.helpers import PLAIN, frames_of
from tests.sim.oracle import brute_forces
from tests.sim.test_forces import CURVE, forces, scene

PAIR = ("piece=_bare", "species={a:1,b:1}", "rules.matrix=[[0,0.5],[-2,0]]", "rules.radius=0.2")
TYPED = "system.curve=[[0,-3],[0.25,0],[0.5,1],[0.75,-1],[1,0]]"


def system_of(*overrides):
    return ParticleLife.model_validate(art.recipe_for(*overrides).system_sections())


@pytest.mark.parametrize(
    ("curve", "core"), [(CURVE, 0.25), (((0.2, 1), (0.6, -1), (1, 0)), 0), (((0, -1), (0.5, 0)), 0)]
)
@given(seed=st.integers(0, 2**32), count=st.integers(1, 200), wraps=st.booleans())
def test_forces_match_brute_force(curve, core, seed, count, wraps):
    positions, species, matrix, radius, size = scene(seed, count, 2)
    law = make_law("curve", matrix, radius, core * radius, curve)
    expected = brute_forces(positions, species, matrix, radius, "curve", core, size if wraps else None, curve)
    assert forces(positions, species, law, size * wraps) * law.quantum == pytest.approx(expected, abs=0.05)


def test_neither_order_nor_grid_changes_a_bit():
    positions, species, matrix, radius, size = scene(3, 900, 2)
    law = make_law("curve", matrix, radius, 0.25 * radius, CURVE)
    order = np.random.default_rng(3).permutation(900)
    shuffled = forces(positions[order], species[order], law, size, 3.3)
    assert np.array_equal(shuffled, forces(positions, species, law, size)[order])


def test_the_matrix_scales_all_but_the_core():
    found = system_of(*PAIR, "system.law=curve", TYPED).forces_at(np.array([0, 0.025, 0.1, 0.15, 0.2, 9]))
    assert found[0, 1] == pytest.approx([-3, -1.5, 0.5, -0.5, 0, 0], abs=5e-3)
    assert found[1, 0] == pytest.approx([-3, -1.5, -2, 2, 0, 0], abs=5e-3)


def test_a_pair_with_its_own_core_stretches_the_curve():
    system = system_of(*PAIR, "system.law=curve", TYPED, "rules.core.a.b=0.11")
    found = system.forces_at(np.array([0.055, 0.1, 0.14]))
    assert found[0, 1, [0, 2]] == pytest.approx([-1.5, 0.5], abs=5e-3)
    assert found[1, 0, 1] == pytest.approx(-2, abs=5e-3)


def test_plotted_forces_follow_keyframes_and_not_the_rhythm():
    changing = "rules.keyframes=[{step:100,matrix:[[0,1.5],[0,0]]}]", "rules.rhythm.depth=0.3"
    system, peak = system_of(*PAIR, *changing), np.array([0.13])
    assert [system.forces_at(peak, step)[0, 1, 0] for step in (0, 50, 900)] == pytest.approx([0.5, 1, 1.5])


def test_without_points_it_is_the_tent():
    distances = np.linspace(0, 0.25, 99)
    tent, curve = (system_of(*PLAIN, f"system.law={law}").forces_at(distances) for law in ("tent", "curve"))
    assert curve == pytest.approx(tent, abs=1e-3)


@pytest.mark.parametrize("law", ["tent", "constant", "curve"])
def test_a_plotted_force_is_the_one_that_moves_a_particle(law):
    keys = (*PAIR, f"system.law={law}", "system.pace=null", "system.force=0.01", "system.dt=1")
    start = {"shape": "points", "points": "0.4 0.5\n0.52 0.5\n", "speed": 0}
    before, after = frames_of(*keys, "warmup=0", "steps=1", "every=1", start=start)
    plotted = system_of(*keys).forces_at(np.array([0.12]))[..., 0]
    moved = (after.positions - before.positions)[:, 0]
    assert moved == pytest.approx([0.01 * plotted[0, 1], -0.01 * plotted[1, 0]], rel=1e-3)


def test_a_curve_travels_in_the_recipe_and_other_recipes_do_not_mention_it(petri_here):
    petri_here("export", *PAIR, "system.law=curve", TYPED, "out=r.yaml")
    assert art.recipe_for("recipe=r.yaml").system["curve"][0] == [0, -3]
    assert "curve" not in art.recipe_for(*PAIR).system


@pytest.mark.parametrize(
    ("curve", "said"),
    [
        ("[[0,-1],[30,1]]", "share of the radius"),
        ("[[0.5,1],[0.2,0]]", "must rise"),
        ("[[0,1]]", "at least 2"),
        ("[[0,1,2],[1,0]]", "at most 2"),
    ],
)
def test_a_bad_curve_is_refused(curve, said):
    with pytest.raises(PetriError, match=said):
        art.recipe_for(*PAIR, "system.law=curve", f"system.curve={curve}")


def test_a_curve_without_its_law_is_pointed_out(petri_here):
    assert "without system.law=curve" in petri_here("export", *PAIR, TYPED, "out=r.yaml").stderr
