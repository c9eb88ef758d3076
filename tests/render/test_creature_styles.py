import copy

import numpy as np
import pytest

import art
from art.errors import PetriError
from art.recording import Births, Frame, Recording, Step, World, write
from art.render.descent import MOMENTS, Habit, trace
from art.render.grid import Grid
from art.render.painter import Painter
from art.render.style import Look
from tests.helpers import SMALL, pixels_of
from tests.sim.test_creatures import BARREN, BUSY, cell

DOOMED = ("system=creatures", "system.founders=20", "system.lifespan=140", "steps=900")
RGB = {"colours": ["#c00000", "#00a000", "#0000c0"], "paper": "#ffffff", "shift": 0}


def portrait(arms="DERR", keys=(), **channels):
    """One large creature in the middle of a square world."""
    spawn = cell(arms, 200, 200, speed=0, ranges=[200, 40, 120])
    look = ("style=bodies", "style.largest=0.4", "style.wakes=0", "system.size=[400,400]", "steps=60", *keys)
    recipe = art.recipe_for(*BARREN, *look, events=[spawn], palette=RGB)
    recording = copy.copy(art.simulate(recipe=recipe))
    recording.columns = recording.columns | {f"channel.{name}": np.ones(60, bool) for name in channels}
    marks = Look.of(recipe).draw(recording)
    assert [layer.medium for layer in marks.layers] == ["paint"]
    return Painter(marks, Grid.over(marks.frame, 300, 300)).paint().astype(int)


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
    for kind, arms in enumerate(("DDDD", "EEEE", "RRRR")):
        pixels = portrait(arms)
        pixels[100:200, 100:200] = 255
        assert inked(pixels)[kind] > 0.98 * inked(pixels).sum() > 500


def test_the_ranges_colour_the_head():
    head = portrait(keys=["style.heads=rgb"])[132:168, 132:168].reshape(-1, 3)
    assert (np.abs(head - (200, 40, 120)).max(axis=1) < 12).mean() > 0.15
    assert inked(portrait()[135:165, 135:165]).argmax() == 0


def test_the_hunted_and_the_courting_are_marked():
    plain = portrait()
    for mark, ink in (("hunted", 0), ("courting", 2)):
        marked = portrait(**{mark: True})
        assert inked(marked[146:154, 146:154]).argmax() == ink
        assert inked(marked)[ink] > inked(plain)[ink] + 50


def test_food_is_drawn():
    keys = (*BUSY, "style=bodies", "style.wakes=0", "size=200")
    assert pixels_of(*keys, "style.food=0.01").mean() < pixels_of(*keys, "style.food=0").mean() - 1


def family(folder):
    """0 and 1 are founders; 2 and 3 come from 0, and 4 from 2. Each has one parent, as microbes do."""
    recipe = art.recipe_for(*SMALL, steps=MOMENTS - 1, every=MOMENTS - 1, style="lineage")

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
        Step(MOMENTS - 1, frame=frame(4)),
    ]
    write(folder, recipe, World(boundary="bounce", size=[2, 1], species=["a"]), steps)
    return Recording(folder)


def test_threads_follow_descent(tmp_path):
    recording = family(tmp_path / "family")
    descent = trace(recording, 10, Habit(0.6, 1, 0.3, 1))
    assert descent.tip.tolist() == [4, 1, 3]
    assert (descent.start.tolist(), descent.end.tolist()) == ([0, 0, 200], [MOMENTS - 1, 200, 400])
    assert descent.bearer[[50, 150, 350], 0].tolist() == [0, 2, 4]
    assert descent.heirs[[150, 250], 0].tolist() == [2, 1]
    apart = np.abs(descent.place[:, 2] - descent.place[:, 0])
    assert apart[200] == 0 and apart[400] > 20
    assert len(trace(recording, 2, Habit(0.6, 1, 0.3, 1)).tip) == 2
    marks = Look.of(recording.recipe).draw(recording)
    points = marks.layers[0].marks[0].points
    assert np.abs(points).max(axis=0) == pytest.approx(np.array(marks.frame[2:]) - 0.07, abs=0.01)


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


@pytest.mark.parametrize(("piece", "tall"), [("plankton", True), ("descent", False)])
def test_the_pieces_fill_their_frames_and_keep_their_margins(piece, tall):
    pixels = pixels_of(piece=piece, size=240).astype(int)
    marked = np.abs(pixels - pixels[0, 0]).max(axis=2) > 12
    assert (len(marked) > marked.shape[1]) == tall
    assert 0.12 < marked.mean() < 0.6 and marked[2:-2, 2:-2].sum() == marked.sum()
