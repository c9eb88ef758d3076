import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setenv("PETRI_CACHE", str(tmp_path / "cache"))
    package = tmp_path / "plate"
    package.mkdir()
    for name in ("jit", "kernel_cache", "source_hash", "collector", "files", "errors", "progress"):
        shutil.copy(ROOT / "art" / f"{name}.py", package)
    return package


def test_closures_cached_by_different_processes_stay_apart(package):
    (package / "closures.py").write_text(
        "import numpy as np\nfrom .jit import kernel, subkernel\n"
        "def made(n):\n"
        "    @subkernel\n"
        "    def inner(x): return np.sort(np.full(x, n)).sum() + np.sort(np.ones(x)).sum()\n"
        "    def outer(x): return inner(x) + inner(x + 1)\n"
        "    return kernel(outer, variant=f'_{n}')\n"
    )

    def results(*constants):
        program = f"from plate.closures import made; print(*(made(n)(2) for n in {constants}))"
        return subprocess.check_output([sys.executable, "-B", "-c", program], text=True).split()

    assert results(1) + results(2) == results(1, 2) == ["10.0", "15.0"]


def test_neither_an_edited_helper_nor_a_damaged_cache_gives_an_old_result(package, tmp_path):
    (package / "outer.py").write_text(
        "from .inner import inner\nfrom .jit import kernel\n@kernel\ndef outer(): return inner()\n"
    )

    def result(value):
        (package / "inner.py").write_text(f"from .jit import helper\n@helper\ndef inner(): return {value}\n")
        program = "from plate.outer import outer; print(outer(), len(outer.stats.cache_hits))"
        return subprocess.check_output([sys.executable, "-B", "-c", program], text=True).split()

    assert result(1) == ["1", "0"]
    assert result(1) == ["1", "1"]
    assert result(2) == ["2", "0"]
    for file in (tmp_path / "cache").rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:40])
    assert result(2) == ["2", "0"]
    assert result(2) == ["2", "1"]


def test_a_name_taken_from_a_facade_counts_only_the_module_that_defines_it(package):
    from art.source_hash import source_hash

    def hashed(used, unused):
        folder = package / f"{used}{unused}"
        (folder / "facade").mkdir(parents=True)
        (folder / "facade/__init__.py").write_text("from .first import a\nfrom .second import b\n")
        (folder / "facade/first.py").write_text(f"a = {used}\n")
        (folder / "facade/second.py").write_text(f"b = {unused}\n")
        (folder / "user.py").write_text("from .facade import a\n")
        return source_hash(folder / "user.py")

    assert hashed(1, 1) == hashed(1, 2) != hashed(2, 1)


def test_a_kernel_runs_where_no_cache_can_be_made(package, tmp_path):
    (tmp_path / "cache").touch()
    (package / "one.py").write_text("from .jit import kernel\n@kernel\ndef one(): return 1\n")
    program = "from plate.one import one; print(one())"
    assert subprocess.check_output([sys.executable, "-B", "-c", program], text=True) == "1\n"
