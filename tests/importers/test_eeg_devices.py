"""Made-up recordings, laid out as each maker documents. Each must give what its bare channels give."""

import zipfile
from pathlib import Path

import edfio
import numpy as np
import pytest

import art
from art import progress
from art.importers.eeg.biosemi import cap_of
from art.importers.eeg.scalp import place_of
from tests.helpers import CASES, MICROBES

EPOCH = 1_600_000_000
MUSE = ["TP9", "AF7", "AF8", "TP10"]
INSIGHT = ["AF3", "T7", "Pz", "T8", "AF4"]


def waves(count, rate):
    times = np.arange(5 * rate) / rate
    noise = np.random.default_rng(count).normal(0, 4, (len(times), count))
    return times, np.round(
        20 * np.sin(2 * np.pi * times[:, None] * (2 + np.arange(count) * 5 % 37)) + noise, 2
    )


def sensors(rows, count):
    return np.random.default_rng(0).normal(0, 0.1, (rows, count)).round(3)


def text_of(*columns, above="", separator=","):
    return above + "".join(separator.join(map(str, row)) + "\n" for row in np.column_stack(columns).tolist())


def read(text, *keys, name="a.csv"):
    if text is not None:
        Path(name).write_text(text)
    with progress.collected() as notes:
        return art.recipe_for(*MICROBES, f"eeg={name}", *keys).system["eeg"], " ".join(notes)


def bare(signals, rate, names=None):
    labels = ",".join(names) + "\n" if names else ""
    return read(text_of(signals, above=f"sample rate = {rate}\n{labels}"), name="bare.csv")[0]


def clock(times):
    return np.array([f"2020-01-01 09:{int(time // 60):02}:{time % 60:06.3f}" for time in times])


def brainflow(count, rate, width):
    times, signals = waves(count, rate)
    bursts = EPOCH + np.floor(times * 20) / 20 * 1.02
    rest = sensors(len(times), width - count - 3)
    return signals, text_of(np.arange(len(times)) % 256, signals, rest, bursts, 0 * times, separator="\t")


@pytest.mark.parametrize(
    ("name", "count", "rate"),
    [("eeg-headless.txt", 4, 250), ("eeg-quality-columns.csv", 5, 128), ("eeg-event-rows.csv", 4, 256)],
)
def test_a_file_gives_what_its_clean_twin_gives(name, count, rate):
    eeg, said = read(None, name=CASES / name)
    assert len(eeg["electrodes"]) == count and f"{count} channels, {rate} Hz" in said
    assert eeg == read(None, name=(CASES / name).with_suffix(".right.csv"))[0]


@pytest.mark.parametrize(("count", "rate", "width"), [(8, 250, 24), (16, 125, 32), (4, 200, 15), (4, 256, 8)])
def test_brainflow(count, rate, width):
    signals, text = brainflow(count, rate, width)
    assert read(text)[0] == bare(signals, rate)


def test_openbci_with_column_names():
    times, signals = waves(8, 250)
    names = ["Sample Index", *(f"EXG Channel {n}" for n in range(8)), "Accel Channel 0", "Not Used"]
    names += ["Digital Channel 0 (D11)", "Analog Channel 0", "Timestamp", "Timestamp (Formatted)"]
    above = f"%OpenBCI Raw EXG Data\n%Number of channels = 8\n%Sample Rate = 250 Hz\n{', '.join(names)}\n"
    columns = (np.arange(1250) % 256, signals, sensors(1250, 4), EPOCH + times, clock(times))
    assert read(text_of(*columns, above=above, separator=", "))[0] == bare(signals, 250)


@pytest.mark.parametrize(("count", "decimal"), [(4, "."), (8, ","), (16, ".")])
def test_early_openbci_states_no_count(count, decimal):
    times, signals = waves(count, 250)
    columns = (
        np.char.mod("%d", np.arange(1250) % 256),
        signals,
        sensors(1250, 3),
        [one[11:] for one in clock(times)],
    )
    text = text_of(*columns, above="%OpenBCI Raw EEG Data\n%\n%Sample Rate = 250.0 Hz\n", separator=", ")
    assert read(text.replace(".", decimal))[0] == bare(signals, 250)


def test_emotiv_new_and_old():
    times, signals = waves(5, 128)
    others = ["EEG.RawCq", "CQ.AF3", "EQ.AF3", "POW.AF3.BetaL", "MOT.Q0"]
    names = ",".join(["Timestamp", *(f"EEG.{site}" for site in INSIGHT), *others])
    new = f"title:x, sampling rate:eeg_128;mot_64;pow_8, samples:640\n{names}\n"
    old = f"title:x, sampling:128, labels:COUNTER {' '.join(INSIGHT)} RAW_CQ GYROX CQ_AF3 CQ_T7 MARKER\n"
    for above in (new, old):
        assert read(text_of(times * 2, signals, sensors(640, 5), above=above))[0] == bare(
            signals, 128, INSIGHT
        )


def mind_monitor(times, powers, raw):
    bands = [f"{band}_{site}" for band in ("Delta", "Theta", "Alpha", "Beta", "Gamma") for site in MUSE]
    names = ["TimeStamp", *bands, *(f"RAW_{site}" for site in MUSE), "AUX_RIGHT", "HSI_TP9", "Elements"]
    lines = text_of(clock(times), powers, raw, sensors(len(times), 2)).splitlines()
    for place in range(len(lines) - 1, 0, -3):
        lines.insert(place, lines[place][:23] + "," * 27 + "/muse/elements/blink")
    return "\n".join([",".join(names), *lines])


def test_mind_monitor_recording_constantly_zipped_and_paused():
    times, signals = waves(4, 256)
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("m.csv", mind_monitor(times + 9 * (times > 2), sensors(1280, 20), signals))
    assert read(None, name="a.zip")[0] == bare(signals, 256, MUSE)


def test_mind_monitor_at_a_row_a_second_gives_its_band_powers():
    powers = sensors(60, 20).reshape(60, 5, 4)
    powers[:, range(4), range(4)] += 1  # From left to right: delta, theta, alpha, beta.
    powers[:40] = 0
    eeg, said = read(mind_monitor(np.arange(60.0), powers.reshape(60, 20), 800 + sensors(60, 4)))
    assert [np.argmax(one["bands"]) for one in eeg["electrodes"]] == [0, 1, 2, 3] and "band powers" in said
    fragments = np.reshape(eeg["genes"], (-1, 8))
    assert fragments[0::4, 0].min() > fragments[2::4, 0].max()


@pytest.mark.parametrize("name", ["a.bdf", "a.edf"])
def test_biosemi_sockets_lie_where_its_cap_has_them(name):
    labels = [f"{bank}{n}" for bank in "ABCD" for n in range(1, 33)] + ["EXG1", "EXG2", "GSR1", "Status"]
    signals = waves(len(labels), 64)[1].T
    edfio.Bdf(
        [edfio.BdfSignal(one, 64, label=label) for label, one in zip(labels, signals, strict=True)]
    ).write(name)
    eeg, said = read(None, name=name)
    assert len({tuple(one["at"]) for one in eeg["electrodes"]}) == 128 and "BioSemi's cap of 128" in said

    def places(sockets):
        return np.array(
            [one["at"] for one in read(None, f"eeg_channels={sockets}", name=name)[0]["electrodes"]]
        )

    # The sockets that BioSemi equates with places of the 10-20 system, from left to right and front to back.
    sites = ["T7", "C3", "Fp1", "Fpz", "Fz", "Cz", "Pz", "Oz", "O2", "C4", "T8"]
    assert places("[D23,D19,C29,C17,C21,A1,A19,A23,A28,B22,B26]") == pytest.approx(
        np.array([*map(place_of, sites)]), abs=0.002
    )
    assert places("1..64")[0] == pytest.approx(place_of("P9"), abs=0.002)  # Only the 64-cap has that.


@pytest.mark.parametrize("count", [32, 64, 128, 160, 256])
def test_biosemi_caps_are_alike_on_both_sides(count):
    cap = cap_of([f"{bank}{n}" for bank in "ABCDEFGH" for n in range(1, 33)][:count])
    places = {(round(x - 0.5, 4), round(y, 4)) for x, y in cap.values()}
    assert len(places) == count and places == {(-x, y) for x, y in places}


def test_emotivs_housekeeping_and_motion_are_not_brain():
    signals = waves(2, 128)[1]
    names = "EEG.T7,EEG.T8,EEG.FwBufferSize,EEG.HighBitFlex,EEG.SaturationFlag"
    text = text_of(signals, sensors(640, 3), above=f"title:x, sampling rate:128, version:2.1,\n{names}\n")
    assert read(text)[0] == bare(signals, 128, ["T7", "T8"])
    motion = [edfio.EdfSignal(waves(1, 64)[1][:, 0], 64, label=one) for one in ("Q0", "ACCX", "MAGZ")]
    edfio.Edf(motion).write("motion.edf")
    with pytest.raises(art.PetriError, match="none of its signals"):
        read(None, name="motion.edf")


def test_muses_own_log_of_every_sensor():
    times, signals = waves(8, 256)
    lines = [
        f"{time:.3f}, /muse/eeg, {', '.join(map(str, row))}\n{time:.3f}, /muse/acc, 0.1, 0, 1\n"
        for time, row in zip(EPOCH + times, signals, strict=True)
    ]
    assert read("".join(lines))[0] == bare(signals[:, :4], 256, MUSE)


def test_bare_columns_with_a_loose_electrode_or_on_their_side():
    signals = waves(3, 128)[1]
    signals[0], signals[1:, 2] = 0, -187500
    assert read(text_of(signals), "eeg_rate=128")[0] == bare(signals[:, :2], 128)
    with pytest.raises(art.PetriError, match="Transpose"):
        read(text_of(signals.T))


def test_what_is_in_doubt_is_asked_and_the_answer_is_used():
    signals, crown = brainflow(8, 256, 12)
    with pytest.raises(art.PetriError, match=r"some are not: column 11\..*eeg_channels="):
        read(crown)
    with pytest.raises(art.PetriError, match="eeg_rate=256"):
        read(crown, "eeg_channels=2..9")
    assert read(crown, "eeg_channels=2..9", "eeg_rate=256")[0] == bare(signals, 256)
    placed = art.recipe_for(*MICROBES, eeg="a.csv", eeg_channels=["2:O1", "5:Cz"], eeg_rate=256)
    assert placed.system["eeg"] == bare(signals[:, [0, 3]], 256, ["O1", "Cz"])
    with pytest.raises(art.PetriError, match="Cz and Cz filtered are at one place"):
        read(text_of(signals[:, :2], above="fs=256\nCz,Cz filtered\n"))


@pytest.mark.parametrize(
    "stamp",
    [
        lambda time: f"41:{time:04.1f}",
        lambda time: f"01/02/2020 09:41:{int(time):02}",
        lambda time: str(round((EPOCH + time) * 1e6)),
    ],
)
def test_clocks_that_a_spreadsheet_has_coarsened(stamp):
    times, signals = waves(2, 200)
    assert "200 Hz" in read(text_of([*map(stamp, times)], signals, above="Time,O1,O2\n"))[1]


def test_a_railed_electrode_lost_samples_and_totals_are_left_out():
    signals = waves(3, 128)[1]
    signals[1:, 1], signals[50, 2] = -187500, np.nan
    eeg, said = read(text_of(signals, above="fs=128\nO1,O2,Cz\n") + "Total,5,6\n")
    assert eeg == bare(np.delete(signals, 50, 0)[:, [0, 2]], 128, ["O1", "Cz"]) and "slow: O2" in said


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("eeg_channels=[AF5]", "no channel AF5"),
        ("eeg_channels=2..40", "1 to 11"),
        ("eeg_channels=[AF3,2]", "each channel once"),
        ("eeg_channels=[2:nose]", "nose is not a place"),
        ("eeg_rate=fast", "not a rate"),
    ],
)
def test_bad_answers(key, message):
    with pytest.raises(art.PetriError, match=message):
        read(None, key, name=CASES / "eeg-quality-columns.csv")
