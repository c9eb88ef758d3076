import datetime
import json
from pathlib import Path

import edfio
import numpy as np
import pytest

import art
from art.errors import PetriError
from art.importers.eeg.scalp import place_of
from tests.helpers import MICROBES, SHARED

RATE = 128
TONES = {"Fp1": 2, "Fp2": 6, "Cz": 10, "O1": 20, "O2": 38}
"""One electrode for each band, from delta to gamma."""
TIMES = np.arange(8 * RATE) / RATE
SIGNALS = {
    label: np.round(
        60 * np.sin(2 * np.pi * hertz * TIMES) + np.random.default_rng(hertz).normal(0, 9, len(TIMES))
    )
    / 2
    for label, hertz in TONES.items()
}


def european(name):
    signal, file = (edfio.BdfSignal, edfio.Bdf) if name.endswith("bdf") else (edfio.EdfSignal, edfio.Edf)
    scale = {"physical_range": (-500, 500), "digital_range": (-1000, 1000)}
    signals = [signal(data, RATE, label=f"EEG {label}-REF", **scale) for label, data in SIGNALS.items()]
    heart = signal(np.sin(TIMES), RATE, label="ECG")
    file([*signals, heart], patient=edfio.Patient(name="Secret_Name", code="Ward7")).write(name)
    return name


def table(separator=",", clock="time", stamp=str, above="", end="\n", decimal="."):
    rows = [[clock, *SIGNALS]] + [
        [stamp(float(time)), *map(str, values)]
        for time, *values in zip(TIMES, *SIGNALS.values(), strict=True)
    ]
    return above + "".join(separator.join(row).replace(".", decimal) + end for row in rows)


def derived(name, text=None):
    if text is not None:
        Path(name).write_bytes(text.encode())
    return art.recipe_for(*MICROBES, f"eeg={name}").system["eeg"]


def test_each_electrode_shows_its_band_at_its_place():
    eeg = derived(european("a.edf"))
    assert [np.argmax(one["bands"]) for one in eeg["electrodes"]] == [0, 3, 2, 1, 4]  # From left to right.
    sides = np.sign(np.array([one["at"] for one in eeg["electrodes"]]) - 0.5)
    assert sides.tolist() == [[-1, -1], [-1, 1], [0, 0], [1, -1], [1, 1]]
    fragments = np.reshape(eeg["genes"], (-1, 8))
    assert set(eeg["genes"]) == set(range(1, 65))
    assert fragments[0::5, 0].min() > fragments[2::5, 0].max()  # Only Fp1 is strong at 2 Hz.


def dated(seconds):
    return (datetime.datetime(2020, 1, 1) + datetime.timedelta(seconds=seconds)).isoformat(" ")


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"separator": ";", "decimal": ",", "end": "\r\n", "above": "\ufeffMy session, 2020\r\n\r\n"},
        {"separator": "\t", "end": "\n\n"},
        {"clock": "Time (ms)", "stamp": lambda time: str(1000 * time)},
        {"clock": "TimeStamp", "stamp": dated},
        {
            "clock": "Sample Index",
            "stamp": lambda time: str(round(time * RATE) % 256),
            "above": "%Sample Rate = 128 Hz\n",
        },
    ],
)
def test_csv_as_people_save_it_gives_what_edf_gives(form):
    assert derived("a.csv", table(**form)) == derived(european("a.edf"))


def test_bdf_gives_what_edf_gives():
    assert derived(european("a.bdf")) == derived(european("a.edf"))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("none.edf", None, "no such file"),
        ("a.mat", "1", "give an .edf"),
        ("a.edf", "", "damaged"),
        ("a.bdf", "Secret_Name " * 99, "damaged"),
        ("a.csv", "", "no table of numbers"),
        ("a.csv", "fs=256\nCz\n1\n3\n2\n", "must last 4 seconds"),
        ("a.csv", "fs=256\nCz\n" + "5\n" * 3000, "not be flat"),
        ("a.csv", table().replace("\n0.5,", "\n0.5,oops"), "line 66: column 2"),
        ("a.csv", table(stamp=lambda time: "noon"), "from 'noon' to 'noon'"),
    ],
    ids=range(9),
)
def test_bad_files_are_named_plainly(name, text, message):
    with pytest.raises(PetriError, match=message) as refusal:
        derived(name, text)
    assert "Secret" not in str(refusal.value)


def test_other_systems_refuse_an_eeg():
    with pytest.raises(PetriError, match="a piece of microbes"):
        art.recipe_for(f"eeg={european('a.edf')}")


def test_labels():
    assert place_of("T3") == place_of("t7..") == pytest.approx((0.1, 0.5))
    assert place_of("C3-C4") == place_of("Cz") == pytest.approx((0.5, 0.5))
    assert place_of("A1") is None and place_of("Fpz") == pytest.approx((0.5, 0.1))


def test_the_picture_keeps_the_numbers_and_nothing_of_the_patient(petri_here):
    small = (*MICROBES, "system.size=[96,96]", "steps=40")
    petri_here("still", *small, f"eeg={european('Secret_Name.edf')}", "size=64", "out=a.png")
    Path("Secret_Name.edf").unlink()
    told = petri_here("inspect", "a.png").stdout
    assert not any(word in told + Path("a.png").read_text("latin-1") for word in ("Secret", "Ward7"))
    assert art.simulate("recipe=a.png").fingerprint == json.loads(told)["fingerprint"]
    assert art.simulate(*small).fingerprint != json.loads(told)["fingerprint"]


@pytest.mark.skipif(not (SHARED / "reference/eeg").is_dir(), reason="needs the PhysioNet recording")
def test_a_real_recording_founds_a_living_culture():
    real = SHARED / "reference/eeg/S001R01.edf"
    assert len({tuple(one["at"]) for one in derived(real)["electrodes"]}) == 64
    assert art.simulate(*MICROBES, f"eeg={real}", "steps=180", "every=100").census["population"][-1] > 500
