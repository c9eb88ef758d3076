"""What Hydra merged, kept on disk, so that most commands need not even import it.

An entry is used only while our code, the libraries and every option that it read are the same.
"""

import contextlib
import functools
import hashlib
import json
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, TypedDict

from ..errors import PetriError
from ..files import atomic, cache_root
from ..source_hash import source_hash
from .catalogue import Catalogue
from .root_config import Config, root_config

Digests = dict[str, str]
"""Of the contents of options, by GROUP/NAME."""
_FILES, _LARGEST = 1024, 50_000
"""Entries share this many files, of at most this many bytes, so the cache needs no emptying."""
_CODE = source_hash(Path(__file__).with_name("hydra_source.py"))


class Menu(TypedDict):
    options: Config
    """Those that a piece names, by group, and its `vary` if they refer to that."""
    where: str


class Merged(NamedTuple):
    config: Config
    """Of a group whose option is drawn, it holds only what the pieces change."""
    used: dict[str, str | None]
    """The option of each other group."""
    menus: dict[str, Menu]
    """For each group whose option is drawn, the menu of the piece that draws it."""
    read: Digests


def digest_of(data: object) -> str:
    return hashlib.sha256(repr(data).encode()).hexdigest()


def cached_merge(catalogue: Catalogue, chosen: dict[str, str], merge: Callable[[], Merged]) -> Merged:
    key = digest_of([chosen, catalogue.options, root_config(), _CODE, _libraries()])
    file = cache_root() / "merged" / f"{int(key, 16) % _FILES}.json"
    with contextlib.suppress(OSError, ValueError, TypeError, PetriError):  # It is missing, damaged or stale.
        stamp, entry = json.loads(file.read_bytes())
        if stamp == digest_of([key, entry]) and _is_current(kept := Merged(*entry), catalogue):
            return kept
    merged = merge()
    with contextlib.suppress(OSError, TypeError):
        # Should JSON change a value, such as a key that is null, the stamp will not match.
        if len(text := json.dumps([digest_of([key, [*merged]]), merged])) <= _LARGEST:
            with atomic(file) as unfinished:
                unfinished.write_text(text)
    return merged


def _is_current(merged: Merged, catalogue: Catalogue) -> bool:
    options = ((*option.split("/", 1), digest) for option, digest in merged.read.items())
    return all(
        digest_of(catalogue.read(group, catalogue.choose(group, name))) == digest
        for group, name, digest in options
    )


@functools.cache
def _libraries() -> list[str]:
    return [version("hydra-core"), version("omegaconf")]
