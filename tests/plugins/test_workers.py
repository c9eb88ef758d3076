from pathlib import Path

import pytest

import art
from tests.batches.plates import contents
from tests.batches.test_cluster import node  # noqa: F401
from tests.plugins.files import DRIFT, RINGS, write

pytestmark = pytest.mark.slow


def test_files_and_functions_reach_local_and_dask_workers(node):  # noqa: F811
    write("mine/speeds.py", "SPEED = 0.02")
    plugin = write("mine/both.py", RINGS + DRIFT.replace("SPEED = 0.01", "from speeds import SPEED"))
    reach = 0.3

    def bar(context, scene):
        context.rectangle(0, 0, reach, 0.1)
        context.fill()

    def made(out, **keys):
        work = {"system": "drift", "style": ["rings", bar], "plugin": plugin, "steps": 3, "size": 40}
        art.edition("piece=_bare", "seeds=1..2", out=out, **work, **keys)
        return contents(Path(out, "works"))

    _, address = node()
    node(address)
    here = made("here", workers=0)
    assert len(here) == 2
    assert made("local", workers=1) == here
    assert made("dask", scheduler=address) == here


def test_an_edition_is_not_resumed_with_a_changed_plugin():
    work = ("piece=_bare", "system=drift", "style=rings", "steps=3", "size=40", "workers=0", "out=out")
    art.edition(*work, "seeds=1", plugin=write("both.py", RINGS + DRIFT))
    before = contents("out/works")
    with pytest.raises(art.PetriError):
        art.edition(*work, "seeds=1..2", plugin=write("both.py", RINGS.replace("0.01", "0.03") + DRIFT))
    assert contents("out/works") == before
