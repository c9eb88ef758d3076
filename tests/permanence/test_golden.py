import json
import os
import subprocess
import sys

import pytest

import art
from art.recipe import read_recipe
from tests.helpers import SMALL
from tests.permanence import replay
from tests.permanence.cases import DIGESTS, cases, digests

GOLDEN = replay.golden()
CASES = cases()


@pytest.mark.parametrize("name", CASES)
def test_a_piece_and_seed_keep_their_artwork(name):
    overrides, keys = CASES[name]
    recipe = art.recipe_for(*overrides, **keys)
    assert recipe == read_recipe(GOLDEN[name]["recipe"])
    recording = art.simulate(recipe=recipe)
    assert recording.fingerprint == GOLDEN[name]["fingerprint"]
    if name.startswith("piece/"):
        assert replay.levels_off(recipe, recording).mean() < replay.TOLERANCE


def test_pieces_and_palettes_offer_every_seed_what_they_always_did():
    assert digests() == json.loads(DIGESTS.read_text())


@pytest.mark.parametrize(
    ("env", "names"),
    [
        ({"NUMBA_NUM_THREADS": "1"}, ["opening", "world", "mechanism"]),
        ({"NUMBA_NUM_THREADS": "3"}, ["opening", "world"]),
        (
            {"NUMBA_CPU_NAME": "generic"},
            ["world/tent", "opening/radiolaria", "opening/archipelago", "opening/descent"],
        ),
    ],
    ids=["one thread", "three threads", "generic cpu"],
)
def test_threads_and_cpu_target_change_nothing(env, names, empty_cache):
    empty_cache()
    done = subprocess.run(
        [sys.executable, replay.__file__, *names], env=os.environ | env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert all(f"same {name}" in done.stdout for name in names)


def test_a_seed_is_the_same_alone_and_after_another(petri, empty_cache):
    empty_cache()
    petri("still", *SMALL, "seed=7", "size=200", "out=alone.png")
    empty_cache()
    art.still(*SMALL, seed=6, size=200, out="before.png")
    after = art.still(*SMALL, seed=7, size=200, out="after.png").path
    assert after.read_bytes() == after.with_name("alone.png").read_bytes()


def test_nothing_compiles_twice(petri, empty_cache):
    for seed in (1, 2):
        empty_cache()
        said = petri("still", *SMALL, "system.order=passes", "size=50", f"seed={seed}").stderr
    assert "Compiling" not in said
