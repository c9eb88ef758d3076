from pathlib import Path

import pytest

import art
from art.compose.batches import plan_sweep
from art.compose.catalogue import Catalogue
from art.compose.launcher import take_launcher
from art.compose.sweeps import values_of
from art.sim import cache
from tests.batches.plates import TINY, manifest, sweep


@pytest.mark.parametrize(
    ("key", "text", "values"),
    [
        ("seed", "007,12e345,it's,'a,b',1..2", ["007", "12e345", "it's", "'a,b'", "1", "2"]),
        ("steps", "range(10,40,10)", ["10", "20", "30"]),
        ("system.friction", "range(0.1,0.35,0.1)", ["0.1", "0.2", "0.3"]),
        ("seed", "choice(01,02)", ["01", "02"]),
        ("palette", "glob(a*,exclude=*s*)", ["amber", "aurora"]),
        ("view.window", "[0,0.5],[0.5,1]", ["[0,0.5]", "[0.5,1]"]),
        ("start.fold", "${pick:3,5}", ["${pick:3,5}"]),
    ],
)
def test_sweep_syntax(key, text, values):
    assert values_of(key, text, Catalogue())[: len(values) if key == "palette" else None] == values


@pytest.mark.parametrize(
    "word",
    [
        "steps=interval(0,1)",
        "steps=glob(*)",
        "style=glob(zz*)",
        "seed=1,,2",
        "seed=range(0,9,0)",
        "seed=range(99999)",
    ],
)
def test_bad_sweeps_are_refused(word):
    with pytest.raises(art.PetriError, match=word.partition("=")[0]):
        plan_sweep([word], Catalogue())


def test_looks_share_a_simulation_and_one_matrix_entry_sweeps(empty_cache, monkeypatch):
    empty_cache()
    runs, steps_of = [], cache.steps_of
    monkeypatch.setattr(cache, "steps_of", lambda recipe: runs.append(recipe) or steps_of(recipe))
    made = sweep("style=glow,ink", "rules.matrix.0.1=-0.5,0.5")
    recipes = [art.inspect(file)["recipe"] for file in made.works]
    found = [(one["style"]["name"], one["rules"]["matrix"][0][1]) for one in recipes]
    assert found == [("glow", -0.5), ("glow", 0.5), ("ink", -0.5), ("ink", 0.5)]
    assert len(runs) == 2


def test_one_bad_value_stops_nothing_else_and_the_exit_code_tells(petri_here):
    done = petri_here("sweep", *TINY, "start.fold=0,3", "workers=0", "out=out", code=1)
    assert "start.fold cannot be '0'" in done.stderr
    assert "start.fold cannot be" in Path(done.stdout.strip()).read_text()
    assert len(manifest()["works"]) == 1


def test_hydra_multirun_on_joblib_makes_the_same_works(petri, six):
    launcher = ("hydra/launcher=joblib", "hydra.launcher.n_jobs=2")
    paths = petri("still", "--multirun", *TINY, "seed=1,2", *launcher).stdout.split()
    assert [Path(path).read_bytes() for path in paths] == [
        (six / f"works/000{n}-{n}.png").read_bytes() for n in (1, 2)
    ]
    assert [path.name for path in Path().iterdir()] == ["outputs"]


def test_hydras_basic_launcher_and_its_errors():
    launcher, rest = take_launcher(["-m", "seed=1", "hydra.sweep.dir=d"])
    assert (dict(launcher.run(abs, [-1, -2])), rest) == ({-1: 1, -2: 2}, ["seed=1", "out=d"])
    with pytest.raises(art.PetriError, match="Did you mean joblib"):
        take_launcher(["hydra/launcher=joblb"])
    with pytest.raises(art.PetriError, match="Hydra: "):
        take_launcher(["hydra.launcher.nothing=1"])


@pytest.mark.parametrize(
    "words", ["hydra.run.dir=d", "++hydra.run.dir=d", "hydra.sweep.subdir=d", "hydra.sweep.dir=d out=e"]
)
def test_a_hydra_folder_that_would_not_be_used_is_refused(petri_here, words):
    assert "out=" in petri_here("still", "-m", "seed=1,2", *words.split(), code=2).stderr
    assert not list(Path().iterdir())
