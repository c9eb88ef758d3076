"""The plugins that this process may run: those that the user named, and those that are installed.

A plugin's section of a recipe has the key `plugin`, its stamp: where it came from, and its hash. A stamp only
ever chooses among plugins that are already here. Nothing is looked for, or loaded, because a recipe says so.
"""

import functools
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import PetriError
from .loader import faults_of
from .source import Source, hash_on_disk

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

KINDS = ("style", "system")
PYTHON = "Python"
"""The origin of a class or function that was handed to the API."""
_STAMP = re.compile(r"([^\x00-\x1f\x7f-\x9f]{1,300}) sha256:([0-9a-f]{64})")
_SHOWN = 12


@dataclass(frozen=True, eq=False)
class Plugin:
    """One style or system from outside."""

    kind: str
    name: str
    definition: Callable[..., Any]
    """The user's class or function."""
    origin: str
    """The name of its file, the name and version of its package, or PYTHON."""
    hash: str
    source: Source | None = None
    attribute: str = ""
    """Its name within `source`."""
    fault: str = ""
    """On a worker, why it could not be sent."""

    @property
    def stamp(self) -> str:
        return f"{self.origin} sha256:{self.hash}"

    @contextmanager
    def running(self) -> Iterator[None]:
        inner = getattr(self.definition, "func", self.definition)
        with faults_of(f"The {self.kind} {self.name}", inner.__module__):
            yield

    def answers_to(self, stamp: str) -> bool:
        """A function that was handed to the API is still itself when it comes from a file."""
        origin, hashed = _read_stamp(stamp)
        return hashed == self.hash or (origin == PYTHON != self.origin and hashed == self._object_hash)

    @functools.cached_property
    def _object_hash(self) -> str:
        from .objects import Reach

        return Reach(self.definition).hash


_named: dict[tuple[str, str, str], Plugin] = {}
"""By kind, name and hash, the newest last. Older ones stay, for the works that were made with them."""


def add(plugin: Plugin) -> None:
    key = (plugin.kind, plugin.name, plugin.hash)
    _named.pop(key, None)
    _named[key] = plugin


def named() -> list[Plugin]:
    return list(_named.values())


@contextmanager
def forgetting() -> Iterator[None]:
    """Plugins that are named within this are forgotten after it."""
    before = dict(_named)
    try:
        yield
    finally:
        _named.clear()
        _named.update(before)


def names(kind: str) -> list[str]:
    """None is run to learn its name."""
    return sorted({*(plugin.name for plugin in named() if plugin.kind == kind), *_entry_points(kind)})


def current(kind: str, name: object) -> Plugin | None:
    """What a name now stands for."""
    for plugin in reversed(named()):
        if (plugin.kind, plugin.name) == (kind, name):
            return plugin
    entry = _entry_points(kind).get(str(name))
    return _installed(kind, entry) if entry else None


def required(kind: str, name: str) -> Plugin:
    if (plugin := current(kind, name)) is None:
        raise PetriError(f"No plugin adds the {kind} {name!r}. Add --plugin FILE.py.")
    return plugin


def plugin_of(kind: str, section: Mapping[str, Any], built_in: list[str]) -> Plugin | None:
    """The plugin that a section of a recipe needs, or None if it needs none."""
    name, stamp = section.get("name"), section.get("plugin")
    if stamp is None:
        return None if name in built_in else current(kind, name)
    for plugin in reversed(named()):
        if (plugin.kind, plugin.name) == (kind, name) and plugin.answers_to(stamp):
            return plugin
    here = current(kind, name)
    if here and here.answers_to(stamp):
        return here
    raise PetriError(_need(kind, section, here))


def stamped_in(recipe: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """The kind and the section of each plugin that a recipe needs."""
    for kind in KINDS:
        for section in recipe[kind] if isinstance(recipe[kind], list) else [recipe[kind]]:
            if isinstance(section, dict) and section.get("plugin") is not None:
                yield kind, section


def _need(kind: str, section: Mapping[str, Any], here: Plugin | None) -> str:
    """What to do about a plugin that is missing, or is not the one that a work was made with."""
    origin, hashed = _read_stamp(section["plugin"])
    what, source = (
        f"This work needs the {kind} {str(section.get('name'))[:100]!r}",
        f"sha256 {hashed[:_SHOWN]}",
    )
    if origin == PYTHON:
        wanted = f"{what}, a function or class that was given in Python ({source})"
        mend = "Give it as it was, under the same Python: as plugin=, or in a file with --plugin FILE.py."
    elif origin.lower().endswith(".py"):
        wanted = f"{what} from the plugin {origin} ({source})"
        mend = f"Give that version of {origin}." if here else f"If you trust it, add: --plugin {origin}"
    else:
        wanted = f"{what} from the package {origin} ({source})"
        mend = "Install that version." if here else "If you trust it, install it."
    changed = f", but the one here has changed (sha256 {here.hash[:_SHOWN]})" if here else ""
    return f"{wanted}{changed}. {mend}"


def _read_stamp(stamp: object) -> tuple[str, str]:
    if not (found := _STAMP.fullmatch(str(stamp))):
        raise PetriError("The recipe's `plugin` is not a name and a sha256 hash. Use an intact copy.")
    return found[1], found[2]


def _entry_points(kind: str) -> dict[str, "EntryPoint"]:
    return _scan(tuple(sys.path))[kind]


@functools.lru_cache(maxsize=1)
def _scan(path: tuple[str, ...]) -> dict[str, dict[str, "EntryPoint"]]:
    from importlib.metadata import entry_points

    found = entry_points()
    return {kind: {one.name: one for one in found.select(group=f"petri_press.{kind}s")} for kind in KINDS}


@functools.cache
def _installed(kind: str, entry: "EntryPoint") -> Plugin:
    assert entry.dist
    origin = f"{entry.dist.name} {entry.dist.version}"
    with faults_of(f"The {kind} {entry.name} of the package {origin}", entry.module):
        definition = entry.load()
        hashed = hash_on_disk(Path(str(sys.modules[entry.module].__file__)))
    return Plugin(kind, entry.name, definition, origin, hashed)
