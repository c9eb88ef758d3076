import numpy as np
import pytest

import art
from art.render.style import Look
from tests.helpers import PLAIN


def strokes(*overrides):
    keys = (*PLAIN, "steps=60", *overrides, "style.tips=1")
    paths, tips = Look.of(art.recipe_for(*keys)).draw(art.simulate(*keys)).layers[0].marks
    return np.split(paths.points, paths.starts[1:-1]), tips


@pytest.mark.parametrize("world", ["system.size=[1,1]", "system.size=[1,1,1]"])
def test_a_frayed_stroke_is_a_stretch_of_the_whole_one(world):
    (wholes, _), (frayed, tips) = (
        strokes(world, "style=lines"),
        strokes(world, "style=strands", "style.fray=0.3"),
    )
    cuts = []
    for whole, part in zip(wholes, frayed, strict=True):
        head = int(np.flatnonzero((whole == part[0]).all(axis=1))[0])
        assert np.array_equal(whole[head : head + len(part)], part)
        cuts.append((head, len(whole) - head - len(part)))
    assert np.max(cuts) <= 0.3 * 60
    assert all(len(set(end)) > 10 for end in zip(*cuts, strict=True))
    assert {tuple(part[-1]) for part in frayed} == set(map(tuple, tips.centres))
