import csv
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import art
from art.errors import PetriError
from tests.helpers import SMALL
from tests.sim.test_creatures import BARREN, BUSY
from tests.styles.test_bodies import DOOMED


def census(*overrides):
    return art.census("plot_width=500", *overrides)


def rows_of(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_csv_agrees_with_a_count_of_arms(petri_here):
    assert petri_here("census", *BUSY, "out=c.png").stdout.split() == ["c.png", "c.csv"]
    recording = art.simulate(*BUSY)
    for row, step, frame in zip(rows_of("c.csv"), recording.steps, recording, strict=True):
        arms = np.sort(recording.individuals["arms"][frame.ids]).tolist()
        plans = Counter("".join("DER"[arm] for arm in one) for one in arms)
        assert (int(row["step"]), int(row["population"])) == (step, len(arms))
        assert int(row["food"]) == (frame.fields["morsels"][:, 0] >= 0).sum()
        assert {key[8:]: int(n) for key, n in row.items() if key.startswith("species ") and int(n)} == plans
        bits, name = row["commonest_genome"].split()
        assert plans[name] == max(plans.values()) and bits == "".join(f"{name.count(k):03b}" for k in "ERD")
        assert float(row["commonest_share"]) == pytest.approx(plans[name] / len(arms), 1e-5)
    assert Image.open("c.png").width == 1600 and art.inspect("c.png")["fingerprint"] == recording.fingerprint


def test_an_output_a_recording_and_the_piece_give_one_census(petri_here):
    art.still(*SMALL, size=64, out="print.jpg")
    art.simulate(*SMALL, out="run")
    expected = [path.read_bytes() for path in census(*SMALL)]
    for source in ("print.jpg", "run"):
        made = petri_here("census", source, "plot_width=500", f"out={source[:3]}.csv").stdout.split()
        assert [Path(path).read_bytes() for path in made] == expected
    assert rows_of("run.csv")[-1]["commonest_genome"] == "a"
    assert "takes one FILE" in petri_here("census", "run", "print.jpg", code=2).stderr


def test_the_plot_shows_each_species_in_proportion():
    colours = "palette.colours=[#c00000,#0000c0]"
    picture, _ = census(*SMALL, "species={a:840,b:2520}", "steps=2", colours, "palette.shift=0")
    column = np.asarray(Image.open(picture))[70:172, 200].astype(int)
    red, blue = ((np.abs(column - colour).max(axis=1) < 9).sum() for colour in ((192, 0, 0), (0, 0, 192)))
    assert blue / red == pytest.approx(3, rel=0.2)


def test_an_extinct_run_is_counted_and_announced(petri_here):
    last = art.simulate(*DOOMED).individuals["death"].max()
    assert f"alive after step {last}" in petri_here("census", *DOOMED, "out=c.png").stderr
    rows = rows_of("c.csv")
    assert rows[last - 1]["population"] != "0"
    assert (rows[last]["population"], rows[last]["commonest_genome"], len(rows)) == ("0", "", 901)


@pytest.mark.parametrize(
    ("overrides", "frames"),
    [((*SMALL, "steps=0"), 1), ((*BARREN, "steps=3"), 4), ((*DOOMED, "warmup=900"), 901)],
)
def test_runs_with_nothing_to_show_still_have_a_census(overrides, frames):
    picture, table = census(*overrides)
    assert len(rows_of(table)) == frames and np.ptp(np.asarray(Image.open(picture))) > 100


def test_a_name_cannot_become_a_formula():
    _, table = art.census(*SMALL, species={"=1+1, 海": 420}, plot_width=400)
    assert rows_of(table)[0]["commonest_genome"] == "'=1+1, 海" and "species =1+1, 海" in rows_of(table)[0]


def test_nothing_else_is_replaced_not_even_a_print_of_the_same_work():
    art.still(*SMALL, size=64, out="print.png")
    Path("notes.csv").write_text("mine")
    before = Path("print.png").read_bytes()
    for out in ("print.png", "notes.png"):
        with pytest.raises(PetriError, match="overwrite=true"):
            census(*SMALL, f"out={out}")
    assert (Path("print.png").read_bytes(), Path("notes.csv").read_text()) == (before, "mine")
    assert not Path("notes.png").exists() and not Path("print.csv").exists()
    assert census(*SMALL, "out=notes.png", "overwrite=true") == census(*SMALL, "out=notes.png")
    with pytest.raises(PetriError, match="a PNG and a CSV"):
        census(*SMALL, "out=a.pdf")
