"""Styles that compose a whole picture keep its composition in every film."""

import numpy as np
import pytest

from art.styles.gauze import Gauze
from tests.helpers import HERD, SMALL, TREE


def test_a_build_up_grows_one_tree_from_its_trunk(reel_of):
    reel = reel_of(*TREE, "film=buildup")
    young, old = (reel.designs[0].layers(phase, reel.camera)["ink", 1].marks[2] for phase in (0.05, 1))
    assert np.array_equal(young.points, old.points) and (young.opacity <= old.opacity).all()
    assert 0 < (young.opacity > 0).mean() < 0.8 * (old.opacity > 0).mean()


@pytest.mark.parametrize("keys", [TREE, (*HERD, "style=bodies", "style.shoal.company=0")])
def test_its_loop_starts_on_the_still_moves_and_closes(reel_of, keys):
    reel = reel_of(*keys, "seconds=3")
    start, middle, end = (
        reel.designs[0].layers(at, reel.camera)["ink", 1].marks[-1] for at in (0, 0.5, 0.9999)
    )
    assert reel.design_name == "breath"
    assert np.abs(middle.points - start.points).max() > 0.01 > 50 * np.abs(end.points - start.points).max()


def test_a_plain_run_shows_the_animals_of_the_still_on_their_way(reel_of):
    reel = reel_of(*HERD, "style=bodies", "style.shoal.company=0", "style.water.depth=0", "film=run")
    heights = [
        reel.designs[0].layers(at, reel.camera)["ink", 0].marks[1].points[:, 1].min() for at in (0.5, 1)
    ]
    assert heights[1] < heights[0] - 0.03


@pytest.mark.slow
def test_a_breath_repeats_only_where_its_frames_do(reel_of, monkeypatch):
    monkeypatch.setattr(Gauze, "CYCLE", 3)
    keys = (*SMALL, "style=gauze", "style.pitch=0.02", "style.hatch=0", "seconds=12")
    reel = reel_of(*keys, count=10)
    assert reel.period == 5 and reel_of(*keys, "move=drift", count=10).period == 10
    first, other, again = (
        reel.layers(index / 10, reel.camera).popitem()[1].marks[0].points for index in (1, 2, 6)
    )
    assert np.abs(again - first).max() < 1e-6 < 1e-3 < np.abs(other - first).max()
