"""The Python API, as a notebook uses it."""

import pickle

import numpy as np
import pytest

import art
from art.draw.look import Look
from tests.helpers import PLAIN, SMALL, pixels_of


def test_dir_lists_the_functions():
    assert {"still", "simulate", "organisms", "verdict", "Picture"} <= {*dir(art)}
    assert all(callable(getattr(art, name)) for name in dir(art))


def test_a_recording_at_hand_is_drawn_without_simulating(monkeypatch):
    expected = pixels_of(*SMALL, style="dots", size=48)
    art.simulate(*SMALL, style="lines", out="run")
    recording = art.simulate(*SMALL, style="dots")
    monkeypatch.setattr("art.products.drawing.record", None)
    assert np.array_equal(pixels_of(recording=recording, size=48), expected)
    assert art.still(recording="run").recipe.style["name"] == "lines"
    picture = art.still(recording=recording, style="lines", size=48, out="a.png")
    assert picture.recording is recording and art.verify("a.png")
    assert art.loop(recording=recording, size=32, seconds=0.1, film="run").exists()
    for keys, cause in (
        ({"recording": recording, "steps": 3}, "only its look"),
        ({"recording": 3}, "what art.simulate gives"),
    ):
        with pytest.raises(art.PetriError, match=cause):
            art.still(**keys)


def test_points_and_velocities_go_in_as_an_array_and_come_out_in_frames():
    chance = np.random.default_rng(0)
    points = np.hstack([chance.random((50, 2)), chance.uniform(-0.02, 0.02, (50, 2))])
    coasting = {"friction": 0, "force": 0, "pace": None, "dt": 1, "boundary": "periodic"}
    recording = art.simulate(
        "piece=_bare", species={"a": 50}, start={"points": points}, system=coasting, steps=12, every=3
    )
    assert np.allclose(recording.frame(0).positions, points[:, :2]) and recording.frame(-1).wraps.any()
    for frame in recording:
        assert np.allclose(frame.velocities, points[:, 2:], atol=1e-6)


def test_an_array_of_points_takes_the_place_of_a_symmetric_start():
    points = np.random.default_rng(0).random((7, 2), np.float32)
    recording = art.simulate(*SMALL, species={"a": 7}, start={"points": points}, steps=0)
    assert np.array_equal(recording.frame(0).positions, points)
    for rows, cause in (
        (points[:, 0], "a row of numbers"),
        ([[0, "x"]], "a row of numbers"),
        (points, "needs 200"),
    ):
        with pytest.raises(art.PetriError, match=cause):
            art.recipe_for(*PLAIN, start={"points": rows})


def test_a_picture_builds_its_marks_once(monkeypatch):
    drawn, draw = [], Look.draw
    monkeypatch.setattr(Look, "draw", lambda *both: drawn.append(both) or draw(*both))
    picture = art.still(*SMALL, style="dots", size=32, out="a.png")
    for name in ("a.tif", "a.svg", "a.pdf"):
        picture.save(name)
    assert picture.image().size == (32, 32) and picture._repr_png_() and len(drawn) == 1
    assert len(packed := pickle.dumps(picture)) < 20_000
    assert pickle.loads(packed).fingerprint == picture.fingerprint
