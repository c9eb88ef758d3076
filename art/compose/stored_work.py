"""A stored work, for verbs that only read it."""

from dataclasses import replace
from pathlib import Path

from ..export.provenance import Provenance, read_provenance


def read_work(path: Path) -> Provenance:
    """Like `read_provenance`, but a bare recipe is validated, which turns its YAML's text into numbers."""
    if (found := read_provenance(path)).fingerprint:
        return found
    from ..params import Params
    from .catalogue import Catalogue
    from .plan import plan  # It brings numba, which doubles the wait.

    return replace(found, recipe=plan({}, Params, Catalogue(), found).recipe)
