import copy

import numpy as np
import pytest
from scipy.spatial import KDTree

import art
from art.errors import PetriError
from art.recording import Births, Frame, Recording, Step, World, write
from art.render.colour import to_oklab
from art.render.descent import descent_of
from art.render.grid import Grid
from art.render.grove import clans
from art.render.harmony import harmony
from art.render.painter import Painter
from art.render.shoal import spine_of
from art.render.style import Look
from art.render.styles import bodies
from art.render.tree import grow
from tests.helpers import SMALL, TREE, pixels_of
from tests.sim.test_creatures import BARREN, BUSY, cell

DOOMED = ("system=creatures", "system.founders=20", "system.lifespan=140", "steps=900")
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
    marks = Look.of(recording.recipe).draw(recording)
    margins = np.array(marks.frame[2:]) - np.abs(
        np.concatenate([mark.points for layer in marks.layers for mark in layer.marks])
    ).max(axis=0)
    assert margins.min() == pytest.approx(0.06, abs=0.02)


def test_a_tree_forks_as_the_family_did_and_fills_its_crown():
    recording = art.simulate("piece=descent", "steps=2000")
    descent, habit = descent_of(recording, 800), Look.of(art.recipe_for(style="lineage")).style.habit
    tree = grow(descent, habit.model_copy(update={"opening": 1, "stalk": 0, "parting": 0}), "1")
    passing, lines = np.zeros(len(tree.place)), []
    for joint in tree.tips:
        lines.append(set())
        while joint >= 0:
            lines[-1].add(joint)
            passing[joint], joint = passing[joint] + 1, tree.below[joint]
    assert np.array_equal(passing, tree.heirs) and tree.time[tree.tips] == pytest.approx(descent.end)
    forks = [max(lines[thread] & lines[stem]) for thread, stem in enumerate(descent.stem) if thread]
    assert tree.time[forks] == pytest.approx(descent.start[1:])
    sectors = np.histogram(np.angle(tree.place[tree.tips]), 6, (-np.pi, np.pi))[0]
    assert sectors.min() > 0.7 * sectors.mean()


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


def test_clans_share_out_the_threads_and_keep_their_descent():
    descent = descent_of(art.simulate(*TREE), 300)
    parts = clans(descent, np.array([0.6, 0.3, 0.1]))
    assert len(parts) == 3 and sorted(np.concatenate([part.tip for part in parts])) == sorted(descent.tip)
    leaves = dict(zip(descent.tip[1:], descent.tip[descent.stem[1:]], strict=True))
    for part in parts:
        assert [leaves[tip] for tip in part.tip[1:]] == part.tip[part.stem[1:]].tolist()


def test_boughs_hide_what_is_behind_them():
    recipe = art.recipe_for(*TREE)
    marks = Look.of(recipe).draw(art.simulate(recipe=recipe))
    foliage, wood = marks.layers
    trunk = wood.marks[0].points[wood.marks[0].points[:, 1].argmax()] - (0, 0.05)
    gain = foliage.gain.values[..., 0]
    row = gain[int((trunk[1] - marks.frame.top) / marks.frame.height * len(gain))]
    assert row.min() < 0.02 and row[0] == 1


@pytest.mark.parametrize("seed", [1, 2, 5])
def test_no_body_touches_another(seed, monkeypatch):
    drawn = []
    monkeypatch.setattr(bodies, "draw", lambda specimens, *_: drawn.extend(specimens) or [])
    recipe = art.recipe_for("piece=plankton", "style.specimens=8", seed=seed)
    Look.of(recipe).draw(art.simulate(recipe=recipe))
    places = [
        one.spine.place(np.concatenate([part.points.ravel() for part in one.body.parts()]))[::7]
        for one in drawn
    ]
    clouds = [np.column_stack([place.real, place.imag]) for place in places]
    assert len(clouds) > 3
    for n in range(1, len(clouds)):
        assert np.isinf(
            KDTree(np.concatenate(clouds[:n])).query(clouds[n], distance_upper_bound=0.002)[0]
        ).all()


@pytest.mark.parametrize("name", ["delft", "haeckel", "reef", "verdigris"])
def test_harmonious_inks_do_not_mix_to_grey(name):
    for shift in range(5):
        inks = harmony(Look.of(art.recipe_for(f"palette={name}", f"palette.shift={shift}")).palette, "paper")
        lead, neighbour = to_oklab(np.array([inks.lead, inks.neighbour]))[:, 1:] @ (1, 1j)
        assert abs(lead + neighbour) > 0.75 * (abs(lead) + abs(neighbour))


@pytest.mark.parametrize(
    ("piece", "tall", "bare"), [("plankton", True, ["style.water=0"]), ("descent", False, ["style.hills=0"])]
)
def test_the_pieces_fill_their_frames_and_keep_their_margins(piece, tall, bare):
    pixels = pixels_of(*bare, piece=piece, size=240).astype(int)
    marked = np.abs(pixels - pixels[0, 0]).max(axis=2) > 12
    assert (len(marked) > marked.shape[1]) == tall
    assert 0.12 < marked.mean() < 0.7 and marked[2:-2, 2:-2].sum() == marked.sum()
