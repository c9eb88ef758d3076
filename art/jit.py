"""Compilation: strict IEEE arithmetic, and a cache that cannot go stale.

numba's own cache watches only the file that defines a kernel, so an edit to a helper elsewhere would
leave old machine code in use. Here each cache folder is named after a hash of the kernel's module and
of every module of ours that it imports.
"""

import ast
import contextlib
import functools
import hashlib
import inspect
import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

# OpenMP's idle threads spin for milliseconds by default, which starves a second process.
os.environ.setdefault("GOMP_SPINCOUNT", "20000")

import numba
from filelock import FileLock
from numba.core import caching, event

from . import progress
from .files import cache_root

# Never add fastmath: it lets LLVM fuse and reorder arithmetic, differently on each CPU.
_STRICT = {"error_model": "numpy", "nogil": True}
_TURN = threading.Lock()


@functools.cache
def _imported_names(source: Path) -> list[tuple[Path, ast.alias]]:
    """Each name that a module imports relatively, and where from, without a file's ending."""
    return [
        (source.parents[node.level - 1].joinpath(*(node.module or "").split(".")), alias)
        for node in ast.parse(source.read_bytes()).body
        if isinstance(node, ast.ImportFrom) and node.level
        for alias in node.names
    ]


@functools.cache
def _homes(base: Path, name: str) -> list[Path]:
    """The files that `from base import name` depends on. Not a package that only passes the name on."""
    if (package := base / "__init__.py").is_file():
        for origin, alias in _imported_names(package):
            if alias.name == name and alias.asname in (None, name) and origin != base:
                return _homes(origin, name)
    files = (file for one in (base, base / name) for file in (one.with_suffix(".py"), one / "__init__.py"))
    return [file for file in files if file.is_file()]


def _relative_imports(source: Path) -> list[Path]:
    return [file for base, alias in _imported_names(source) for file in _homes(base, alias.name)]


@functools.cache
def source_hash(source: Path) -> str:
    """A hash of a module and all that it reaches through relative imports."""
    reached = [source]
    for file in reached:
        reached += [other for other in dict.fromkeys(_relative_imports(file)) if other not in reached]
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in reached)).hexdigest()[:20]


class _Place:
    """Where numba is to keep a kernel. Its own locators refuse a folder that can only be read."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.folder = cache_root() / "kernels" / str(_cache_key(function))
        self.line = function.__code__.co_firstlineno

    @classmethod
    def from_function(cls, function: Callable[..., Any], _: str) -> "_Place":
        return cls(function)

    def get_cache_path(self) -> str:
        return str(self.folder)

    def ensure_cache_path(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> None:
        """The hash in the folder's name vouches for the source, wherever and whenever it was saved."""

    def get_disambiguator(self) -> str:
        return str(self.line)


class _PlacedResults(caching.CompileResultCacheImpl):
    _locator_classes = (_Place,)


class _SharedCache(caching.FunctionCache):
    """Unlocked, two processes that save different signatures can each take the other's file."""

    _impl_class = _PlacedResults

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        # numba also hashes a closure's cells, and a compiled helper among them differs in every process.
        return signature, codegen.magic_tuple()

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # A damaged pickle can raise anything; compiling again mends it.
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        # A full or read-only disk costs only the next run's time.
        with contextlib.suppress(OSError), FileLock(Path(self.cache_path) / "lock"):
            super().save_overload(signature, result)


def kernel(function: Callable[..., Any], *, parallel: bool = False, variant: str = "") -> Any:
    """Compile and cache a function that Python calls. Closures of one function each name a `variant`."""
    function.__qualname__ += variant
    compiled = numba.njit(parallel=parallel, **_STRICT)(function)
    if _cache_key(function) is not None:
        compiled._cache = _SharedCache(function)
    return _taking_turns(compiled) if parallel else compiled


def _taking_turns(compiled: Any) -> Any:
    """Without OpenMP or TBB, numba aborts the process when two threads are in parallel kernels at once."""

    @functools.wraps(compiled.py_func)
    def call(*arguments: Any) -> Any:
        with _parallel_turn():
            return compiled(*arguments)

    return call


@functools.cache
def _parallel_turn() -> contextlib.AbstractContextManager[Any]:
    thread_count()  # It makes numba choose its layer.
    return _TURN if numba.threading_layer() == "workqueue" else contextlib.nullcontext()


def _cache_key(function: Callable[..., Any]) -> str | None:
    if (source := Path(inspect.getfile(function))).is_relative_to(Path(__file__).parent):
        return source_hash(source)
    from .plugins.source import kernel_key

    return kernel_key(function)


def parallel_kernel(function: Callable[..., Any]) -> Any:
    return kernel(function, parallel=True)


def helper(function: Callable[..., Any]) -> Any:
    """Compile a function that only kernels call. It is inlined, counts no references and cannot allocate."""
    options = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return numba.njit(**options, **_STRICT)(_named_apart(function))


def subkernel(function: Callable[..., Any]) -> Any:
    """Like `helper`, but it may allocate, and is called rather than inlined."""
    return numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_STRICT)(_named_apart(function))


def _named_apart(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add a closure's constants to its name.

    numba tells closures of one function apart by a count that starts afresh in each process. Two that were
    cached by different processes could so share a symbol, and whichever was loaded first would run for both.
    """
    held = (cell.cell_contents for cell in function.__closure__ or ())
    function.__qualname__ += "".join(f"_{value}" for value in held if isinstance(value, int | float | str))
    return function


def thread_count() -> int:
    return int(numba.get_num_threads())


def limit_threads(threads: int | None) -> None:
    most = numba.config.NUMBA_NUM_THREADS
    numba.set_num_threads(min(threads or most, most))


class _CompileProgress(event.Listener):
    """Shows which kernel is compiling, and counts its passes so that the line keeps moving."""

    def __init__(self) -> None:
        self.meter: Any = None
        self.kernel: Any = None
        self.announced = False

    def on_start(self, happening: Any) -> None:
        if happening.kind == "numba:run_pass":
            if self.meter is not None:
                self.meter.update()
        elif self.kernel is None and isinstance(happening.data["dispatcher"]._cache, _SharedCache):
            if not self.announced:
                progress.note("Compiling for this machine. Later runs skip this.")
                self.announced = True
            self.kernel = happening.data["dispatcher"]
            name = self.kernel.py_func.__name__.strip("_").replace("_", " ")
            self.meter = progress.bar(f"compiling  {name}", None, "{desc}: {n_fmt} passes [{elapsed}]")

    def on_end(self, happening: Any) -> None:
        if happening.kind == "numba:compile" and happening.data["dispatcher"] is self.kernel:
            self.meter.close()
            self.meter = self.kernel = None


_listener = _CompileProgress()
event.register("numba:compile", _listener)
event.register("numba:run_pass", _listener)
