import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import art
from tests.helpers import PLAIN, frames_of
from tests.sim.oracle import brute_forces


@pytest.mark.parametrize("boundary", ["open", "periodic"])
def test_steps_match_a_plain_integrator(boundary):
    physics = {"boundary": boundary, "pace": None, "force": 0.001, "friction": 0.3, "dt": 0.5}
    recipe = art.recipe_for(*PLAIN, "start=uniform", "rules.radius_spread=0.5", steps=5, system=physics)
    frames = frames_of(recipe=recipe)
    positions, velocity = frames[0].positions.astype(float), 0
    period = 1 if boundary == "periodic" else None
    for frame in frames[1:]:
        force = brute_forces(
            positions, frame.species, recipe.rules["matrix"], recipe.rules["radius"], "tent", period=period
        )
        velocity = velocity * 0.7 + 0.001 * force
        positions = positions + 0.5 * velocity
        assert frame.positions + (frame.wraps if period else 0) == pytest.approx(positions, abs=1e-5)


@pytest.mark.parametrize("boundary", ["bounce", "periodic", "dish"])
@pytest.mark.parametrize("speed", [0.02, 3, 1e6])
def test_worlds_hold_at_any_speed(boundary, speed):
    physics = {"boundary": boundary, "size": [1.7, 0.9], "friction": 0}
    frames = frames_of(*PLAIN, steps=30, system=physics, start={"speed": speed, "radius": 2})
    positions = np.concatenate([frame.positions for frame in frames]).astype(float)
    assert (positions >= 0).all() and (positions <= np.float32([1.7, 0.9])).all()
    if boundary == "dish":
        assert np.hypot(*(positions - [0.85, 0.45]).T).max() <= 0.45


@pytest.mark.parametrize("boundary", ["bounce", "dish"])
def test_walls_reflect_and_keep_speed(boundary):
    physics = {"boundary": boundary, "friction": 0, "force": 0}
    tracks = np.stack(
        [f.positions for f in frames_of(*PLAIN, steps=400, system=physics, start={"speed": 0.01})]
    )
    steps = np.linalg.norm(np.diff(tracks, axis=0), axis=2)
    assert np.median(steps[-50:], axis=0) == pytest.approx(steps[0], rel=0.02)


def test_wrap_counts_survive_sparse_frames():
    common = (*PLAIN, "system.boundary=periodic", "system.friction=0", "system.force=0", "start.speed=0.3")
    start, second = frames_of(*common, steps=1)
    last = frames_of(*common, steps=50, every=50)[-1]
    velocity = second.positions + second.wraps - start.positions
    assert last.positions + last.wraps == pytest.approx(start.positions + 50 * velocity, abs=1e-4)


def asymmetry(frame, fold):
    points = (frame.positions.astype(float) - 0.5) @ [1, 1j]
    return np.abs(points[:, None] * np.exp(2j * np.pi / fold) - points[None]).min(axis=1).max()


@pytest.mark.parametrize("mirror", [False, True])
def test_symmetry_is_kept_exactly_or_left_to_break(mirror):
    def run(symmetry):
        start = {"fold": 5, "mirror": mirror, "symmetry": symmetry}
        return frames_of(*PLAIN, steps=900, start=start, system={"swirl": 0.002, "boundary": "dish"})

    kept, free = run("keep"), run("break")
    assert kept[4].positions == pytest.approx(free[4].positions, abs=2e-4)
    assert asymmetry(free[0], 5) < 1e-6 and asymmetry(kept[-1], 5) < 1e-6
    assert asymmetry(free[-1], 5) > 1e-3


def test_pace_holds_the_speed():
    frames = frames_of(*PLAIN, "rules=reciprocal", steps=30, system={"pace": 0.001})
    speed = np.sqrt(((frames[-1].positions - frames[-2].positions) ** 2).sum(axis=1).mean())
    assert 0.0007 < speed < 0.0011


@given(st.integers(0, 20), st.integers(0, 9), st.integers(1, 7))
def test_warmup_and_every_only_choose_frames(steps, warmup, every):
    everything = frames_of(*PLAIN, steps=steps + warmup)
    chosen = frames_of(*PLAIN, steps=steps, warmup=warmup, every=every)
    assert [f.positions.tobytes() for f in chosen] == [
        f.positions.tobytes() for f in everything[warmup::every]
    ]


def test_starts_have_their_shapes():
    def radii(*overrides):
        frame = frames_of(*PLAIN, *overrides, "start.radius=0.3", steps=0)[0]
        assert np.bincount(frame.species).tolist() == [90, 70, 40]
        return np.hypot(*(frame.positions - 0.5).T), frame.species

    ring, _ = radii("start=ring")
    assert ring.min() > 0.254 and ring.max() < 0.301
    shells, species = radii("start=shells")
    assert shells[species == 0].max() < shells[species == 1].min() < shells[species == 2].min()
