import numpy as np
import pytest

import art
from art.sim.rules import ChangingRules
from art.sim.system import system_of
from tests.helpers import PLAIN, frames_of

RHYTHM = {"period": 8, "depth": 0.3, "wave": 0.75}


def test_the_matrix_swings_by_the_formula_and_repeats_exactly():
    recipe = art.recipe_for(*PLAIN, rules={"rhythm": RHYTHM})
    rules, (i, j) = ChangingRules(system_of(recipe).rules, recipe.seed), np.indices((3, 3))
    seen = [(rules.advance(step), rules.matrix.copy())[1] for step in range(1, 20)]
    for step, matrix in enumerate(seen, 1):
        swing = 0.3 * np.sin(2 * np.pi * (step / 8 + 0.75 * (i + j) / 3))
        assert matrix == pytest.approx(recipe.rules["matrix"] + swing, abs=1e-12)
    assert np.array_equal(seen[:11], seen[8:])


@pytest.mark.parametrize("world", ["system.order=summed", "system.order=passes", "start.mirror=true"])
def test_a_rhythm_is_the_matrix_set_anew_at_every_step(world):
    recipe = art.recipe_for(*PLAIN, rules={"rhythm": RHYTHM})
    rhythm = system_of(recipe).rules.rhythm
    matrices = {step: (recipe.rules["matrix"] + rhythm.swing(step, 3)).tolist() for step in range(1, 11)}
    events = [
        {"kind": "set", "step": n, "key": "rules.matrix", "value": rows} for n, rows in matrices.items()
    ]
    driven, by_hand, still = (
        frames_of(*PLAIN, world, steps=10, **keys)[-1].positions
        for keys in ({"rules": {"rhythm": RHYTHM}}, {"events": events}, {})
    )
    assert np.array_equal(driven, by_hand) and not np.array_equal(driven, still)


def test_an_event_starts_a_rhythm():
    events = [{"kind": "set", "step": 4, "key": "rules.rhythm.depth", "value": 0.3}]
    pairs = zip(frames_of(*PLAIN, steps=5, events=events), frames_of(*PLAIN, steps=5), strict=True)
    assert [np.array_equal(a.positions, b.positions) for a, b in pairs] == [True] * 4 + [False] * 2


def test_accents_set_the_depth_of_each_beat_in_turn():
    plain, accented = (
        system_of(art.recipe_for(*PLAIN, rules={"rhythm": RHYTHM | more})).rules.rhythm
        for more in ({}, {"accents": [1, 0.2, 1.5]})
    )
    for step, factor in {0: 1, 4: 0.6, 8: 0.2, 16: 1.5, 20: 1.25, 24: 1, 32: 0.2}.items():
        assert accented.swing(step, 3) == pytest.approx(factor * plain.swing(step, 3), abs=1e-12)
