"""A setting that a file cannot show, and a picture that shows nothing, are never silent."""

from pathlib import Path

import numpy as np
import pytest

import art
from tests.helpers import PLAIN, ROOT

WORK = f"recipe={ROOT / 'tests/permanence/format1/recipe.yaml'}"
STILL, FILM = ("still", WORK, "size=32"), ("loop", WORK, "size=32", "seconds=0.08")


@pytest.mark.parametrize(
    ("words", "key"),
    [
        (STILL, "inks=2"),
        ((*STILL, "out=a.pdf"), "nib=1mm"),
        ((*STILL, "out=a.svg"), "border=#ffffff"),
        (STILL, "intent=perceptual"),
        (STILL, "orientation=landscape"),
        ((*STILL, "caption=false"), "title=Tide"),
        (("separations", WORK, "size=32"), "transparent=true"),
        ((*FILM, "out=a.gif"), "quality=20"),
        ((*FILM, "move=none"), "travel=2"),
    ],
)
def test_a_setting_without_effect_gets_a_note(words, key, petri_here):
    assert "no effect" not in petri_here(*words).stderr
    assert (
        petri_here(*words, key, "overwrite=true").stderr.count(f"{key.partition('=')[0]} has no effect") == 1
    )


def test_inks_are_at_home_in_a_plot_and_are_not_blamed_on_its_reprint(petri_here):
    assert "no effect" not in petri_here(*STILL, "inks=2", "out=a.svg").stderr
    assert "no effect" not in petri_here("reprint", "a.svg", "out=a.png").stderr
    assert "inks has no effect" in petri_here("reprint", "a.svg", "inks=3", "out=b.png").stderr
    with pytest.warns(UserWarning, match="inks has no effect"):
        art.still(WORK, size=32, inks=2).save("c.png")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ((*STILL, "view.zoom=100"), "view.zoom"),
        ((*STILL, "view.zoom=100", "style=glow"), "view.zoom"),
        ((*STILL, "view.crop=[0,0,0.02,0.02]", "background=rag"), "view.crop"),
        ((*STILL, "view.exposure=-10", "style=ink"), "view.exposure"),
        ((*FILM, "view.zoom=100"), "view.zoom"),
        (("separations", WORK, "size=32", "view.zoom=100"), "view.zoom"),
        (("still", *PLAIN, "steps=2", "style=dots", "size=32", "style.opacity=0.001"), "style"),
    ],
)
def test_a_blank_picture_gets_a_note_with_its_cause(words, cause, petri_here):
    said = petri_here(*words).stderr
    assert "is blank" in said and cause in said


def test_one_small_dot_is_not_blank_and_python_is_warned(petri_here):
    assert (
        "blank"
        not in petri_here("still", "piece=_bare", "species={a:1}", "steps=1", "style=dots", "size=32").stderr
    )
    with pytest.warns(UserWarning, match="is blank"):
        art.still(WORK, "view.zoom=100", size=32).image()


def test_a_small_body_above_its_dust_points_to_the_portrait(petri_here):
    random = np.random.default_rng(0)
    points = np.vstack([random.normal([0.5, 0.1], 0.01, (90, 2)), random.uniform(0.3, 1, (10, 2))])
    recipe = art.recipe_for("piece=_bare", "species={a:100}", start={"points": points}, steps=2, warmup=0)
    Path("a.json").write_text(recipe.model_dump_json())
    still = ("still", "size=32", "style=dots")
    assert "view.follow=finest" in petri_here(*still, "recipe=a.json").stderr
    assert "view.follow" not in petri_here(*still, *PLAIN, "steps=2").stderr
