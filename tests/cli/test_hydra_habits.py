"""What a user of Hydra types works, or is refused with advice that is true."""

import subprocess
import sys
import time
from pathlib import Path

import hydra
import pytest
import yaml

import art
from art import progress
from art.cli.completion import completions
from art.compose.composition import _remembered
from art.compose.hydra_source import _loader
from art.compose.launcher import take_launcher
from tests.helpers import SMALL


def test_cfg_job_prints_the_work_and_makes_nothing(petri_here):
    keys = ("seed=007", "style=ink", "size=300", "out=p_${seed}.png")
    config = yaml.safe_load(petri_here("still", *keys, "--cfg", "job", "--resolve").stdout)
    assert (config["seed"], config["style"]["name"], config["out"]) == ("007", "ink", "p_007.png")
    assert config["rules"]["matrix"] == art.recipe_for(*keys[:2]).rules["matrix"]
    assert petri_here("loop", "-c", "job", "-p", "start.fold", "start.fold=4").stdout == "4\n"
    assert "first of 3" in petri_here("sweep", *SMALL, "seed=1,2,3", "--cfg=job").stdout
    assert yaml.safe_load(petri_here("edition", *SMALL, "seeds=4..5", "--cfg=job").stdout)["seed"] == "4"
    assert yaml.safe_load(petri_here("search", *SMALL, "budget=12", "--cfg=job").stdout)["budget"] == 12
    assert not list(Path().iterdir())


def test_a_deleted_key_is_gone_null_or_at_its_default():
    bare = art.recipe_for("piece=_bare")
    recipe = art.recipe_for(
        "~species.veil", "~system.pace", "~start.fold", "~steps", "~style.skeleton.radius"
    )
    assert [one["name"] for one in recipe.species] == ["nucleus", "capsule", "shell", "spine"]
    assert (recipe.system["pace"], recipe.start["fold"], recipe.steps) == (None, 1, bare.steps)
    assert recipe.style["skeleton"]["radius"] == 0
    assert art.recipe_for("palette.colours=[#111111,#222222]", "~palette.colours.0").palette["colours"] == [
        "#222222"
    ]
    assert (
        art.recipe_for("style=[lines,dots,ink]", "~style.1").style_name
        == art.recipe_for("style=[lines,ink]").style_name
    )
    assert art.recipe_for("~piece").artwork() == bare.artwork()
    assert art.recipe_for("~palette").palette["name"] == bare.palette["name"]
    assert art.recipe_for("~steps", "steps=5").steps == 5
    assert art.recipe_for("~view.exposure=0.65", recipe=art.recipe_for()).view["exposure"] == 0


@pytest.mark.parametrize(
    ("word", "message"),
    [("~stepz", "no such key. Did you mean steps"), ("~view.zoom=3", "it is 1"), ("~events.4", "no such")],
)
def test_what_cannot_be_deleted(word, message):
    with pytest.raises(art.PetriError, match=message):
        art.recipe_for(word)


def test_out_takes_other_keys_and_stays_in_its_folder():
    def written(out, *keys):
        return str(art.export_(*SMALL, *keys, f"out={out}"))

    assert (
        written("${piece}/${style}_${seed}_${view.zoom}.yaml", "seed=7", "style=ink") == "colony/ink_7_1.yaml"
    )
    assert written("${seed}.yaml", "seed=../a/${b}") == "_._a_${b}.yaml"
    assert written(r"${now:%Y}\${x}.yaml") == time.strftime("%Y${x}.yaml")
    for out in ("${sed}", "${oc.env:HOME}", "${seed", "${view}"):
        with pytest.raises(art.PetriError, match="In out="):
            written(f"{out}.yaml")


def test_a_batchs_folder_takes_only_keys_that_its_works_share(petri_here):
    words = ("sweep", *SMALL, "style=ink", "seed=1,2", "-c", "job", "-p", "out")
    assert petri_here(*words, "out=${piece}-${style}").stdout.endswith("colony-ink\n")
    assert "one folder" in petri_here(*words, "out=${seed}", code=2).stderr


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("still --info", "--cfg job prints"),
        ("--info", "--cfg job prints"),
        ("still -cn mine", "piece=NAME"),
        ("still --cfg hydra", "Use --cfg job"),
        ("still hydra.run.dir=x", "out="),
        ("specimens hydra/launcher=joblib", "petri sweep"),
        ("edition seeds=1 hydra.verbose=true", "leave it out"),
        ("sweep seed=1,2 hydra/sweeper=optuna", "petri search"),
        ("still -m +hydra.sweeper.params.seed=1,2", "on the command line"),
        ("loop -m seed=1,2", "format=mp4"),
        ("still --seed 4", "seed=VALUE"),
        ("still --verbose", "The options are"),
        ("-m seed=1,2", "Put a verb first"),
    ],
)
def test_what_we_lack_is_refused_with_true_advice(petri_here, words, advice):
    assert advice in petri_here(*words.split(), code=2).stderr
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("petri sti", ["still"]),
        ("petri still palette=ha", ["palette=haeckel"]),
        ("petri sweep style=ink,gl", ["style=ink,glow"]),
        ("petri loop seco", ["seconds="]),
        ("petri still seco", []),
        ("petri still ~system.fri", ["~system.friction="]),
        ("petri still piece=agar system.found", ["system.founders."]),
        ("petri still species.nu", ["species.nucleus="]),
        ("petri still crop_marks=t", ["crop_marks=true"]),
        ("petri list pal", ["palettes"]),
        ("petri reprint ", []),
        ("petri still piece=absent style.", []),
    ],
)
def test_completion(line, expected):
    assert completions(line) == expected


def test_bash_completes_a_name(petri_here):
    script = petri_here("--shell-completion", "install=bash").stdout
    script += f'petri() {{ "{sys.executable}" -m art "$@"; }}\n'
    script += 'COMP_WORDBREAKS="= " COMP_LINE="petri still style=stip" COMP_POINT=99 _petri petri\n'
    script += 'echo "${COMPREPLY[@]}"'
    assert subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout == "stipple \n"


@pytest.mark.parametrize("fails", [False, True])
def test_a_launchers_logs_survive_only_a_failure(fails):
    def job(_):
        (next(Path().glob(".hydra-*")) / "7_log.err").write_text("why")
        return 1 / (not fails)

    with progress.collected() as notes:
        take_launcher(["-m"])[0].run(job, [0])
    kept = [file.parent.name for file in Path().rglob("*.err")]
    assert len(kept) == len(list(Path().iterdir())) == fails and all(name in notes[0] for name in kept)


def test_we_compose_inside_another_hydra_program_and_leave_it_working(empty_cache):
    empty_cache()
    Path("config.yaml").write_text("theirs: 1\n")
    _loader.cache_clear()
    _remembered.clear()
    with hydra.initialize_config_dir(str(Path.cwd()), version_base="1.3"):
        assert art.recipe_for(*SMALL).piece == "colony"
        assert hydra.compose("config") == {"theirs": 1}
