import numpy as np
import pytest

import art
from art.draw.camera import aim
from art.draw.look import Look
from art.marks import Rect
from art.styles.marble.bath import STONE, Bath
from art.styles.marble.displacement import Displacement
from tests.helpers import PLAIN, pixels_of

FRAME = Rect(-1, -1, 1, 1)


def areas(paths):
    outlines = np.split(paths.points.astype(float) @ [1, 1j], paths.starts[1:-1])
    return [abs((line.conjugate() * np.roll(line, 1)).imag.sum()) / 2 for line in outlines]


def test_ink_goes_where_the_water_goes():
    water = ("piece=_bare", "species={a:4000}", "system.force=0", "system.boundary=dish", "start.radius=0.45")
    water += ("start.evenness=1", "steps=30", "system.friction=1", "view.margin=0")
    stir = {"kind": "stir", "step": 1, "steps": 30, "path": [[0.65, 0.5]], "radius": 0.25, "strength": 0.05}
    recipe = art.recipe_for(*water, events=[stir])
    recording = art.simulate(recipe=recipe)
    drift = Displacement.of(recording, range(31), aim(recording, range(31), Look.of(recipe).view))
    laid = np.random.default_rng(0).uniform(-0.28, 0.28, (500, 2)) @ [1, 1j]
    turn = 30 * 0.05 * np.maximum(1 - (np.abs(laid - 0.15) / 0.25) ** 2, 0) ** 2
    expected = 0.15 + (laid - 0.15) * np.exp(1j * turn)
    carried = drift.carry(laid / drift.width) * drift.width
    assert np.abs(expected - laid).max() > 0.08 and np.abs(carried - expected).max() < 0.008


def test_stones_keep_their_area_when_pushed_aside_and_combed():
    bath = Bath()
    for at, radius in ((0, 0.2), (0.25, 0.1), (0.1j, 0.15)):
        bath.drop(at, radius)
        bath.lay(at, length=2 * radius, width=2 * radius, taper=STONE, shade=0)
    paths = bath.lift(lambda at: at + 0.05j * np.sin(90 * at.real), FRAME, np.ones((1, 3), np.float32))
    # The last drop fell within the first, whose outline now holds both.
    assert areas(paths) == pytest.approx(np.pi * np.array([0.2**2 + 0.15**2, 0.1**2, 0.15**2]), rel=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("pattern", ["ribbon", "plume"])
def test_ink_covers_the_sheet(pattern):
    work = ("piece=marbling", f"vary.pattern=${{vary.{pattern}}}", "species={water:20000}", "style.grain=0")
    assert pixels_of(*work, "style.band=0.1", "transparent=true", size=100)[..., 3].min() > 240


@pytest.mark.parametrize("ink", ["streaks", "stones"])
def test_the_tide_says_where_the_ink_is_dark(ink):
    still = (*PLAIN, "steps=0", "style=marble", f"style.ink={ink}", "style.band=0.04", "style.grain=0")
    rows = pixels_of(*still, "style.tide=[0,1]", size=60).mean(axis=(1, 2))
    assert rows[-15:].mean() > rows[:15].mean() + 50


@pytest.mark.parametrize("case", ["steps=0", "species={a:1}", "start.radius=0", "system.boundary=periodic"])
def test_any_recording_can_be_marbled(case):
    pixels = pixels_of(*PLAIN, "steps=5", case, "style=marble", "style.band=0.2", "style.grain=0", size=60)
    assert np.ptp(pixels, axis=(0, 1)).max() > 40
