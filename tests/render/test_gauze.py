from typing import get_args

import numpy as np
import pytest

import art
from art.render.cloth.drapes import DRAPES, DrapeName
from art.render.cloth.ikat import LIFTED, dyed, strokes
from art.render.style import Look
from tests.helpers import PLAIN, pixels_of

LOOM = ("piece=loom", "seed=5", "style.pitch=0.006", "style.border=0.075")


def drawn(*overrides):
    return Look.of(art.recipe_for(*LOOM, *overrides)).draw(art.simulate(*LOOM, *overrides))


def test_every_named_drape_exists():
    assert set(get_args(DrapeName)) == set(DRAPES)


@pytest.mark.parametrize("drape", DRAPES)
def test_a_drape_is_one_nib_in_four_pens_and_fills_the_sheet(drape):
    marks = drawn(f"style.drape={drape}")
    (layer,) = marks.layers
    points, width, opacity, shade = (
        np.concatenate([getattr(mark, part) for mark in layer.marks])
        for part in ("points", "width", "opacity", "shade")
    )
    assert layer.medium == "paint" and np.ptp(width) == 0 and opacity.min() == 1
    assert {0, 1} <= set(shade) <= {0, 1, 2, 3}
    gaps = np.concatenate([points.min(axis=0) - marks.frame[:2], marks.frame[2:] - points.max(axis=0)])
    assert gaps.min() == pytest.approx(0.075, abs=0.004)


def test_the_simulation_makes_the_folds():
    def hem(*overrides):
        return drawn("style.drape=gown", *overrides).layers[0].marks[1].points

    assert np.abs(hem() - hem("start.speed=0.03")).max() > 0.02
    assert np.array_equal(hem("style.sway=0"), hem("style.sway=0", "start.speed=0.03"))


def test_pens_share_a_gradient_fairly_and_draw_each_stretch_once():
    pen = dyed(np.tile(np.linspace(0.1, 0.42, 11), (500, 1)), "paper")
    assert pen.mean(axis=0) == pytest.approx(np.linspace(0, 1, 11), abs=0.01)
    pen[::2, :4] = LIFTED
    grid = np.stack(np.meshgrid(np.arange(11), np.arange(500)), axis=-1)
    paths = strokes(grid, pen, 0.001, np.eye(4, 3))
    lengths = paths.points[paths.starts[1:] - 1] - paths.points[paths.starts[:-1]]
    assert lengths.sum(axis=0).tolist() == [250 * 10 + 250 * 6, 0]


@pytest.mark.parametrize("case", ["steps=0", "species={a:1}", "system.force=0"])
def test_shuttles_that_do_not_swing_still_hang_a_cloth(case):
    pixels = pixels_of(*PLAIN, "steps=10", case, "style=gauze", "style.pitch=0.01", size=60)
    assert np.ptp(pixels.astype(int), axis=(0, 1)).max() > 4
