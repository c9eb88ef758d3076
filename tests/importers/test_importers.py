import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import art
from art.importers.table import matrix_csv, read_matrix
from tests.helpers import SHARED, SMALL, frames_of
from tests.sim.oracle import brute_forces

REFERENCE = SHARED / "reference"
needs_reference = pytest.mark.skipif(not REFERENCE.is_dir(), reason="../shared is absent")
MODELS = sorted(file for file in REFERENCE.glob("hunar-models/*") if file.name != "LICENSE")


def errors(oracle, frames):
    expected = oracle["positions_after_frame"]
    return [np.hypot(*(frames[n].positions - expected[str(n)]).T) for n in range(4)]


@needs_reference
def test_the_web_page_is_matched():
    oracle = json.loads((REFERENCE / "oracles/hunar-web.json").read_text())
    recipe = art.import_(f"#{oracle['url_seed']}", count=150, world="900x900", steps=3)
    start, first, _, third = errors(oracle, frames_of(recipe=recipe))
    assert start.max() < 1e-4 and np.mean(first < 0.01) >= 0.99 and np.mean(third < 0.01) >= 0.99


@needs_reference
def test_the_readme_program_is_matched():
    oracle = json.loads((REFERENCE / "oracles/hunar-readme.json").read_text())
    points = "\n".join(f"{x} {y}" for x, y in oracle["positions_after_frame"]["0"])
    frames = frames_of(piece="hunar_readme", steps=3, start={"shape": "points", "points": points})
    _, first, _, third = errors(oracle, frames)
    assert np.mean(first < 0.01) >= 0.99 and np.mean(third < 0.01) >= 0.99


@pytest.mark.parametrize(
    "source", ["#91651088029", "91651088029", "https://example.org/particle_life.html#91651088029"]
)
def test_a_web_seed_gives_the_published_matrix(source):
    matrix = art.import_(source, count=3).rules["matrix"]
    assert matrix[0] == pytest.approx([-0.926139, 0.834165, -0.280929, 0.064273], abs=1e-6)
    assert matrix[3][3] == pytest.approx(-0.441141, abs=1e-6)


@needs_reference
@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.name)
def test_every_saved_model_runs_and_is_written_back(model):
    recipe = art.import_(model, steps=2)
    last = frames_of(recipe=recipe)[-1].positions
    assert (last >= 0).all() and (last <= [1600, 900]).all()
    written = art.export_(recipe=recipe, out="model").read_text()
    assert np.array(written.split(), float) == pytest.approx(np.array(model.read_text().split(), float))


def test_a_model_through_the_command(petri_here):
    numbers = [*range(1, 33), 10, 20, 30, 40, 0.25]
    Path("model").write_text(" ".join(map(str, numbers)) + "\r\n")
    petri_here("import", "model", "steps=3", "seed=007", "out=recipe.yaml")
    recipe = art.recipe_for(recipe="recipe.yaml")
    assert recipe.seed == "007" and [one["count"] for one in recipe.species] == [10, 20, 30, 40]
    assert (recipe.rules["matrix"][1], recipe.rules["radius"][1]) == (
        [0.09, 0.1, 0.11, 0.12],
        [13, 14, 15, 16],
    )
    assert art.import_("model", engine="late_bugged").rules["matrix"][1] == [0.1] * 4
    petri_here("export", "recipe=recipe.yaml", "out=back")
    assert Path("back").read_text() == " ".join(map(str, numbers)) + " "
    assert "5 species" in petri_here("export", "piece=_bare", "out=misfit", code=2).stderr


@pytest.mark.parametrize(
    "seed", ["007", "null", "#ff8800", "a: #fff, b", "🌊\n\n'\"", " ", "${oc.env:HOME}", "no"]
)
def test_a_recipe_file_keeps_the_whole_work(seed):
    recipe = art.recipe_for(*SMALL, seed=seed)
    for _ in range(2):
        assert art.recipe_for(recipe=art.export_(recipe=recipe, out="r.yaml")) == recipe


@pytest.mark.parametrize("out", ["mine.yaml", "mine.csv"])
def test_an_export_replaces_no_other_file(out):
    Path(out).write_text("steps: 3\n")
    with pytest.raises(art.PetriError, match="overwrite=true"):
        art.export_(*SMALL, out=out)
    assert Path(out).read_text() == "steps: 3\n"


@pytest.mark.parametrize("radius", [0.2, 0.5, 0.6, 1.0])
def test_a_mohr_save_moves_by_his_formula(radius):
    random = np.random.default_rng(1)
    rows = np.column_stack(
        [random.random((300, 2)), random.normal(0, 0.1, (300, 2)), random.integers(0, 3, 300)]
    )
    matrix = random.uniform(-1, 1, (3, 3))
    with zipfile.ZipFile("save.zip", "w") as save:
        lines = ("\t".join(map(str, row)) for row in rows.tolist())
        save.writestr("particles.tsv", "x\ty\tvx\tvy\tcolor\n" + "\n".join(lines))
        save.writestr("matrix.tsv", "\n".join("\t".join(map(str, row)) for row in matrix.tolist()))
        save.writestr(
            "physics.toml", f'boundaries = "periodic"\nradius = {radius}\nfriction = 0.7\nforce = 2.0\n'
        )
    art.import_("save.zip", steps=1, out="r.yaml")
    rows = rows[np.argsort(rows[:, 4], kind="stable")]
    force = brute_forces(
        rows[:, :2], rows[:, 4].astype(int), matrix, np.full((3, 3), radius), "tent", period=1
    )
    velocity = rows[:, 2:4] * 0.7 ** (60 * 0.02) + radius * 2 * 0.02 * force
    assert frames_of(recipe="r.yaml")[1].positions == pytest.approx(
        (rows[:, :2] + velocity * 0.02) % 1, abs=1e-6
    )


def test_a_mohr_save_with_only_a_matrix():
    with zipfile.ZipFile("save.zip", "w") as save:
        save.writestr("matrix.tsv", "1\t0\n0.5\t1\n")
    recipe = art.import_("save.zip", count=7)
    assert recipe.rules["matrix"] == [[1, 0], [0.5, 1]] and recipe.species[1]["count"] == 7


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1,-0.5\n0.25,0\n", None),
        ("1\t\u22120,5\r\n\r\n0,25\t0\r\n", None),
        ("1 -0.5\n0.25   0", None),
        ("My rules;;\n;;\n;a;b\na;1;-0,5\nb;0,25;0\nSource: me;;\n", ["a", "b"]),
        (',b,a\na,"-0,5",1\nb,0,.25\n', ["a", "b"]),
        ("a,b,\n1,-5e-1,\n0.25,0,\n", ["a", "b"]),
        ("b,a,\n-0.5,1,a\n0,0.25,b\n", ["a", "b"]),
        (",a,b,Remarks\na,1,-0.5,checked\nb,0.25,0,\n", ["a", "b"]),
        (",0,1\n0,1,-0.5\n1,0.25,0\n", None),
    ],
)
def test_a_matrix_as_people_save_it(text, names):
    matrix = read_matrix(text, "m")
    assert (matrix.rows, matrix.names) == ([[1, -0.5], [0.25, 0]], names)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2\n3\n", "square"),
        ("1,2\n3,nan\n", "line 2"),
        ("1,,2\n1,2,3\n1,2,3", "line 1"),
        ("hello", "no table"),
    ],
)
def test_a_bad_matrix_names_its_fault(text, message):
    with pytest.raises(art.PetriError, match=message):
        read_matrix(text, "m")


def test_a_pasted_matrix_becomes_a_work_and_goes_back(petri):
    petri("import", "-", "positive=repels", "out=r.yaml", input="\t=a\t${b}\n=a\t1\t2\n${b}\t3\t4\n")
    assert (
        art.export_(recipe="r.yaml", out="m.csv").read_text() == ",'=a,${b}\n'=a,-1.0,-2.0\n${b},-3.0,-4.0\n"
    )


def test_awkward_names_come_back_from_a_matrix():
    names = ["=a", "12", "#b", "'c", "-1"]
    assert read_matrix(matrix_csv(names, np.eye(5).tolist()), "m").names == names


@pytest.mark.parametrize("preset", art.options("preset"))
def test_every_preset_runs(preset):
    first, *_, last = frames_of(piece=preset, warmup=0, steps=2)
    assert np.isfinite(last.positions).all() and (first.positions != last.positions).any()
