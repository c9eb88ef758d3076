"""Petri Press turns artificial life into prints. `art.still(seed=42)` is the place to start."""

import importlib
from typing import TYPE_CHECKING, Any

from .collector import collector_paused
from .errors import PetriError

if TYPE_CHECKING:
    from .api import (
        census,
        edition,
        export_,
        import_,
        inspect,
        load,
        loop,
        options,
        recipe_for,
        reprint,
        search,
        simulate,
        specimens,
        still,
        sweep,
        trait_odds,
        verdict,
        verify,
    )
    from .organisms import find as organisms
    from .picture import Picture

__all__ = [
    "PetriError",
    "Picture",
    "census",
    "edition",
    "export_",
    "import_",
    "inspect",
    "load",
    "loop",
    "options",
    "organisms",
    "recipe_for",
    "reprint",
    "search",
    "simulate",
    "specimens",
    "still",
    "sweep",
    "trait_odds",
    "verdict",
    "verify",
]


def __getattr__(name: str) -> Any:
    """The API is imported on first use, so that `petri --help` need not wait for numba."""
    if name == "testing":
        return importlib.import_module(".testing", __name__)
    if name not in __all__:
        raise AttributeError(f"module 'art' has no attribute {name!r}")
    if name == "organisms":
        return importlib.import_module(".organisms", __name__)
    with collector_paused():
        return getattr(importlib.import_module(".api", __name__), name)


def __dir__() -> list[str]:
    return sorted(__all__)
