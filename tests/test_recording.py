import json

import numpy as np
import pytest

import art
from art.errors import PetriError
from art.recipe import read_recipe
from art.recording import NOBODY, Births, Frame, Step, World, write


def frame(ids):
    ids = np.array(ids, np.int32)
    positions = np.stack([ids, -ids, ids], axis=1).astype(np.float32)
    fields = {"food": np.full((2, 3), len(ids), np.uint8)}
    return Frame(ids, ids, positions, None, {"energy": ids * 0.5}, fields, {"population": len(ids)})


@pytest.fixture
def folder(tmp_path):
    steps = [
        Step(0, Births(np.array([0, 1]), traits={"arms": np.array([3, 4])}), frame=frame([0, 1])),
        Step(1, Births(np.array([1]), np.array([[0, 1]]), {"arms": np.array([5])}), np.array([0])),
        Step(2, frame=frame([1, 2])),
        Step(3, deaths=np.array([1, 2]), frame=frame([])),
    ]
    write(tmp_path / "r", art.recipe_for(), World(boundary="open", size=[1, 1, 1], species=["a", "b"]), steps)
    return tmp_path / "r"


def test_births_deaths_and_empty_frames_come_back(folder):
    recording = art.load(folder)
    assert recording.steps.tolist() == [0, 2, 3]
    assert [one.ids.tolist() for one in recording] == [[0, 1], [1, 2], []]
    middle = recording.frame(1)
    assert middle.species.tolist() == [1, 1]
    assert middle.positions.tolist() == [[1, -1, 1], [2, -2, 2]]
    assert middle.channels["energy"].tolist() == [0.5, 1]
    assert middle.fields["food"].tolist() == [[2] * 3] * 2
    assert recording.frame(-1).census == {"population": 0}
    assert {name: data.tolist() for name, data in recording.individuals.items()} == {
        "species": [0, 1, 1],
        "birth": [0, 0, 1],
        "death": [1, 3, 3],
        "parents": [[NOBODY, NOBODY], [NOBODY, NOBODY], [0, 1]],
        "arms": [3, 4, 5],
    }
    assert recording.is_intact()


def test_a_cut_column_is_refused(folder):
    (folder / "positions.npy").write_bytes((folder / "positions.npy").read_bytes()[:-4])
    with pytest.raises(art.PetriError, match="damaged"):
        art.load(folder)


def test_a_newer_format_is_refused_by_name(folder):
    manifest = folder / "recording.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 99}))
    with pytest.raises(art.PetriError, match="format 99"):
        art.load(folder)


def test_a_format_that_another_program_saved_as_a_decimal_is_named():
    with pytest.raises(PetriError, match=r"has format 2\.0\. Write it as a whole number: 2\."):
        read_recipe({"format": 2.0})
