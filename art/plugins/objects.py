"""The hash of a class or function that has no file to vouch for it, such as one in a notebook.

It covers the code that runs, and the user's other functions, classes and values that the code names.
"""

import bisect
import dis
import hashlib
import inspect
import site
import sys
import sysconfig
from collections.abc import Iterator
from functools import cached_property, partial
from types import CodeType, FunctionType, MethodType, ModuleType

import numpy as np
from pydantic import BaseModel

from .source import OURS

_LIBRARIES = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    *site.getsitepackages(),
    site.getusersitepackages(),
    f"{OURS}/",
    "<frozen ",
)
_PLAIN = (type(None), bool, int, float, complex, str, bytes, range, np.generic)
_IDLE = ("PUSH_NULL", "NOP", "EXTENDED_ARG")
_BOOKKEEPING = ("_abc_impl", "model_config", "model_fields", "model_computed_fields")


class Reach:
    """All that a class or function depends on."""

    def __init__(self, root: object) -> None:
        self.modules: set[ModuleType] = set()
        """The user's modules among that, which a worker may not have."""
        self._package = str(getattr(root, "__module__", "")).partition(".")[0]
        self._seen: dict[int, tuple[int, object]] = {}
        self.hash = self._hash(root)

    def _hash(self, value: object) -> str:
        if isinstance(value, _PLAIN):
            return repr(value)
        if isinstance(value, set | frozenset):  # Their order differs from run to run.
            return repr(sorted(map(self._hash, value)))
        if type(value) is not tuple:  # Whether equal tuples are one object is the compiler's choice.
            if id(value) in self._seen:
                return f"again {self._seen[id(value)][0]}"
            self._seen[id(value)] = len(self._seen), value
        parts = "\0".join(self._hash(part) for part in self._parts(value))
        return hashlib.sha256(parts.encode(errors="backslashreplace")).hexdigest()

    def _parts(self, value: object) -> Iterator[object]:
        if isinstance(value, list | tuple):
            yield from value
        elif isinstance(value, dict):
            yield from value.items()
        elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
            yield from (value.dtype.str, value.shape, hashlib.sha256(value.tobytes()).hexdigest())
        elif isinstance(value, CodeType):
            yield from (*_instructions(value), value.co_consts)
        elif isinstance(value, ModuleType):
            yield "" if self._is_users(value) else value.__name__
        elif isinstance(value, type):
            yield from self._class_parts(value)
        elif isinstance(value, FunctionType):
            yield from self._function_parts(value)
        elif isinstance(value, MethodType):
            yield from (value.__func__, value.__self__)
        elif isinstance(value, property):
            yield value.fget
        elif isinstance(value, cached_property):
            yield value.func
        elif isinstance(value, partial):
            yield from (value.func, value.args, value.keywords)
        elif callable(value) and hasattr(value, "__wrapped__"):  # A compiled, cached or static function.
            yield value.__wrapped__
        elif isinstance(value, classmethod):
            yield value.__func__
        else:
            yield from _state_of(value)

    def _class_parts(self, kind: type) -> Iterator[object]:
        yield kind.__name__
        if not self._is_users(sys.modules.get(kind.__module__)):
            return
        yield kind.__bases__
        for name, held in vars(kind).items():
            if inspect.isfunction(held) or not (name.startswith("__") or name in _BOOKKEEPING):
                yield name, held
        if issubclass(kind, BaseModel):
            yield from ((name, field.annotation, field.default) for name, field in kind.model_fields.items())

    def _function_parts(self, function: FunctionType) -> Iterator[object]:
        code, around = function.__code__, function.__globals__
        module = sys.modules.get(around.get("__name__", ""))
        if not self._is_users(module) and code.co_filename.startswith(_LIBRARIES):
            yield from (function.__qualname__, getattr(function, "__wrapped__", None))
            return
        held = [cell.cell_contents for cell in function.__closure__ or () if cell != type(cell)()]
        defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        yield from (code, held, [getattr(one, "default", one) for one in defaults])
        names = list(dict.fromkeys(_names_in(code)))
        scopes = [around, *(vars(one) for one in held if self._is_users_module(one))]
        for scope in scopes:
            for name in filter(scope.__contains__, names):
                yield name, scope[name]
                if self._is_users_module(scope[name]) and all(vars(scope[name]) is not s for s in scopes):
                    scopes.append(vars(scope[name]))

    def _is_users_module(self, value: object) -> bool:
        return isinstance(value, ModuleType) and self._is_users(value)

    def _is_users(self, module: ModuleType | None) -> bool:
        if module is None or module.__name__ == "__main__":
            return True
        package, file = module.__name__.partition(".")[0], getattr(module, "__file__", None) or ""
        installed = file.startswith(_LIBRARIES) and package != self._package
        if installed or package in (OURS.name, *sys.stdlib_module_names):
            return False
        self.modules.add(module)
        return True


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _instructions(code: CodeType) -> Iterator[str]:
    """The same for a notebook's cell and for a file, in which a call on a module is compiled another way."""
    kept = [step for step in dis.get_instructions(code) if step.opname not in _IDLE]
    offsets = [step.offset for step in kept]
    for step in kept:
        operand = step.arg if step.opcode in dis.hasconst else step.argval
        if step.opcode in dis.hasjrel:
            operand = bisect.bisect_left(offsets, step.argval)
        yield f"{step.opname.replace('LOAD_METHOD', 'LOAD_ATTR')} {operand}"


def _state_of(value: object) -> list[object]:
    """What pickle would keep of it. Of an open file or the like, that is only its type."""
    try:
        reduced = value.__reduce_ex__(4)
        parts = [reduced] if isinstance(reduced, str) else reduced
        return [list(part) if isinstance(part, Iterator) else part for part in parts]
    except Exception:  # Each type refuses in its own way.
        return [type(value)]
