"""Each mechanism of particle life and Clusters, against a plain loop written from the sources' accounts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import art
from art.sim.events import Disturbance, read_events
from art.sim.rules import ChangingRules
from art.sim.simulation import Simulation
from art.sim.system import system_of
from tests.helpers import PLAIN, frames_of
from tests.sim.oracle import brute_forces

STILL = (*PLAIN, "system.force=0", "system.pace=null")


def moves(*overrides, **keys):
    tracks = np.stack([frame.positions for frame in frames_of(*overrides, **keys)]).astype(float)
    return tracks, np.diff(tracks, axis=0)


@pytest.mark.parametrize("order", ["passes", "sequential"])
@pytest.mark.parametrize(
    ("boundary", "size", "reach"),
    [
        ("open", [1, 1], 0.2),
        ("periodic", [1, 1], 0.2),
        ("periodic", [1, 1, 1], 0.2),
        ("periodic", [1, 1], 0.8),
    ],
)
@pytest.mark.parametrize("force", [0.001, 0.05])
def test_in_place_orders_match_a_plain_loop(order, boundary, size, reach, force):
    physics = {"order": order, "boundary": boundary, "size": size, "pace": None, "force": force}
    recipe = art.recipe_for(
        "piece=_bare",
        "species={a:25,b:20}",
        "start=uniform",
        f"rules.radius={reach}",
        steps=1,
        system=physics,
    )
    start, end = frames_of(recipe=recipe)
    positions, velocity, species = start.positions.astype(float), np.zeros((45, len(size))), start.species
    matrix, period = np.array(recipe.rules["matrix"]), 1 if boundary == "periodic" else None
    passes = [([a], [b]) for a in (0, 1) for b in (0, 1)] if order == "passes" else [([0, 1], [0, 1])]
    for moved, by in passes:
        radius = np.where(np.isin([0, 1], by), recipe.rules["radius"], 1e-9)
        for i in np.flatnonzero(np.isin(species, moved)):
            pull = brute_forces(positions, species, matrix, radius, "tent", period=period)[i]
            velocity[i] = 0.8 * velocity[i] + force * pull
            positions[i] += velocity[i]
    assert end.positions + (end.wraps if period else 0) == pytest.approx(positions, abs=2e-4)


def test_in_place_is_exact_when_the_grid_must_be_made_again():
    """Every particle outruns the skin here, and a lone far particle changes the grid but no force."""
    points = np.random.default_rng(2).random((900, 2))

    def run(far):
        start = {"shape": "points", "points": "\n".join(f"{x} {y}" for x, y in [*points, (far, far)])}
        physics = {"order": "sequential", "pace": None, "force": 0.05}
        return frames_of("piece=_bare", "species={a:901}", steps=3, system=physics, start=start)[-1].positions

    assert np.array_equal(run(9)[:-1], run(-1e5)[:-1])


@pytest.mark.parametrize("law", ["codeparade", "codeparade_flat"])
@given(st.floats(0.2, 70))
def test_codeparades_law(law, distance):
    start = {"shape": "points", "points": f"0 0\n{distance} 0"}
    rules = {"matrix": [[0.3]], "radius": 60, "core": [[10]]}
    physics = {"law": law, "pace": None}
    found = frames_of("piece=_bare", "species={a:2}", steps=1, start=start, rules=rules, system=physics)
    expected = 0.3 if law == "codeparade_flat" else 0.3 * (1 - abs(distance - 35) / 25)
    expected = 20 * (1 / 12 - 1 / (distance + 2)) if distance <= 10 else expected * (distance < 60)
    assert found[1].positions[0, 0] == pytest.approx(expected, abs=1e-5)


def test_viscosity_and_gravity_give_a_terminal_velocity():
    _, steps = moves(*STILL, "system.gravity=[0,0.001]", "system.friction=0.25", steps=60)
    assert steps[0, 0] == pytest.approx([0, 0.001], abs=1e-6) and steps[-1, 0] == pytest.approx(
        [0, 0.004], abs=1e-6
    )


def test_drag_pulls_toward_the_wind_and_the_cap_holds():
    windy = (*STILL, "system.friction=1", "system.wind=[0.03,0.04]")
    assert not moves(*windy, steps=1)[1].any()
    assert moves(*windy, "system.drag=0.2", steps=1)[1][0, 0] == pytest.approx([0.006, 0.008], abs=1e-6)
    capped = moves(*windy, "system.drag=1", "system.max_speed=0.005", steps=1)[1]
    assert capped[0, 0] == pytest.approx([0.003, 0.004], abs=1e-6)


@pytest.mark.parametrize("boundary", ["bounce", "dish"])
def test_walls_repel_within_their_margin(boundary):
    start = {"shape": "points", "points": "0.05 0.5\n0.5 0.98\n0.4 0.4"}
    physics = {"boundary": boundary, "wall_margin": 0.1, "wall_push": 0.1}
    _, steps = moves(*STILL, "species={a:3}", steps=1, start=start, system=physics)
    assert steps[0] == pytest.approx(np.array([[0.005, 0], [0, -0.008], [0, 0]]), abs=1e-6)


@pytest.mark.parametrize(
    ("wall", "expected"),
    [
        ("reflect", [0.8, 0.5]),
        ("rebound", [1, 0.7]),
        ("clamp", [1, 1]),
        ("flip", [1.2, 0.9]),
        ("turn", [1.2, 0.9]),
    ],
)
def test_each_kind_of_wall(wall, expected):
    start, physics = (
        {"shape": "points", "points": "0.9 0.5 0.3 0"},
        {"boundary": "bounce", "wall": wall, "friction": 0},
    )
    assert moves(*STILL, "species={a:1}", steps=2, start=start, system=physics)[0][1:, 0, 0] == pytest.approx(
        expected
    )


def test_probability_skips_whole_moves():
    _, steps = moves(*STILL, "system.gravity=[0,0.001]", "system.probability=0.3", steps=50)
    assert np.mean(steps[..., 1] > 0) == pytest.approx(0.3, abs=0.02)


def test_a_third_is_skipped_in_rotation():
    _, steps = moves("piece=clusters", steps=6)
    number, who = np.indices(steps.shape[:2])
    assert np.array_equal(~steps.any(axis=2), who % 3 == (number + 1) % 3)


def test_the_joystick_clears_its_radius():
    push = {
        "kind": "push",
        "step": 1,
        "steps": 30,
        "path": [[200, 190], [270, 190]],
        "radius": 100,
        "strength": 10,
    }
    tracks, steps = moves("piece=clusters", steps=30, events=[push])
    assert np.hypot(*(tracks[-1] - [270, 190]).T).min() > 89
    assert np.hypot(*steps.T).max() == pytest.approx(10, abs=1e-3)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("push", [0.02, 0]),
        ("pull", [-0.02, 0]),
        ("stir", [-0.2 * (1 - np.cos(0.05625)), 0.2 * np.sin(0.05625)]),
        ("pulse", [0.5, 0]),
    ],
)
def test_disturbances_act_within_their_radius_and_time(kind, expected):
    event = {"kind": kind, "step": 2, "steps": 1, "path": [[0, 0]], "radius": 0.4, "strength": 0.1}
    start = {"shape": "points", "points": "0.2 0\n0.5 0"}
    _, steps = moves(*STILL, "species={a:2}", "system.friction=1", steps=3, start=start, events=[event])
    assert steps[1, 0] == pytest.approx(expected, abs=1e-5) and steps.any(axis=2).sum() == 1


def test_a_drag_carries_the_medium_without_thickening_it():
    path = [[0, 0], [0.03, 0.04]]
    drag = Disturbance(kind="drag", step=1, steps=2, path=path, radius=0.4, strength=0.5)
    assert drag.kick(2, np.array([[0.03, 0.04], [0.5, 0.04]])).tolist() == [[0.015, 0.02], [0, 0]]
    places = np.random.default_rng(0).uniform(-0.4, 0.4, (200, 2))
    along_x, along_y = (
        drag.kick(2, places + step) - drag.kick(2, places - step) for step in 1e-6 * np.eye(2)
    )
    assert np.abs(along_x[:, 0] + along_y[:, 1]).max() < 1e-6 * np.abs(along_x).max()


SCRIPT = [
    {"kind": "spawn", "step": 3, "at": [0.6, 0.4], "radius": 0.01, "count": 4, "design": {"species": "b"}},
    {
        "kind": "push",
        "step": 4,
        "steps": 5,
        "path": [[0.5, 0.4], [0.6, 0.5]],
        "radius": 0.2,
        "strength": 0.05,
    },
    {"kind": "set", "step": 6, "key": "rules.matrix.0.1", "value": 3},
]


@pytest.mark.parametrize("fold", [1, 5])
def test_spawned_particles_are_born_and_symmetry_survives_events(fold):
    recording = art.simulate(*PLAIN, steps=12, events=SCRIPT, start={"fold": fold})
    assert [len(frame.ids) for frame in recording][2:4] == [200, 200 + 4 * fold]
    assert recording.individuals["birth"][200:].tolist() == [3] * 4 * fold
    assert set(recording.frame(-1).species[200:]) == {1}
    points = (recording.frame(-1).positions.astype(float) - 0.5) @ [1, 1j]
    assert np.abs(points[:, None] * np.exp(2j * np.pi / fold) - points).min(axis=1).max() < 1e-6


def test_events_given_live_replay_from_the_recipe():
    live = Simulation(art.recipe_for(*PLAIN))
    for number in range(1, 13):
        for event in read_events(SCRIPT):
            if event.step == number:
                live.schedule(event)
        live.advance()
    assert np.array_equal(
        live.run.frame().positions, frames_of(*PLAIN, steps=12, events=SCRIPT)[-1].positions
    )
    assert not np.array_equal(
        live.run.frame().positions, frames_of(*PLAIN, steps=12, events=SCRIPT[:2])[-1].positions
    )


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ({"kind": "shove"}, "events.0.kind"),
        (SCRIPT[0] | {"design": {"species": "z"}}, "events.0.design.species"),
        (SCRIPT[2] | {"key": "system.size"}, "cannot set system.size"),
        (SCRIPT[2] | {"key": "rules.matrix.9.9"}, "does not exist"),
        (SCRIPT[2] | {"key": "system.friction"}, "less than or equal to 1"),
    ],
)
def test_a_bad_event_is_refused_before_the_run(event, message):
    with pytest.raises(art.PetriError, match=message):
        art.recipe_for(*PLAIN, events=[event])


def changing(**rules):
    recipe = art.recipe_for("piece=_bare", "species={a:1,b:1}", rules=rules)
    return ChangingRules(system_of(recipe).rules, recipe.seed)


def test_keyframes_glide_between_matrices():
    rules = changing(
        matrix=[[0, 0], [0, 0]], keyframes=[{"step": 10, "matrix": [[1, 2], [3, 4]]}, {"step": 20}]
    )
    seen = [(rules.advance(number), rules.matrix.copy()) for number in range(1, 23)]
    assert seen[4][1].tolist() == [[0.5, 1], [1.5, 2]] and seen[9][1].tolist() == [[1, 2], [3, 4]]
    assert np.abs(seen[19][1]).max() <= 1 and not seen[20][0]


def test_keyframes_glide_between_reaches():
    rules = changing(radius=0.2, keyframes=[{"step": 10, "reach": 0.5}, {"step": 20}])
    radii = [(rules.advance(number), rules.radius[0, 1])[1] for number in (5, 10, 15, 20)]
    assert radii == pytest.approx([0.15, 0.1, 0.15, 0.2])


def test_mutation_wanders_within_bounds_and_changes_the_run():
    rules = changing(mutation={"chance": 0.25, "strength": 0.2, "radius": 0.2})
    seen = [(rules.advance(number), rules.matrix, rules.radius) for number in range(1, 2001)]
    changed, matrices, radii = map(np.array, zip(*seen, strict=True))
    assert changed.mean() == pytest.approx(0.25, abs=0.04) and np.abs(np.diff(matrices, axis=0)).max() <= 0.2
    assert 0.9 < np.abs(matrices).max() <= 1 + 1e-12 and 0 < radii.min() < radii.max() <= 0.2 + 1e-12
    for change in ("rules.mutation.chance=1", "rules.keyframes=[{step:5}]"):
        assert (
            frames_of(*PLAIN, change, steps=3)[-1].positions != frames_of(*PLAIN, steps=3)[-1].positions
        ).any()


@pytest.mark.parametrize("order", ["summed", "passes"])
def test_storing_a_crowd_in_cell_order_changes_nothing(order, monkeypatch):
    from art.sim.systems.particle_life import run

    overrides = (*PLAIN, f"system.order={order}", "system.probability=0.9", "system.skip=0.25")
    expected = frames_of(*overrides, steps=30, events=SCRIPT)[-1]
    monkeypatch.setattr(run, "_CROWD", 10)
    found = frames_of(*overrides, steps=30, events=SCRIPT)[-1]
    assert np.array_equal(found.positions, expected.positions) and found.census == expected.census


@pytest.mark.parametrize("boundary", ["open", "periodic", "bounce", "dish"])
@pytest.mark.parametrize("style", ["glow", "lines", "dots"])
def test_a_3d_world_fills_its_depth_and_turns_with_the_camera(boundary, style):
    deep = (*PLAIN, "system.size=[1,1,1]", f"system.boundary={boundary}", "start.speed=0.03", "steps=30")
    assert art.simulate(*deep).frame(-1).positions.std(axis=0).min() > 0.08
    usual, turned, foggy = (
        np.asarray(art.still(*deep, view, style=style, size=100).image(), int)
        for view in ("view.fog=0", "view.yaw=90", "view.fog=1")
    )
    assert np.abs(usual - turned).mean() > 0.2 and np.abs(usual - foggy).mean() > 0.1
