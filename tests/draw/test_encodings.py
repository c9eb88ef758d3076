"""Encodings and values by name, against what is worked out here from a recording's frames."""

import numpy as np
import pytest
from PIL import Image
from scipy.spatial import KDTree
from scipy.stats import spearmanr

import art
from art.draw import Dots, Paths
from art.draw.camera import aim
from art.draw.look import Look
from art.draw.tracks import follow
from art.errors import PetriError
from art.marks import flat
from tests.helpers import HERD, PLAIN, SMALL, pixels_of

GENERAL = ("beads", "dots", "glow", "ink", "lines", "sand", "stipple", "threads")
FLAT = (*PLAIN, "steps=30", "every=2")
TORUS = (*FLAT, "system.boundary=periodic", "start=uniform")
DEEP = (*PLAIN, "steps=40", "system.size=[1,1,1]")
LIGHT = {"sand": ("style.grains=20000",)}


def drawn(*overrides):
    """The recording, and the flat marks of its picture."""
    recording, look = art.simulate(*overrides), Look.of(art.recipe_for(*overrides))
    return recording, [flat(mark) for layer in look.draw(recording).layers for mark in layer.marks]


def measured(world, name, low, high):
    """The recording, and the quantity as the widths give it back: by frame, then by id."""
    keys = (f"style.width_by={name}", f"style.width_range=[{low},{high}]", "style.width_ramp=[0,1]")
    recording, look = art.simulate(*world), Look.of(art.recipe_for(*world, "style=lines", *keys))
    frames = range(len(recording))
    scene = look.layers[0].scene(recording, frames, aim(recording, frames, look.view))
    tracks = follow(recording, frames, scene.camera, 10**6)
    values = np.full((len(recording), len(recording.individuals["species"])), np.nan)
    widths = np.split(look.style.widths(scene, tracks), tracks.starts[1:-1])
    for one, first, width in zip(tracks.ids, tracks.first, widths, strict=True):
        values[first : first + len(width), one] = low + width * (high - low)
    return recording, values


def velocities(recording):
    size = np.array(recording.world.size)
    places = [frame.positions + (0 if frame.wraps is None else frame.wraps * size) for frame in recording]
    return np.gradient(np.array(places, float), recording.steps, axis=0)


@pytest.mark.slow
@pytest.mark.parametrize("world", [FLAT, TORUS, DEEP])
def test_speed_is_the_distance_in_a_step_even_across_an_edge(world):
    recording, speeds = measured(world, "speed", 0, 1)
    assert speeds == pytest.approx(np.linalg.norm(velocities(recording), axis=2), abs=1e-6)


def test_heading_runs_clockwise_from_the_right():
    recording, headings = measured(TORUS, "heading", 0, 720)  # Its ramp goes there and back.
    moved = velocities(recording) @ (1, 1j)
    assert np.abs(np.exp(1j * np.radians(headings / 2)) * np.abs(moved) - moved).max() < 1e-6


@pytest.mark.slow
def test_age_counts_steps_since_birth():
    recording, ages = measured(HERD, "age", 0, 1000)
    for index, frame in enumerate(recording):
        lived = recording.steps[index] - recording.individuals["birth"][frame.ids]
        assert ages[index, frame.ids] == pytest.approx(lived, abs=0.01)


def test_a_systems_channels_and_traits_are_quantities():
    recording, hunger = measured(HERD, "hunger", 0, 1000)
    last = recording.frame(-1)
    assert hunger[-1, last.ids] == pytest.approx(last.channels["hunger"].clip(0), abs=1e-3)
    tints = measured(HERD, "trait.tint", 0, 1)[1]
    assert tints[-1, last.ids] == pytest.approx(recording.individuals["tint"][last.ids], abs=1e-5)


@pytest.mark.parametrize("world", [SMALL, TORUS, DEEP])
def test_crowding_ranks_as_the_gap_to_neighbours_does(world):
    recording, crowding = measured(world, "crowding", 0, 30)
    box = recording.world.size if recording.world.boundary == "periodic" else None
    places = recording.frame(-1).positions
    gaps = KDTree(places, boxsize=box).query(places, 17)[0].mean(axis=1)
    assert spearmanr(crowding[-1], -gaps).statistic > 0.75


def test_the_nearest_are_widest_by_depth():
    plain, deep = (drawn(*DEEP, "style=dots", *keys)[1][0] for keys in ((), ("style.width_by=depth",)))
    assert (np.diff(deep.radius / plain.radius) > -1e-5).all()  # They are painted from back to front.
    assert np.ptp(deep.radius / plain.radius) > 0.5


def test_a_ramp_runs_from_its_first_colour_to_its_last_and_a_range_can_turn_it():
    keys = (*FLAT, "style=dots", "style.variety=0", "style.colour_by=speed", "style.colour_ramp=[#000,#fff]")
    recording = art.simulate(*FLAT)
    speeds = np.linalg.norm(velocities(recording)[-1], axis=1)
    low, high = np.quantile(speeds, [0.25, 0.75])
    (dots,), (turned,) = (
        drawn(*keys, f"style.colour_range=[{a},{b}]")[1] for a, b in ((low, high), (high, low))
    )
    greys = dots.colours[dots.shade, 0]
    assert [(greys < 1e-8).mean(), (greys > 0.999).mean()] == pytest.approx([0.25, 0.25], abs=0.02)
    assert np.abs(dots.shade + turned.shade - 255).max() <= 1


@pytest.mark.parametrize("style", GENERAL)
def test_every_general_style_follows_each_encoding(style):
    keys = (*FLAT, f"style={style}", *LIGHT.get(style, ()))
    plain = drawn(*keys)[1]
    green = drawn(*keys, "style.colour_by=speed", "style.colour_ramp=[#00ff00]")[1]
    for mark in green:
        red, lit, blue = mark.colours[mark.shade].T
        assert (lit > 50 * (np.abs(red) + np.abs(blue))).all()
    faded = drawn(*keys, "style.opacity_by=crowding", "style.opacity_ramp=[0.5]")[1]
    assert [mark.opacity.mean() for mark in faded] == pytest.approx(
        [mark.opacity.mean() / 2 for mark in plain], rel=1e-3
    )
    wide = drawn(*keys, "style.width_by=heading", "style.width_ramp=[2]")[1]

    def size(mark):
        if style == "beads":
            return np.abs(mark.points[1] - mark.points[0]).sum()
        return (mark.width if isinstance(mark, Paths) else mark.radius).mean()

    assert [size(mark) for mark in wide] == pytest.approx([2 * size(mark) for mark in plain], rel=1e-3)


@pytest.mark.parametrize("style", GENERAL)
def test_a_named_species_has_exactly_its_colour(style):
    keys = ("palette.colours.b=#ff0000", "palette.colours={others:#0000ff}")
    for mark in drawn(*FLAT, f"style={style}", *LIGHT.get(style, ()), *keys)[1]:
        used = mark.colours[mark.shade]
        assert {tuple(row) for row in np.sign(used.round(4)).tolist()} == {(1, 0, 0), (0, 0, 1)}


def test_a_size_by_name_changes_that_species_alone():
    keys = (*FLAT, "style=glow", "style.width=0.001", "style.bodies=0")
    recording, (plain,) = drawn(*keys)
    _, (trails, bodies) = drawn(*keys, "style.width.b=0.003", "style.bodies.c=0.01")
    species = recording.individuals["species"].repeat(len(recording))
    assert trails.width / plain.width == pytest.approx(np.where(species == 1, 3, 1), rel=1e-5)
    assert isinstance(bodies, Dots) and 35 < len(bodies.radius) <= 40  # Stragglers have none.


def test_names_travel_in_the_file_and_can_be_taken_back(petri_here):
    keys = ("style.dot.b=0.03", "palette.colours.b=#ff0000", "style.opacity_by=speed", "size=96")
    petri_here("still", *FLAT, "style=dots", *keys, "out=first.png")
    petri_here("reprint", "first.png", "out=again.png")
    back = ("style.dot.b=null", "palette.colours.b=null", "style.opacity_by=null")
    petri_here("reprint", "first.png", *back, "out=plain.png")
    first, again, plain = (np.asarray(Image.open(f"{name}.png")) for name in ("first", "again", "plain"))
    assert (first == again).all() and (first != plain).any()
    assert (plain == pixels_of(*FLAT, "style=dots", size=96)).all()


def test_a_piece_gives_values_by_name(tmp_path):
    (piece := tmp_path / "named.yaml").write_text(
        "species: {head: 20, tail: 20}\n"
        "style: {name: glow, width: {head: 0.002, others: 0.001}}\n"
        "palette: {name: cajal, colours: {tail: '#f00'}}\n"
    )
    recipe, usual = art.recipe_for(piece=piece), art.recipe_for(*PLAIN, "style=glow", "palette=cajal")
    assert recipe.style["width"] == {"head": 0.002, "others": 0.001}
    assert recipe.palette == usual.palette | {"named": {"tail": "#ff0000"}}


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("style.colour_by=sped", "colour_by cannot be 'sped'.*speed"),
        ("style.width_by=depth", "needs a 3D world"),
        ("style.colour_range=[1,1]", "two ends are the same"),
        ("style.width.bb=0.001", "style.width has no species 'bb'"),
        ("style.width.b=7", "b cannot be '7'"),
        ("style.fade.b=1", "one value for all species; by species you can set width and bodies"),
        ("palette.colours.bb=#f00", "palette.colours has no species 'bb'"),
        ("palette.colours.b=pinkish", "not a colour"),
    ],
)
def test_a_wrong_name_is_refused_before_anything_is_simulated(key, message):
    with pytest.raises(PetriError, match=message):
        art.recipe_for(*FLAT, "style=glow", key)


def test_a_ramp_without_its_quantity_is_pointed_out():
    with pytest.warns(UserWarning, match="style.1.width_ramp has no effect without style.1.width_by"):
        art.recipe_for(*FLAT, "style=[ink,dots]", "style.1.width_ramp=[1,2]")


def test_a_faint_line_that_changes_colour_shows_no_joints():
    keys = ("style=lines", "style.strokes=1", "style.pen=0.02", "style.tips=0", "palette.paper=#fff")
    black = (
        "style.colour_by=age",
        "style.colour_ramp=[#000]",
        "style.opacity_by=age",
        "style.opacity_ramp=[0.4]",
    )
    world = ("piece=_bare", "species={a:2}", "steps=30", "start.speed=0.02", "system.force=0")
    greys = pixels_of(*world, *keys, *black, size=400)[..., 0]
    assert np.quantile(greys[greys < 200], 0.02) == pytest.approx(0.6 * 255, abs=4)


def test_one_layer_of_a_few_species_keeps_their_true_crowding():
    keys = ("style=dots", "style.opacity_by=crowding", "style.opacity_range=[0,6]")
    (everyone,), (few,) = drawn(*FLAT, *keys)[1], drawn(*FLAT, *keys, "style.species=[c]")[1]
    assert np.sort(few.opacity) == pytest.approx(np.sort(everyone.opacity[everyone.shade == 2]))


@pytest.mark.slow
def test_a_loop_follows_the_encodings(petri_here, tmp_path):
    keys = ("style=lines", "style.colour_by=speed", "style.colour_ramp=[#f00,#00f]", "palette.paper=#fff")
    petri_here("loop", *SMALL, *keys, "size=200", "seconds=1", "fps=3", "codec=png", "out=frames")
    frames = np.array([Image.open(path) for path in sorted((tmp_path / "frames").glob("*.png"))], int)
    redder = frames[..., 0] - frames[..., 2]
    assert len(frames) == 3 and (redder.max(axis=(1, 2)) > 20).all() and (redder.min(axis=(1, 2)) < -20).all()
