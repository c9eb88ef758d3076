"""The defaults that every work starts from, and which of them a file may not set."""

import copy
import functools
from typing import Any

from ..plain_yaml import read_yaml
from .catalogue import BUILT_IN

Config = dict[str, Any]
"""Keys and values as YAML holds them, before a model has validated them."""
LOCAL_KEYS = ("out", "overwrite", "redraw", "draft", "threads", "device", "scheduler")
"""Settings that a file from someone else has no say in."""
CONTROLS = "controls"
"""A piece's list of the keys that the studio shows first. It is no part of a recipe."""


@functools.cache
def _root_files() -> dict[str, Config]:
    files = (BUILT_IN / "config.yaml", *sorted(BUILT_IN.glob("settings/*.yaml")))
    return {file.stem: read_yaml(file) for file in files}


def root_config() -> Config:
    return copy.deepcopy({key: value for file in _root_files().values() for key, value in file.items()})


def typed_only() -> set[str]:
    """Keys that are about more than one work, or about this machine."""
    verbs = ("edition", "search", "specimens", "studio")
    return {*LOCAL_KEYS, *(key for verb in verbs for key in _root_files()[verb])}
