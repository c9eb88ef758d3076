import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image
from setuptools import build_meta

from tests.helpers import ROOT


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_runs_the_examples(tmp_path):
    for name in ("art", "conf"):
        shutil.copytree(ROOT / name, name, ignore=shutil.ignore_patterns("__pycache__"))
    wanted = {f"art/{file}" for file in Path("conf").rglob("*.*")} | {*map(str, Path("art").rglob("*.*"))}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, name)
    wheel = build_meta.build_wheel(tmp_path / "wheel")
    assert {name for name in ZipFile(f"wheel/{wheel}").namelist() if name.startswith("art/")} == wanted

    ZipFile(f"wheel/{wheel}").extractall("site")
    shutil.copytree(ROOT / "docs/examples", "mine")
    words = "still --plugin style.py --plugin system.py piece=_bare system=swarmalators style=web steps=5"
    script = "import art.cli.main as it; print(it.__file__); raise SystemExit(it.main())"
    command = [sys.executable, "-c", script, *words.split(), "size=80", "out=a.png"]
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run(command, cwd="mine", env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert len(set(Image.open("mine/a.png").tobytes())) > 50


@pytest.mark.parametrize(
    ("manager", "package"), [("apt-get", "libcairo2-dev"), ("dnf", "cairo-devel"), ("brew", "cairo")]
)
def test_run_says_what_it_installs_before_it_does(manager, package):
    tools = Path("bin").absolute()
    tools.mkdir()
    for name in ("bash", "dirname", "cat", "cksum", "env", "tail"):
        (tools / name).symlink_to(shutil.which(name))
    for name, script in {
        manager: 'i=0; while [ $((i += 1)) -le 100 ]; do echo x; done; echo "called $*" >&2; exit 7',
        "id": "echo 0",
    }.items():
        (tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (tools / name).chmod(0o755)
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, name)
    env = os.environ | {"PATH": str(tools), "PYTHON": sys.executable}
    done = subprocess.run(["./run"], env=env, capture_output=True, text=True)
    lines = done.stderr.splitlines()
    assert done.returncode == 7
    assert f"installing with {manager}" in lines[0]
    assert lines[-1].startswith("called install") and package in lines[-1]
    assert len(lines) < 25 and Path(".setup.log").read_text().count("x\n") >= 100


@pytest.mark.parametrize(
    ("system", "machine", "numba"),
    [("darwin", "x86_64", "0.62"), ("darwin", "arm64", "0.68"), ("linux", "x86_64", "0.68")],
)
def test_each_machine_has_one_pin_for_each_dependency_within_its_bounds(system, machine, numba):
    lines = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
    here = {"sys_platform": system, "platform_machine": machine}
    held = [pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate(here)]
    pins = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in held}
    assert len(pins) == len(held) and pins["numba"].startswith(numba)
    for needed in map(
        Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    ):
        assert pins[canonicalize_name(needed.name)] in needed.specifier
