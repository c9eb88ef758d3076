"""Compiling on the other cores. numba compiles on one, and only what has just been called.

When a kernel is not in the cache, spare processes compile the others that the work will call. They begin
with the last, and so meet this process, which takes them as it needs them, somewhere in the middle.

`python -m art.compile_ahead` compiles all that are listed.
"""

import atexit
import contextlib
import json
import pkgutil
import subprocess
import sys
from pathlib import Path

from numba.core import event

from .jit import thread_count
from .kernel_cache import compile_unless_taken, folder_for, is_kept
from .kernel_list import Listed, all_listed, listed_for
from .recipe import Recipe

_MOST_PROCESSES = 3
"""Each takes about 300 MB."""
_KERNELS_EACH = 3
"""For fewer, a process costs more to start than it saves."""


class _FirstMiss(event.Listener):
    def __init__(self) -> None:
        self.expected: Recipe | None = None
        self.processes: list[subprocess.Popen[bytes]] = []

    def on_start(self, happening: event.Event) -> None:
        if (recipe := self.expected) and is_kept(happening.data["dispatcher"]):
            self.expected = None
            if all(process.poll() is not None for process in self.processes):
                with contextlib.suppress(OSError, ValueError):  # Then this process compiles them all.
                    self._start_for(recipe)

    def on_end(self, happening: event.Event) -> None:
        pass

    def _start_for(self, recipe: Recipe) -> None:
        styles = [str(style.get("name")) for style in recipe.styles]
        listed = listed_for(recipe.piece, str(recipe.system["name"]), styles)
        missing = [one for one in listed if _is_missing(one)]
        command, nowhere = [sys.executable, "-P", "-m", __name__, json.dumps(missing)], subprocess.DEVNULL
        self.processes = []
        for _ in range(min(thread_count() - 1, _MOST_PROCESSES, len(missing) // _KERNELS_EACH)):
            self.processes.append(subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere))

    def stop(self) -> None:
        for process in self.processes:
            process.kill()
            process.wait()


_first_miss = _FirstMiss()
event.register("numba:compile", _first_miss)
atexit.register(_first_miss.stop)


def expect_kernels_of(recipe: Recipe) -> None:
    """It costs nothing until something has to be compiled."""
    _first_miss.expected = recipe


def _is_missing(listed: Listed) -> bool:
    module, _, function = listed.name.partition(":")
    path = Path(__file__).parents[1].joinpath(*module.split("."))
    source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return source.is_file() and not any(folder_for(source).glob(f"*.{function}-*.nbi"))


def compile_all(kernels: list[Listed]) -> None:
    for listed in reversed(kernels):
        with contextlib.suppress(Exception):  # The list may be older than the kernel.
            compile_unless_taken(pkgutil.resolve_name(listed.name), listed.signature())


if __name__ == "__main__":
    compile_all([Listed(*one) for one in json.loads(sys.argv[1])] if sys.argv[1:] else all_listed())
