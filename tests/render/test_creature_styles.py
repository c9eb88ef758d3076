import copy

import numpy as np
import pytest

import art
from art.errors import PetriError
from art.marks import Dots, Layer, Marks, Paths, Rect
from art.recording import Births, Frame, Recording, Step, World, write
from art.render.brush import Brush
from art.render.colour import to_oklab
from art.render.grid import Grid
from art.render.painter import Painter
from art.render.screens.blossom import KINDS
from art.render.screens.descent import descent_of
from art.render.screens.pigments import pigments
from art.render.screens.tree import Grower
from art.render.shoals.harmony import harmony
from art.render.shoals.medusae import FORMS
from art.render.shoals.shoal import spine_of
from art.render.shoals.veil import Veil
from art.render.style import Look
from art.render.styles import bodies
from tests.helpers import SMALL, TREE, pixels_of
from tests.sim.test_creatures import BARREN, BUSY, cell

DOOMED = ("system=creatures", "system.founders=20", "system.lifespan=140", "steps=900")
SQUARE = Rect(-0.5, -0.5, 0.5, 0.5)
RGB = {"colours": ["#c00000", "#00a000", "#0000c0"], "paper": "#ffffff", "shift": 0}


def portrait(arms="DERR", keys=(), **channels):
    """The marks of one large creature that has been carried up a square world."""
    current = {"kind": "push", "step": 1, "steps": 60, "radius": 1e6, "strength": 5e-5, "path": [[200, 1e5]]}
    events = [cell(arms, 200, 350, speed=0, ranges=[200, 40, 120]), current]
    look = ("style=bodies", "style.largest=0.17", "style.wakes=0", "system.size=[400,400]", "steps=60", *keys)
    recipe = art.recipe_for(*BARREN, *look, events=events, palette=RGB)
    recording = copy.copy(art.simulate(recipe=recipe))
    recording.columns = recording.columns | {f"channel.{name}": np.ones(60, bool) for name in channels}
    return Look.of(recipe).draw(recording)


def painted(marks):
    return Painter(marks, Grid.over(marks.frame, 300, 300), draft=True).paint().astype(int)


def inked(pixels):
    """How many pixels are red, green and blue."""
    return np.bincount(pixels[np.ptp(pixels, axis=2) > 40].argmax(axis=1), minlength=3)


@pytest.mark.parametrize("style", ["glow", "ink", "lines", "dots", "bodies", "lineage"])
def test_every_style_draws_creatures_and_follows_the_window(style):
    whole, early = (
        pixels_of(*BUSY, f"view.window={w}", style=style, size=160) for w in ([0.9, 1], [0.4, 0.5])
    )
    assert min(np.ptp(whole), np.ptp(early), np.abs(whole.astype(int) - early).max()) > 20


def test_each_kind_of_arm_has_its_own_ink():
    green, blue = (inked(painted(portrait(arms))[120:]) for arms in ("EEEE", "RRRR"))
    red = inked(painted(portrait("DDDD"))[120:])
    assert red[0] > 500 and red[1:].sum() == 0
    assert green[1] > 500 > 10 * green[2] and blue[2] > 500 > 10 * blue[1]


def test_the_ranges_colour_the_bell():
    mixed, rgb = (painted(portrait(keys=[f"style.heads={heads}"]))[45:65] for heads in ("palette", "rgb"))
    assert inked(mixed).argmax() == 0 and (rgb - mixed)[..., 2].mean() > 0.5


def test_the_hunted_and_the_courting_are_marked():
    plain = painted(portrait())
    for mark, ink in (("hunted", 0), ("courting", 2)):
        change = (painted(portrait(**{mark: True})) - plain).sum(axis=(0, 1))
        assert change.min() < -300 and change.argmax() == ink


def test_bodies_can_stay_vector():
    assert [layer.medium for layer in portrait(keys=["style.vector=true"]).layers] == ["paint"]


def test_a_body_lies_along_its_wake_and_runs_on_past_it():
    arc = 0.5 * np.exp(1j * np.linspace(0, 1.5, 200))
    places = spine_of(arc, -1j, 0.05, 20).place(np.arange(20) + 0j)
    assert np.abs(places[:15]) == pytest.approx(0.5, abs=0.005)
    assert np.diff(places[17:]) == pytest.approx(0.05j * np.exp(1.5j), abs=0.001)


def test_food_is_drawn():
    keys = (*BUSY, "style=bodies", "style.wakes=0", "size=200")
    assert pixels_of(*keys, "style.food=0.02").mean() < pixels_of(*keys, "style.food=0").mean() - 1


def family(folder):
    """0 and 1 are founders; 2 and 3 come from 0, and 4 from 2. Each has one parent, as microbes do."""
    recipe = art.recipe_for(*SMALL, steps=500, every=500, style="lineage")

    def born(*parents):
        return Births(np.zeros(len(parents)), np.array([[parent, -1] for parent in parents]))

    def frame(*ids):
        return Frame(np.array(ids), np.zeros(len(ids)), np.zeros((len(ids), 2)))

    steps = [
        Step(0, born(-1, -1), frame=frame(0, 1)),
        Step(100, born(0)),
        Step(200, born(0), np.array([1])),
        Step(300, born(2), np.array([0, 2])),
        Step(400, deaths=np.array([3])),
        Step(500, frame=frame(4)),
    ]
    write(folder, recipe, World(boundary="bounce", size=[2, 1], species=["a"]), steps)
    return Recording(folder)


def test_threads_follow_descent(tmp_path):
    recording = family(tmp_path / "family")
    descent = descent_of(recording, 10)
    assert (descent.tip.tolist(), descent.stem.tolist()) == ([4, 1, 3], [-1, 0, 0])
    assert (descent.start.tolist(), descent.end.tolist()) == ([0, 0, 200], [500, 200, 400])
    assert len(descent_of(recording, 2).tip) == 2
    assert descent.families().tolist() == [3, 1, 1]
    assert np.ptp(painted(Look.of(recording.recipe).draw(recording))) > 150


def test_a_bough_keeps_its_course_and_forks_as_the_family_did():
    descent = descent_of(art.simulate(*TREE), 5000)
    grower = Grower(descent, KINDS["plum"].habit, 0.4, SQUARE, "1")
    limbs = {limb.thread: limb for limb in grower.grow([np.array([-0.5, 0.4 + 0j])], 0.03)}
    assert len(limbs) > 15 and np.abs(limbs[0].places.imag).max() < 0.06
    forks = []
    for thread, limb in sorted(limbs.items())[1:]:
        stem = limbs[descent.stem[thread]]
        gaps = np.abs(stem.places - limb.places[0])
        assert gaps.min() < 0.006 and limb.radius[0] < stem.radius[gaps.argmin()]
        assert stem.time[max(gaps.argmin() - 2, 0)] <= descent.start[thread] == limb.time[0]
        forks += [gaps.argmin()] * (stem.thread == 0)
    assert len(forks) > 2 and forks == sorted(forks)


def test_higher_paint_hides_lower_whatever_the_order():
    brush, square = Brush(), 0.3 * np.repeat([1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j], 2)
    brush.dot(0j, 0.1, np.array([1.0, 0, 0]), 2)
    brush.shape(square, np.zeros(3), 1)
    pixels = painted(Marks(SQUARE, np.full(3, 0.2, np.float32), (Layer("paint", (brush.paths(),)),)))[
        150, :, 0
    ]
    assert pixels[150] > 250 and pixels[80] < 3 and 100 < pixels[20] < 150


@pytest.mark.parametrize("kind", KINDS)
def test_every_tree_bears_its_own_colour_and_a_sapling_is_no_trouble(kind):
    keys = (*TREE, "palette=graphite", f"style.kind={kind}")
    recipe = art.recipe_for(*keys)
    look, recording = Look.of(recipe), art.simulate(recipe=recipe)
    lead = pigments(look.palette, "paper", KINDS[kind].colour, False, False).lead
    tree = look.draw(recording).layers[-2].marks[0]
    assert (np.linalg.norm(to_oklab(tree.colours) - lead, axis=1) < 0.12).sum() > 20
    sapling = Look.of(art.recipe_for(*keys, "view.window=[0,0.04]")).draw(recording).layers[-2].marks[0]
    assert len(sapling.points) < len(tree.points) / 2


@pytest.mark.parametrize(("style", "message"), [("bodies", "only creatures"), ("lineage", "has a parent")])
def test_other_recordings_are_refused_clearly(style, message):
    with pytest.raises(PetriError, match=message):
        pixels_of(*SMALL, style=style, size=100)


def test_extinction_is_explained(petri, tmp_path):
    done = petri("still", *DOOMED, "style=bodies", "out=a.png", code=2)
    last = art.simulate(*DOOMED).individuals["death"].max()
    assert f"died out at step {last}" in done.stderr.splitlines()[-1]
    assert not (tmp_path / "a.png").exists()
    assert np.ptp(pixels_of(*DOOMED, "style=bodies", "view.window=[0,0.05]", size=100)) > 50


def test_a_near_body_hides_a_far_one_only_where_they_cross():
    def stroke(*ends):
        points, ones = np.linspace(*ends, 41, dtype=np.float32), np.ones(41, np.float32)
        rows, black = np.zeros(41, np.int32), np.zeros((1, 3), np.float32)
        return Paths(points, np.array([0, 41]), 0.05 * ones, ones, rows, black), Dots(
            points, ones / 99, ones, rows, black
        )

    veil = Veil(SQUARE)
    assert veil.behind(*stroke((0.2, -0.4), (0.2, 0.4)))[0].opacity.min() == 1
    for mark in veil.behind(*stroke((-0.4, 0.1), (0.4, 0.1))):
        assert mark.opacity[30] < 0.02 and mark.opacity[:26].min() > 0.99


@pytest.mark.parametrize("form", FORMS)
def test_stations_lie_along_the_current_and_go_to_creatures_that_are_there(form, monkeypatch):
    drawn, draw = [], bodies.draw
    monkeypatch.setattr(
        bodies, "draw", lambda specimens, *rest: drawn.extend(specimens) or draw(specimens, *rest)
    )
    keys = ("style.stations=[[0.3,0,0.05],[-0.1,0,0.04]]", "style.specimens=0", f"style.form={form}")
    recipe = art.recipe_for("piece=plankton", *keys, seed=1)
    recording = art.simulate(recipe=recipe)
    marks = Look.of(recipe).draw(recording)
    assert np.isfinite(marks.layers[-2].marks[-2].points).all()
    last, size = recording.frame(len(recording) - 1), np.array(recording.world.size)
    first, second = (one.spine.places[0] for one in drawn)
    swam = (last.positions[last.ids == drawn[0].body.id][0] - size / 2) / size.min()
    assert first == pytest.approx(complex(*swam), abs=1e-3)
    assert abs(first - second) == pytest.approx(0.4, abs=0.08)
    assert abs(np.angle((second - first) * np.exp(-1j * drawn[0].spine.angles.mean()))) < 0.8


@pytest.mark.parametrize("name", ["delft", "haeckel", "reef", "verdigris"])
def test_harmonious_inks_do_not_mix_to_grey(name):
    for shift in range(5):
        inks = harmony(Look.of(art.recipe_for(f"palette={name}", f"palette.shift={shift}")).palette, "paper")
        lead, neighbour = to_oklab(np.array([inks.lead, inks.neighbour]))[:, 1:] @ (1, 1j)
        assert abs(lead + neighbour) > 0.75 * (abs(lead) + abs(neighbour))


@pytest.mark.parametrize("keys", [(*TREE, "style.ground=gold", "style.design.view=sea"), ("piece=plankton",)])
def test_a_picture_ends_cleanly_on_a_sheet_of_another_shape(keys):
    pixels = pixels_of(*keys, size="80x200").astype(int)
    assert np.ptp(pixels[np.r_[:42, -42:0]], axis=(0, 1)).max() <= 2 and np.ptp(pixels[62:138]) > 80
