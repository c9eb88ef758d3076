"""A Hydra of our own, which leaves alone that of a program that calls us."""

import contextlib
import threading
from collections.abc import Iterator

import hydra
from hydra.core.global_hydra import GlobalHydra
from hydra.core.utils import JobRuntime
from hydra.version import VersionBase

_turn = threading.RLock()


@contextlib.contextmanager
def own_hydra() -> Iterator[GlobalHydra]:
    with _turn:
        shared, version = GlobalHydra.instance(), VersionBase.instance()
        callers, base = shared.hydra, version.version_base
        shared.clear()
        try:
            # `initialize` would search the stack, which is slow. This package holds no config.
            hydra.initialize_config_module("art.compose", JobRuntime().get("name"), version_base="1.3")
            yield shared
        finally:
            shared.clear()
            version.version_base = base
            if callers:
                shared.initialize(callers)
