"""The style arms, and the piece grazers."""

import numpy as np
import pytest

import art
from art.draw.camera import aim
from art.draw.look import Look
from art.styles.arms.herd import Herd
from art.styles.arms.sizes import arm_lengths
from tests.helpers import PLAIN, pixels_of

EMPTY = ("system=creatures", "system.size=[400,400]", "system.founders=0", "system.food.start=0")
ALONE = (*EMPTY, "system.food.rate=0", "every=1", "style.trail=0", "view.margin=0.3")
INKS = {"colours": ["#000000", "#00a000", "#e00000", "#0000e0"], "paper": "#ffffff"}
FEW = (*EMPTY, "system.founders=30", "system.food.start=300", "system.food.rate=1", "steps=300", "every=3")


def spawn(arms, at=(200, 200), **design):
    design = {"arms": arms, "speed": 0, "evilness": 0, "ranges": [0, 0, 0]} | design
    return {"kind": "spawn", "step": 1, "at": list(at), "radius": 0, "count": 1, "design": design}


def areas(events, *words, steps=2):
    """How many pixels are red, green, blue and black."""
    pixels = pixels_of(*ALONE, *words, steps=steps, events=events, palette=INKS, size=300).astype(int)
    lead = np.sort(pixels, axis=-1)
    vivid = lead[..., 2] - lead[..., 1] > 70
    return *np.bincount(pixels.argmax(axis=-1)[vivid], minlength=3), (lead[..., 2] < 40).sum()


@pytest.mark.parametrize(("ink", "arm"), list(enumerate(["damage", "eat", "reproduce"])))
def test_each_kind_of_arm_has_its_ink(ink, arm):
    ranges = [9 * (kind == ink) for kind in range(3)]
    found = areas([spawn([arm] * 4, ranges=ranges)])[:3]
    assert found[ink] > 400 and sum(found) == found[ink]


def test_the_inks_of_a_head_are_in_proportion_to_its_ranges():
    head = ("style.size=0.3", "view.margin=0.45")
    found = np.array(areas([spawn(["eat"] * 4, ranges=[2, 6, 4])], *head, "view.zoom=11")[:3])
    assert found / found.sum() == pytest.approx([1 / 6, 1 / 2, 1 / 3], abs=0.06)  # Lines part the discs.


def marks_of(*words, **keys):
    recipe = art.recipe_for(*words, **keys)
    return Look.of(recipe).draw(art.simulate(recipe=recipe))


def test_the_courting_wear_hearts_and_the_hunted_an_x():
    pair = [spawn(["eat"] * 4, (x, 200), ranges=[0, 0, 255]) for x in (100, 300)]
    eager = ("system.hunger.birth=9", "system.maturity=0")
    assert areas(pair, steps=5)[0] == 0 < areas(pair, *eager, steps=5)[0]

    def paths(evilness):
        events = [spawn(["eat"] * 4), spawn(["eat"] * 4, (50, 50), ranges=[255, 0, 0], evilness=evilness)]
        return len(marks_of(*ALONE, steps=5, events=events).layers[1].marks[-1].starts)

    assert paths(9) - paths(0) == 3  # Two strokes, on a disc of the ground.


def test_the_dead_are_husks_that_fade_and_leave_a_morsel():
    events = [spawn(["damage"] * 4), spawn(["eat"] * 4, (0, 0)) | {"step": 60}]
    starving = (
        "system.hunger.burn=0.05",
        "style.husks=40",
        "style.food=0.01",
        "style.size=0.06",
        "view.crop=[0.4,0.4,0.6,0.6]",
    )

    def inked(steps):
        return (pixels_of(*ALONE, *starving, steps=steps, events=events, palette=INKS, size=300) < 240).any(
            -1
        )

    morsel = pytest.approx(np.pi * 15**2, rel=0.15)
    assert areas(events[:1], *starving, steps=50)[0] > 1000
    assert areas(events, *starving, steps=75)[0] == 0 and inked(75).sum() > 1.2 * morsel.expected
    assert inked(110).sum() == morsel


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_body_leaves_the_frame(seed):
    marks = marks_of(*FEW, "view.margin=0.02", "style.size=0.3", "style.hierarchy=0", seed=seed)
    assert np.abs(marks.layers[1].marks[-1].points).max() < 0.5


@pytest.mark.slow
def test_sizes_change_little_in_a_small_part_of_a_frame():
    recording = art.simulate(*FEW)
    look, frames = Look.of(recording.recipe), range(len(recording))
    scene = look.layers[0].scene(recording, frames, aim(recording, frames, look.view))
    lengths = np.zeros((100, len(recording.individuals["birth"])))
    for row, now in zip(lengths, np.linspace(50, 55, len(lengths)), strict=True):
        herd = Herd(scene, now, 50)
        row[herd.ids] = arm_lengths(herd, 0.25, 0.6, scene.camera.frame) * (herd.died > now - 10)
    living = (lengths[1:] > 0) & (lengths[:-1] > 0)
    assert np.ptp(lengths, axis=0).max() > 0.03 and np.abs(np.diff(lengths, axis=0))[living].max() < 0.01


@pytest.mark.parametrize("case", ["steps=0", "view.window=[0,0]", "style.food=0", "palette.colours=[#a03]"])
def test_odd_cases_still_show_creatures(case):
    assert np.ptp(pixels_of(*FEW, "steps=12", case, size=100)) > 60


def test_other_systems_are_refused():
    with pytest.raises(art.PetriError, match="draws creatures"):
        pixels_of(*PLAIN, "steps=1", "style=arms", size=32)
