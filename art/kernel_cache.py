"""Kernels on disk, in a cache that cannot go stale and that processes share.

numba's own cache watches only the file that defines a kernel, so an edit to a helper elsewhere would
leave old machine code in use. Here each cache folder is named after a hash of the kernel's module and
of every module of ours that it imports.
"""

import contextlib
import functools
import pickle
from collections.abc import Callable, Iterator
from pathlib import Path

from filelock import FileLock
from numba import types
from numba.core import caching, environment, event
from numba.core.base import BaseContext
from numba.core.codegen import Codegen
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.dispatcher import Dispatcher
from numba.core.runtime import rtsys
from tqdm import tqdm

from . import progress
from .collector import collector_paused
from .files import cache_root
from .source_hash import source_hash

Function = Callable[..., object]
Signature = tuple[types.Type, ...]
_LONGEST_WAIT = 60
"""Seconds. The process that is compiling a kernel may have been suspended."""


def _is_ours(function: Function) -> bool:
    return Path(function.__code__.co_filename).is_relative_to(Path(__file__).parent)


@functools.cache
def _cache_key(function: Function) -> str | None:
    if _is_ours(function):
        return source_hash(function.__code__.co_filename)
    from .plugins.source import kernel_key

    return kernel_key(function)


def folder_for(source: Path) -> Path:
    """Where the kernels of a module of ours are kept."""
    return _folder(source_hash(str(source)))


def _folder(key: str | None) -> Path:
    return cache_root() / "kernels" / str(key)


class _Place:
    """Where numba is to keep a kernel. Its own locators refuse a folder that can only be read."""

    def __init__(self, function: Function) -> None:
        self.folder = _folder(_cache_key(function))
        self.line = function.__code__.co_firstlineno

    @classmethod
    def from_function(cls, function: Function, _: str) -> "_Place":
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


class _Unpickler(pickle.Unpickler):
    """It imports no module just because a kernel has a function from it. That of `np.any` imports SciPy."""

    def find_class(self, module: str, name: str) -> object:
        found = super().find_class(module, name)
        if found is environment._rebuild_env:  # A module's globals matter only in object mode.
            return lambda _module, *rest: found("builtins", *rest)
        return found


class _KernelFiles(caching.IndexDataCacheFile):
    def _load_data(self, name: str) -> object:
        with Path(self._data_path(name)).open("rb") as file:
            return _Unpickler(file).load()


class _SharedCache(caching.FunctionCache):
    """Unlocked, two processes that save different signatures can each take the other's file."""

    _impl_class = _PlacedResults

    def __init__(self, function: Function) -> None:
        super().__init__(function)
        if _is_ours(function):
            self._cache_file = _KernelFiles(self.cache_path, self._impl.filename_base, None)

    def _index_key(self, signature: Signature, codegen: Codegen) -> object:
        # numba also hashes a closure's cells, and a compiled helper among them differs in every process.
        return signature, codegen.magic_tuple()

    def load_overload(self, signature: Signature, context: BaseContext) -> CompileResult | None:
        # numba would first load its whole compiler. Our machine code needs only its runtime.
        rtsys.initialize(context) if _is_ours(self._py_func) else context.refresh()
        try:
            return self._load_overload(signature, context)
        except Exception:  # A damaged pickle can raise anything; compiling again mends it.
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Signature, result: CompileResult) -> None:
        # A full or read-only disk costs only the next run's time.
        with contextlib.suppress(OSError), FileLock(Path(self.cache_path) / "lock"):
            super().save_overload(signature, result)

    @functools.cached_property
    def compiling(self) -> FileLock:
        """Held by the process that compiles the kernel, so that others can wait for its result."""
        return FileLock(Path(self.cache_path) / f"{self._impl.filename_base}.lock", timeout=_LONGEST_WAIT)


def keep_on_disk(kernel: Dispatcher) -> None:
    compile_or_load = kernel.compile

    def compile_in_turn(signature: Signature) -> object:
        with global_compiler_lock, collector_paused(), _turn_at(kernel):
            return compile_or_load(signature)

    _cache_key(kernel.py_func)  # Its file may be edited between now and the first call.
    vars(kernel)["compile"] = compile_in_turn


def compile_unless_taken(kernel: Dispatcher, signature: Signature) -> None:
    """Not if another process is compiling it, nor if the result could not be kept."""
    if cache := _cache_of(kernel):
        with contextlib.suppress(OSError), cache.compiling.acquire(timeout=0):
            kernel.compile(signature)


def is_kept(function: Dispatcher) -> bool:
    """Whether what is being compiled is a kernel, and not a part of one or a user's own function."""
    return isinstance(vars(function)["_cache"], _SharedCache)


def _cache_of(kernel: Dispatcher) -> _SharedCache | None:
    """It is opened on first use: most kernels that are imported are never called."""
    if not is_kept(kernel):
        if _cache_key(kernel.py_func) is None:
            return None
        vars(kernel)["_cache"] = _SharedCache(kernel.py_func)
    return vars(kernel)["_cache"]


@contextlib.contextmanager
def _turn_at(kernel: Dispatcher) -> Iterator[None]:
    with contextlib.ExitStack() as held:
        if cache := _cache_of(kernel):
            with contextlib.suppress(OSError):  # The cache may be read-only, or the wait too long.
                held.enter_context(cache.compiling.acquire(poll_interval=0.02))
        yield


class _CompileProgress(event.Listener):
    """Shows which kernel is compiling, and counts its passes so that the line keeps moving."""

    def __init__(self) -> None:
        self.meter: tqdm | None = None
        self.kernel: Dispatcher | None = None
        self.announced = False

    def on_start(self, happening: event.Event) -> None:
        if happening.kind == "numba:run_pass":
            if self.meter is not None:
                self.meter.update()
        elif self.kernel is None and is_kept(happening.data["dispatcher"]):
            if not self.announced:
                progress.note("Compiling for this machine. Later runs skip this.")
                self.announced = True
            self.kernel = happening.data["dispatcher"]
            name = self.kernel.py_func.__name__.strip("_").replace("_", " ")
            self.meter = progress.bar(f"compiling  {name}", None, "{desc}: {n_fmt} passes [{elapsed}]")

    def on_end(self, happening: event.Event) -> None:
        if self.meter is not None and happening.data.get("dispatcher") is self.kernel:
            self.meter.close()
            self.meter = self.kernel = None


_listener = _CompileProgress()
event.register("numba:compile", _listener)
event.register("numba:run_pass", _listener)
