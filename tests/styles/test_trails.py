"""What shows where marks meet: purity and solidity."""

import numpy as np
import pytest

import art
from art.draw.camera import aim
from art.draw.look import Look
from tests.helpers import PLAIN, pixels_of

STILL = ("piece=_bare", "system.pace=null", "system.force=0", "system.friction=0", "style.bodies=0")
RED_AND_BLUE = {"colours": ["#ff0000", "#0000ff"], "night": "#000000"}


def marks_of(*overrides, **keys):
    recipe = art.recipe_for(*overrides, **keys)
    return Look.of(recipe).draw(art.simulate(recipe=recipe))


def two_sheets(red, blue, blue_depth=None):
    """Rows of particles that sweep the same square."""
    rows = [
        f"0 {y} 0.02 0" if blue_depth is None else f"0 {y} {z} 0.02 0 0"
        for count, z in ((red, 0), (blue, blue_depth))
        for y in np.linspace(0, 1, count)
    ]
    size = [1, 1] if blue_depth is None else [1, 1, 1]
    keys = {"species": {"red": red, "blue": blue}, "system": {"size": size}, "palette": RED_AND_BLUE}
    return keys | {"start": {"shape": "points", "points": "\n".join(rows)}, "steps": 50, "size": 60}


def blueness(*overrides, **keys):
    red, _, blue = pixels_of(*STILL, "style.drift=0", *overrides, **keys)[20:40, 20:40].mean(axis=(0, 1))
    return blue / red


def test_purity_holds_back_the_lesser_colour():
    mixed, pure = (blueness(f"style.purity={purity}", **two_sheets(600, 200)) for purity in (0, 3))
    assert 0.4 < mixed < 1 and pure < mixed / 2


@pytest.mark.parametrize("blue_depth", [0.4, -0.4])
def test_solidity_hides_the_farther_sheet(blue_depth):
    flat = ("view.yaw=0", "view.pitch=0", "view.fog=0", "view.blur=0", "view.perspective=0", "style.purity=0")
    clear, solid = (
        blueness(*flat, f"style.solidity={n}", **two_sheets(400, 400, blue_depth)) for n in (0, 8)
    )
    assert clear == pytest.approx(1, abs=0.15)
    assert solid < 0.4 if blue_depth > 0 else solid > 2.5


def test_sheen_dims_trails_that_point_at_the_eye():
    def strength(yaw):
        keys = two_sheets(5, 5, 0.1)
        del keys["size"]
        plain, lit = (
            marks_of(*STILL, f"view.yaw={yaw}", "view.pitch=0", f"style.sheen={sheen}", **keys)
            .layers[0]
            .marks[0]
            for sheen in (0, 0.9)
        )
        return lit.opacity.sum() / plain.opacity.sum()

    assert strength(80) < 0.15 and max(strength(-12), strength(12)) > 0.7


def test_fade_and_feather_choose_the_bold_end():
    def ends(*overrides):
        pixels = pixels_of(*STILL, *overrides, **two_sheets(200, 1)).astype(float)
        return pixels[:, 5:20].mean() / pixels[:, 40:55].mean()

    assert ends("style.fade=2") < 0.5
    assert ends("style.fade=0", "style.feather=0.8") > 1.5 * ends("style.fade=0")


def test_relief_lets_later_trails_hide_earlier_ones():
    keys = two_sheets(300, 300)
    rows = keys["start"]["points"].splitlines()
    keys["start"]["points"] = "\n".join(rows[:300] + [f"1 {row.split()[1]} -0.02 0" for row in rows[300:]])
    # Red sweeps to the right and blue to the left, so red is the later on the right.
    flat, heaped = (
        pixels_of(*STILL, "style.drift=0", "style.fade=0", "style.purity=0", f"style.relief={n}", **keys)[
            20:40, 42:50
        ].mean(axis=(0, 1))
        for n in (0, 8)
    )
    assert flat[2] / flat[0] == pytest.approx(1, abs=0.2) and heaped[2] / heaped[0] < 0.5


def test_zones_colour_by_distance_from_gold_outward():
    keys = two_sheets(300, 300) | {"palette": {"colours": ["#202040", "#2040e0", "#e0a020"]}}
    pixels = pixels_of(*STILL, "style=ink", "style.zones=0", "style.fade=0", **keys).astype(float)
    warmth = pixels[..., 0] - pixels[..., 2]
    assert warmth[28:32, 28:32].mean() > 40 and warmth[13:16, 13:16].mean() < 0
    assert warmth[13:16, 13:16].mean() == pytest.approx(warmth[44:47, 44:47].mean(), abs=15)


def test_purity_takes_alike_colours_for_one():
    keys = two_sheets(600, 200) | {
        "species": {"red": 600, "nearly": 200} | {f"none{i}": 0 for i in range(10)}
    }
    del keys["size"]
    mixed, pure = (marks_of(*STILL, f"style.purity={n}", **keys).layers[0].marks[0] for n in (0, 3))
    assert pure.opacity.sum() == pytest.approx(mixed.opacity.sum(), rel=0.02)


@pytest.mark.parametrize("turns", [[(0, 0)], [(yaw, 0) for yaw in range(0, 360, 15)]])
def test_a_3d_colony_fills_its_frame_at_every_turn(turns):
    recipe = art.recipe_for(*PLAIN, "system.size=[1.5,1,1]", "start.stretch=[0.3,0.2,1]", "steps=0")
    recording = art.simulate(recipe=recipe)
    camera = aim(recording, range(1), Look.of(recipe).view, turns)
    offsets = recording.frame(0).positions - camera.centre
    seen = np.concatenate([camera.lens.turned(*turn).project(offsets, camera.scale)[:, :2] for turn in turns])
    gaps = np.concatenate([seen.min(axis=0) - camera.frame[:2], camera.frame[2:] - seen.max(axis=0)])
    assert camera.frame.width == pytest.approx(1.5) and gaps.min() == pytest.approx(0.07, abs=0.03)
