import numpy as np
import pytest

from art.sim.events import read_events

BOAT = {"kind": "boat", "step": 3, "steps": 40, "path": [[0, 0], [1, 0]], "radius": 0.05, "strength": 1}
RING = np.exp(2j * np.pi * np.arange(400) / 400)


def boat(**changes):
    return read_events([BOAT | changes])[0]


def points(places):
    return np.stack([places.real, places.imag], axis=1)


def test_its_course_is_a_bezier_curve():
    assert boat(path=[[0, 0], [1, 2], [2, 0]]).pointer(23) == pytest.approx([1, 1])


def test_it_draws_water_after_it_and_leaves_the_water_ahead_still():
    track = points(np.r_[np.linspace(0.3, 0.45, 9), 1.3] + 0j)
    kick = boat().kick(23, track)
    assert kick[:-1, 0].mean() > 0.2 / 40 and not kick[-1].any()


def test_its_eddies_wind_the_water_and_do_not_thicken_it():
    event, start = boat(), points(0.3 + 0.12 * np.exp(2j * np.pi * np.arange(4000) / 4000))
    ring = start.copy()
    for number in range(3, 33):
        ring += event.kick(number, ring)
    outline = ring @ [1, 1j]
    area = (outline.conjugate() * np.roll(outline, -1)).imag.sum() / 2
    assert np.abs(np.diff(outline)).sum() > 1.5 * 2 * np.pi * 0.12
    assert area == pytest.approx(np.pi * 0.12**2, rel=0.05)


def test_a_step_does_not_depend_on_which_were_asked_for_before():
    used, places = boat(), points(0.4 + 0.1 * RING)
    used.kick(40, places)
    assert np.array_equal(used.kick(20, places), boat().kick(20, places))
    assert used.kick(21, places[:0]).shape == (0, 2)


def test_its_eddies_reach_round_a_world_that_wraps():
    period, places = np.array([2.0, 1.0]), points(0.4 - 0.1j + 0.05 * RING)
    near, far = (boat().kick(25, places + shift, period) for shift in (0, period))
    assert np.abs(near).max() > 0.002 and far == pytest.approx(near, abs=1e-6)
