"""The decorators that compile a function, with strict IEEE arithmetic."""

import contextlib
import functools
import os
import threading
from collections.abc import Callable
from typing import Any

# OpenMP's idle threads spin for milliseconds by default, which starves a second process.
os.environ.setdefault("GOMP_SPINCOUNT", "20000")

import numba

# Never add fastmath: it lets LLVM fuse and reorder arithmetic, differently on each CPU.
_STRICT = {"error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}
_TURN = threading.Lock()


def kernel(function: Callable[..., Any], *, parallel: bool = False, variant: str = "") -> Any:
    """Compile and cache a function that Python calls. Closures of one function each name a `variant`."""
    # Here it is no part of a kernel's hash: an edit to the cache changes no machine code.
    from .kernel_cache import keep_on_disk

    function.__qualname__ += variant
    compiled = numba.njit(parallel=parallel, **_STRICT)(function)
    keep_on_disk(compiled)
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


def parallel_kernel(function: Callable[..., Any]) -> Any:
    return kernel(function, parallel=True)


def helper(function: Callable[..., Any]) -> Any:
    """Compile a function that only kernels call. It is inlined, counts no references and cannot allocate."""
    options = {"forceinline": True, "no_cpython_wrapper": True, "_nrt": False}
    return numba.njit(**options, **_STRICT)(_named_apart(function))


def subkernel(function: Callable[..., Any]) -> Any:
    """Like `helper`, but it may allocate, and is called rather than inlined."""
    return numba.njit(no_cpython_wrapper=True, **_STRICT)(_named_apart(function))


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
