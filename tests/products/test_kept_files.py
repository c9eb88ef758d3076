"""No finished file is replaced unless the user says so."""

from pathlib import Path

import pytest

import art
from tests.helpers import ROOT, retouch

WORK = f"recipe={ROOT / 'tests/permanence/format1/recipe.yaml'}"
PRINT = ("still", WORK, "paper=a7", "dpi=20", "title=Anemone", "number=7/50")
FILM = ("loop", WORK, "size=32", "seconds=0.16", "fps=25")


def everything():
    files = (path for path in Path().rglob("*") if path.is_file())
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in files}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((*PRINT, "out=a.tif"), ("still", WORK, "size=64", "out=a.tif")),
        ((*PRINT, "out=a.tif"), ("reprint", "a.tif", "dpi=10", "out=a.tif")),
        *(((*PRINT, f"out=a.{kind}"), ("number=8/50",)) for kind in ("png", "jpg", "pdf", "svg")),
        ((*PRINT, "out=a.png"), ("margin=20%",)),
        ((*PRINT, "out=a.png"), ("fit=fill",)),
        ((*FILM, "out=a.mp4"), ("seconds=0.08",)),
        ((*FILM, "size=32x64", "out=a.gif"), ("fit=fill",)),
        ((*FILM, "out=frames"), ("seconds=0.08",)),
        (("separations", WORK, "size=40", "inks=2", "out=riso"), ("size=20",)),
        (("census", WORK, "plot_width=400", "out=a.png"), ("plot_width=500",)),
        (("simulate", WORK, "out=run"), ("style=dots",)),
        (("export", WORK, "out=a.yaml"), ("style=dots",)),
        (("export", WORK, "out=a.csv"), ("rules.matrix.0.0=0.5",)),
        (("piece", WORK[7:], "out=a.yaml"), ("variation=0.3",)),
        (("import", "#91651088029", "count=20", "out=a.yaml"), ("count=30",)),
        pytest.param(
            ("certificate", WORK[7:], "number=1/2", "out=a.pdf"), ("number=2/2",), marks=pytest.mark.slow
        ),
        pytest.param(("proof", WORK, "size=40", "dpi=20", "out=a.png"), ("size=60",), marks=pytest.mark.slow),
    ],
)
def test_a_command_is_safe_to_repeat_and_another_needs_overwrite(first, second, petri_here):
    second = (*first, *second) if "=" in second[0] else second
    petri_here(*first)
    made = everything()
    petri_here(*first)
    assert "overwrite=true" in petri_here(*second, code=2).stderr
    assert everything() == made
    petri_here(*second, "overwrite=true")
    assert [data for _, data in everything().values()] != [data for _, data in made.values()]


def one_level(pixels):
    pixels[3, 3] ^= 1


@pytest.mark.parametrize(
    ("words", "edited"),
    [
        (("still", WORK, "size=40", "out=a.png"), "a.png"),
        (("still", WORK, "size=40", "bits=8", "out=a.tif"), "a.tif"),
        ((*FILM, "out=frames"), "frames/frame-000002.png"),
        (("separations", WORK, "size=40", "inks=[#000000]", "out=riso"), "riso/ink-1-000000.png"),
    ],
)
def test_the_least_retouching_survives_the_old_command(words, edited, petri_here):
    petri_here(*words)
    retouch(Path(edited), one_level)
    made = everything()
    assert "overwrite=true" in petri_here(*words, code=2).stderr
    assert everything() == made


def test_an_edited_recording_is_kept():
    art.simulate(WORK, out="run")
    column = Path("run/positions.npy")
    column.write_bytes(edited := column.read_bytes()[:-4] + bytes(4))
    with pytest.raises(art.PetriError, match="data has been changed"):
        art.simulate(WORK, out="run")
    assert column.read_bytes() == edited


def test_a_lab_file_keeps_its_profile(petri_here):
    profile = f"profile={ROOT / 'tests/permanence/format1/lab.icc'}"
    petri_here("still", WORK, "size=40", profile, "intent=saturation", "out=a.tif")
    made = everything()
    refusal = petri_here("reprint", "a.tif", "out=a.tif", code=2).stderr
    assert "needs it again" in refusal and "overwrite=true" in refusal
    assert not petri_here("reprint", "a.tif", profile, "out=a.tif").stderr.count("needs it again")
    assert everything() == made and art.verdict("a.tif").picture.result == "same"


def test_a_picture_saves_over_nothing_else():
    art.still(WORK, size=40).save("a.png")
    made, small = everything(), art.still(WORK, size=20)
    for save in (small.save, small.proof):
        with pytest.raises(art.PetriError, match="overwrite=true"):
            save("a.png")
    assert everything() == made and small.save("a.png", overwrite=True).read_bytes() != made[Path("a.png")][1]
