import numpy as np
import pytest

import art
from art.draw.look import Look
from art.draw.tracks import follow
from art.organisms import bodies_in, scales_of
from art.render.grid import Grid
from tests.helpers import MICROBES, pixels_of
from tests.organisms.planting import ball, cell, dust, fish, joined, planted, star, swimming, turned

ANIMAL = (
    *("piece=_bare", "species=8x40", "rules=smooth", "rules.radius=0.3", "warmup=150", "steps=20"),
    *("system.pace=null", "system.friction=0.25", "system.force=0.00055"),
    *("start=disc", "start.radius=0.12", "view.follow=finest"),
)
WORLD = ("piece=_bare", "species={a:90,b:70}", "system.boundary=periodic", "start=uniform", "steps=8")


def look_of(**view):
    recipe = art.recipe_for("piece=_bare", "style=dots")
    return Look.of(dict(recipe) | {"view": recipe.view | view})


def seen(recording, frame=-1, **view):
    """Canvas places by id, and the camera."""
    staged, _, camera = look_of(**view).framed(recording)
    return camera.project(staged.frame(frame).positions), camera


def centred(places):
    return places - places.mean(axis=0)


@pytest.mark.parametrize(("degrees", "at"), [(0, (0.5, 0.5)), (131, (0, 0)), (-77, (0.99, 0.3))])
def test_a_swimmer_stands_upright_and_whole_within_its_margins(degrees, at):
    places, camera = seen(planted(swimming(fish(), at, degrees), dust(80)), follow="finest", rest="hidden")
    places = places[:220]
    assert centred(places) / camera.scale == pytest.approx(centred(fish()[0]), abs=3e-4)
    assert [places[:, 1].min(), places[:, 1].max()] == pytest.approx([-0.43, 0.43], abs=0.005)
    assert places[:, 0].min() == pytest.approx(-places[:, 0].max(), abs=0.01)


def test_a_mirrored_body_that_drifts_sideways_stands_on_its_axis():
    places, species = fish()
    moves, _ = swimming((turned(places, 50), species), (0.5, 0.5), degrees=20, speed=0.0005)
    upright, camera = seen(planted((moves, species)), follow=1)
    assert centred(upright) / camera.scale == pytest.approx(centred(places), abs=3e-4)


def test_a_swimmer_in_3d_stands_upright():
    recording = planted(swimming(fish(3), (0, 0.5, 0.99), 50))
    places, camera = seen(recording, follow=1, yaw=0, pitch=0, perspective=0)
    assert centred(places[:, 1]) / camera.scale == pytest.approx(centred(fish(3)[0][:, 1]), abs=5e-4)
    assert places[:, 1].min() - camera.frame.top == pytest.approx(0.07, abs=0.005)


def test_a_radial_body_is_centred_on_its_centre_and_not_its_box():
    places, _ = seen(planted(swimming(star(3), (0.2, 0.9), 33, speed=0)), follow=1)
    assert places.mean(axis=0) == pytest.approx([0, 0], abs=0.002)


def test_a_few_stragglers_do_not_widen_the_frame():
    large = joined((0, ball(1500, 0.02)))
    trailed = joined((0, ball(1500, 0.02)), (1, ball(5, 0.002, (0, 0.045))))
    scales = [seen(planted(swimming(body, (0.5, 0.5))), follow=1)[1].scale for body in (large, trailed)]
    assert scales[1] == pytest.approx(scales[0], rel=0.02)


def test_the_camera_turns_with_a_body_that_circles_across_edges():
    recording = planted(
        swimming(fish(), (0.02, 0.02), speed=0.006, curve=4, frames=120), dust(50, frames=120)
    )
    staged = look_of(follow=1).framed(recording)[0]
    body = np.array([frame.positions[:220] for frame in staged])
    assert np.abs(body - body[-1]).max() < 0.058 / 40  # A fortieth of its length.
    assert np.abs(np.diff(body, 2, axis=0)).max() < 0.006 * np.radians(4), "no jolt beyond its own turning"


def test_circulation_within_a_body_does_not_turn_the_camera():
    places, species = fish()
    moves = np.repeat([places], 60, axis=0)
    trunk = species == 1
    moves[:, trunk] = [turned(places[trunk], 15 * (n - 59)) for n in range(60)]
    moves += 0.5 + np.arange(60)[:, None, None] * np.array([0, -0.002])
    first, last = (seen(planted((moves, species)), frame, follow=1)[0] for frame in (0, -1))
    assert first[~trunk] == pytest.approx(last[~trunk], abs=0.002)


def test_trails_are_the_bodys_own_or_left_in_the_world():
    recording, look = planted(swimming(fish(), (0.5, 0.01), 100)), look_of(follow=1, trails="world")
    staged, frames, camera = look.framed(recording)
    scene = look.layers[0].scene(staged, frames, camera)
    for view, behind in ((scene, 39 * 0.002), (scene.viewed("own"), 0), (scene.viewed("world"), 39 * 0.002)):
        moved = view.recording.frame(0).positions - view.recording.frame(-1).positions
        assert moved == pytest.approx(np.tile([0, behind], (220, 1)), abs=5e-4)


def test_the_world_streams_past_a_long_swim_with_no_jump_and_no_gap():
    still = np.repeat(dust(300)[0][:1], 200, axis=0), dust(300)[1]
    recording = planted(swimming(fish(), (0.5, 0.5), 30, speed=0.012, frames=200), still)
    staged, frames, camera = look_of(follow=1).framed(recording)
    tracks = follow(staged, frames, camera, 10**6)
    strides = np.delete(np.linalg.norm(np.diff(tracks.points, axis=0), axis=1), tracks.ends[:-1])
    assert strides.max() / camera.scale < 0.0125
    near = [(np.linalg.norm(frame.positions[220:] - 0.5, axis=1) < 0.4).sum() for frame in staged]
    assert min(near) > 120 and max(near) < 180  # Half of the 300.


def test_bodies_are_found_alike_in_what_a_style_gets():
    recording = planted(swimming(fish(), (0, 0), 20), swimming(cell(), (0.2, 0.1)), dust(600))
    staged = look_of(follow=1).framed(recording)[0]
    assert scales_of(staged).reach == scales_of(recording).reach
    assert (bodies_in(staged).body[:520] == bodies_in(recording).body[:520]).all()
    assert bodies_in(staged).count == 2


def test_ranks_and_names_are_those_of_the_list():
    recording = planted(
        *(swimming(one, (0.2 + 0.3 * n, 0.5)) for n, one in enumerate([cell(), fish(), star(4)]))
    )
    for rank, one in enumerate(art.organisms(recording), 1):
        for which in (rank, one.name):
            assert seen(recording, follow=which)[1].following.organism.name == one.name
    with pytest.raises(art.PetriError, match="numbered 1 to 3"):
        seen(recording, follow=4)
    with pytest.raises(art.PetriError, match=r"No organism here is named o9999\. The finest are o"):
        seen(recording, follow="o9999")


def test_the_rest_is_shown_dimmed_or_hidden():
    recording = planted(swimming(fish(), (0.5, 0.5)), dust(100))

    def drawn(rest):
        layers = look_of(follow=1, rest=rest).draw(recording).layers
        return [(len(one.marks[0].centres) // 10, one.group is not None) for one in layers]

    assert drawn("shown") == [(32, False)]
    assert drawn("dimmed") == [(10, True), (22, False)]
    assert drawn("hidden") == [(22, False)]


def test_a_sheet_of_another_shape_is_filled_by_the_body():
    worm = joined(*((n % 3, ball(40, 0.006, (0, 0.015 * n))) for n in range(6)))
    marks = look_of(follow=1).draw(planted(swimming(worm, (0.5, 0.5))))
    tall = np.ptp(marks.layers[0].marks[0].centres[:, 1])
    for width, height in ((500, 500), (500, 900), (900, 500)):
        scale = Grid.over(marks.fit.rect, width, height, marks.fit.covers).scale
        assert tall * scale / height == pytest.approx(0.86, abs=0.005)


@pytest.mark.parametrize("seed", range(3))
def test_the_automatic_cut_splits_no_body(seed):
    spots = np.vstack([[0, 0], [0.5, 0], np.random.default_rng(seed).random((3, 2))])
    recording = planted(*(swimming(cell(), spot, speed=0, frames=3) for spot in spots))
    widths = [
        np.ptp(seen(recording, pan=pan)[0].reshape(5, 300, 2), axis=1).max() for pan in ([0, 0], "auto")
    ]
    assert widths[0] > 0.9 and widths[1] < 0.041


def test_a_wrapping_world_is_panned_and_turned():
    recording = planted(dust(200))
    before = seen(recording)[0]
    for view, wanted in (
        ({"pan": [0.3, -0.1]}, before - [0.3, -0.1]),
        ({"turn": 90}, turned(before, 90)),
        ({"turn": 90, "pan": [0.25, 0]}, turned(before, 90) - [0.25, 0]),
    ):
        after, camera = seen(recording, **view)
        assert camera.period == (1, 1) and np.abs((after - wanted + 0.5) % 1 - 0.5).max() < 1e-5


def test_a_world_turned_by_any_angle_tiles_its_frame():
    recording = planted(dust(200))
    before = seen(recording)[0]
    tiling = np.concatenate([turned(before + np.array([x, y]), 30) for x in (-1, 0, 1) for y in (-1, 0, 1)])
    after, camera = seen(recording, turn=30)
    wanted, found = (np.sort(places[np.abs(places).max(axis=1) < 0.5], axis=0) for places in (tiling, after))
    assert found == pytest.approx(wanted, abs=1e-5) and camera.tiled


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys", [["seed=1"], ["seed=2"], ["seed=3", "system.swirl=0.0007"], ["seed=4", "rules.rhythm.depth=0.13"]]
)
def test_a_mirrored_animals_axis_is_exactly_upright_in_every_frame(keys):
    keys = (*ANIMAL, "start.mirror=true", *keys)
    staged, _, camera = Look.of(art.recipe_for(*keys)).framed(art.simulate(*keys))
    for frame in staged:
        places = camera.project(frame.positions)[staged.individuals["followed"]]
        assert len(places) > 150 and places[::2] == pytest.approx(places[1::2] * [-1, 1], abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["glow", "ink", "lines", "sand", "threads", "stipple", "beads", "contour"])
def test_every_general_style_draws_a_portrait(style):
    keys = (
        "start.mirror=true",
        "seed=1",
        "view.trails=world",
        "view.rest=dimmed",
        f"style={style}",
        "size=64",
    )
    picture = pixels_of(*ANIMAL, *keys).astype(int)
    assert np.abs(picture[16:48, 24:40] - picture[0, 0]).max() > 30


@pytest.mark.slow
def test_fields_move_with_the_camera():
    keys = (*MICROBES, "system.boundary=periodic", "steps=2", "style=dots")
    recording = art.simulate(*keys)
    staged = Look.of(art.recipe_for(*keys, "view.turn=90")).framed(recording)[0]
    before, after = (one.frame(-1).fields["nutrient"].astype(float) for one in (recording, staged))
    assert after == pytest.approx(np.rot90(before, -1), abs=1e-3 * before.max())


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (["view.follow=0"], "a rank from 1"),
        (["view.follow=best"], "give finest"),
        (["view.pan=0.3"], "view.pan=[0.25,0]"),
        (["view.pan=[0,7]"], "from -1 to 1"),
        (["view.rest=hide"], "hidden"),
        (["view.follow=finest", "rules=zero"], "nothing holds together"),
    ],
)
def test_mistakes_are_explained(petri_here, keys, told):
    assert told in petri_here("still", *WORLD, *keys, "size=32", code=2).stderr


@pytest.mark.parametrize("keys", [["view.rest=hidden"], ["view.pan=auto", "system.boundary=open"]])
def test_a_camera_key_that_does_nothing_says_so(petri_here, keys):
    assert "has no effect without" in petri_here("still", *WORLD, *keys, "style=dots", "size=32").stderr
