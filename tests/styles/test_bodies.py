import copy

import numpy as np
import pytest

import art
from art.draw.look import Look
from art.errors import PetriError
from art.marks import Rect
from art.render.grid import Grid
from art.render.painter import Painter
from art.sim.systems.creatures.dna import BODY_PLANS
from art.styles.bodies import kind_of
from art.styles.bodies.bell import Bell, BellShape
from art.styles.bodies.shoal import BodyChooser, spine_of
from tests.helpers import SMALL, pixels_of
from tests.sim.test_creatures import BARREN, BUSY, cell

DOOMED = ("system=creatures", "system.founders=20", "system.lifespan=140", "steps=900")
RGB = {"colours": ["#0000c0", "#c00000", "#00a000"], "paper": "#ffffff", "shift": 0}


def portrait(arms="DEER", keys=(), ranges=(200, 40, 120), **channels):
    """The marks of one large creature that has been carried up a square world."""
    current = {"kind": "push", "step": 1, "steps": 60, "radius": 1e6, "strength": 5e-5, "path": [[200, 1e5]]}
    events = [cell(arms, 200, 350, speed=0, ranges=list(ranges)), current]
    look = ("style=bodies", "style.water.depth=0", "system.size=[400,400]", "steps=60", *keys)
    recipe = art.recipe_for(*BARREN, *look, events=events, palette=RGB)
    recording = copy.copy(art.simulate(recipe=recipe))
    recording.columns = recording.columns | {f"channel.{name}": np.ones(60, bool) for name in channels}
    return Look.of(recipe).draw(recording)


def painted(marks):
    return Painter(marks, Grid.over(marks.frame, 300, 300), draft=True).paint().astype(int)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["glow", "ink", "lines", "dots", "bodies", "lineage"])
def test_every_style_draws_creatures_and_follows_the_window(style):
    whole, early = (
        pixels_of(*BUSY, f"view.window={w}", style=style, size=160) for w in ([0.9, 1], [0.4, 0.5])
    )
    assert min(np.ptp(whole), np.ptp(early), np.abs(whole.astype(int) - early).max()) > 20


@pytest.mark.parametrize("arms", ["DEER", "EEEE", "DDRR", "DDDE", "ERRR", "RRRR"])
@pytest.mark.filterwarnings("error")
def test_every_kind_trails_behind_along_the_way_that_it_came(arms):
    rows, columns = np.nonzero(painted(portrait(arms)).min(axis=2) < 200)
    assert len(rows) > 1000 and abs(columns.mean() - 150) < 20
    assert 25 < rows.min() < 60 and rows.max() > 220


def test_the_fifteen_species_are_five_kinds():
    assert len({kind_of(*(name.count(arm) for arm in "DER")) for name in BODY_PLANS.values()}) == 5


@pytest.mark.slow
def test_the_longest_range_colours_the_head():
    blue, red = (painted(portrait(ranges=sight))[35:75] for sight in ((200, 40, 40), (40, 40, 200)))
    redder = (red - blue).mean(axis=(0, 1))
    assert redder[0] > 1 > -1 > redder[2]


@pytest.mark.slow
def test_the_hunted_and_the_courting_are_marked():
    plain = painted(portrait())
    cross, heart = (painted(portrait(**{mark: True})) - plain for mark in ("hunted", "courting"))
    assert min(np.abs(cross).max(), np.abs(heart).max(), np.abs(cross - heart).max()) > 40
    assert np.abs(cross[90:]).max() < 3


def test_bodies_can_stay_vector():
    assert {layer.medium for layer in portrait(keys=["style.vector=true"]).layers} == {"paint"}


def test_a_body_lies_along_its_wake_and_runs_on_past_it():
    arc = 0.5 * np.exp(1j * np.linspace(0, 1.5, 200))
    places = spine_of(arc, 0.02).place(0.05 * np.arange(20))
    assert np.abs(places[:15]) == pytest.approx(0.5, abs=0.02)
    assert np.diff(places[17:]) == pytest.approx(0.05j * np.exp(1.5j), abs=0.003)


def test_the_body_that_lies_best_is_chosen_and_none_is_laid_over_it():
    down = 1j * np.linspace(0, 1, 30)
    wakes = [0.48 - 0.3j + down, -0.3j + down, 0.02 - 0.3j + down, 0.3j - down]
    chooser, anyone = BodyChooser(wakes, Rect(-0.5, -0.5, 0.5, 0.5), -1j), np.ones(4, bool)
    assert [chooser.choose(anyone, 0.1, True) for _ in range(2)] == [1, None]


def test_a_stroke_squeezes_the_bell_and_comes_round_again():
    bells = [Bell(BellShape(1.9, 0.7, 16, 0.1, 0.3), beat, 1, 64) for beat in np.linspace(0, 2 * np.pi, 9)]
    widths = [np.ptp(bell.skin[:, -1].imag) for bell in bells]
    assert min(widths) < 0.9 * max(widths) and np.allclose(bells[0].skin, bells[-1].skin)


def test_other_recordings_are_refused_clearly():
    with pytest.raises(PetriError, match="only creatures"):
        pixels_of(*SMALL, style="bodies", size=100)


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_creatures_that_have_not_moved_have_bodies():
    assert np.ptp(pixels_of("system=creatures", "style=bodies", "steps=0", size=100)) > 100


@pytest.mark.slow
def test_extinction_is_explained(petri, tmp_path):
    done = petri("still", *DOOMED, "style=bodies", "out=a.png", code=2)
    last = art.simulate(*DOOMED).individuals["death"].max()
    assert f"died out at step {last}" in done.stderr.splitlines()[-1]
    assert not (tmp_path / "a.png").exists()
    assert np.ptp(pixels_of(*DOOMED, "style=bodies", "view.window=[0,0.05]", size=100)) > 50
