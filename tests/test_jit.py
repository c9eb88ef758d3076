import shutil
import subprocess
import sys

from tests.helpers import ROOT


def test_neither_an_edited_helper_nor_a_damaged_cache_gives_an_old_result(tmp_path, monkeypatch):
    monkeypatch.setenv("PETRI_CACHE", str(tmp_path / "cache"))
    package = tmp_path / "plate"
    package.mkdir()
    for name in ("jit", "files", "errors", "progress"):
        shutil.copy(ROOT / "art" / f"{name}.py", package)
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
