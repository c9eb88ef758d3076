import numpy as np
import pytest
from scipy import interpolate, signal

import art
from art.draw.camera import aim
from art.draw.look import Look
from art.draw.style import Scene
from art.marks import Rect
from art.styles.gauze.curves import CubicSplines, analytic, b_spline_weights
from art.styles.gauze.ikat import dyed
from art.styles.gauze.ruling import Ruling, Silhouette, thresholds

LOOM = ("piece=loom", "seed=5", "style.pitch=0.008", "style.pen=0.004", "style.hatch=0.3")
ROOM, PENS = Rect(-1, -1, 1, 1), np.eye(4, 3)


def drawn(*overrides):
    return Look.of(art.recipe_for(*LOOM, *overrides)).draw(art.simulate(*LOOM, *overrides))


def lengths(paths):
    return np.hypot(*(paths.points[paths.starts[1:] - 1] - paths.points[paths.starts[:-1]]).T)


@pytest.mark.parametrize("hang", ["flame", "whirl", "grove", "swell"])
def test_a_sheet_is_one_width_in_four_pens_and_is_ruled_up_to_its_border(hang):
    marks = drawn(f"style.hang=${{vary.{hang}}}")
    (layer,) = marks.layers
    points, width, shade = (
        np.concatenate([getattr(mark, part) for mark in layer.marks]) for part in ("points", "width", "shade")
    )
    assert layer.medium == "paint" and np.ptp(width) == 0 and set(shade) == {0, 1, 2, 3}
    gaps = np.concatenate([points.min(axis=0) - marks.frame[:2], marks.frame[2:] - points.max(axis=0)])
    assert gaps == pytest.approx(0.06, abs=0.001)


@pytest.mark.slow
def test_the_simulation_gives_the_silhouette():
    def covered(*overrides):
        marks = drawn("style.hang=${vary.flame}", "style.hatch=0", *overrides)
        points = np.concatenate([mark.points for mark in marks.layers[0].marks])
        return np.histogram2d(*points.T, 16, [(-0.5, 0.5), (-0.7, 0.7)])[0] > 0

    one, other = covered(), covered("system.force=0.007")
    assert (one ^ other).sum() > 0.15 * (one | other).sum()


def test_a_loop_sways_the_veils_sideways_and_closes():
    recording, look = art.simulate(*LOOM), Look.of(art.recipe_for(*LOOM))
    frames = range(len(recording))
    moments = look.style.moments(
        Scene(recording, frames, aim(recording, frames, look.view), look.palette, 1), 4
    )
    start, half, end = (np.vstack([mark.points for mark in moments(at)[0].marks]) for at in (0, 0.5, 1))
    sideways, upward = np.abs(half - start).max(axis=0)
    assert sideways > 0.03 and upward == 0 and np.abs(end - start).max() < 1e-6


def test_strokes_end_exactly_where_a_level_or_the_room_does():
    y = np.linspace(-0.45, 0.45, 10)[:, None]
    lines = np.linspace(-2, 2, 401) + 1j * y
    assert lengths(Ruling(lines, [], 0, 7).paths(ROOM, 0.001, PENS)) == pytest.approx(2)
    outside = Ruling(lines, [np.abs(lines) - 0.5], 0, 7).paths(ROOM, 0.001, PENS)
    assert lengths(outside) == pytest.approx((1 - np.sqrt(0.25 - y**2)).repeat(2), abs=1e-3)


def test_an_outline_measures_the_way_to_a_cloth():
    disc = np.linspace(0, 0.4, 20) * np.exp(1j * np.linspace(0, 2 * np.pi, 200))[:, None]
    assert Silhouette(disc, ROOM)(np.array([0.2j, 0.4, -0.7])) == pytest.approx([-0.2, 0, 0.3], abs=0.005)


def test_thinned_lines_stay_evenly_spread():
    assert set(np.diff(np.flatnonzero(thresholds(500) < 0.25))) == {4}


def test_pens_share_a_gradient_fairly_and_only_one_draws_each_place():
    dye = np.tile(np.linspace(0.06, 0.36, 11), (500, 1))
    down = np.array([np.min(levels, axis=0) > 0 for _, levels in dyed(dye)])
    assert (down.sum(axis=0) == 1).all()
    assert down[1].mean(axis=0) == pytest.approx(np.linspace(0, 1, 11), abs=0.01)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6, 201])
def test_the_shuttles_curves_are_scipys(count):
    swings, times = np.random.default_rng(count).normal(size=(3, count)), np.linspace(0, 1, 37)
    rounds = analytic(swings)
    assert rounds == pytest.approx(signal.hilbert(swings))
    expected = interpolate.CubicSpline(np.linspace(0, 1, count), rounds.T)(times)
    assert CubicSplines(rounds).at(np.arange(3), times[:, None]) == pytest.approx(expected, abs=1e-12)
    knots = np.pad(np.linspace(0, 1, count), 3, "edge")
    expected = interpolate.BSpline.design_matrix(times, knots, 3).toarray().T
    assert b_spline_weights(count + 2, times) == pytest.approx(expected, abs=1e-12)
