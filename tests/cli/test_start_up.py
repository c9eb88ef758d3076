"""A short command is mostly imports, so each is held to those that it needs."""

import subprocess
import sys

import pytest

SLOW_TO_IMPORT = {
    *("hydra", "aiohttp", "distributed", "fontTools", "jinja2", "loky", "pypdf", "ribs", "tifffile"),
    *("scipy.fft", "scipy.linalg", "scipy.ndimage", "scipy.sparse", "scipy.spatial", "scipy.special"),
    "numba.np.arraymath",  # It stands for numba's compiler.
    *("art.film", "art.studio", "art.products.batch", "art.products.loop", "art.products.specimens"),
    *("art.styles.lines", "art.sim.systems.microbes"),
}
COMMAND = "from art.cli.main import main; assert main() == 0"
PYTHON = "import art; art.still(*sys.argv[2:])"


def modules_after(program, *words):
    script = f"import sys; {program}; print(*sys.modules)"
    return {*subprocess.check_output([sys.executable, "-c", script, *words], text=True).split()}


@pytest.mark.parametrize(("program", "piece"), [(COMMAND, "radiolaria"), (PYTHON, "cambrian")])
def test_a_plain_still_imports_nothing_that_it_does_not_use(program, piece):
    keys = (f"piece={piece}", "size=64", "draft=true", "steps=24", "warmup=0", "overwrite=true", "out=a.png")
    # This leaves kernels, a recording and a merge on disk. Our own process might remember the merge instead.
    modules_after(program, "still", *keys)
    assert not modules_after(program, "still", *keys) & SLOW_TO_IMPORT


def test_inspecting_a_picture_needs_no_numba():
    modules_after(COMMAND, "still", "size=64", "draft=true", "steps=24", "out=a.png")
    assert not modules_after(COMMAND, "inspect", "a.png") & {"numba", *SLOW_TO_IMPORT}


def test_help_imports_no_library():
    assert not modules_after(COMMAND, "--help") & {"numpy", "pydantic", "tqdm", "omegaconf"}
