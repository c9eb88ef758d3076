import json
import subprocess
import sys
from typing import NamedTuple

import numba
import numpy as np
import pytest

from art import kernel_list
from art.kernel_list import Listed, described, listed_for
from tests.helpers import ROOT


class Pair(NamedTuple):
    first: object
    second: object


def test_types_survive_the_list():
    table = np.zeros((2, 3), np.float32)
    table.flags.writeable = False
    values = (
        table,
        table.T,
        table[:, 0],
        1,
        0.5,
        True,
        None,
        (1, 2),
        Pair(1, 2),
        Pair(table, (np.int8(1), 2)),
    )
    signature = tuple(map(numba.typeof, values))
    stored = json.loads(json.dumps([*map(described, signature)]))
    assert Listed("", stored, []).signature() == signature


def test_a_work_expects_its_own_kernels_or_else_all_of_its_style(monkeypatch):
    callers = {"step": "microbes", "skin": "pond/tissue", "wake": "diatom/tissue", "trail": "pond/glow"}
    listed = [Listed(name, [], [caller]) for name, caller in callers.items()]
    monkeypatch.setattr(kernel_list, "all_listed", lambda: listed)
    assert [one.name for one in listed_for("pond", "particle_life", ["tissue"])] == ["skin"]
    assert [one.name for one in listed_for("mine", "microbes", ["tissue", "own"])] == ["step", "skin", "wake"]


@pytest.mark.slow
def test_one_miss_has_the_rest_compiled_elsewhere_despite_a_wrong_entry(tmp_path, monkeypatch):
    package = tmp_path / "plate"
    package.mkdir()
    for name in ("jit", "kernel_cache", "kernel_list", "compile_ahead", "source_hash", "collector"):
        (package / f"{name}.py").write_bytes((ROOT / "art" / f"{name}.py").read_bytes())
    for name in ("files", "progress", "recipe"):
        (package / f"{name}.py").write_text(f"from art.{name} import *\n")
    kernels = "".join(f"@kernel\ndef {name}(x): return x + 1\n" for name in "abc")
    (package / "sums.py").write_text(f"from .jit import kernel\n{kernels}")
    rows = (Listed(f"plate.sums:{name}", ["int64"], ["mine/glow"]) for name in ("b", "gone", "c"))
    (package / "kernel_list.jsonl").write_text("\n".join(map(json.dumps, rows)))
    program = (
        "from types import SimpleNamespace as N; from plate import compile_ahead as ahead, sums\n"
        "ahead.expect_kernels_of(N(piece='mine', system={'name': ''}, styles=[{'name': 'glow'}]))\n"
        "sums.a(1); print(*(one.wait() for one in ahead._first_miss.processes))\n"
        "print(*(f'{one(1)}:{len(one.stats.cache_hits)}' for one in (sums.a, sums.b, sums.c)))"
    )
    for key, value in {"PETRI_CACHE": tmp_path, "PYTHONPATH": tmp_path, "NUMBA_NUM_THREADS": 2}.items():
        monkeypatch.setenv(key, str(value))
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.split() == ["0", "2:0", "2:1", "2:1"]


@pytest.mark.exhaustive
def test_the_list_is_current():
    program = "from tests.list_kernels import fresh_list; print(fresh_list(), end='')"
    made = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert made == kernel_list.FILE.read_text(), "Run: .venv/bin/python -m tests.list_kernels"
