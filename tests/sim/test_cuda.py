"""No GPU is needed: the kernel runs in numba's simulator, and its PTX is compiled and read."""

import importlib.util
import os
import re
import subprocess
import sys

import pytest

import art
from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(not importlib.util.find_spec("numba_cuda"), reason="numba-cuda is for Linux")
SIMULATED = {"NUMBA_ENABLE_CUDASIM": "1"}
TINY = ("piece=_bare", "species={a:24,b:16}", "steps=5", "rules.radius=0.4", "rules.radius_spread=0.5")


def python(program, env=None):
    done = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        cwd=ROOT,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_simulated_gpu_sums_the_same_integers():
    program = """
import numpy as np
from art.sim import cuda_forces, forces
from art.sim.laws import make_law
from art.sim.neighbours import sort_into_cells
from tests.sim.test_forces import CURVE, scene, space_of
for seed, (name, dimensions) in enumerate(
    [("tent", 2), ("tent", 3), ("constant", 2), ("codeparade", 2), ("codeparade_flat", 2), ("curve", 3)] * 2
):
    positions, species, matrix, radius, size = scene(seed, 120, dimensions)
    positions[1], radius = positions[0], radius * (5 if seed in (1, 2) else 1)
    cells, law = sort_into_cells(positions, species, 1.0), make_law(name, matrix, radius, 0.3 * radius, CURVE)
    arguments = cells, cells, law, space_of(law, size * (seed < 6))
    expected = forces.sum_forces(*arguments)
    print(expected.any() and np.array_equal(cuda_forces.sum_forces(*arguments), expected))
"""
    assert python(program, SIMULATED).split() == ["True"] * 12


def test_device_cuda_gives_the_same_fingerprint(petri, empty_cache):
    expected = art.simulate(*TINY, "start.fold=2").fingerprint
    empty_cache()
    assert petri("simulate", *TINY, "start.fold=2", "device=cuda", env=SIMULATED).stdout.strip() == expected


def test_a_gpu_that_differs_is_refused(empty_cache):
    empty_cache()
    program = f"""
import art
from art.sim import cuda_forces
right = cuda_forces.sum_forces
cuda_forces.sum_forces = lambda *arguments: right(*arguments) + 1
try:
    art.simulate(*{TINY}, device="cuda")
except art.PetriError as refusal:
    print(refusal)
"""
    assert "differ from the CPU's" in python(program, SIMULATED)


def test_no_gpu_gets_one_line(petri):
    said = petri("simulate", *TINY, "device=cuda", code=2, env={"CUDA_VISIBLE_DEVICES": ""}).stderr
    assert said.splitlines() == [
        "petri: device=cuda found no NVIDIA GPU with a driver. Leave it out to use the CPU."
    ]


def test_the_ptx_rounds_every_operation_and_fuses_none():
    ptx = python("""
from types import SimpleNamespace
from numba import cuda, types as t
from numba.cuda import dispatcher
from art.sim.cuda_forces import pair_forces
dispatcher.get_current_device = lambda: SimpleNamespace(compute_capability=(8, 0))
rows, index = t.float32[:, ::1], t.int32[::1]
grid, table, forces = t.float64[:, ::1], t.float32[:, :, ::1], t.int64[:, ::1]
own = rows, t.uint16[::1], index
signature = *own, *own, grid, table, t.float32[::1], t.int64, t.float64, forces
print(cuda.compile_ptx(pair_forces, signature, device=False, cc=(8, 0))[0])
""")
    assert "sqrt.rn.f32" in ptx and "div.rn.f32" in ptx and "mul.rn.f32" in ptx
    assert not re.search(r"\b(fma|mad)\.\S*f32|\.approx|\.full|\.ftz", ptx)
    # The assembler may still fuse a product with no rounding mode, so none of those may feed a sum.
    fusable = set(re.findall(r"mul\.f32\s+(%\w+)", ptx))
    summed = {
        register
        for operands in re.findall(r"(?:add|sub)\.f32\s+%\w+,(.*);", ptx)
        for register in re.findall(r"%\w+", operands)
    }
    assert fusable and summed and not fusable & summed
