"""With no piece named, each system starts from defaults that suit it."""

from pathlib import Path

import numpy as np
import pytest

import art
from art.recording import NOBODY


def test_particles_start_from_radiolaria():
    assert art.recipe_for(seed=42) == art.recipe_for("piece=radiolaria", seed=42)
    assert art.recipe_for("system=particle_life", seed=42).piece == "radiolaria"


@pytest.mark.slow
@pytest.mark.parametrize(("system", "style"), [("creatures", "arms"), ("microbes", "sectors")])
def test_a_system_alone_is_its_plain_world_in_its_own_style_and_has_births_and_deaths(system, style):
    recording = art.simulate(f"system={system}")
    assert recording.recipe.style["name"] == style
    assert recording.recipe.system == art.recipe_for("piece=_bare", f"system={system}").system
    living = recording.frame(-1).ids
    assert np.count_nonzero(recording.individuals["parents"][living, 0] != NOBODY) > 100
    assert np.count_nonzero(recording.individuals["death"] != NOBODY) > 100


def test_typed_keys_and_a_named_piece_prevail():
    recipe = art.recipe_for("system=Microbes", "style=ink", "steps=9")
    assert (recipe.last_step, recipe.style) == (9, art.recipe_for("piece=_bare", "style=ink").style)
    assert art.recipe_for("piece=radiolaria", "system=microbes").piece == "radiolaria"


def test_a_system_in_a_file_starts_as_the_one_that_it_builds_on(in_scratch_folder):
    Path("few.yaml").write_text("defaults: [creatures]\nfounders: 9")
    recipe = art.recipe_for("system=few.yaml")
    assert (recipe.system["founders"], recipe.style["name"]) == (9, "arms")
