"""Running a release of Petri Press, with recordings of its own."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from art.files import cache_root, remove
from benchmarks._measure import Cost, measure

HERE = Path(__file__).resolve().parents[2]
_RELEASE = "f4f1286"
_NOT_INHERITED = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
"""The first names this checkout, and the second would have Python compile the package on every run."""


class Timing(NamedTuple):
    seconds: dict[str, float]
    """By step. A whole command has one, with no name."""
    megabytes: float


def released() -> Path:
    """A checkout of 0.1.0, which is made and set up once."""
    root = cache_root() / f"checkout-{_RELEASE}"
    if not root.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", HERE, root], check=True)
    subprocess.run(["git", "-C", root, "checkout", "--quiet", "--detach", _RELEASE], check=True)
    subprocess.run([root / "run", "--version"], check=True, env=_environment())
    return root


def _environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}


class Checkout:
    def __init__(self, root: Path, scratch: Path, most_seconds: float) -> None:
        """A command that takes more than `most_seconds` is stopped, and its row fails."""
        self.root, self.scratch, self._most_seconds = root, scratch, most_seconds
        self.pieces = sorted(file.stem for file in root.glob("conf/piece/[!_]*.yaml"))
        self.verbs = [file.stem.rstrip("_") for file in root.glob("art/cli/verbs/[!_]*.py")]
        self._python, self._cache = root / ".venv/bin/python", scratch / "cache"
        self._kernels = cache_root() / "kernels"
        self._kernels.mkdir(parents=True, exist_ok=True)
        self._cache.mkdir(parents=True)
        (self._cache / "kernels").symlink_to(self._kernels)

    def petri(self, *words: str, cached: bool = False) -> Timing:
        return _whole(self._compiled(["-m", "art", *words], cached))

    def first_use(self, *words: str) -> Timing:
        """In a cache that holds only what earlier first uses have left."""
        return _whole(self._run(["-m", "art", *words], self.scratch / "first-use"))

    def probe(self, name: str, *words: str) -> Timing:
        """The steps that a function of probes.py times."""
        cost = self._compiled([str(Path(__file__).with_name("probes.py")), name, *words], cached=False)
        return Timing(json.loads(cost.printed.splitlines()[-1]), cost.megabytes)

    def _compiled(self, arguments: list[str], cached: bool) -> Cost:
        for _ in range(2):
            if not cached:
                remove(self._cache / "recordings")
            before = self._last_compiled()
            cost = self._run(arguments, self._cache)
            if self._last_compiled() == before:
                break
        return cost

    def _last_compiled(self) -> int:
        return max((folder.stat().st_mtime_ns for folder in self._kernels.iterdir()), default=0)

    def _run(self, arguments: list[str], cache: Path) -> Cost:
        environment = _environment() | {"PETRI_CACHE": str(cache)}
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            return measure([self._python, "-P", *arguments], folder, environment, self._most_seconds)


def _whole(cost: Cost) -> Timing:
    return Timing({"": cost.seconds}, cost.megabytes)
