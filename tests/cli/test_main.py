import json
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

import art
from art.cli.manual import all_verbs
from tests.helpers import SMALL


def test_the_default_still_lands_in_outputs(petri):
    path = Path(petri("still").stdout.strip())
    assert path.parent == Path("outputs") and Image.open(path).size == (1600, 1600)


def test_still_inspect_verify_and_reprint(petri, petri_here, empty_cache):
    petri("still", *SMALL, "seed=海", "palette.night=#ff8800", "style=glow", "size=80x60", "out=a.png")
    assert Image.open("a.png").getpixel((0, 0)) == (255, 136, 0)
    empty_cache()
    found = json.loads(petri_here("inspect", "a.png").stdout)
    assert {"format", "seed", "fingerprint", "recipe", "traits"} <= found.keys() and found["seed"] == "海"
    assert found["fingerprint"] in petri_here("verify", "a.png").stdout
    petri_here("reprint", "a.png", "size=160x120", "out=b.tif")
    assert Image.open("b.tif").size == (160, 120)

    found["recipe"]["steps"] += 1
    Path("forged.json").write_text(json.dumps(found))
    assert "MISMATCH" in petri_here("verify", "forged.json", code=1).stdout
    assert "altered" in petri_here("reprint", "forged.json", code=2).stderr


def test_a_print_is_proofed_separated_and_exported_from_its_file(petri_here):
    picture = art.still(*SMALL, style="dots", paper="a7", dpi=20, number="2/9", out="a.png")
    for verb in ("proof", "separations", "export"):
        made = petri_here(verb, "a.png").stdout.split()[0]
        assert art.inspect(made)["recipe"] == picture.recipe.plain()
        assert verb == "export" or art.inspect(made)["output"]["number"] == "2/9"


def test_a_different_work_is_replaced_only_when_told():
    before = art.still(*SMALL, size=30, out="a.png").path.read_bytes()
    art.still(*SMALL, size=30, out="a.png")
    Path("notes.png").write_text("mine")
    for taken in ("a.png", "notes.png"):
        with pytest.raises(art.PetriError, match="overwrite=true"):
            art.still(*SMALL, seed=2, size=30, out=taken)
    assert Path("a.png").read_bytes() == before
    assert art.still(*SMALL, seed=2, size=30, out="a.png", overwrite=True).path.read_bytes() != before


def test_a_recording_never_replaces_other_files():
    art.simulate(*SMALL, out="run")
    with pytest.raises(art.PetriError, match="overwrite=true"):
        art.simulate(*SMALL, seed=2, out="run")
    assert art.simulate(*SMALL, seed=2, out="run", overwrite=True).recipe.seed == "2"
    Path("run/notes.txt").write_text("mine")
    with pytest.raises(art.PetriError, match="not a recording's"):
        art.simulate(*SMALL, out="run", overwrite=True)


def test_a_seed_stays_in_the_outputs_folder(petri_here):
    path = Path(petri_here("still", *SMALL, "size=20", "seed=../../<b>/x").stdout.strip())
    assert list(Path("outputs").iterdir()) == [path]


def test_a_full_disk_gets_one_line_and_leaves_no_file(petri):
    art.still(*SMALL, size=600, out="warm.png").path.unlink()
    done = petri(
        *("still", *SMALL, "size=600", "out=a.png"),
        code=2,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
    )
    assert done.stderr.splitlines() == ["petri: a.png: File too large. Free some space, or write elsewhere."]
    assert not list(Path().iterdir())


def test_ctrl_c_is_clean(empty_cache):
    folder = empty_cache()
    command = [sys.executable, "-m", "art", "still", *SMALL, "steps=200000", "every=100"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        while not list(folder.glob("*.draft/positions.npy")):
            assert run.poll() is None
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        said = run.communicate()[1]
    assert run.returncode == 130 and "Interrupted" in said and "Traceback" not in said
    assert not list(folder.iterdir()) and not list(Path().iterdir())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("stil", "Did you mean still?"),
        ("seed=1", "Put a verb first"),
        ("still --seed 1", "seed=VALUE"),
        ("still out=a.bmp", ".png"),
        ("still size=150000", "too large"),
        ("inspect", "FILE is missing"),
        ("inspect a.png threads=1", "Leave out threads=1"),
        ("inspect .", "Name one work's file"),
        ("reprint a.png b.png", "Leave out b.png"),
        ("inspect nothing.png", "does not exist"),
        ("list palets", "Did you mean palettes?"),
    ],
)
def test_mistakes_get_one_line(petri_here, words, message):
    done = petri_here(*words.split(), code=2)
    assert message in done.stderr and len(done.stderr.splitlines()) == 1 and not done.stdout


def test_help_covers_every_verb_without_heavy_imports(petri):
    done = petri("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert all(verb in done.stdout for verb in all_verbs())
    assert "numpy" not in done.stderr and "hydra" not in done.stderr
    assert "paper=a2" in petri("still", "--help").stdout


def test_list_starts_each_line_with_a_name(petri_here):
    names = [line.split()[0] for line in petri_here("list", "palettes").stdout.splitlines()]
    assert names == art.options("palette") and len(names) >= 12


def test_a_picture_shows_in_a_notebook_and_writes_nothing():
    assert art.still(*SMALL, paper="a0")._repr_png_().startswith(b"\x89PNG")
    assert not list(Path().iterdir())
