"""A typed key that changes nothing is reported, and one that changes something is not."""

import warnings
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from tests.helpers import MICROBES, PLAIN, frames_of

TWO = ("piece=two.yaml",)
MATRIX = "rules.matrix=[[1,0],[0.5,1]]"
PUSH = "events=[{{kind:push,step:{},steps:2,path:[[0.5,0.5]],radius:1,strength:0.1}}]"


def said(*words):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        art.recipe_for(*words)
    return [str(one.message) for one in caught]


@pytest.fixture(autouse=True)
def files(in_scratch_folder):
    Path("two.yaml").write_text("species: {a: 30, b: 20}")
    Image.radial_gradient("L").save("ring.png")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (("text=A", "mask=ring.png"), "mask has no effect: text takes its place"),
        (("palette=cajal", "palette_from=ring.png"), "palette has no effect: palette_from takes its place"),
        (("rules.bias=0.3", MATRIX), "rules.bias has no effect: rules.matrix takes its place"),
        (("rules=snakes", MATRIX), "rules has no effect: rules.matrix takes its place"),
        (("rules.matrix.0.1=0.3", MATRIX), "rules.matrix.0.1 has no effect: rules.matrix takes its place"),
        (("species.a=70", "species={a:9,b:9}"), "species.a has no effect: species takes its place"),
        (("steps=24", "every=13"), "the last frame comes after 13 of the 24 steps"),
        (("every=1000",), "the last frame comes after 0 of the 240 steps"),
        (("steps=20", PUSH.format(21)), "The event at step 21 has no effect: the run ends at step 20"),
        (("view.yaw=80",), "view.yaw has no effect without a system.size with a depth"),
    ],
)
def test_a_key_that_is_lost_is_named_with_its_cause(words, expected):
    (message,) = said(*TWO, *words)
    assert expected in message


@pytest.mark.parametrize(
    "words",
    [
        (MATRIX,),
        ("species.a=30", "rules.radius=0.2"),
        (MATRIX, "rules.radius_spread=0.3"),
        ("rules.bias=0.3", "rules.matrix.a.b=0.5", "rules.radius=0.1"),
        ("palette_from=ring.png", "palette.colours=[#f80]", "mask=ring.png", "style=ink"),
        ("steps=20", "every=5", PUSH.format(20)),
        ("system.wind=[0.1,0]", "system.drag=0.2", "start.hollow=0.5", "start.fold=3", "species.a=36"),
        ("system.wind=[0.1,0]", "events=[{kind:set,step:3,key:system.drag,value:0.5}]"),
    ],
)
def test_keys_that_act_are_let_be(words):
    assert said(*TWO, *words) == []


@pytest.mark.parametrize(
    ("base", "key"),
    [
        (PLAIN, "system.passes=[[0,1]]"),
        ((*PLAIN, "system.boundary=dish", "start.radius=2"), "system.wall=clamp"),
        ((*PLAIN, "system.boundary=periodic", "system.wall_margin=0.4"), "system.wall_push=0.1"),
        (PLAIN, "system.wind=[0.1,0]"),
        ((*PLAIN, "system.law=constant"), "system.core=0.8"),
        (PLAIN, "rules.mutation.strength=0.9"),
        ((*PLAIN, "start=cloud"), "start.hollow=0.5"),
        ((*PLAIN, "start=battle"), "start.layering=0.3"),
        (MICROBES, "system.drops.ragged=0.3"),
        (MICROBES, "system.eeg_influence=0.1"),
    ],
)
def test_a_key_that_is_said_to_be_idle_changes_no_frame(base, key):
    assert any(message.startswith(f"{key.partition('=')[0]} has no effect") for message in said(*base, key))
    with warnings.catch_warnings(action="ignore"):
        with_it, without = (frames_of(*base, *more, steps=6, every=6)[-1] for more in ([key], []))
    assert np.array_equal(with_it.positions, without.positions)


def test_an_unused_variable_is_named():
    Path("mine.yaml").write_text("vary: {used: 3, spare: 1}\nstart: {fold: '${vary.used}'}")
    assert said("piece=mine.yaml", "vary.used=4") == []
    assert "vary.spare has no effect" in said("piece=mine.yaml", "vary.spare=2")[0]


@pytest.mark.slow
def test_shipped_pieces_use_all_their_steps_and_events():
    assert not [message for piece in art.options("piece") for message in said(f"piece={piece}")]


def test_a_batch_says_it_once(petri_here):
    words = *TWO, MATRIX, "rules.bias=0.3", "steps=4", "style=dots", "size=32", "workers=0"
    assert petri_here("edition", *words, "seeds=1..3").stderr.count("rules.bias has no effect") == 1
