"""A recording with only some of its individuals in sight."""

import numpy as np

from ..arrays import Flags
from ..recipe import digest
from ..recording import Recording
from .derived import DerivedRecording


class Selection(DerivedRecording):
    """Ids, individuals and fields stay as they were, so that each keeps its colour and its chances."""

    def __init__(self, source: Recording, chosen: Flags) -> None:
        """`chosen` is by id."""
        vars(self).update(vars(source))
        self.fingerprint = digest([source.fingerprint, np.packbits(chosen).tobytes().hex()])
        rows = np.flatnonzero(chosen[source.columns["ids"]])
        self.copy_rows(source, rows)
        changed = {
            name: data[rows]
            for name, data in source.columns.items()
            if name in ("ids", "positions", "wraps") or name.startswith("channel.")
        }
        changed["ends"] = np.searchsorted(rows, source.columns["ends"])
        for data in changed.values():
            data.flags.writeable = False  # As on disk, so that kernels need no second version.
        self.columns = source.columns | changed
