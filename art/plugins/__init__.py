"""Our own systems, styles and verbs are found by file name. The modules here load a user's."""

import functools
import importlib
import pkgutil
from types import ModuleType

from ..errors import PetriError, suggest


@functools.cache
def names_in(package: ModuleType) -> list[str]:
    return sorted(found.name for found in pkgutil.iter_modules(package.__path__) if found.name != "shared")


def load_from(package: ModuleType, kind: str, name: object) -> ModuleType:
    if name not in names_in(package):
        raise PetriError(f"Unknown {kind} {name!r}. {suggest(str(name), names_in(package))}")
    return importlib.import_module(f"{package.__name__}.{name}")
