import numpy as np
import pytest

import art
from art.draw.look import Look
from tests import helpers


def marks_of(*overrides, **keys):
    recipe = art.recipe_for(*overrides, **keys)
    return Look.of(recipe).draw(art.simulate(recipe=recipe))


@pytest.mark.parametrize("boundary", ["periodic", "bounce"])
def test_beads_swell_until_they_touch(boundary):
    world = (f"system.boundary={boundary}", "start=uniform", "start.evenness=0.7", "steps=0")
    rings = (
        marks_of(*helpers.PLAIN, *world, "style=beads", "style.largest=0.2", "style.smallest=0")
        .layers[0]
        .marks[0]
        .sketch
    )
    rings = (rings.points @ (1, 1j)).reshape(200, -1)[:, 1:]
    centres, radii = rings.mean(axis=1), np.ptp(rings.real, axis=1) / 2
    gaps = (np.abs(centres - centres[:, None]) - radii - radii[:, None] + np.eye(200)).min(axis=1)
    assert gaps.min() > -1e-4 and np.median(gaps) < 0.001
