import itertools
import shutil
from pathlib import Path

import numpy as np
import pytest

import art
from art.plugins import source
from art.system import NOBODY, FrameSystem, State, World
from tests.helpers import ROOT
from tests.plugins.files import DRIFT, EXAMPLES, write


def recorded(*states, **keys):
    class Scripted(FrameSystem):
        def world(self):
            return World(boundary="open", size=[1, 1], species=["a", "b"])

        def frames(self, seed):
            yield from states

    return art.simulate("piece=_bare", system=Scripted, **{"steps": len(states) - 1} | keys)


def test_wraps_are_worked_out():
    recording = art.simulate("piece=_bare", system="drift", steps=250, plugin=write("drift.py", DRIFT))
    first, last = recording.frame(0), recording.frame(-1)
    assert last.positions.min() >= 0 and last.positions.max() <= 1
    assert np.allclose(last.positions + last.wraps - first.positions, 2.5, atol=1e-5)


def test_births_deaths_traits_and_channels_are_recorded_in_order_of_id():
    def state(ids):
        ids = np.array(ids)
        parents = np.column_stack([np.where(ids > 1, 1, NOBODY), np.full(len(ids), NOBODY)])
        places = np.column_stack([ids, ids]) / 10
        return State(places, ids % 2, ids, None, {"heat": ids * 2.0}, {"size": ids + 0.5}, parents)

    recording = recorded(state([1, 0]), state([2, 1, 0]), state([3, 1]))
    table = {name: column.tolist() for name, column in recording.individuals.items()}
    assert (table["birth"], table["death"]) == ([0, 0, 1, 2], [2, NOBODY, 2, NOBODY])
    assert (table["species"], table["size"]) == ([0, 1, 0, 1], [0.5, 1.5, 2.5, 3.5])
    assert [pair[0] for pair in table["parents"]] == [NOBODY, NOBODY, 1, 1]
    assert recording.frame(2).channels["heat"].tolist() == [2, 6]
    assert recording.census["population"].tolist() == [2, 3, 2]


ONE = State([[0.5, 0.5]])


@pytest.mark.parametrize(
    ("states", "message"),
    [
        ([ONE], "at step 1, frames.. has ended"),
        ([np.zeros((1, 2))], "must yield a State"),
        ([State([[0, 0, 0]])], r"must be \(n, 2\)"),
        ([ONE, State([[np.nan, 0]])], "at step 1, a position is infinite"),
        ([State([[0, 0]], species=2)], "species must be 0 to 1"),
        ([ONE, State([[0, 0]], ids=[7])], "count on from 1"),
        ([ONE, State([[0, 0]], channels={"heat": 1})], "channel heat must be in every state"),
        ([State([[0, 0]], channels={"../heat": 1})], "letters, digits"),
    ],
)
def test_a_bad_state_is_explained(states, message):
    with pytest.raises(art.PetriError, match=message):
        recorded(*states, steps=1)


def test_events_push_through_velocities():
    class Coasting(FrameSystem):
        def world(self):
            return World(boundary="open", size=[1, 1], species=["a"])

        def frames(self, seed):
            positions, velocities = np.array([[0.55, 0.5]]), np.zeros((1, 2))
            for _ in itertools.count():
                yield State(positions, velocities=velocities)
                positions += velocities

    push = {"kind": "push", "step": 2, "steps": 1, "path": [[0.5, 0.5]], "radius": 0.3, "strength": 0.01}
    xs = art.simulate("piece=_bare", system=Coasting, steps=4, events=[push]).columns["positions"][:, 0]
    assert xs[0] == xs[1] < xs[2] < xs[3]


def travelled():
    recording = art.simulate("piece=_bare", system="drift", steps=1, plugin="drift.py")
    return float((recording.frame(1).positions - recording.frame(0).positions)[0, 0] % 1)


@pytest.mark.slow
def test_no_recording_or_kernel_outlives_a_change_in_a_neighbouring_file():
    kernel = "from art.system import kernel\nimport pace\nPACE = pace.PACE\n"
    kernel += "@kernel\ndef speed():\n    return PACE\n"
    write("drift.py", kernel + DRIFT.replace("SPEED *", "speed() *"))
    for pace in (0.01, 0.02, 0.01):
        write("pace.py", f"PACE = {pace}")
        assert travelled() == pytest.approx(pace, abs=1e-6)


def test_nor_a_change_in_our_code(monkeypatch, empty_cache):
    shutil.copytree(ROOT / "art/sim", "ours", ignore=shutil.ignore_patterns("__pycache__"))
    write("drift.py", DRIFT)
    recordings, keys = empty_cache(), set()
    with monkeypatch.context() as patch:
        patch.setattr(source, "OURS", Path("ours").absolute())
        for _ in range(2):
            source.our_hash.cache_clear()
            travelled()
            keys.add(source.kernel_key(write))
            write("ours/portable.py", "TAU = 6")
    source.our_hash.cache_clear()
    assert len(keys) == len(list(recordings.iterdir())) == 2


@pytest.mark.slow
def test_the_example_is_an_ordinary_system(petri_here):
    plugin = ("--plugin", EXAMPLES / "system.py")
    work = ("piece=_bare", "system=swarmalators", "system.count=150", "system.coupling=0", "warmup=300")
    petri_here("still", *plugin, *work, "steps=4", "style.colour_by=phase", "size=60", "out=a.png")
    petri_here("verify", "a.png", *plugin)
    assert "--plugin system.py" in petri_here("verify", "a.png", code=2).stderr
    # The paper's static phase wave: they sort themselves round a ring, by phase.
    frame = art.simulate(recipe="a.png", plugin=plugin[1]).frame(-1)
    x, y = (frame.positions - frame.positions.mean(axis=0)).T
    angles, phases = np.arctan2(y, x), 2 * np.pi * frame.channels["phase"]
    assert max(abs(np.exp(1j * (angles + way * phases)).mean()) for way in (1, -1)) > 0.9
