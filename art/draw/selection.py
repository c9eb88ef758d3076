"""A recording with only some of its species in sight."""

import numpy as np

from ..arrays import Flags
from ..recipe import digest
from ..recording import Recording
from .derived import DerivedRecording


class Selection(DerivedRecording):
    """Ids, individuals and fields stay as they were, so that each keeps its colour and its chances."""

    def __init__(self, source: Recording, species: Flags) -> None:
        vars(self).update(vars(source))
        self.fingerprint = digest([source.fingerprint, species.tolist()])
        rows = np.flatnonzero(species[source.individuals["species"]][source.columns["ids"]])
        self.origin, self.origin_rows = source, np.broadcast_to(rows[:, None], (len(rows), 2))
        self.blend = np.broadcast_to(np.float32(0), len(rows))
        changed = {
            name: data[rows]
            for name, data in source.columns.items()
            if name in ("ids", "positions", "wraps") or name.startswith("channel.")
        }
        changed["ends"] = np.searchsorted(rows, source.columns["ends"])
        for data in changed.values():
            data.flags.writeable = False  # As on disk, so that kernels need no second version.
        self.columns = source.columns | changed
