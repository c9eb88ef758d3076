from typing import get_args

import numpy as np
import pytest

import art
from art.marks import Rect
from art.render.dice import Dice
from art.render.skies.shore import Land, Shore
from art.render.skies.sky import Hour
from art.render.style import Look
from tests.helpers import PLAIN, pixels_of

FEW = ("piece=murmuration", "seed=5", "species.starling=1500", "style.flight=wheeling")


def drawn(*overrides):
    return Look.of(art.recipe_for(*FEW, *overrides)).draw(art.simulate(*FEW))


def bodies(marks):
    paths = marks.layers[1].marks[1]
    return paths.points.reshape(1500, -1, 2).mean(axis=1), paths.opacity.reshape(1500, -1)[:, 0]


@pytest.mark.parametrize("land", get_args(Land))
def test_birds_fly_above_the_land(land):
    marks = drawn(f"style.land={land}", "style.strays=1")
    shore, (places, opacity) = Shore(Rect(*marks.frame), land, Dice("5", "flock")), bodies(marks)
    x, y = places[opacity > 0].T
    assert len(x) > 1400 and (y < np.interp(x, shore.x, shore.skyline)).all()


def test_birds_are_where_the_simulation_left_them():
    places, _ = bodies(drawn("style.strays=0", "view.perspective=0", "style.recession=0"))
    true = np.column_stack([art.simulate(*FEW).frame(-1).positions[:, :2], np.ones(1500)])
    assert np.abs(true @ np.linalg.lstsq(true, places)[0] - places).mean() < 0.005 < places.std() / 20


@pytest.mark.parametrize("hour", get_args(Hour))
def test_birds_stand_out_from_the_sky_at_every_hour(hour):
    keys = (*FEW, f"style.hour={hour}", "style.land=sea", "style.span=0.02", "view.crop=[0.3,0.1,0.7,0.5]")
    flock, bare = (pixels_of(*keys, f"view.exposure={stops}", size=120).mean(axis=2) for stops in (0, -10))
    assert ((flock - bare) if hour == "night" else (bare - flock)).max() > 90


@pytest.mark.parametrize("case", ["steps=0", "species={a:1}"])
def test_any_recording_can_be_a_flock(case):
    assert np.ptp(pixels_of(*PLAIN, "steps=10", case, "style=flock", size=40).astype(int)) > 60
