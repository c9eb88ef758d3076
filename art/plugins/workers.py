"""Taking the plugins that the user named to other processes, and other machines."""

import pickle
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, ParamSpec, TypeVar

from . import registry
from .loader import module_of
from .registry import Plugin

A = ParamSpec("A")
R = TypeVar("R")
_unpacking = threading.Lock()


def with_plugins(task: Callable[A, R]) -> Callable[A, R]:
    """The task, in a form that pickles with the plugins. A worker needs none of their files."""
    plugins = [
        plugin
        for plugin in registry.named()
        if plugin.source or plugin is registry.current(plugin.kind, plugin.name)
    ]
    return _Task(task, tuple(map(_packed, plugins))) if plugins else task


@dataclass(frozen=True)
class _Task(Generic[A, R]):
    task: Callable[A, R]
    plugins: tuple[tuple[Plugin, bytes], ...]

    def __call__(self, *arguments: A.args, **keys: A.kwargs) -> R:
        with _unpacking:
            here = {(one.kind, one.name, one.hash): one for one in registry.named()}
            for plugin, pickled in self.plugins:
                registry.add(here.get((plugin.kind, plugin.name, plugin.hash)) or _unpacked(plugin, pickled))
        return self.task(*arguments, **keys)


def _packed(plugin: Plugin) -> tuple[Plugin, bytes]:
    bare = replace(plugin, definition=object)
    if plugin.source:
        return bare, b""
    import cloudpickle

    from .objects import Reach

    modules = [
        module
        for module in Reach(plugin.definition).modules
        if module.__name__ not in cloudpickle.list_registry_pickle_by_value()
    ]
    for module in modules:  # By name, a worker would import the file as it is now, or not find it.
        cloudpickle.register_pickle_by_value(module)
    try:
        return bare, cloudpickle.dumps(plugin.definition)
    except Exception as error:  # Each type refuses in its own way. It matters only to works that need this.
        mend = "Leave that out of it, or use workers=1."
        fault = f"The {plugin.kind} {plugin.name} cannot be sent to a worker: {error}. {mend}"
        return replace(bare, fault=fault), b""
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _unpacked(plugin: Plugin, pickled: bytes) -> Plugin:
    if plugin.source:
        return replace(plugin, definition=getattr(module_of(plugin.source), plugin.attribute))
    return replace(plugin, definition=pickle.loads(pickled)) if pickled else plugin
