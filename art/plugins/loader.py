"""Running a plugin's `Source` as modules of its own, and telling its faults in one line."""

import builtins
import hashlib
import importlib
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from ..errors import PetriError
from .source import Source

_LONGEST_REASON = 300


class PluginFault(PetriError):
    """A plugin failed, as against refusing with a message of its own."""


class _Loader:
    """Each version of a plugin is a package under a name of its own.

    So two versions can be at work in one process, no compiled file can be stale, and its folder is never put
    on the import path, where other files would be found.
    """

    def __init__(self, source: Source, package: str) -> None:
        self.source, self.package = source, package
        main, *others = source.files
        self.main = Path(main).stem.replace(".", "_")
        self.files = {file.removesuffix(".py").replace("/", "."): file for file in others}
        self.neighbours = {name.partition(".")[0] for name in self.files}
        self.files[self.main] = main

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, inner = name.partition(".")
        is_package = not inner or any(other.startswith(f"{inner}.") for other in self.files)
        if package != self.package or not (is_package or inner in self.files):
            return None
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        inner = module.__name__.partition(".")[2]
        if file := self.files.get(f"{inner}.__init__") or self.files.get(inner):
            module.__file__ = str(self.source.path.parent / file)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            exec(compile(self.source.files[file], module.__file__, "exec", dont_inherit=True), vars(module))

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        top = name.partition(".")[0]
        if level or top not in self.neighbours:
            return builtins.__import__(name, globals, locals, fromlist, level)
        module = builtins.__import__(f"{self.package}.{name}", globals, locals, fromlist)
        return module if fromlist else sys.modules[f"{self.package}.{top}"]


def module_of(source: Source) -> ModuleType:
    package = "plugin_" + hashlib.sha256(ascii((source.hash, source.path)).encode()).hexdigest()[:16]
    loader = _Loader(source, package)
    if package not in sys.modules:
        sys.meta_path.insert(0, loader)
    with faults_of(source.path.name, package):
        return importlib.import_module(f"{package}.{loader.main}")


@contextmanager
def faults_of(who: str, module: str | None) -> Iterator[None]:
    """What a plugin raises becomes one line, which names the last line of its own code that ran."""
    try:
        yield
    except (PetriError, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        package, place = str(module).partition(".")[0], who
        for frame, line in traceback.walk_tb(error.__traceback__):
            if str(frame.f_globals.get("__name__")).partition(".")[0] == package:
                place = f"{Path(frame.f_code.co_filename).name}, line {line}"
        reason = " ".join(str(error).split())[:_LONGEST_REASON]
        raise PluginFault(f"{place}: {type(error).__name__}: {reason}") from error
