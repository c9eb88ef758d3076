import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.helpers import ROOT


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(file.parent.relative_to(ROOT).parts) for file in (ROOT / "art").rglob("__init__.py")}
    assert set(listed) == found | {"art.conf"}


@pytest.mark.parametrize(
    ("manager", "package"), [("apt-get", "libcairo2-dev"), ("dnf", "cairo-devel"), ("brew", "cairo")]
)
def test_run_says_what_it_installs_before_it_does(manager, package):
    tools = Path("bin").absolute()
    tools.mkdir()
    for name in ("bash", "dirname", "cat", "cksum", "env"):
        (tools / name).symlink_to(shutil.which(name))
    for name, script in {manager: 'echo "called $*" >&2; exit 7', "id": "echo 0"}.items():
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
